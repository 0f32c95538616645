#include "lessons/sphere_figures.h"

#include "core/sphere_map.h"

enum { ARC_POINTS = 49, MARGIN = 16, CAPTION = 22, LEAST_WIDTH = 130, MOST_WIDTH = 440 };

// Lighter than ORANGE and BLUE, which are lost against land and sea.
static const char PHI_COLOR[] = "#ff922b";
static const char THETA_COLOR[] = "#f783ff";
static const vec2s NOWHERE = {{NAN, NAN}};

Rect sphere_flat_rect(const Scene *scene) {
  const vec2s size = overlay_size(scene);
  const float globe_radius = 0.35f * fminf(size.x, size.y);
  const vec2s end = v2(size.x - MARGIN, size.y - MARGIN - CAPTION);
  int width = MOST_WIDTH;
  vec2s corner;
  for (;; width -= 2) {
    corner = glms_vec2_sub(end, v2((float)width, (float)width / 2));
    const vec2s gap = glms_vec2_maxv(glms_vec2_muladds(size, -0.5f, corner), v2(0, 0));
    if (width <= LEAST_WIDTH || (corner.x >= MARGIN && glms_vec2_norm(gap) > globe_radius)) break;
  }
  return (Rect){corner.x / size.x, corner.y / size.y, (float)width / size.x,
                (float)width / 2 / size.y};
}

static vec2s on_map(const Scene *scene, vec2s st) {
  const Rect rect = sphere_flat_rect(scene);
  return overlay_from_place(scene, v2(rect.x + st.x * rect.width, rect.y + st.y * rect.height));
}

// Nowhere if the flat map covers it.
static vec2s in_scene(const Scene *scene, vec3s point) {
  const vec2s at = overlay_project(scene, point);
  const vec2s corner = on_map(scene, v2(0, 0));
  return at.x > corner.x && at.y > corner.y ? NOWHERE : at;
}

static bool faces_eye(const Scene *scene, vec3s point) {
  return glms_vec3_dot(point, scene->camera.eye) >= 1;
}

// The same stretch of s,t on both. On the globe's far side it is dashed.
static void draw_arc(const Scene *scene, vec2s from, vec2s to, const char *color, const char *name,
                     Report *report) {
  vec2s near[ARC_POINTS];
  vec2s far[ARC_POINTS];
  vec2s wedge[ARC_POINTS + 1] = {in_scene(scene, v3(0, 0, 0))};
  for (int i = 0; i < ARC_POINTS; i++) {
    const vec3s point = sphere_position(glms_vec2_lerp(from, to, (float)i / (ARC_POINTS - 1)));
    near[i] = faces_eye(scene, point) ? in_scene(scene, point) : NOWHERE;
    far[i] = faces_eye(scene, point) ? NOWHERE : in_scene(scene, point);
    wedge[i + 1] = in_scene(scene, glms_vec3_scale(point, 0.22f));
  }
  figure_polygon(report, wedge, ARC_POINTS + 1, (Ink){color, color, .opacity = 0.45f});
  figure_path(report, far, ARC_POINTS, (Ink){color, .width = 2, .opacity = 0.7f, .dashed = true});
  figure_path(report, near, ARC_POINTS, (Ink){color, .width = 3.5f});
  figure_line(report, on_map(scene, from), on_map(scene, to), (Ink){color, .width = 2.5f});
  const vec2s middle = in_scene(scene, sphere_position(glms_vec2_lerp(from, to, 0.5f)));
  figure_circle(report, middle, 13, (Ink){color, "#1a1e24", 2});
  figure_label(report, v2(middle.x, middle.y - 1), (Font){color, 18}, "%s", name);
}

static void draw_axes(const Scene *scene, Report *report) {
  for (int axis = 0; axis < 3; axis++) {
    vec3s unit = v3(0, 0, 0);
    unit.raw[axis] = 1;
    if (glms_vec3_dot(unit, scene->camera.eye) < -1) continue;
    figure_arrow(report, in_scene(scene, unit), in_scene(scene, glms_vec3_scale(unit, 1.2f)),
                 (Ink){INK, .width = 2});
    figure_label(report, in_scene(scene, glms_vec3_scale(unit, 1.28f)), (Font){.size = 18}, "%c",
                 "xyz"[axis]);
  }
}

static void draw_map_frame(const Scene *scene, Report *report) {
  const vec2s low = on_map(scene, v2(0, 0));
  const vec2s high = on_map(scene, v2(1, 1));
  figure_rect(report, low, glms_vec2_sub(high, low), (Ink){INK});
  figure_label(report, v2(low.x, high.y + 13), (Font){PHI_COLOR, 14, ANCHOR_START}, "s = 0");
  figure_label(report, v2(high.x, high.y + 13), (Font){PHI_COLOR, 14, ANCHOR_END}, "s = 1");
  figure_label(report, v2(high.x, low.y - 11), (Font){THETA_COLOR, 14, ANCHOR_END}, "t = 0");
  figure_label(report, v2(low.x - 6, high.y - 7), (Font){THETA_COLOR, 14, ANCHOR_END}, "t = 1");
}

void sphere_mark_point(const Scene *scene, vec2s st, Report *report) {
  report_overlay(report);
  draw_map_frame(scene, report);
  const vec3s point = sphere_position(st);
  if (param_on(scene, "angles")) {
    const vec2s foot = v2(st.x, 0.5f);
    const vec3s ends[] = {v3(1, 0, 0), v3(0, 0, 1), sphere_position(foot), point};
    for (int i = 0; i < COUNT_OF(ends); i++)
      figure_line(report, in_scene(scene, v3(0, 0, 0)), in_scene(scene, ends[i]),
                  (Ink){INK, .opacity = 0.7f, .dashed = true});
    draw_axes(scene, report);
    draw_arc(scene, v2(0.5f, 0.5f), foot, PHI_COLOR, "φ", report);
    draw_arc(scene, v2(st.x, 0), st, THETA_COLOR, "θ", report);
  }
  const bool seen = faces_eye(scene, point);
  const vec2s at = in_scene(scene, point);
  figure_circle(report, at, 7, (Ink){INK, .width = seen ? 2.5f : 1.5f, .dashed = !seen});
  if (!seen) figure_label(report, v2(at.x, at.y + 20), (Font){.size = 14}, "on the far side");
  figure_circle(report, on_map(scene, st), 5, (Ink){INK, .width = 2.5f});
}
