// Each corner has a place in the scene and a place in the texture, and the rest is interpolated.
#include "core/barycentric.h"
#include "lessons/kit/panes.h"
#include "lessons/kit/seaside.h"

#include <stddef.h>
#include <string.h>

static const float SHARE = 0.42f;
static const char *const POSITION_KEYS[] = {"xy_a", "xy_b", "xy_c", "xy_d"};
static const char *const ST_KEYS[] = {"st_a", "st_b", "st_c", "st_d"};
static const char *const NAMES[] = {"A", "B", "C", "D"};
static const char *const COLORS[] = {"#ff6b6b", "#51cf66", "#4dabf7", "#fcc419"};
static const char MARK[] = "#cc5de8";

#define WHOLE_PICTURE "&st_a=0,0&st_b=1,0&st_c=1,1&st_d=0,1"
#define POSITION_RANGE .min = -2, .max = 2, .step = 0.01f
#define ST_RANGE .min = -0.2f, .max = 1.2f, .step = 0.01f

static const Param params[] = {
    {"layout", "Start from", PARAM_PRESET,
     .choices = CHOICES(
         {"triangle", "A triangle",
          "polygon=triangle&xy_a=-1,-1&xy_b=1,-1&xy_c=0,1&st_a=0.1,0.1&st_b=0.9,0.1&st_c=0.5,0.9"},
         {"square", "A square",
          "polygon=quad&xy_a=-1,-1&xy_b=1,-1&xy_c=1,1&xy_d=-1,1" WHOLE_PICTURE},
         {"trapezoid", "A trapezoid",
          "polygon=quad&xy_a=-1,-1&xy_b=1,-1&xy_c=0.5,1&xy_d=-0.5,1" WHOLE_PICTURE})},
    {"polygon", "Polygon", PARAM_CHOICE, "triangle",
     CHOICES({"triangle", "One triangle"}, {"quad", "A quad: two triangles"})},
    {"interpolation", "Interpolation", PARAM_CHOICE, "perspective",
     CHOICES({"perspective", "Perspective-correct"}, {"affine", "Affine (wrong)"})},
    {"q", "Use q", PARAM_TOGGLE, "off", .when = "polygon=quad"},
    {"texture", "Texture", PARAM_CHOICE, "boat",
     CHOICES(SEASIDE_CHOICES, PICTURE_CHOICES, CHOICE_FILE), .file = FILE_PICTURE},
    {"xy_a", "A in the scene", PARAM_POINT, "-1,-1", POSITION_RANGE, .hidden = true},
    {"xy_b", "B in the scene", PARAM_POINT, "1,-1", POSITION_RANGE, .hidden = true},
    {"xy_c", "C in the scene", PARAM_POINT, "0,1", POSITION_RANGE, .hidden = true},
    {"xy_d", "D in the scene", PARAM_POINT, "-1,1", POSITION_RANGE, .hidden = true},
    {"st_a", "A in the texture", PARAM_POINT, "0.1,0.1", ST_RANGE, .hidden = true},
    {"st_b", "B in the texture", PARAM_POINT, "0.9,0.1", ST_RANGE, .hidden = true},
    {"st_c", "C in the texture", PARAM_POINT, "0.5,0.9", ST_RANGE, .hidden = true},
    {"st_d", "D in the texture", PARAM_POINT, "0.1,0.9", ST_RANGE, .hidden = true},
    {"point", "P in the scene", PARAM_POINT, "0.1,-0.2", POSITION_RANGE, .hidden = true},
    {},
};

typedef struct {
  int count;
  vec2s positions[4], st[4];
  float q[4];
  bool wants_q, has_q;
  Rect rect;
  Camera camera;
} Polygon;

static Polygon polygon_of(const Scene *scene) {
  Polygon polygon = {.count = param_is(scene, "polygon", "quad") ? 4 : 3,
                     .q = {1, 1, 1, 1},
                     .rect = pane_scene_rect(scene, SHARE)};
  polygon.camera = pane_orbit_camera(scene, polygon.rect);
  for (int i = 0; i < 4; i++) {
    polygon.positions[i] = param_point(scene, POSITION_KEYS[i]);
    polygon.st[i] = param_point(scene, ST_KEYS[i]);
  }
  polygon.wants_q = polygon.count == 4 && param_on(scene, "q");
  polygon.has_q = polygon.wants_q && projective_quad_q(polygon.positions, polygon.st, polygon.q);
  return polygon;
}

static Pane texture_pane(const Scene *scene) {
  return pane_fitting(scene, pane_diagram_rect(scene, SHARE), v2(-0.24f, -0.24f), v2(1.24f, 1.24f));
}

// The corners go in a real vertex buffer, rather than in uniforms, since that is the subject.
static const char *mesh_recipe(Frame *frame, const Polygon *polygon) {
  const char *recipe = frame_text(frame, "flat-polygon?corners=%d", polygon->count);
  for (int i = 0; i < polygon->count; i++)
    recipe = frame_text(frame, "%s&x%d=%g&y%d=%g&s%d=%g&t%d=%g&q%d=%g", recipe, i,
                        polygon->positions[i].x, i, polygon->positions[i].y, i, polygon->st[i].x, i,
                        polygon->st[i].y, i, polygon->q[i]);
  return recipe;
}

// The texture, dimmed but for the piece that the corners cut out.
static void draw_texture_space(const Scene *scene, Frame *frame, Polygon polygon) {
  const Pane pane = texture_pane(scene);
  Draw draw = pane_texture_space(scene, &pane, v2(0, 1));
  draw.decoration = true;
  frame_draw(frame, draw);
  Draw veil = draw;
  veil.shader = "plain.frag";
  veil.uniforms[0] = uniform_vec4("u_color", glms_vec4_scale(FRAME_BACKDROP, 0.8f));
  veil.blend = BLEND_OVER;
  frame_draw(frame, veil);
  memcpy(polygon.positions, polygon.st, sizeof polygon.st);
  draw.mesh = mesh_recipe(frame, &polygon);
  draw.model = glms_mat4_identity();
  frame_draw(frame, draw);
}

static void describe(const Scene *scene, Frame *frame) {
  const Polygon polygon = polygon_of(scene);
  if (param_on(scene, "diagram")) draw_texture_space(scene, frame, polygon);
  frame_draw(frame, (Draw){.shader = "uv.frag",
                           .vertex = "uv.vert",
                           .mesh = mesh_recipe(frame, &polygon),
                           .camera = &polygon.camera,
                           .clip = polygon.rect,
                           .maps = {picture_map(scene)},
                           .blend = picture_blend(scene),
                           .depth = DEPTH_OFF});
}

// How the rasteriser arrives at P's coordinates.
typedef struct {
  bool found;
  int corners[3];
  vec3s on_screen, w, used;
  vec2s st;
} Working;

// The place on the screen, with the clip w as z.
static vec3s seen_at(const Polygon *polygon, vec2s position) {
  return camera_project(&polygon->camera, v3(position.x, position.y, 0));
}

static vec3s flattened(vec3s point) { return v3(point.x, point.y, 0); }

static Working work_triangle(const Scene *scene, const Polygon *polygon, int second) {
  Working working = {.corners = {0, second, second + 1}};
  const vec3s point = seen_at(polygon, param_point(scene, "point"));
  vec3s seen[3];
  vec3s inverse_q;
  for (int i = 0; i < 3; i++) {
    seen[i] = seen_at(polygon, polygon->positions[working.corners[i]]);
    working.w.raw[i] = seen[i].z;
    inverse_q.raw[i] = 1 / polygon->q[working.corners[i]];
  }
  working.on_screen = barycentric_weights(flattened(point), flattened(seen[0]), flattened(seen[1]),
                                          flattened(seen[2]));
  const vec3s correct = barycentric_correct(working.on_screen, working.w);
  working.found = point.z > 0 && glms_vec3_isvalid(correct) && glms_vec3_min(correct) > -1e-4f;
  // Interpolating (sq, tq, q) and dividing by q weighs each corner by its q.
  working.used = barycentric_correct(
      param_is(scene, "interpolation", "affine") ? working.on_screen : correct, inverse_q);
  working.st =
      barycentric_mix(working.used, polygon->st[0], polygon->st[second], polygon->st[second + 1]);
  return working;
}

// Where a folded quad's triangles overlap, the second is drawn over the first.
static Working work_point(const Scene *scene, const Polygon *polygon) {
  const Working last = work_triangle(scene, polygon, polygon->count - 2);
  return last.found ? last : work_triangle(scene, polygon, 1);
}

// NaN behind the eye.
static vec2s scene_spot(const Scene *scene, const Polygon *polygon, vec2s position) {
  const vec3s seen = seen_at(polygon, position);
  return seen.z > 0 ? overlay_from_place(scene, glms_vec2(seen)) : v2(NAN, NAN);
}

static const char *label_of(const char *key) {
  const Param *param = params;
  while (!same_text(param->key, key)) param++;
  return param->label;
}

static void explain_outline(const vec2s *spots, int count, const char *const *keys,
                            float label_reach, Report *report) {
  figure_polygon(report, spots, count, (Ink){INK, .width = 2});
  if (count == 4) figure_line(report, spots[0], spots[2], (Ink){INK, .dashed = true});
  for (int i = 0; i < count; i++) {
    const vec2s outwards = glms_vec2_sub(
        spots[i], glms_vec2_lerp(spots[(i + 1) % count], spots[(i + count - 1) % count], 0.5f));
    const vec2s label = glms_vec2_add(spots[i], glms_vec2_scale_as(outwards, label_reach));
    figure_label(report, label, (Font){COLORS[i], 20}, "%s", NAMES[i]);
    figure_handle(report, keys[i], spots[i], COLORS[i], label_of(keys[i]));
  }
}

static void explain_spokes(const Working *working, const vec2s *spots, vec2s point,
                           Report *report) {
  for (int i = 0; working->found && i < 3; i++)
    figure_line(report, point, spots[working->corners[i]],
                (Ink){COLORS[working->corners[i]], .width = 2});
  figure_label(report, v2(point.x + 18, point.y - 16), (Font){.size = 20}, "P");
}

static void explain_panes(const Scene *scene, const Polygon *polygon, const Working *working,
                          Report *report) {
  const Pane pane = texture_pane(scene);
  vec2s in_texture[4];
  vec2s in_scene[4];
  for (int i = 0; i < 4; i++) {
    in_texture[i] = pane_to_overlay(&pane, polygon->st[i]);
    in_scene[i] = scene_spot(scene, polygon, polygon->positions[i]);
  }
  report_overlay(report);
  pane_title(report, scene, pane.rect, "In the texture");
  pane_title(report, scene, polygon->rect, "In the scene");
  pane_st_axes(report, &pane, v2(1, 1));
  if (working->found) {
    const vec2s reads = pane_to_overlay(&pane, working->st);
    explain_spokes(working, in_texture, reads, report);
    figure_circle(report, reads, 7, (Ink){MARK, INK, 3});
  }
  const vec2s point = scene_spot(scene, polygon, param_point(scene, "point"));
  explain_spokes(working, in_scene, point, report);
  // A quad tends to fill the texture, where names outside it would cover those of the axes.
  explain_outline(in_texture, polygon->count, ST_KEYS, polygon->count == 4 ? -28 : 25, report);
  explain_outline(in_scene, polygon->count, POSITION_KEYS, 25, report);
  figure_handle(report, "point", point, MARK, label_of("point"));
}

static void explain_weights(const Polygon *polygon, const Working *working, Report *report) {
  report_card(report, PLACE_BENCH, "The weights at P");
  if (polygon->wants_q && !polygon->has_q)
    report_alert(report, "No q fits these corners, so q stays 1. Make both quads convex.");
  if (!working->found) {
    report_text(report, "P is not on a visible triangle. Drag it on to one.");
    return;
  }
  report_table(report, "Corner|On screen|Depth w|Weight used");
  for (int i = 0; i < 3; i++) {
    report_row(report, false);
    report_cell(report, "%s", NAMES[working->corners[i]]);
    report_cell(report, "%.3f", working->on_screen.raw[i]);
    report_cell(report, "%.2f", working->w.raw[i]);
    report_cell(report, "%.3f", working->used.raw[i]);
  }
  Text sum = {};
  for (int i = 0; i < 3; i++) {
    const vec2s st = polygon->st[working->corners[i]];
    text_format(&sum, "%s %.3f × (%g, %g)\n", i ? "+" : " ", working->used.raw[i], st.x, st.y);
  }
  report_code(report, "%s= (%.3f, %.3f), P's s and t", text_string(&sum), working->st.x,
              working->st.y);
  text_release(&sum);
}

static void explain_buffer(const Polygon *polygon, Report *report) {
  report_card(report, PLACE_BENCH, "The vertex buffer");
  report_table(report,
               polygon->has_q ? "Corner|Position|Normal|s, t|q" : "Corner|Position|Normal|s, t");
  for (int i = 0; i < polygon->count; i++) {
    report_row(report, false);
    report_cell(report, "%s", NAMES[i]);
    report_cell(report, "%g, %g, 0", polygon->positions[i].x, polygon->positions[i].y);
    report_cell(report, "0, 0, 1");
    report_cell(report, "%g, %g", polygon->st[i].x, polygon->st[i].y);
    if (polygon->has_q) report_cell(report, "%.3g", polygon->q[i]);
  }
  report_code(report,
              "glEnableVertexAttribArray(2);\n"
              "glVertexAttribPointer(\n"
              "  2,           // a_st's location\n"
              "  2, GL_FLOAT, // two floats\n"
              "  GL_FALSE,    // not normalised\n"
              "  %zu,          // bytes a vertex\n"
              "  (void *)%zu); // bytes before s",
              sizeof(Vertex), offsetof(Vertex, st));
}

static void explain(const Scene *scene, const Probe *, Report *report) {
  const Polygon polygon = polygon_of(scene);
  const Working working = work_point(scene, &polygon);
  if (param_on(scene, "diagram")) explain_panes(scene, &polygon, &working, report);
  explain_weights(&polygon, &working, report);
  explain_buffer(&polygon, report);
}

// A handle's id is the key that it sets.
static void act(const Scene *scene, Action action, Text *patch) {
  const Polygon polygon = polygon_of(scene);
  const Pane pane = texture_pane(scene);
  const Ray ray = camera_ray(&polygon.camera, overlay_to_place(scene, action.at));
  const float reach = -ray.origin.z / ray.direction.z;
  bool in_scene = same_text(action.id, "point");
  for (int i = 0; i < 4; i++) {
    in_scene |= same_text(action.id, POSITION_KEYS[i]);
    if (same_text(action.id, ST_KEYS[i]))
      patch_point(scene, patch, action.id, rounded_point(pane_from_overlay(&pane, action.at)));
  }
  if (in_scene && reach > 0 && isfinite(reach))
    patch_point(scene, patch, action.id,
                rounded_point(glms_vec2(glms_vec3_muladds(ray.direction, reach, ray.origin))));
}

const Lesson uv_lesson = {
    .id = "uv",
    .title = "Texture coordinates",
    .chapter = CHAPTER_MAPPING,
    .groups = {params, pane_params},
    .opening = "pitch=55&distance=4.6",
    .controls = "layout interpolation q texture",
    .compare = "b.interpolation=affine&wipe=0.71",
    .describe = describe,
    .explain = explain,
    .act = act,
};
