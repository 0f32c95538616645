#include "lessons/kit/unwrapping.h"

#include "core/mesh_search.h"
#include "formats/obj_source.h"
#include "lessons/kit/highlight.h"

enum { MAX_OUTLINE = 128, MAX_SHARERS = 8, MAX_REPEATS_SHOWN = 16 };

static Camera sheet_camera(StBounds bounds, float aspect) {
  const vec2s low = bounds.low, high = bounds.high;
  const float half_height = 0.56f * fmaxf(high.y - low.y, (high.x - low.x) / aspect);
  Camera camera = camera_flat(v2(half_height * aspect, half_height));
  camera.view.m30 = -(low.x + high.x) / 2;
  camera.view.m31 = -(low.y + high.y) / 2;
  return camera;
}

bool unwrapping_of(const Scene *scene, Unwrapping *view) {
  *view = (Unwrapping){.recipe = param_recipe(scene, "shape"),
                       .part = -1,
                       .second_set = param_is(scene, "sash", "second")};
  view->as_read = cache_mesh(view->recipe);
  if (!view->as_read) return false;
  if (param_is(scene, "indices", "position"))
    view->recipe = frame_text(scene->frame, "%s|st-by-position", view->recipe);
  view->seams = frame_text(scene->frame, "%s|seams", view->recipe);
  view->mesh = cache_mesh(view->recipe);
  const Mesh *seams = view->mesh ? cache_mesh(view->seams) : nullptr;
  if (!seams) return false;
  view->islands = islands_of(seams);
  if (param_is(scene, "texture", "own") && view->mesh->shape.parts > 1 && !view->second_set)
    view->part = min_int(param_integer(scene, "material"), view->mesh->shape.parts) - 1;

  const bool wide = scene->aspect >= 1;
  view->model_rect = (Rect){0, 0, wide ? 0.5f : 1, wide ? 1 : 0.5f};
  view->sheet_rect = view->model_rect;
  view->sheet_rect.x = 1 - view->model_rect.width;
  view->sheet_rect.y = 1 - view->model_rect.height;
  const float aspect = wide ? scene->aspect / 2 : scene->aspect * 2;
  const Orbit orbit = {param_number(scene, "yaw"), param_number(scene, "pitch"),
                       param_number(scene, "distance")};
  Camera camera = scene->camera; // It may have been turned by time.
  camera.projection = camera_orbit(orbit, aspect).projection;
  view->model_camera = camera_inset(camera, view->model_rect);
  const StBounds bounds = view->second_set ? (StBounds){v2(0, 0), v2(1, 1)}
                          : view->part < 0 ? view->islands->whole
                                           : view->islands->parts[view->part];
  view->bounds = (StBounds){glms_vec2_clamp(bounds.low, -MAX_REPEATS_SHOWN, 0),
                            glms_vec2_clamp(bounds.high, 1, MAX_REPEATS_SHOWN)};
  view->sheet_camera = camera_inset(sheet_camera(view->bounds, aspect), view->sheet_rect);
  return true;
}

// NaN outside the rectangle.
static vec2s seen_in(const Scene *scene, const Camera *camera, Rect rect, vec3s point) {
  const vec3s place = camera_project(camera, point);
  const bool inside = place.z > 0 && place.x >= rect.x && place.x <= rect.x + rect.width &&
                      place.y >= rect.y && place.y <= rect.y + rect.height;
  return inside ? overlay_from_place(scene, glms_vec2(place)) : v2(NAN, NAN);
}

static vec2s on_model(const Scene *scene, const Unwrapping *view, vec3s position) {
  return seen_in(scene, &view->model_camera, view->model_rect, position);
}

static vec2s on_sheet(const Scene *scene, const Unwrapping *view, vec2s st) {
  return seen_in(scene, &view->sheet_camera, view->sheet_rect, v3(st.x, st.y, 0));
}

static vec2s sheet_st(const Unwrapping *view, Vertex vertex) {
  return view->second_set ? second_set_st(vertex.position) : vertex.st;
}

static void label_sheet(const Scene *scene, const Unwrapping *view, Report *report) {
  const vec2s origin = on_sheet(scene, view, v2(0, 0)), far = on_sheet(scene, view, v2(1, 1));
  figure_rect(report, v2(origin.x, far.y), v2(far.x - origin.x, origin.y - far.y),
              (Ink){INK, .opacity = 0.6f});
  figure_label(report, v2(origin.x, origin.y + 14), (Font){.size = 14}, "0, 0");
  figure_label(report, v2(far.x, origin.y + 14), (Font){.size = 14, .anchor = ANCHOR_END}, "s = 1");
  figure_label(report, v2(origin.x, far.y - 12), (Font){.size = 14, .anchor = ANCHOR_START},
               "t = 1");
}

static int part_of(const Mesh *mesh, int triangle) {
  int part = 0;
  while (part + 1 < mesh->shape.parts && mesh_parts(mesh)[part + 1].first_index <= 3 * triangle)
    part++;
  return part;
}

typedef struct {
  const Scene *scene;
  const Unwrapping *view;
  ObjSource source;
  bool is_on_sheet; // False if the sheet shows another material.
  Report *report;
} Marker;

// Dashed where the face looks away from the eye.
static void mark_face(const Marker *marker, MeshPoint point) {
  const Unwrapping *view = marker->view;
  const ObjFace *face = &marker->source.faces[marker->source.triangle_faces[point.triangle]];
  const int count = face[1].first_corner - face[0].first_corner;
  const int shown = count <= MAX_OUTLINE ? count + 1 : MAX_OUTLINE;
  vec2s solid[MAX_OUTLINE + 1], flat[MAX_OUTLINE + 1];
  for (int i = 0; i < shown; i++) {
    const int vertex = marker->source.corner_vertices[face->first_corner + i % count];
    solid[i] = on_model(marker->scene, view, mesh_vertices(view->mesh)[vertex].position);
    flat[i] = on_sheet(marker->scene, view, sheet_st(view, mesh_vertices(view->mesh)[vertex]));
  }
  const Vertex at = mesh_vertex_at(view->mesh, point);
  const bool away =
      glms_vec3_dot(at.normal, glms_vec3_sub(view->model_camera.eye, at.position)) < 0;
  const vec2s from = on_model(marker->scene, view, at.position);
  const vec2s to = on_sheet(marker->scene, view, sheet_st(view, at));
  highlight_path(marker->report, solid, shown, (Ink){.width = 2.5f, .dashed = away});
  highlight_point(marker->report, from);
  if (!marker->is_on_sheet) return;
  highlight_path(marker->report, flat, shown, (Ink){.width = 2.5f});
  highlight_point(marker->report, to);
  highlight_path(marker->report, (vec2s[]){from, to}, 2, (Ink){.width = 1.2f, .dashed = away});
}

// Marks the other places that read the same texel, as mirrored parts do, and counts them.
static int mark_sharers(const Marker *marker, MeshPoint point, int part) {
  const Mesh *mesh = marker->view->mesh;
  const MeshPart *run = &mesh_parts(mesh)[part];
  const Vertex own = mesh_vertex_at(mesh, point);
  int count = 0;
  for (MeshPoint other = {run->first_index / 3 - 1}; count < MAX_SHARERS;) {
    other =
        mesh_find_st(mesh, own.st, other.triangle + 1, (run->first_index + run->index_count) / 3);
    if (other.triangle < 0) break;
    if (glms_vec3_distance(mesh_vertex_at(mesh, other).position, own.position) < 1e-3f) continue;
    mark_face(marker, other);
    count++;
  }
  return count;
}

static void explain_mapping(const Scene *scene, const Probe *probe, Report *report) {
  const vec4s st = probe_watch(probe, "st")->value;
  report_value(report, "s, t", "%.3f, %.3f", st.x, st.y);
  const ProbedLookup *sash = probe_lookup(probe, "sash");
  if (sash && param_is(scene, "sash", "second"))
    report_value(report, "Second s, t", "%.3f, %.3f", sash->lookup.at.x, sash->lookup.at.y);
  const float stretch = probe_watch(probe, "stretch")->value.x;
  if (stretch >= 1e3f) {
    report_text(report,
                "The face has next to no area in s,t, so its texels are smeared across it.");
    return;
  }
  report_value(report, "Stretch", "%.2f to 1", stretch);
  report_value(report, "Texel density", "%.2f × the average",
               probe_watch(probe, "density")->value.x);
}

void unwrapping_explain(const Scene *scene, const Unwrapping *view, const Probe *probe,
                        Report *report) {
  const Watch *position = probe ? probe_watch(probe, "position") : nullptr;
  MeshPoint point = {.triangle = -1};
  Marker marker = {.scene = scene, .view = view, .report = report};
  if (position && obj_source_of(view->mesh, &marker.source)) {
    const vec4s st = probe_watch(probe, "st")->value;
    point = mesh_find_point(view->mesh, glms_vec3(position->value), v2(st.x, st.y));
  }
  report_overlay(report);
  label_sheet(scene, view, report);
  if (point.triangle < 0) {
    report_card(report, PLACE_SIDE, "A face in the file");
    report_text(report, "Point at the model, or at an island.");
    return;
  }
  const int part = part_of(view->mesh, point.triangle);
  marker.is_on_sheet = view->part < 0 || view->part == part;
  mark_face(&marker, point);
  const int sharers = view->second_set ? 0 : mark_sharers(&marker, point, part);

  Text lines = {};
  const int face = marker.source.triangle_faces[point.triangle];
  obj_describe_face(view->as_read, face, &lines);
  report_card(report, PLACE_SIDE, "The face on line %d", marker.source.faces[face].line);
  report_code(report, "%s", text_string(&lines));
  text_release(&lines);
  explain_mapping(scene, probe, report);
  if (view->mesh->shape.parts > 1)
    report_value(report, "Material", "%s%s", mesh_parts(view->mesh)[part].name,
                 marker.is_on_sheet ? "" : " (not the one unwrapped)");
  if (sharers)
    report_text(report, "%d%s other %s this texel.", sharers,
                sharers == MAX_SHARERS ? " or more" : "",
                sharers == 1 ? "face shares" : "faces share");
}
