// Williams, "Pyramidal Parametrics" (1983), with the level chosen as in OpenGL ES 3.0 §3.8.10.
#include "lessons/kit/level_tint.h"
#include "lessons/kit/sampling.h"
#include "lessons/kit/shapes.h"
#include "lessons/mipmaps_figures.h"
#include "render/prediction.h"

// Resizing to more than this would stall the slider, so larger sizes are only counted.
enum { LARGEST_RESIZE = 2048, LAST_LEVEL = TEXTURE_MAX_LEVELS - 1 };

static const Param params[] = {
    {"build", "Levels by", PARAM_CHOICE, "box",
     CHOICES({"box", "Box filter"}, {"kaiser", "Kaiser filter"}, {"lanczos", "Lanczos filter"},
             {"gpu", "generateMipmap"}, {"hand", "Hand, a colour each"},
             {"missing", "Nothing (incomplete)"}),
     .in_truth = "box"},
    {"average", "Average", PARAM_CHOICE, "light",
     CHOICES({"light", "Linear light"}, {"gamma", "sRGB codes (wrong)"}),
     .when = "build=box|kaiser|lanczos", .in_truth = "light"},
    {"bias", "Level bias", PARAM_NUMBER, "0", .min = -4, .max = 4, .step = 0.1f, .in_truth = "0"},
    {"min_lod", "TEXTURE_MIN_LOD", PARAM_NUMBER, "0", .max = LAST_LEVEL, .step = 0.1f,
     .in_truth = "0"},
    {"max_lod", "TEXTURE_MAX_LOD", PARAM_NUMBER, "14", .max = LAST_LEVEL, .step = 0.1f,
     .in_truth = "14"},
    {"texture", "Texture", PARAM_CHOICE, "chessboard",
     CHOICES(PICTURE_CHOICES, {"rings", "Rings (a zone plate)", "zone-plate"}, CHOICE_FILE),
     .file = FILE_PICTURE},
    {"size", "Size", PARAM_CHOICE, "own",
     CHOICES({"own", "The picture's own"}, {"custom", "Any size"})},
    {"width", "Width", PARAM_INTEGER, "300", .min = 1, .max = TEXTURE_MAX_SIDE, .logarithmic = true,
     .when = "size=custom"},
    {"height", "Height", PARAM_INTEGER, "200", .min = 1, .max = TEXTURE_MAX_SIDE,
     .logarithmic = true, .when = "size=custom"},
    {"surface", "Surface", PARAM_CHOICE, "ground",
     CHOICES({"ground", "Ground to the horizon", "ground"}, {"square", "One square", "square"})},
    {"levels", "Show the levels", PARAM_TOGGLE, "on"},
    {},
};

static const Choice rivals[] = {
    {"box", "Box", "build=box&average=light&bias=0"},
    {"kaiser", "Kaiser", "build=kaiser&average=light&bias=0"},
    {"lanczos", "Lanczos", "build=lanczos&average=light&bias=0"},
    {"gpu", "generateMipmap", "build=gpu&bias=0"},
    {"gamma", "Box on sRGB codes", "build=box&average=gamma&bias=0"},
    {"sharper", "Box, bias −1", "build=box&average=light&bias=-1"},
    {"softer", "Box, bias +1", "build=box&average=light&bias=1"},
    {},
};

static bool is_too_large(const Scene *scene) {
  return param_is(scene, "size", "custom") &&
         max_int(param_integer(scene, "width"), param_integer(scene, "height")) > LARGEST_RESIZE;
}

static Map chain_map(const Scene *scene) {
  static const Mips ways[] = {MIPS_BOX, MIPS_KAISER,   MIPS_LANCZOS,
                              MIPS_GPU, MIPS_AS_GIVEN, MIPS_MISSING};
  Map map = picture_map(scene);
  if (param_is(scene, "size", "custom") && !is_too_large(scene))
    map.texture.source =
        frame_text(scene->frame, "%s|resize?width=%d&height=%d", map.texture.source,
                   param_integer(scene, "width"), param_integer(scene, "height"));
  map.texture.mips = ways[param_integer(scene, "build")];
  map.texture.mips_in_gamma = values_meet(scene->values, "average=gamma&build=box|kaiser|lanczos");
  map.texture.then = param_is(scene, "build", "hand") ? "level-colors" : nullptr;
  Sampler *sampler = &map.sampler;
  sampler->bias = param_number(scene, "bias");
  sampler->min_lod = param_number(scene, "min_lod");
  sampler->max_lod = fmaxf(param_number(scene, "max_lod"), sampler->min_lod);
  sampler->clamps_lod = sampler->min_lod > 0 || sampler->max_lod < LAST_LEVEL;
  return map;
}

// A tint would hide that a chain is incomplete, and levels filled by hand are a tint already.
static bool takes_tint(const Scene *scene) {
  return values_meet(scene->values, "build!=hand|missing");
}

static void draw_levels(const Scene *scene, Frame *frame, Map map, const Texture *texture) {
  const TextureShape *shape = &texture->shape;
  map.sampler =
      (Sampler){.min = texture->incomplete ? FILTER_NEAREST : FILTER_NEAREST_MIPMAP_NEAREST};
  map.exact = true;
  draw_panel(frame, mipmaps_strip(scene, shape), FRAME_BACKDROP);
  for (int level = 0; level < (texture->incomplete ? 1 : texture_full_levels(shape)); level++) {
    const Rect tile = mipmaps_tile(scene, shape, level);
    const Camera camera = camera_inset(camera_flat(v2(1, 1)), tile);
    const float density = (float)mip_side(shape->width, level) / (tile.width * (float)scene->width);
    frame_draw(frame, (Draw){.name = "level",
                             .shader = "mip_level.frag",
                             .mesh = "square",
                             .camera = &camera,
                             .maps = {map},
                             .uniforms = {{"u_level", {(float)level}},
                                          {"u_reads", {glm_clamp(ceilf(2 * density), 1, 6)}}},
                             .blend = picture_blend(scene),
                             .depth = DEPTH_OFF,
                             .decoration = true});
  }
}

static void describe(const Scene *scene, Frame *frame) {
  Draw draw = {.shader = "mipmaps.frag",
               .mesh = param_recipe(scene, "surface"),
               .maps = {chain_map(scene)},
               .blend = picture_blend(scene),
               .depth = DEPTH_OFF};
  if (takes_tint(scene))
    tint_add_map(scene, &draw);
  else
    draw_add_uniform(&draw, (Uniform){"u_tint"});
  frame_draw(frame, draw);
  const Texture *texture = map_texture(scene, &draw.maps[0]);
  if (texture && param_on(scene, "levels")) draw_levels(scene, frame, draw.maps[0], texture);
}

static void add_alerts(const Scene *scene, const Map *map, const Texture *texture, Report *report) {
  if (is_too_large(scene))
    report_alert(report, "Above %d texels a side this is only counted: the scene keeps %d×%d.",
                 LARGEST_RESIZE, texture->shape.width, texture->shape.height);
  if (texture->incomplete)
    report_alert(report, filter_uses_mips(map->sampler.min)
                             ? "Only level 0 exists, and the filter needs them all. The texture is "
                               "incomplete, so every lookup gives black, with no GL error."
                             : "Only level 0 exists, which is enough for this filter.");
  if (param_number(scene, "max_lod") < map->sampler.min_lod)
    report_alert(report,
                 "GL leaves MAX_LOD below MIN_LOD undefined, so here it is raised to match.");
  if (values_meet(scene->values, "levels=on&measure!=off"))
    report_alert(report,
                 "The strip of levels counts in the error. Hide it to measure the surface.");
}

static void explain(const Scene *scene, const Probe *probe, Report *report) {
  const Map *map = &scene->frame->draws[0].maps[0];
  const Texture *texture = map_texture(scene, map);
  if (!texture) return;
  TextureShape shape = texture->shape;
  if (is_too_large(scene)) {
    shape.width = param_integer(scene, "width");
    shape.height = param_integer(scene, "height");
  }
  mipmaps_explain_chain(shape, report);
  add_alerts(scene, map, texture, report);

  const ProbedLookup *probed = probe_lookup(probe, "picture");
  Trace working;
  const Trace *trace = probed && probed->texture ? &working : nullptr;
  if (trace) predict(probed, &working);
  mipmaps_explain_quad(probe, probed, trace, report);
  if (param_on(scene, "levels")) mipmaps_label_strip(scene, texture, trace, report);
  if (takes_tint(scene)) tint_explain(scene, map, report);
}

const Lesson mipmaps_lesson = {
    .id = "mipmaps",
    .title = "Mipmaps",
    .chapter = CHAPTER_SAMPLING,
    .groups = {params, tint_params, filter_params},
    .opening = "yaw=20&pitch=10&distance=1.8",
    .controls = "build average tint bias",
    .compare = "b.average=gamma",
    .has_truth = true,
    .rivals = rivals,
    .reads_probe = true,
    .describe = describe,
    .explain = explain,
};
