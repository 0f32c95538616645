// One texture on one plane, so that the filter is the only thing that changes.
#include "lessons/kit/level_tint.h"
#include "lessons/kit/pictures.h"
#include "lessons/kit/sampling.h"

static const Param params[] = {
    {"surface", "Surface", PARAM_CHOICE, "ground",
     CHOICES({"ground", "Ground to the horizon", "ground"}, {"square", "One square", "square"})},
    {"space", "Texels hold", PARAM_CHOICE, "srgb",
     CHOICES({"srgb", "sRGB colours"}, {"linear", "Linear numbers (a data map)"})},
    {},
};

static void describe(const Scene *scene, Frame *frame) {
  Draw draw = {.shader = "filtering.frag",
               .mesh = param_recipe(scene, "surface"),
               .maps = {picture_map(scene)},
               .blend = picture_blend(scene),
               .depth = DEPTH_OFF};
  if (param_is(scene, "space", "linear")) {
    draw.maps[0].texture.space = SPACE_DATA;
    draw.blend = BLEND_NONE;
  }
  tint_add_map(scene, &draw);
  frame_draw(frame, draw);
}

static void explain(const Scene *scene, const Probe *, Report *report) {
  tint_explain(scene, &scene->frame->draws[0].maps[0], report);
}

const Lesson filtering_lesson = {
    .id = "filtering",
    .title = "Filtering",
    .chapter = CHAPTER_SAMPLING,
    .groups = {filter_params, anisotropy_params, params, picture_params, tint_params, wrap_params},
    .opening = "filter=nearest&yaw=20&pitch=15&distance=1.1",
    .controls = "filter surface texture tint",
    .compare = "b.filter=mipmap",
    .has_truth = true,
    .rivals = filter_rivals,
    .describe = describe,
    .explain = explain,
};
