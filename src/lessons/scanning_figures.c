#include "lessons/scanning_figures.h"

#include <cglm/struct/affine.h>

enum { EDGE_POINTS = 8, OUTLINE_POINTS = 4 * EDGE_POINTS };

// The panels are laid out in this many units, which are scaled to fit.
static const vec2s PAGE = {{900, 600}};

static float page_scale(const Scene *scene) { return fminf(overlay_size(scene).x / PAGE.x, 1); }

Rect scanning_panel(const Scene *scene, ScanPanel panel) {
  static const vec3s corners_and_sides[] = {{{44, 44, 224}}, {{20, 320, 272}}, {{350, 44, 524}}};
  const vec3s square = corners_and_sides[panel];
  const float scale = page_scale(scene);
  const vec2s from_centre = glms_vec2_muladds(PAGE, -0.5f, glms_vec2(square));
  const vec2s corner = overlay_to_place(scene, glms_vec2_scale(from_centre, scale));
  const vec2s size = overlay_to_place(scene, v2(scale * square.z, scale * square.z));
  return (Rect){0.5f + corner.x, 0.5f + corner.y, size.x, size.y};
}

Camera scanning_surface_camera(const Scene *scene) {
  const Orbit orbit = {param_number(scene, "yaw"), param_number(scene, "pitch"),
                       param_number(scene, "distance")};
  const vec3s middle = v3(0.55f, 0.55f, 0.5f);
  Camera camera = camera_orbit(orbit, 1);
  camera.view = glms_translate(camera.view, glms_vec3_negate(middle));
  camera.eye = glms_vec3_add(camera.eye, middle);
  return camera_inset(camera, scanning_panel(scene, PANEL_SURFACE));
}

// From 0...1 across and up a panel.
static vec2s in_panel(const Scene *scene, ScanPanel panel, vec2s at) {
  const Rect rect = scanning_panel(scene, panel);
  return overlay_from_place(scene,
                            v2(rect.x + at.x * rect.width, rect.y + (1 - at.y) * rect.height));
}

static vec2s from_place(const Scene *scene, ScanPanel panel, vec2s place) {
  const Rect rect = scanning_panel(scene, panel);
  return v2((place.x - rect.x) / rect.width, 1 - (place.y - rect.y) / rect.height);
}

static bool is_in_unit_square(vec2s at) { return at.x >= 0 && at.x <= 1 && at.y >= 0 && at.y <= 1; }

// NaN outside the surface's panel.
static vec2s in_world(const Scene *scene, vec3s point) {
  const Camera camera = scanning_surface_camera(scene);
  const vec3s place = camera_project(&camera, point);
  const bool seen =
      place.z > 0 && is_in_unit_square(from_place(scene, PANEL_SURFACE, glms_vec2(place)));
  return seen ? overlay_from_place(scene, glms_vec2(place)) : v2(NAN, NAN);
}

static vec2s pointed_uv(const Scene *scene, Scan scan, const Probe *probe) {
  const vec2s place = v2(((float)probe->x + 0.5f) / (float)scene->width,
                         ((float)probe->y + 0.5f) / (float)scene->height);
  const Watch *on_surface = probe_watch(probe, "uv");
  if (on_surface) return v2(on_surface->value.x, on_surface->value.y);
  const vec2s st = from_place(scene, PANEL_TEXTURE, place);
  if (is_in_unit_square(st)) return scan_st_to_uv(scan.map, st);
  const vec2s on_screen = from_place(scene, PANEL_SCREEN, place);
  return scan_screen_to_uv(is_in_unit_square(on_screen) ? on_screen : v2(0.51f, 0.51f));
}

static void label_panels(const Scene *scene, Report *report) {
  static const char *const titles[] = {"Texture (s, t)", "Surface (u, v)", "Screen (x, y)"};
  const float scale = page_scale(scene);
  for (int panel = 0; panel < COUNT_OF(titles); panel++) {
    const vec2s top = in_panel(scene, panel, v2(0.5f, 1));
    figure_label(report, v2(top.x, top.y - (panel == PANEL_SURFACE ? 6 : 18) * scale),
                 (Font){.size = 18 * scale}, "%s", titles[panel]);
    for (int axis = 0; axis < 2 && panel != PANEL_SURFACE; axis++) {
      const vec2s end = in_panel(scene, panel, axis ? v2(0, 1) : v2(1, 0));
      const vec2s shift = axis ? v2(-14, 8) : v2(-8, 13);
      figure_label(report, glms_vec2_muladds(shift, scale, end), (Font){.size = 16 * scale}, "%c",
                   (panel == PANEL_TEXTURE ? "st" : "xy")[axis]);
    }
  }
  for (int axis = 0; axis < 2; axis++) {
    vec3s unit = v3(0, 0, 0);
    unit.raw[axis] = 1;
    const Ink ink = {"#adb5bd", .width = 1.5f};
    figure_arrow(report, in_world(scene, unit), in_world(scene, glms_vec3_scale(unit, 1.22f)), ink);
    figure_label(report, in_world(scene, glms_vec3_scale(unit, 1.32f)), (Font){.size = 15 * scale},
                 "%c", "XY"[axis]);
  }
}

static void draw_outline(Report *report, const vec2s *points, bool dashed) {
  if (!dashed) figure_polygon(report, points, OUTLINE_POINTS, (Ink){"#000", .width = 4});
  figure_polygon(report, points, OUTLINE_POINTS, (Ink){"#fff", .width = 2, .dashed = dashed});
}

// A square of the screen, `width` pixels wide, and its curved image in the other two spaces.
static void back_project(const Scene *scene, Scan scan, vec2s pixel, float width, Report *report) {
  static const vec2s corners[] = {{{-1, -1}}, {{1, -1}}, {{1, 1}}, {{-1, 1}}, {{-1, -1}}};
  vec2s outlines[3][OUTLINE_POINTS];
  for (int i = 0; i < OUTLINE_POINTS; i++) {
    const vec2s *edge = &corners[i / EDGE_POINTS];
    const vec2s offset = glms_vec2_lerp(edge[0], edge[1], (float)(i % EDGE_POINTS) / EDGE_POINTS);
    const vec2s at = glms_vec2_muladds(offset, width / 2, glms_vec2_adds(pixel, 0.5f));
    const vec2s place = glms_vec2_clamp(glms_vec2_divs(at, (float)scan.screen), 0, 1);
    const vec2s uv = scan_screen_to_uv(place);
    const vec2s st = glms_vec2_clamp(scan_uv_to_st(scan.map, uv), 0, 1);
    outlines[PANEL_TEXTURE][i] = in_panel(scene, PANEL_TEXTURE, st);
    outlines[PANEL_SURFACE][i] = in_world(scene, scan_uv_to_world(uv));
    outlines[PANEL_SCREEN][i] = in_panel(scene, PANEL_SCREEN, place);
  }
  for (int panel = 0; panel < 3; panel++) draw_outline(report, outlines[panel], width > 1);
}

static void mark_point(const Scene *scene, Scan scan, vec2s uv, Report *report) {
  const vec2s st = scan_uv_to_st(scan.map, uv);
  const vec2s place = scan_uv_to_screen(uv);
  const Ink ring = {ORANGE, .width = 3};
  if (is_in_unit_square(st)) figure_circle(report, in_panel(scene, PANEL_TEXTURE, st), 13, ring);
  if (isnan(place.x)) return;
  figure_circle(report, in_world(scene, scan_uv_to_world(uv)), 11, ring);
  figure_circle(report, in_panel(scene, PANEL_SCREEN, place), 13, ring);
}

static void explain_point(const Scene *scene, Scan scan, vec2s uv, Report *report) {
  const vec2s st = scan_uv_to_st(scan.map, uv);
  const vec2s place = scan_uv_to_screen(uv);
  const vec2s xy = glms_vec2_scale(place, (float)scan.screen);
  const bool forward = param_is(scene, "order", "texture");
  report_card(report, PLACE_SIDE, forward ? "From texture to screen" : "From screen to texture");
  if (isnan(place.x))
    report_text(report, "Here u = %.3f, which is off the surface's 0 to π/2.", uv.x);
  else if (forward)
    report_code(report,
                "s, t = %.3f, %.3f\nu = a·s + b·t + c = %.3f\nZ = v = t         = %.3f\n"
                "Y = r sin u       = %.3f\nx, y = %d·(Y, Z)  = %.1f, %.1f",
                st.x, st.y, uv.x, uv.y, place.x, scan.screen, xy.x, xy.y);
  else
    report_code(
        report,
        "x, y = %.1f, %.1f\nY, Z = (x, y) / %d    = %.3f, %.3f\nu = asin(Y / r)       = %.3f\n"
        "t = v = Z             = %.3f\ns = (u − b·t − c) / a = %.3f",
        xy.x, xy.y, scan.screen, place.x, place.y, uv.x, st.y, st.x);
}

static void explain_pixel(const Scene *scene, Scan scan, vec2s pixel, Report *report) {
  float ends[2];
  for (int i = 0; i < 2; i++) {
    const vec2s place = glms_vec2_divs(v2(pixel.x + (float)i, pixel.y), (float)scan.screen);
    ends[i] = scan_uv_to_st(scan.map, scan_screen_to_uv(place)).x * (float)scan.texels;
  }
  report_value(report, "The pixel spans", "%.2f × %.2f texels", ends[1] - ends[0],
               (float)scan.texels / (float)scan.screen);
  report_overlay(report);
  if (values_meet(scene->values, "order=pixel&average=pyramid"))
    back_project(scene, scan, pixel, 2, report);
  back_project(scene, scan, pixel, 1, report);
}

static void explain_counts(const Scene *scene, Scan scan, Report *report) {
  report_card(report, PLACE_SIDE, "%d×%d texels on %d×%d pixels", scan.texels, scan.texels,
              scan.screen, scan.screen);
  if (param_is(scene, "order", "pixel")) {
    report_text(report, "Each pixel is visited once, so there are no holes and no overlaps.");
    return;
  }
  Landing landings[SCAN_MAX_SCREEN * SCAN_MAX_SCREEN];
  const ScanCounts counts = scan_texture(scan, landings);
  report_value(report, "Holes (pink)", "%d pixels", counts.holes);
  report_value(report, "Overlaps (dots)", "%d pixels", counts.overlaps);
  report_value(report, "Overwritten", "%d texels", counts.lost);
  report_alert(report, "Texture scanning is simulated. A GPU works in pixel order.");
}

void scanning_explain(const Scene *scene, Scan scan, const Probe *probe, Report *report) {
  explain_counts(scene, scan, report);
  const vec2s uv = pointed_uv(scene, scan, probe);
  explain_point(scene, scan, uv, report);
  const vec2s xy = glms_vec2_scale(scan_uv_to_screen(uv), (float)scan.screen);
  if (!isnan(xy.x))
    explain_pixel(scene, scan,
                  glms_vec2_clamp(v2(floorf(xy.x), floorf(xy.y)), 0, (float)scan.screen - 1),
                  report);
  report_overlay(report);
  label_panels(scene, report);
  mark_point(scene, scan, uv, report);
  if (param_is(scene, "order", "pixel") || scan.rows_done == scan.texels) return;
  const float t = (float)scan.rows_done / (float)scan.texels;
  figure_line(report, in_panel(scene, PANEL_TEXTURE, v2(0, t)),
              in_panel(scene, PANEL_TEXTURE, v2(1, t)), (Ink){INK, .width = 3});
}
