#include "lessons/kit/panes.h"

#include "lessons/kit/shapes.h"

enum { TITLE_HEIGHT = 64, FOOT_HEIGHT = 36 };

const Param pane_params[] = {
    {"diagram", "Show the diagram", PARAM_TOGGLE, "on"},
    {},
};

Rect pane_diagram_rect(const Scene *scene, float share) {
  return scene->aspect < 1 ? (Rect){0, 0, 1, share} : (Rect){0, 0, share, 1};
}

Rect pane_scene_rect(const Scene *scene, float share) {
  if (!param_on(scene, "diagram")) return (Rect){0, 0, 1, 1};
  return scene->aspect < 1 ? (Rect){0, share, 1, 1 - share} : (Rect){share, 0, 1 - share, 1};
}

Pane pane_fitting(const Scene *scene, Rect rect, vec2s low, vec2s high) {
  const vec2s room = overlay_from_place(scene, v2(rect.width, rect.height));
  const vec2s size = glms_vec2_sub(high, low);
  const float unit = fminf(room.x / size.x, (room.y - TITLE_HEIGHT - FOOT_HEIGHT) / size.y);
  vec2s centre = glms_vec2_lerp(low, high, 0.5f);
  centre.y += (TITLE_HEIGHT - FOOT_HEIGHT) / (2 * unit);
  Camera camera = camera_inset(camera_flat(glms_vec2_divs(room, 2 * unit)), rect);
  camera.view = placed(v3(-centre.x, -centre.y, 0), v3(1, 1, 1));
  const vec2s origin = glms_vec2(camera_project(&camera, v3(0, 0, 0)));
  return (Pane){rect, camera, overlay_from_place(scene, origin), unit};
}

Camera pane_orbit_camera(const Scene *scene, Rect rect) {
  const Orbit orbit = {.distance = 1};
  Camera camera = scene->camera;
  const mat4s framed = camera_orbit(orbit, scene->aspect * rect.width / rect.height).projection;
  camera.projection.m00 = framed.m00;
  camera.projection.m11 = framed.m11;
  return camera_inset(camera, rect);
}

Draw pane_texture_space(const Scene *scene, const Pane *pane, vec2s ends) {
  const float middle = (ends.x + ends.y) / 2;
  return (Draw){.shader = "wrap.frag",
                .mesh = "square",
                .model = placed(v3(middle, middle, 0), v3(ends.y - middle, ends.y - middle, 1)),
                .camera = &pane->camera,
                .maps = {picture_map(scene)},
                .uniforms = {uniform_vec2("u_ends", ends)},
                .blend = picture_blend(scene),
                .depth = DEPTH_OFF};
}

vec2s pane_to_overlay(const Pane *pane, vec2s point) {
  return glms_vec2_muladd(point, v2(pane->unit, -pane->unit), pane->origin);
}

vec2s pane_from_overlay(const Pane *pane, vec2s at) {
  return glms_vec2_div(glms_vec2_sub(at, pane->origin), v2(pane->unit, -pane->unit));
}

vec2s rounded_point(vec2s point) {
  return v2(roundf(point.x * 100) / 100, roundf(point.y * 100) / 100);
}

void pane_title(Report *report, const Scene *scene, Rect rect, const char *title) {
  const vec2s top = overlay_from_place(scene, v2(rect.x + rect.width / 2, rect.y));
  figure_label(report, v2(top.x, top.y + TITLE_HEIGHT - 20), (Font){.size = 19}, "%s", title);
}

void pane_st_axes(Report *report, const Pane *pane, vec2s size) {
  const vec2s zero = pane->origin;
  const vec2s one = pane_to_overlay(pane, size);
  const Ink ink = {INK, .width = 1.5f};
  figure_arrow(report, zero, v2(one.x + 28, zero.y), ink);
  figure_arrow(report, zero, v2(zero.x, one.y - 28), ink);
  figure_label(report, v2(one.x + 24, zero.y + 18), (Font){.size = 19}, "s");
  figure_label(report, v2(zero.x - 16, one.y - 24), (Font){.size = 19}, "t");
  figure_label(report, v2(zero.x - 16, zero.y + 18), (Font){}, "0");
  figure_label(report, v2(one.x, zero.y + 18), (Font){}, "1");
  figure_label(report, v2(zero.x - 16, one.y), (Font){}, "1");
}
