// A wood of flat cards, whose outlines come from alpha.
#include "core/coverage.h"
#include "lessons/kit/shapes.h"
#include "lessons/lesson.h"

#include <string.h>

static const Param params[] = {
    {"edges", "Alpha is", PARAM_CHOICE, "test",
     CHOICES({"test", "Tested"}, {"coverage", "Turned into MSAA coverage"},
             {"blend", "Blended, unsorted"}, {"ignored", "Ignored"}),
     .in_truth = "test"},
    {"threshold", "Threshold", PARAM_NUMBER, "0.75", .min = 0.05f, .max = 0.95f, .step = 0.05f,
     .when = "edges=test"},
    {"mips", "Mip levels", PARAM_CHOICE, "plain",
     CHOICES({"plain", "Plain averages"}, {"preserved", "Coverage preserved"}, {"off", "None"}),
     .in_truth = "plain"},
    {"facing", "Cards", PARAM_CHOICE, "upright",
     CHOICES({"upright", "Billboards, upright"}, {"screen", "Billboards, facing the screen"},
             {"fixed", "Fixed"}, {"crossed", "Fixed, in crossed pairs"})},
    {"decals", "Decals on the ground", PARAM_CHOICE, "offset",
     CHOICES({"offset", "With a depth offset"}, {"coplanar", "At the ground's own depth"},
             {"off", "None"})},
    {"texture", "Picture", PARAM_CHOICE, "summer",
     CHOICES({"summer", "Summer tree", "leafy-tree|keep"},
             {"autumn", "Autumn tree", "leafy-tree?autumn=1|keep"}, CHOICE_FILE),
     .file = FILE_PICTURE},
    {},
};

static const Choice rivals[] = {
    {"plain", "Tested, plain mips", "edges=test&mips=plain"},
    {"preserved", "Tested, coverage preserved", "edges=test&mips=preserved"},
    {"off", "Tested, no mips", "edges=test&mips=off"},
    {"coverage", "Alpha to coverage", "edges=coverage&mips=plain"},
    {},
};

enum { THUMBNAILS = 4, THUMBNAIL_CELLS = 64 };
static const vec3s GROUND = {{0, 0, -1}};

static int passing_code(const Scene *scene) {
  return coverage_code(param_number(scene, "threshold"));
}

static Map plain_map(const Scene *scene, const char *name, const char *source) {
  const Filter min = param_is(scene, "mips", "off") ? FILTER_LINEAR : FILTER_LINEAR_MIPMAP_LINEAR;
  return (Map){name, {source}, {min, FILTER_LINEAR, WRAP_CLAMP, WRAP_CLAMP}};
}

static Map tree_map(const Scene *scene) {
  Map map = plain_map(scene, "picture", param_recipe(scene, "texture"));
  if (param_is(scene, "mips", "preserved"))
    map.texture.then = frame_text(scene->frame, "preserve-coverage?code=%d", passing_code(scene));
  return map;
}

static void draw_land(Frame *frame) {
  frame_draw(frame, (Draw){.name = "sky",
                           .shader = "meadow_sky.frag",
                           .vertex = "sky.vert",
                           .mesh = "square",
                           .depth = DEPTH_OFF,
                           .decoration = true});
  frame_draw(frame, (Draw){.name = "ground",
                           .shader = "meadow.frag",
                           .mesh = "ground",
                           .model = placed(GROUND, v3(1, 1, 1)),
                           .maps = {{"grass", {"meadow"}, SAMPLER_TRILINEAR, .exact = true}},
                           .decoration = true});
}

static void draw_decals(const Scene *scene, Frame *frame, float aspect) {
  const Uniform pull = {"u_pull", {param_is(scene, "decals", "offset") ? 0.01f : 0}};
  const Draw decal = {.shader = "ground_decal.frag",
                      .vertex = "ground_decal.vert",
                      .mesh = "grove?trees=120",
                      .model = placed(GROUND, v3(1, 1, 1)),
                      .uniforms = {pull},
                      .blend = BLEND_OVER,
                      .depth = DEPTH_READ_ONLY};
  Draw leaves = decal;
  leaves.name = "fallen leaves";
  leaves.maps[0] = plain_map(scene, "decal", "fallen-leaves");
  draw_add_uniform(&leaves, uniform_vec2("u_across", v2(1, 0)));
  draw_add_uniform(&leaves, uniform_vec2("u_along", v2(0, 1)));
  draw_add_uniform(&leaves, uniform_vec2("u_anchor", v2(0.5f, 0.5f)));
  draw_add_uniform(&leaves, uniform_vec4("u_color", v4(1, 1, 1, 1)));
  frame_draw(frame, leaves);
  Draw shadow = decal;
  shadow.name = "shadow";
  shadow.decoration = true;
  shadow.maps[0] = plain_map(scene, "decal", param_recipe(scene, "texture"));
  draw_add_uniform(&shadow, uniform_vec2("u_across", v2(0.6f * aspect, -0.8f * aspect)));
  draw_add_uniform(&shadow, uniform_vec2("u_along", v2(0.68f, 0.5f)));
  draw_add_uniform(&shadow, uniform_vec2("u_anchor", v2(0.5f, 0)));
  draw_add_uniform(&shadow, uniform_vec4("u_color", v4(0, 0, 0, 0.85f)));
  frame_draw(frame, shadow);
}

static void describe(const Scene *scene, Frame *frame) {
  const Map map = tree_map(scene);
  const Texture *texture = map_texture(scene, &map);
  if (!texture) return;
  const float aspect = (float)texture->shape.width / (float)texture->shape.height;
  const bool covers = param_is(scene, "edges", "coverage");
  frame_pass(frame, (Pass){.target = {.samples = covers ? 4 : 0}});
  draw_land(frame);
  if (!param_is(scene, "decals", "off")) draw_decals(scene, frame, aspect);
  for (int card = 0; card < (param_is(scene, "facing", "crossed") ? 2 : 1); card++)
    frame_draw(frame,
               (Draw){.name = "trees",
                      .shader = "cutouts.frag",
                      .vertex = "billboard.vert",
                      .mesh = "grove",
                      .model = placed(GROUND, v3(1, 1, 1)),
                      .maps = {map},
                      .uniforms = {{"u_turn", {GLM_PI_2f * (float)card}}, {"u_aspect", {aspect}}},
                      .blend = param_is(scene, "edges", "blend") ? BLEND_OVER : BLEND_NONE,
                      .alpha_to_coverage = covers});
}

typedef struct {
  const Texture *texture;
  int level;
  float threshold;
} TestedLevel;

static vec4s tested_color(int column, int row, const void *context) {
  const TestedLevel *tested = context;
  const TextureShape *shape = &tested->texture->shape;
  if (tested->texture->bottom_first) row = THUMBNAIL_CELLS - 1 - row;
  const TexelAt at = {column * mip_side(shape->width, tested->level) / THUMBNAIL_CELLS,
                      row * mip_side(shape->height, tested->level) / THUMBNAIL_CELLS, 0,
                      tested->level};
  const vec4s texel = texture_get(tested->texture, at);
  if (texel.w < tested->threshold) return v4(0.74f, 0.83f, 0.9f, 1);
  return tested->texture->premultiplied ? glms_vec4_divs(texel, texel.w) : texel;
}

static void explain_levels(const Scene *scene, const Texture *texture, Report *report) {
  report_card(report, PLACE_BENCH, "The texels that pass");
  report_figure(report, v2(320, 112), "Four mip levels after the alpha test");
  for (int i = 0; i < THUMBNAILS; i++) {
    // The first is the whole picture, and the rest are the levels at which leaves merge.
    const int level = i ? max_int(texture->shape.levels - 8 + i, 0) : 0;
    const TestedLevel tested = {texture, level, (float)passing_code(scene) / 255 - 1e-4f};
    const float left = 81 * (float)i;
    figure_cells(report, v2(left, 0), v2(77, 77), THUMBNAIL_CELLS, THUMBNAIL_CELLS, tested_color,
                 &tested);
    figure_label(report, v2(left + 38, 89), (Font){}, "Level %d", level);
    figure_label(report, v2(left + 38, 104), (Font){GREY}, "%d × %d",
                 mip_side(texture->shape.width, level), mip_side(texture->shape.height, level));
  }
}

static void explain_coverage(const Scene *scene, Report *report) {
  const Map map = plain_map(scene, "picture", param_recipe(scene, "texture"));
  const char *recipe = frame_texture_recipe(scene->frame, &map.texture);
  const Bytes *table = cache_bytes(
      frame_text(scene->frame, "%s|coverage-table?code=%d", recipe, passing_code(scene)));
  if (!table) return;
  vec2s shares[TEXTURE_MAX_LEVELS];
  const int levels = (int)(bytes_count(table) / sizeof *shares);
  memcpy(shares, table->data, bytes_count(table));
  float top = 0.01f;
  for (int i = 0; i < levels; i++) top = fmaxf(top, fmaxf(shares[i].x, shares[i].y));
  report_card(report, PLACE_BENCH, "Share of texels that pass");
  report_figure(report, v2(320, 160), "Coverage by mip level, plain and preserved");
  const float step = 276 / (float)levels;
  for (int i = 0; i < 2 * levels; i++) {
    const int level = i / 2;
    const float height = 104 * shares[level].raw[i % 2] / top;
    const float left = 42 + step * ((float)level + 0.42f * (float)(i % 2));
    figure_rect(report, v2(left, 128 - height), v2(0.38f * step, height),
                (Ink){.fill = i % 2 ? GREEN : ORANGE});
    if (i % 2) figure_label(report, v2(left, 139), (Font){}, "%d", level);
  }
  const float full = 128 - 104 * shares[0].x / top;
  figure_line(report, v2(40, 128), v2(318, 128), (Ink){GREY});
  figure_line(report, v2(40, full), v2(318, full), (Ink){INK, .dashed = true});
  figure_label(report, v2(37, full), (Font){.anchor = ANCHOR_END, .size = 11}, "%.1f%%",
               100 * shares[0].x);
  figure_label(report, v2(180, 154), (Font){GREY}, "mip level");
  figure_label(report, v2(120, 8), (Font){ORANGE}, "■ plain");
  figure_label(report, v2(220, 8), (Font){GREEN}, "■ preserved");
  const int far = max_int(levels - 5, 0);
  report_value(report, frame_text(scene->frame, "Level %d", far), "%.1f%% plain, %.1f%% preserved",
               100 * shares[far].x, 100 * shares[far].y);
}

static void explain(const Scene *scene, const Probe *probe, Report *report) {
  const Map map = tree_map(scene);
  const Texture *texture = map_texture(scene, &map);
  if (!texture) return;
  explain_coverage(scene, report);
  explain_levels(scene, texture, report);
  const Watch *alpha = probe_watch(probe, "alpha");
  if (!alpha || !param_is(scene, "edges", "test")) return;
  const bool discarded = probe->layers[alpha->layer].discarded;
  report_card(report, PLACE_SIDE, "The test at this pixel");
  report_code(report, "α = %.3f %s %.2f: %s", alpha->value.x, discarded ? "<" : "≥",
              param_number(scene, "threshold"), discarded ? "discard" : "keep");
}

const Lesson cutouts_lesson = {
    .id = "cutouts",
    .title = "Cutouts and billboards",
    .chapter = CHAPTER_COLOR,
    .groups = {params},
    .opening = "mips=preserved&yaw=0&pitch=3&distance=4.4",
    .controls = "edges threshold mips facing",
    .compare = "b.mips=plain",
    .has_truth = true,
    .rivals = rivals,
    .describe = describe,
    .explain = explain,
};
