// New views from a grid of stored ones, after Levoy and Hanrahan, "Light Field Rendering" (1996),
// refocused as in Isaksen and others, "Dynamically Reparameterized Light Fields" (2000).
#include "lessons/kit/shapes.h"
#include "lessons/light_field_figures.h"

#include <cglm/struct/affine.h>

static const Param params[] = {
    {"show", "Show", PARAM_CHOICE, "new",
     CHOICES({"new", "A new view"}, {"stored", "The stored views"})},
    {"focus", "Focus at depth", PARAM_NUMBER, "-0.2", .min = -1.8f, .max = 3.5f, .step = 0.05f,
     .when = "show=new"},
    {"aperture", "Aperture", PARAM_NUMBER, "0.6", .max = 1, .step = 0.02f, .when = "show=new"},
    {"grid", "Cameras a side", PARAM_INTEGER, "7", .min = 2, .max = 7},
    {"between", "Between cameras", PARAM_CHOICE, "blend",
     CHOICES({"blend", "Blend the four around"}, {"nearest", "Take the nearest"}),
     .when = "show=new"},
    {"advance", "Step forward", PARAM_NUMBER, "0", .min = -0.5f, .max = 0.8f, .step = 0.02f,
     .when = "show=new"},
    {"baseline", "Width of the grid", PARAM_NUMBER, "0.3", .min = 0.1f, .max = 1.2f, .step = 0.1f},
    {"resolution", "Size of a view", PARAM_CHOICE, "360",
     CHOICES({"120", "120×80"}, {"240", "240×160"}, {"360", "360×240"})},
    // From -1 to 1 across the grid, with y up.
    {"viewpoint", "Viewpoint", PARAM_POINT, "0,0", .min = -1, .max = 1, .hidden = true},
    {},
};

// Playing moves the viewpoint in a figure of eight about the chosen place.
static vec2s sway(const Scene *scene) {
  return v2(0.8f * sinf(GLM_PI_2f * scene->time), 0.3f * sinf(GLM_PIf * scene->time));
}

static Viewer viewer_of(const Scene *scene, const Rig *rig) {
  const vec2s across =
      glms_vec2_clamp(glms_vec2_add(param_point(scene, "viewpoint"), sway(scene)), -1, 1);
  Viewer viewer = {.uv = glms_vec2_scale(glms_vec2_adds(across, 1), ((float)rig->grid - 1) / 2)};
  viewer.eye = glms_vec3_add(rig_place(rig, viewer.uv), v3(0, param_number(scene, "advance"), 0));
  return viewer;
}

static void describe(const Scene *scene, Frame *frame) {
  const Rig rig = rig_of(scene);
  const float half_height = fmaxf(RIG_WINDOW.y, RIG_WINDOW.x / scene->aspect);
  frame->camera = camera_through_window(viewer_of(scene, &rig).eye,
                                        v2(half_height * scene->aspect, half_height));
  rig_capture(scene, frame);

  Map views = {"views", {.pass = "views"}, SAMPLER_TRILINEAR};
  views.sampler.wrap_s = views.sampler.wrap_t = WRAP_CLAMP;
  const mat4s window =
      glms_rotate_x(placed(v3(0, 0, 0), v3(RIG_WINDOW.x, 1, RIG_WINDOW.y)), GLM_PI_2f);
  frame_pass(frame, (Pass){});
  frame_draw(frame, (Draw){.name = "window",
                           .shader = param_is(scene, "show", "new") ? "light_field.frag"
                                                                    : "light_field_views.frag",
                           .mesh = "square",
                           .model = window,
                           .maps = {views},
                           .uniforms = {uniform_vec2("u_window", RIG_WINDOW),
                                        {"u_camera_y", {RIG_CAMERA_Y}}}});
}

static void explain(const Scene *scene, const Probe *probe, Report *report) {
  const Rig rig = rig_of(scene);
  if (param_is(scene, "show", "new")) {
    const Viewer viewer = viewer_of(scene, &rig);
    explain_light_field_rays(scene, &viewer, probe, report);
    explain_light_field_grid(scene, &viewer, probe, report);
  }
  explain_light_field_memory(&rig, report);
}

static void act(const Scene *scene, Action action, Text *patch) {
  if (same_text(action.id, "focus"))
    patch_number(scene, patch, "focus", depth_in_plan(action.at));
  else
    patch_point(scene, patch, "viewpoint",
                glms_vec2_sub(viewpoint_on_overlay(action.at), sway(scene)));
}

const Lesson light_field_lesson = {
    .id = "light-field",
    .title = "Light fields",
    .chapter = CHAPTER_MAKING,
    .groups = {params, shape_params, picture_params},
    .opening = "shape=model&texture=globe",
    .controls = "show focus aperture grid",
    .compare = "b.focus=3.5",
    .steering = STEER_NONE,
    .animates = true,
    .reads_probe = true,
    .describe = describe,
    .explain = explain,
    .act = act,
};
