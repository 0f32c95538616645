#include "lessons/light_field_figures.h"

#include "formats/block_codec.h"

// The plan is seen from above, with depth to the right.
static const float PLAN_SCALE = 33;
static const vec2s PLAN_SIZE = {{288, 172}}, PLAN_ORIGIN = {{160, 86}};
static const vec2s GRID_CENTRE = {{84, 124}};
static const float GRID_REACH = 54;

static vec2s in_plan(float x, float y) {
  return glms_vec2_muladds(v2(y, x), PLAN_SCALE, PLAN_ORIGIN);
}

float depth_in_plan(vec2s at) { return (at.x - PLAN_ORIGIN.x) / PLAN_SCALE; }

vec2s viewpoint_on_overlay(vec2s at) {
  return glms_vec2_div(glms_vec2_sub(at, GRID_CENTRE), v2(GRID_REACH, -GRID_REACH));
}

static vec2s on_overlay(const Rig *rig, vec2s uv) {
  const vec2s across = glms_vec2_subs(glms_vec2_scale(uv, 2 / ((float)rig->grid - 1)), 1);
  return glms_vec2_muladd(across, v2(GRID_REACH, -GRID_REACH), GRID_CENTRE);
}

static vec2s camera_of_layer(const Rig *rig, int layer) {
  const int row = layer / rig->grid;
  return v2((float)(layer % rig->grid), (float)row);
}

static void draw_plane(Report *report, float y, float half_width, Ink ink) {
  figure_line(report, in_plan(-half_width, y), in_plan(half_width, y), ink);
}

static void draw_read_rays(const Rig *rig, const Probe *probe, Report *report) {
  for (int i = 0; i < probe->lookup_count; i++) {
    const vec3s at = probe->lookups[i].lookup.at;
    // From above, the cameras of a column coincide.
    if ((int)at.z / rig->grid != (int)probe->lookups[0].lookup.at.z / rig->grid) break;
    const float start = rig_place(rig, camera_of_layer(rig, (int)at.z)).x;
    const float end =
        glm_lerp(start, (2 * at.x - 1) * RIG_WINDOW.x, 1 - RIG_BACKDROP_Y / RIG_CAMERA_Y);
    figure_line(report, in_plan(start, RIG_CAMERA_Y), in_plan(end, RIG_BACKDROP_Y),
                (Ink){ORANGE, .width = 0.8f, .opacity = 0.8f});
  }
}

void explain_light_field_rays(const Scene *scene, const Viewer *viewer, const Probe *probe,
                              Report *report) {
  const Rig rig = rig_of(scene);
  const float focus = param_number(scene, "focus");
  report_card(report, PLACE_SIDE, "This pixel's rays, from above");
  report_figure(report, PLAN_SIZE,
                "The two planes, the plane in focus, and the stored rays that this pixel reads");
  for (int i = 0; i < RIG_OBJECTS; i++)
    figure_circle(report, in_plan(rig_objects[i].x, rig_objects[i].y),
                  0.7f * rig_objects[i].w * PLAN_SCALE, (Ink){.fill = GREY, .opacity = 0.4f});
  draw_plane(report, RIG_BACKDROP_Y, 2.5f, (Ink){GREY, .width = 4, .opacity = 0.5f});
  draw_plane(report, RIG_CAMERA_Y, rig.baseline / 2, (Ink){INK, .width = 3});
  draw_plane(report, 0, RIG_WINDOW.x, (Ink){INK, .width = 1.5f});
  draw_plane(report, focus, 2.2f, (Ink){BLUE, .width = 1.5f, .dashed = true});
  draw_read_rays(&rig, probe, report);
  figure_circle(report, in_plan(viewer->eye.x, viewer->eye.y), 3.5f, (Ink){INK, "#ffd43b"});
  figure_label(report, in_plan(-1, RIG_CAMERA_Y), (Font){}, "(u, v)");
  figure_label(report, in_plan(-RIG_WINDOW.x - 0.3f, 0.1f), (Font){.anchor = ANCHOR_START},
               "(s, t)");
  figure_label(report, in_plan(2.2f, focus - 0.35f), (Font){BLUE, .anchor = ANCHOR_END}, "focus");
  figure_handle(report, "focus", in_plan(2.2f, focus), BLUE, "The plane in focus");
  const Watch *uv = probe_watch(probe, "uv");
  if (!uv) return;
  report_value(report, "u, v, in cameras", "%.2f, %.2f", uv->value.x, uv->value.y);
  report_value(report, "Views read", "%d of %d", probe->lookup_count, rig.grid * rig.grid);
}

void explain_light_field_grid(const Scene *scene, const Viewer *viewer, const Probe *probe,
                              Report *report) {
  const Rig rig = rig_of(scene);
  report_overlay(report);
  const vec2s corner = glms_vec2_subs(GRID_CENTRE, GRID_REACH + 16);
  figure_rect(report, corner, v2(2 * GRID_REACH + 32, 2 * GRID_REACH + 50),
              (Ink){.fill = "#14171c", .opacity = 0.75f});
  for (int layer = 0; layer < rig.grid * rig.grid; layer++)
    figure_circle(report, on_overlay(&rig, camera_of_layer(&rig, layer)), 2,
                  (Ink){.fill = "#ced4da"});
  // The shader watches one weight for each lookup.
  const ProbedLookup *read = probe->lookups;
  for (const Watch *watch = probe->watches; watch < probe->watches + probe->watch_count; watch++)
    if (same_text(watch->name, "weight") && read < probe->lookups + probe->lookup_count)
      figure_circle(report, on_overlay(&rig, camera_of_layer(&rig, (int)read++->lookup.at.z)),
                    6.5f * sqrtf(watch->value.x), (Ink){.fill = ORANGE});
  figure_label(report, v2(GRID_CENTRE.x, GRID_CENTRE.y + GRID_REACH + 22), (Font){.size = 14},
               "viewpoint");
  figure_handle(report, "viewpoint", on_overlay(&rig, viewer->uv), "#ffd43b", "The viewpoint");
}

static void add_cost(Report *report, const char *format, double bytes, double rays) {
  report_row(report, false);
  report_cell(report, "%s", format);
  report_cell(report, "%.3g", 8 * bytes / rays);
  report_cell(report, "%s", bytes_text(bytes).text);
}

void explain_light_field_memory(const Rig *rig, Report *report) {
  static const char *const codecs[] = {"bc7", "bc1", "astc-8x8"};
  const double views = rig->grid * rig->grid;
  const double rays = views * rig->width * rig->height;
  report_card(report, PLACE_BENCH, "What it costs");
  report_text(report,
              "%d×%d views of %d×%d texels are %.0f rays. Without mips they take:", rig->grid,
              rig->grid, rig->width, rig->height, rays);
  report_table(report, "Format|Bits a ray|Memory");
  add_cost(report, "RGBA8, as here", 4 * rays, rays);
  for (int i = 0; i < COUNT_OF(codecs); i++) {
    const BlockCodec *codec = block_codec_named(codecs[i]);
    add_cost(report, codec->title,
             views * (double)block_image_bytes(codec, rig->width, rig->height), rays);
  }
}
