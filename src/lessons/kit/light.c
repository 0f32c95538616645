#include "lessons/kit/light.h"

const Param light_params[] = {
    {"light", "Light", PARAM_POINT, "-0.5,0.6", .min = -1, .max = 1, .hidden = true},
    {},
};

vec3s light_direction(const Scene *scene) {
  const vec2s across = param_point(scene, "light");
  const vec3s seen = v3(across.x, across.y, sqrtf(fmaxf(1 - glms_vec2_norm2(across), 0)));
  const mat3s to_world = glms_mat3_transpose(glms_mat4_pick3(scene->camera.view));
  return glms_vec3_normalize(glms_mat3_mulv(to_world, seen));
}

void light_shine(const Scene *scene, Frame *frame) {
  frame_share(frame, uniform_vec3("light_direction", light_direction(scene)));
}

static vec2s overlay_reach(const Scene *scene) {
  return glms_vec2_mul(overlay_size(scene), v2(0.46f, -0.46f));
}

void light_explain(const Scene *scene, Report *report) {
  const vec2s at = glms_vec2_muladd(param_point(scene, "light"), overlay_reach(scene),
                                    overlay_from_place(scene, v2(0.5f, 0.5f)));
  report_overlay(report);
  figure_handle(report, "light", at, "#fcc419", "The light");
  figure_label(report, v2(at.x, at.y + 24), (Font){.size = 14}, "light");
}

void light_act(const Scene *scene, Action action, Text *patch) {
  if (!same_text(action.id, "light")) return;
  const vec2s from_centre = glms_vec2_sub(action.at, overlay_from_place(scene, v2(0.5f, 0.5f)));
  patch_point(scene, patch, "light", glms_vec2_div(from_centre, overlay_reach(scene)));
}
