#include "lessons/environment_figures.h"

#include "core/cube_map.h"
#include "lessons/kit/highlight.h"
#include "render/prediction.h"

enum { FIGURE_WIDTH = 288, FACE_SIDE = FIGURE_WIDTH / 4, FACE_CELLS = 48, MOST_CELLS = 160 };

// Where a face, or a whole flat map, lies in the figure.
typedef struct {
  const Texture *map;
  EnvironmentLayout layout;
  ToneCurve tone;
  int face;
  vec2s corner, size;
  int columns, rows;
} Sheet;

static Sheet sheet_of(const Texture *map, EnvironmentLayout layout, int face) {
  static const vec2s places[] = {{{2, 1}}, {{0, 1}}, {{1, 0}}, {{1, 2}}, {{1, 1}}, {{3, 1}}};
  const float ball = 3 * FACE_SIDE;
  if (layout == ENVIRONMENT_CUBE)
    return (Sheet){map,
                   layout,
                   .face = face,
                   .corner = glms_vec2_scale(places[face], FACE_SIDE),
                   .size = v2(FACE_SIDE, FACE_SIDE),
                   .columns = FACE_CELLS,
                   .rows = FACE_CELLS};
  if (layout == ENVIRONMENT_SPHERE)
    return (Sheet){map,
                   layout,
                   .corner = v2((FIGURE_WIDTH - ball) / 2, 0),
                   .size = v2(ball, ball),
                   .columns = MOST_CELLS * 3 / 4,
                   .rows = MOST_CELLS * 3 / 4};
  return (Sheet){map, layout, .size = v2(FIGURE_WIDTH, FIGURE_WIDTH / 2.0f), .columns = MOST_CELLS,
                 .rows = MOST_CELLS / 2};
}

// A face has t = 0 at its top, and a flat map at its bottom. This is its own inverse.
static vec2s from_top(const Sheet *sheet, vec2s st) {
  return sheet->layout == ENVIRONMENT_CUBE ? st : v2(st.x, 1 - st.y);
}

static vec4s sheet_color(int column, int row, const void *context) {
  const Sheet *sheet = context;
  const vec2s st = from_top(sheet, v2(((float)column + 0.5f) / (float)sheet->columns,
                                      ((float)row + 0.5f) / (float)sheet->rows));
  if (sheet->layout == ENVIRONMENT_SPHERE && glms_vec2_distance(st, v2(0.5f, 0.5f)) > 0.5f)
    return v4(0, 0, 0, 0);
  const Sampler sampler = {FILTER_LINEAR_MIPMAP_NEAREST, FILTER_LINEAR, WRAP_CLAMP, WRAP_CLAMP};
  const Lookup lookup = {
      sheet->layout == ENVIRONMENT_CUBE ? cube_direction(sheet->face, st) : v3(st.x, st.y, 0),
      .has_lod = true, .lod = log2f((float)sheet->map->shape.width / (float)sheet->columns) - 0.5f};
  const vec4s light = sampler_sample(sheet->map, &sampler, lookup, nullptr);
  return v4(tone_map(sheet->tone, light.x), tone_map(sheet->tone, light.y),
            tone_map(sheet->tone, light.z), 1);
}

static void draw_sheet(const Sheet *sheet, Report *report) {
  figure_cells(report, sheet->corner, sheet->size, sheet->columns, sheet->rows, sheet_color, sheet);
  if (sheet->layout != ENVIRONMENT_CUBE) return;
  figure_rect(report, sheet->corner, sheet->size, (Ink){"#fff", .opacity = 0.6f});
  figure_rect(report, sheet->corner, v2(20, 14), (Ink){.fill = "#14171c", .opacity = 0.75f});
  figure_label(report, glms_vec2_add(sheet->corner, v2(10, 7)), (Font){"#fff", 10}, "%s",
               cube_face_name(sheet->face));
}

static vec2s trace_st(const Texture *map, vec3s texels) {
  return v2(texels.x / (float)map->shape.width, texels.y / (float)map->shape.height);
}

static vec2s on_sheet(const Sheet *sheet, vec3s texels) {
  return glms_vec2_muladd(from_top(sheet, trace_st(sheet->map, texels)), sheet->size,
                          sheet->corner);
}

static void mark_lookup(const Sheet *sheet, const Trace *trace, const char *color, Report *report) {
  static const vec2s corners[] = {{{-1, -1}}, {{1, -1}}, {{1, 1}}, {{-1, 1}}, {{-1, -1}}};
  vec2s outline[COUNT_OF(corners)];
  for (int i = 0; i < COUNT_OF(corners); i++)
    outline[i] = on_sheet(
        sheet, glms_vec3_muladds(trace->dx, corners[i].x / 2,
                                 glms_vec3_muladds(trace->dy, corners[i].y / 2, trace->at)));
  figure_circle(report, on_sheet(sheet, trace->at), 8, (Ink){"#fff", .width = 4.5f});
  figure_circle(report, on_sheet(sheet, trace->at), 8, (Ink){color, .width = 2.5f});
  highlight_path(report, outline, COUNT_OF(outline), (Ink){.width = 1.5f});
}

static void list_lookup(const ProbedLookup *probed, const Trace *trace, Report *report) {
  const vec3s at = probed->lookup.at;
  const vec2s st = trace_st(probed->texture, trace->at);
  if (probed->texture->shape.kind == TEXTURE_CUBE) {
    report_value(report, "In the cube's axes", "%.2f, %.2f, %.2f", at.x, at.y, at.z);
    report_value(report, "Largest, so the face", "%s", cube_face_name(trace->face));
  }
  report_value(report, "s, t", "%.3f, %.3f", st.x, st.y);
  report_value(report, "Pixel's footprint", "%.1f × %.1f texels", glms_vec3_norm(trace->dx),
               glms_vec3_norm(trace->dy));
}

void explain_environment_map(const Texture *map, EnvironmentLayout layout, ToneCurve tone,
                             const Probe *probe, Report *report) {
  static const char *const titles[] = {"The cube, unfolded", "The mirrored ball", "The panorama"};
  static Trace trace;
  report_card(report, PLACE_SIDE, "%s", titles[layout]);
  report_figure(report, v2(FIGURE_WIDTH, FACE_SIDE * (layout == ENVIRONMENT_LAT_LONG ? 2 : 3)),
                "The environment map, with a ring where each of this pixel's rays lands");
  for (int face = 0; face < map->shape.depth; face++) {
    Sheet sheet = sheet_of(map, layout, face);
    sheet.tone = tone;
    draw_sheet(&sheet, report);
  }
  for (int i = 0; i < probe->lookup_count; i++) {
    const bool last = i + 1 == probe->lookup_count;
    predict(&probe->lookups[i], &trace);
    const Sheet sheet = sheet_of(map, layout, layout == ENVIRONMENT_CUBE ? trace.face : 0);
    mark_lookup(&sheet, &trace, last && probe_watch(probe, "refracted") ? BLUE : ORANGE, report);
    if (last) list_lookup(&probe->lookups[i], &trace, report);
  }
}

static const struct {
  const char *watch, *letter, *color;
} rays[] = {{"normal", "N", GREEN}, {"reflected", "R", ORANGE}, {"refracted", "T", BLUE}};

static vec3s watched(const Probe *probe, const char *name) {
  return glms_vec3(probe_watch(probe, name)->value);
}

static void draw_ray(Report *report, vec2s from, vec2s to, int ray) {
  figure_arrow(report, from, to, (Ink){rays[ray].color, .width = 2.5f});
  const vec2s beyond = glms_vec2_scale_as(glms_vec2_sub(to, from), 11);
  figure_label(report, glms_vec2_add(to, beyond), (Font){}, "%s", rays[ray].letter);
}

// Cut along the plane that holds all the rays, with the normal upwards.
static void draw_section(const Probe *probe, Report *report) {
  const float reach = 62;
  const vec2s hit = v2(FIGURE_WIDTH / 2.0f, 82);
  const float depth = probe_watch(probe, "refracted") ? 82 : 14;
  const vec3s normal = watched(probe, "normal");
  report_figure(report, v2(FIGURE_WIDTH, hit.y + depth), "The rays in their own plane");
  figure_rect(report, v2(24, hit.y), v2(FIGURE_WIDTH - 48, depth),
              (Ink){.fill = GREY, .opacity = 0.2f});
  figure_line(report, v2(24, hit.y), v2(FIGURE_WIDTH - 24, hit.y), (Ink){GREY, .width = 1.5f});
  const float incidence = glms_vec3_angle(normal, watched(probe, "incident"));
  const vec2s towards_eye = v2(-sinf(incidence), cosf(incidence));
  figure_arrow(report, glms_vec2_muladds(towards_eye, reach, hit), hit, (Ink){INK, .width = 2});
  figure_label(report, glms_vec2_muladds(towards_eye, reach + 11, hit), (Font){}, "I");
  for (int i = 0; i < COUNT_OF(rays); i++) {
    if (!probe_watch(probe, rays[i].watch)) continue;
    const float angle = glms_vec3_angle(normal, watched(probe, rays[i].watch));
    draw_ray(report, hit, glms_vec2_muladds(v2(sinf(angle), -cosf(angle)), reach, hit), i);
  }
}

static void list_angles(const Probe *probe, Report *report) {
  const vec3s inward = glms_vec3_negate(watched(probe, "normal"));
  const float incidence = glms_vec3_angle(inward, watched(probe, "incident"));
  report_value(report, "Angle of incidence", "%.1f°", glm_deg(incidence));
  if (probe_watch(probe, "refracted")) {
    const float refraction = glms_vec3_angle(inward, watched(probe, "refracted"));
    report_value(report, "Angle of refraction", "%.1f°", glm_deg(refraction));
    // Head on, both sines are mostly rounding error.
    if (refraction > 0.02f)
      report_value(report, "Ratio of their sines", "%.2f", sinf(incidence) / sinf(refraction));
  }
  report_value(report, "Reflected", "%.0f%%", 100 * probe_watch(probe, "reflectance")->value.x);
}

void explain_environment_rays(const Scene *scene, const Probe *probe, Report *report) {
  if (!probe_watch(probe, "reflectance")) return;
  report_card(report, PLACE_BENCH, "The rays at this pixel");
  draw_section(probe, report);
  list_angles(probe, report);

  report_overlay(report);
  const vec3s position = watched(probe, "position");
  const vec2s from = overlay_project(scene, position);
  for (int i = 0; i < COUNT_OF(rays); i++) {
    if (!probe_watch(probe, rays[i].watch)) continue;
    const vec2s to =
        overlay_project(scene, glms_vec3_muladds(watched(probe, rays[i].watch), 0.4f, position));
    // A ray that points at the eye has no length on screen.
    if (glms_vec2_distance(from, to) > 12) draw_ray(report, from, to, i);
  }
}
