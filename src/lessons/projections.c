// Coordinates from position alone, after Bier and Sloan, "Two-Part Texture Mappings" (1986): the
// picture goes on a simple surface, and is carried from there to the shape.
#include "lessons/kit/highlight.h"
#include "lessons/kit/light.h"
#include "lessons/kit/sampling.h"
#include "lessons/kit/shapes.h"

#include <cglm/struct/affine.h>

typedef enum { PLANAR, CYLINDRICAL, SPHERICAL, BOX, TRIPLANAR, NATURAL } Projection;

enum { CIRCLE_STEPS = 64 };
static const float RADIUS = 1.2f, SLIDE_DISTANCE = 1.6f;

static const Param params[] = {
    {"method", "Projection", PARAM_CHOICE, "planar",
     CHOICES({"planar", "Planar"}, {"cylindrical", "Cylindrical"}, {"spherical", "Spherical"},
             {"box", "Box"}, {"triplanar", "Triplanar"}, {"natural", "The shape's own"})},
    {"sharpness", "Blend sharpness", PARAM_NUMBER, "4", .min = 1, .max = 64, .logarithmic = true,
     .when = "method=triplanar"},
    {"repeats", "Repeats", PARAM_NUMBER, "1", .min = 0.5f, .max = 8, .step = 0.5f},
    {"turn", "Turn the projector", PARAM_NUMBER, "0", .min = -180, .max = 180, .step = 1,
     .when = "method!=natural"},
    {"tilt", "Tilt the projector", PARAM_NUMBER, "0", .min = -90, .max = 90, .step = 1,
     .when = "method!=natural"},
    {"projector", "Draw the projector", PARAM_TOGGLE, "on", .when = "method!=natural"},
    {},
};

static Projection projection_of(const Scene *scene) { return param_integer(scene, "method"); }

static bool shows_projector(const Scene *scene) {
  return projection_of(scene) != NATURAL && param_on(scene, "projector");
}

static mat4s projector_to_world(const Scene *scene) {
  const mat4s turned = glms_rotate_make(glm_rad(param_number(scene, "turn")), v3(0, 0, 1));
  return glms_rotate_x(turned, -glm_rad(param_number(scene, "tilt")));
}

// Only its far side is drawn, so that it never hides the shape.
static void draw_projector(const Scene *scene, Frame *frame, Draw draw) {
  const Projection projection = projection_of(scene);
  mat4s model = placed(v3(0, 0, 0), v3(RADIUS, RADIUS, RADIUS));
  draw.mesh = projection == SPHERICAL     ? "sphere"
              : projection == CYLINDRICAL ? "cylinder?columns=64"
                                          : "square";
  draw.name = "projector";
  draw.cull = projection == PLANAR ? CULL_NONE : CULL_FRONT;
  draw.blend = BLEND_OVER;
  draw.depth = DEPTH_READ_ONLY;
  draw.decoration = true;
  draw.uniforms[0] = (Uniform){"u_opacity", {0.13f}};
  if (projection == CYLINDRICAL) { // The wall alone, from radius 0.65 and half height 0.8.
    model = placed(v3(0, 0, 0), v3(RADIUS / 0.65f, RADIUS / 0.65f, 1 / 0.8f));
    draw.index_count = 6 * 64;
  }
  if (projection == PLANAR)
    model = glms_rotate_x(placed(v3(0, SLIDE_DISTANCE, 0), v3(1, 1, 1)), GLM_PI_2f);
  const bool is_box = projection == BOX || projection == TRIPLANAR;
  for (int side = 0; side < (is_box ? 6 : 1); side++) {
    if (is_box) {
      const mat4s facing = glms_rotate_make(GLM_PI_2f * (float)(side < 4 ? side : 2 * side + 1),
                                            side < 4 ? v3(1, 0, 0) : v3(0, 1, 0));
      model = glms_translate_z(facing, RADIUS);
    }
    draw.model = glms_mat4_mul(projector_to_world(scene), model);
    frame_draw(frame, draw);
  }
}

static void describe(const Scene *scene, Frame *frame) {
  const mat3s to_projector = glms_mat3_transpose(glms_mat4_pick3(projector_to_world(scene)));
  const Draw draw = {
      .name = "shape",
      .shader = "projections.frag",
      .mesh = param_recipe(scene, "shape"),
      .maps = {picture_map(scene)},
      .uniforms = {{"u_opacity", {1}}, uniform_mat3("u_to_projector", to_projector)}};
  light_shine(scene, frame);
  frame_draw(frame, draw);
  if (shows_projector(scene)) draw_projector(scene, frame, draw);
}

static vec2s seen(const Scene *scene, vec3s in_projector) {
  return overlay_project(scene, glms_mat4_mulv3(projector_to_world(scene), in_projector, 1));
}

// Where the projector holds the texel for a point. For a box, `axis` and the normal pick the side.
static vec3s source_of(Projection projection, vec3s point, vec3s normal, int axis) {
  if (projection == PLANAR) return v3(point.x, SLIDE_DISTANCE, point.z);
  if (projection == SPHERICAL) return glms_vec3_scale_as(point, RADIUS);
  if (projection == CYLINDRICAL)
    return glms_vec3_add(glms_vec3_scale_as(v3(point.x, point.y, 0), RADIUS), v3(0, 0, point.z));
  point.raw[axis] = copysignf(RADIUS, normal.raw[axis]);
  return point;
}

static void outline_projector(const Scene *scene, Report *report) {
  const Projection projection = projection_of(scene);
  const Ink ink = {INK, .opacity = 0.7f};
  for (int i = 0; projection == PLANAR && i < 4; i++) {
    const float x = i % 2 ? 1 : -1, z = i / 2 ? 1 : -1;
    figure_arrow(report, seen(scene, v3(x, SLIDE_DISTANCE, z)),
                 seen(scene, v3(x, SLIDE_DISTANCE - 0.6f, z)), ink);
  }
  const int rings = projection == CYLINDRICAL ? 2 : projection == SPHERICAL;
  for (int ring = 0; ring < rings; ring++) {
    vec2s points[CIRCLE_STEPS + 1];
    for (int i = 0; i <= CIRCLE_STEPS; i++) {
      const float angle = 2 * GLM_PIf * (float)i / CIRCLE_STEPS;
      const float z = rings == 1 ? 0 : ring ? 1 : -1;
      points[i] = seen(scene, v3(RADIUS * cosf(angle), RADIUS * sinf(angle), z));
    }
    figure_path(report, points, COUNT_OF(points), ink);
  }
}

static vec3s watched(const Probe *probe, const char *name) {
  const Watch *watch = probe_watch(probe, name);
  return watch ? glms_vec3(watch->value) : v3(0, 0, 0);
}

static int main_axis(vec3s normal) {
  const vec3s facing = glms_vec3_abs(normal);
  return facing.x >= fmaxf(facing.y, facing.z) ? 0 : facing.y >= facing.z ? 1 : 2;
}

// The side that a point faces is nearly always a near one, which is not drawn.
static void outline_side(const Scene *scene, int axis, vec3s normal, Report *report) {
  vec2s corners[5];
  for (int i = 0; i < COUNT_OF(corners); i++) {
    vec3s corner = {};
    corner.raw[(axis + 1) % 3] = (i + 1) & 2 ? 1 : -1;
    corner.raw[(axis + 2) % 3] = i & 2 ? 1 : -1;
    corners[i] = seen(scene, source_of(BOX, corner, normal, axis));
  }
  highlight_path(report, corners, COUNT_OF(corners), (Ink){.width = 1, .dashed = true});
}

static void draw_rays(const Scene *scene, const Probe *probe, Report *report) {
  const Projection projection = projection_of(scene);
  const vec3s point = watched(probe, "position"), normal = watched(probe, "normal");
  for (int axis = 0; axis < 3; axis++) {
    const float weight = projection == TRIPLANAR ? watched(probe, "weights").raw[axis]
                                                 : (float)(axis == main_axis(normal));
    if (weight < 0.005f) continue;
    const vec2s from = seen(scene, source_of(projection, point, normal, axis));
    if (projection >= BOX && axis == main_axis(normal)) outline_side(scene, axis, normal, report);
    highlight_path(report, (vec2s[]){from, seen(scene, point)}, 2, (Ink){.width = 1 + 2 * weight});
    highlight_point(report, from);
  }
}

static void explain_point(const Scene *scene, const Probe *probe, Report *report) {
  static const char *const formulas[] = {
      [PLANAR] = "s = (x + 1) / 2\nt = (z + 1) / 2",
      [CYLINDRICAL] = "s = (atan2(y, x) + π) / 2π\nt = (z + 1) / 2",
      [SPHERICAL] = "s = (atan2(y, x) + π) / 2π\nt = 1 − acos(z / r) / π",
      [BOX] = "the plane across the normal's\nlargest component",
      [TRIPLANAR] = "weights ∝ |normal|^sharpness",
      [NATURAL] = "s, t come from the vertices",
  };
  const Projection projection = projection_of(scene);
  report_card(report, PLACE_SIDE, "From a point to s,t");
  report_code(report, "%s", formulas[projection]);
  if (!probe) {
    report_text(report, "Point at the shape.");
    return;
  }
  const vec3s point = watched(probe, "position"), normal = watched(probe, "normal");
  report_value(report, "x, y, z", "%.2f, %.2f, %.2f", point.x, point.y, point.z);
  if (projection == BOX || projection == TRIPLANAR)
    report_value(report, "Normal", "%.2f, %.2f, %.2f", normal.x, normal.y, normal.z);
  const vec3s st = probe->lookups[0].lookup.at;
  if (projection != TRIPLANAR) {
    report_value(report, param_number(scene, "repeats") == 1 ? "s, t" : "s, t × repeats",
                 "%.3f, %.3f", st.x, st.y);
    return;
  }
  report_table(report, "Along|s, t|Weight");
  for (int axis = 0; axis < min_int(probe->lookup_count, 3); axis++) {
    const ProbedLookup *lookup = &probe->lookups[axis];
    report_row(report, axis == main_axis(normal));
    report_swatch_cell(report, lookup->measured, "%c", "xyz"[axis]);
    report_cell(report, "%.3f, %.3f", lookup->lookup.at.x, lookup->lookup.at.y);
    report_cell(report, "%.3f", watched(probe, "weights").raw[axis]);
  }
}

static void explain(const Scene *scene, const Probe *probe, Report *report) {
  if (probe && !probe->lookup_count) probe = nullptr;
  explain_point(scene, probe, report);
  if (!shows_projector(scene)) return;
  report_overlay(report);
  outline_projector(scene, report);
  if (probe) draw_rays(scene, probe, report);
}

const Lesson projections_lesson = {
    .id = "projections",
    .title = "Projections",
    .chapter = CHAPTER_MAPPING,
    .groups = {params, shape_params, picture_params, wrap_params, light_params},
    .opening = "texture=grid&yaw=50&pitch=20&distance=4.2",
    .controls = "method sharpness shape texture tilt",
    .compare = "b.method=triplanar",
    .reads_probe = true,
    .describe = describe,
    .explain = explain,
};
