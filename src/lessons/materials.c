// One surface and a stack of maps, each feeding a different input of the lighting.
#include "lessons/kit/pictures.h"
#include "lessons/kit/relief.h"

static const Choice slot_choices[] = {CHOICE_OWN_MAP, {"off", "Off"}, CHOICE_FILE, {}};

#define SLOT(key, label, initial, condition)                                                       \
  {key, label, PARAM_CHOICE, initial, slot_choices, .file = FILE_PICTURE, .when = (condition)}
#define LIT "shading=lit"
#define CARTOON_ORANGE "solid?r=1&g=0.36&b=0.08"

static const Param params[] = {
    {"show", "Show", PARAM_CHOICE, "all",
     CHOICES({"all", "All maps, lit"}, {"albedo", "Albedo alone"}, {"normals", "Normals alone"},
             {"specular", "Specular alone"}, {"roughness", "Roughness alone"},
             {"occlusion", "Occlusion alone"}, {"opacity", "Opacity alone"},
             {"detail", "Detail alone"}),
     .when = LIT},
    {"shading", "Shading", PARAM_CHOICE, "lit",
     CHOICES({"lit", "Blinn-Phong"}, {"cel", "Cel (1D lookup)"})},
    SLOT("normals", "Normal map", "own", nullptr),
    SLOT("specular", "Specular strength map", "own", LIT),
    {"specular_scale", "Specular strength ×", PARAM_NUMBER, "1", .max = 3, .step = 0.05f,
     .when = LIT},
    SLOT("roughness", "Roughness map", "own", LIT),
    {"roughness_scale", "Roughness ×", PARAM_NUMBER, "1", .min = 0.3f, .max = 2, .step = 0.05f,
     .when = LIT},
    SLOT("occlusion", "Occlusion map", "own", LIT),
    SLOT("opacity", "Opacity map", "off", LIT),
    SLOT("detail", "Detail albedo map", "off", LIT),
    SLOT("detail_normals", "Detail normal map", "off", LIT),
    {"detail_repeats", "Detail repeats", PARAM_INTEGER, "8", .min = 1, .max = 32, .when = LIT},
    {"ramp", "Lookup texture", PARAM_CHOICE, "bands",
     CHOICES({"bands", "Bands, by NEAREST"}, {"blended", "Bands, by LINEAR"}, CHOICE_FILE),
     .file = FILE_PICTURE, .when = "shading=cel"},
    {"bands", "Bands", PARAM_INTEGER, "6", .min = 2, .max = 12, .when = "shading=cel&ramp!=file"},
    {},
};

typedef struct {
  const char *key, *sampler, *label;
  const char *map;     // Of the material, or of the grain for a detail map.
  const char *neutral; // What stands in when it is off.
  bool is_detail, is_color;
} Slot;

// Off, specular strength is code 89 and roughness code 128.
static const Slot slots[] = {
    {"normals", "normals", "normals", "normal", "flat-normal"},
    {"specular", "specular", "specular", "specular", "solid?r=0.1&g=0.1&b=0.1"},
    {"roughness", "roughness", "roughness", "roughness", MID_GREY},
    {"occlusion", "occlusion", "occlusion", "occlusion", "solid"},
    {"opacity", "opacity", "opacity", "opacity", "solid"},
    {"detail", "detail_albedo", "detail albedo", "albedo", MID_GREY, .is_detail = true,
     .is_color = true},
    {"detail_normals", "detail_normals", "detail normals", "normal", "flat-normal",
     .is_detail = true},
};

static const char *slot_recipe(const Scene *scene, const Slot *slot) {
  if (param_is(scene, slot->key, "file"))
    return same_text(slot->map, "normal") ? relief_file_normals(scene, slot->key)
                                          : param_recipe(scene, slot->key);
  return slot->is_detail ? frame_text(scene->frame, "grain?map=%s", slot->map)
                         : relief_recipe(scene, slot->map);
}

static Map slot_map(const Scene *scene, const Slot *slot, bool on) {
  const char *recipe = on ? slot_recipe(scene, slot) : nullptr;
  Map map = data_map(slot->sampler, recipe ? recipe : slot->neutral);
  if (slot->is_color) map.texture = (TextureRecipe){map.texture.source, .straight = true};
  return map;
}

static bool slot_is_on(const Scene *scene, const Slot *slot) {
  return !param_is(scene, slot->key, "off");
}

static Map ramp_map(const Scene *scene) {
  const char *recipe =
      param_is(scene, "ramp", "file")
          ? param_recipe(scene, "ramp")
          : frame_text(scene->frame, "cel-ramp?bands=%d", param_integer(scene, "bands"));
  const Filter filter = param_is(scene, "ramp", "blended") ? FILTER_LINEAR : FILTER_NEAREST;
  return (Map){"ramp",
               {recipe, .straight = true},
               {.min = filter, .mag = filter, .wrap_s = WRAP_CLAMP, .wrap_t = WRAP_CLAMP}};
}

static void describe(const Scene *scene, Frame *frame) {
  const bool cel = param_is(scene, "shading", "cel");
  Draw draw = relief_draw(scene, relief_shape(scene, 0), cel ? "cel.frag" : "materials.frag");
  for (const Slot *slot = slots; slot < slots + (cel ? 1 : COUNT_OF(slots)); slot++)
    draw_add_map(&draw, slot_map(scene, slot, slot_is_on(scene, slot)));
  if (cel) draw_add_map(&draw, ramp_map(scene));
  if (cel && !param_on(scene, "albedo")) draw.maps[0].texture.source = CARTOON_ORANGE;
  const bool see_through = !cel && !param_is(scene, "opacity", "off");
  draw_add_uniform(&draw, (Uniform){"u_see_through", {see_through}});
  light_shine(scene, frame);
  if (see_through) {
    draw.name = "far side";
    draw.blend = BLEND_OVER;
    draw.cull = CULL_FRONT;
    frame_draw(frame, draw);
    draw.name = "near side";
    draw.cull = CULL_BACK;
  }
  frame_draw(frame, draw);
}

enum { TILE = 96, TILE_PITCH = 108 };

static void draw_tile(const Scene *scene, const Map *map, int index, bool on, Report *report) {
  const Slot *slot = index ? &slots[index - 1] : &(const Slot){"albedo", .label = "albedo"};
  const Rect place = {(float)(index * TILE_PITCH), 0, TILE, TILE};
  const vec2s corner = v2(place.x, place.y);
  relief_thumbnail(scene, map, slot->label, place, report);
  if (!on) {
    figure_rect(report, glms_vec2_add(corner, v2(31, 38)), v2(34, 20),
                (Ink){.fill = "#000", .opacity = 0.6f});
    figure_label(report, glms_vec2_adds(corner, TILE / 2.0f), (Font){"#fff"}, "off");
  }
  figure_rect(report, corner, v2(TILE, TILE), (Ink){GREY});
  figure_region(report, slot->key, corner, v2(TILE, TILE), v2(TILE, TILE),
                frame_text(scene->frame, "Switch the %s map %s", slot->label, on ? "off" : "on"));
}

static void explain_maps(const Scene *scene, const Probe *probe, Report *report) {
  report_card(report, PLACE_WIDE, "The maps: press one to switch it");
  report_figure(report, v2(COUNT_OF(slots) * TILE_PITCH + TILE, TILE + 20),
                "The eight maps of the material");
  const Map *maps = scene->frame->draws[0].maps;
  draw_tile(scene, &maps[0], 0, param_on(scene, "albedo"), report);
  for (int i = 0; i < COUNT_OF(slots); i++)
    draw_tile(scene, &maps[i + 1], i + 1, slot_is_on(scene, &slots[i]), report);
  if (!probe_watch(probe, "albedo")) return;
  report_card(report, PLACE_BENCH, "At the probe");
  report_color(report, "Albedo", glms_vec4(glms_vec3(watched(probe, "albedo")), 1));
  report_value(report, "Specular strength", "%.2f", watched(probe, "specular").x);
  report_value(report, "Roughness", "%.2f, so shininess %.0f", watched(probe, "roughness").x,
               watched(probe, "shininess").x);
  report_value(report, "Occlusion", "%.2f", watched(probe, "occlusion").x);
  report_value(report, "Opacity", "%.2f", watched(probe, "opacity").x);
}

static void explain_ramp(const Scene *scene, const Probe *probe, Report *report) {
  enum { WIDTH = 300, HEIGHT = 36 };
  const Map map = ramp_map(scene);
  const Texture *ramp = map_texture(scene, &map);
  if (!ramp) return;
  report_card(report, PLACE_BENCH, "The lookup texture, %d×%d", ramp->shape.width,
              ramp->shape.height);
  report_figure(report, v2(WIDTH, HEIGHT + 24), "The light's colour for each value of n·l");
  figure_texture(report, v2(0, 0), v2(WIDTH, HEIGHT), ramp, 0);
  figure_rect(report, v2(0, 0), v2(WIDTH, HEIGHT), (Ink){GREY});
  figure_label(report, v2(0, HEIGHT + 12), (Font){.anchor = ANCHOR_START}, "n·l = −1");
  figure_label(report, v2(WIDTH / 2.0f, HEIGHT + 12), (Font){}, "0");
  figure_label(report, v2(WIDTH, HEIGHT + 12), (Font){.anchor = ANCHOR_END}, "1");
  const ProbedLookup *read = probe_lookup(probe, "ramp");
  if (!read) return;
  figure_circle(report, v2(WIDTH * read->lookup.at.x, HEIGHT / 2.0f), 6, (Ink){"#fff", ORANGE, 2});
  report_value(report, "n·l at the probe", "%.2f, so s = %.2f", watched(probe, "n·l").x,
               read->lookup.at.x);
}

static void explain(const Scene *scene, const Probe *probe, Report *report) {
  if (param_is(scene, "shading", "cel"))
    explain_ramp(scene, probe, report);
  else
    explain_maps(scene, probe, report);
  light_explain(scene, report);
}

static void act(const Scene *scene, Action action, Text *patch) {
  light_act(scene, action, patch);
  if (!action.pressed) return;
  if (same_text(action.id, "albedo"))
    patch_text(patch, "albedo", param_on(scene, "albedo") ? "off" : "on");
  for (const Slot *slot = slots; slot < slots + COUNT_OF(slots); slot++)
    if (same_text(action.id, slot->key))
      patch_text(patch, slot->key, slot_is_on(scene, slot) ? "off" : "own");
}

const Lesson materials_lesson = {
    .id = "materials",
    .title = "Material maps",
    .chapter = CHAPTER_SURFACES,
    .groups = {relief_material_params, params, relief_shape_params, light_params},
    .opening = "pitch=14&distance=3.3&light=-0.6,0.55",
    .controls = "show texture shading shape",
    .compare = "b.normals=off&b.specular=off&b.roughness=off&b.occlusion=off",
    .describe = describe,
    .explain = explain,
    .act = act,
};
