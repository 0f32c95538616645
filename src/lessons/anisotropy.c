// Long footprints: EXT_texture_filter_anisotropic, Greene and Heckbert's elliptical weighted
// average (1986), and a checker that is integrated rather than sampled.
#include "lessons/kit/level_tint.h"
#include "lessons/kit/pictures.h"
#include "lessons/kit/sampling.h"
#include "render/gpu.h"

enum { WINDOW_SIDE = 220, WINDOW_CELLS = 72, RULER_STEP = 62 };

#define TRILINEAR "min=linear-mipmap-linear&mag=linear"

static const Choice methods[] = {
    {"trilinear", "Trilinear", "sampler=gpu&anisotropy=1&" TRILINEAR},
    {"2x", "2× anisotropic", "sampler=gpu&anisotropy=2&" TRILINEAR},
    {"4x", "4× anisotropic", "sampler=gpu&anisotropy=4&" TRILINEAR},
    {"8x", "8× anisotropic", "sampler=gpu&anisotropy=8&" TRILINEAR},
    {"16x", "16× anisotropic", "sampler=gpu&anisotropy=16&" TRILINEAR},
    {"ewa", "EWA", "sampler=ewa&anisotropy=1&" TRILINEAR},
    {"analytic", "Analytic (plain checker)",
     "sampler=analytic&texture=checker&anisotropy=1&" TRILINEAR},
    {},
};

static const Param params[] = {
    {"method", "Method", PARAM_PRESET, .choices = methods},
    {"sampler", "Filtered by", PARAM_CHOICE, "gpu",
     CHOICES({"gpu", "The GPU's sampler"}, {"ewa", "EWA, in the shader"},
             {"analytic", "The checker's integral"}),
     .in_truth = "gpu"},
    {"ruler", "Show the stretch", PARAM_TOGGLE, "on"},
    {},
};

static bool is_analytic(const Scene *scene) {
  return values_meet(scene->values, "sampler=analytic&texture=checker");
}

static void describe(const Scene *scene, Frame *frame) {
  Draw draw = {.shader = "anisotropy.frag",
               .mesh = "ground",
               .maps = {picture_map(scene)},
               .uniforms = {{"u_analytic", {is_analytic(scene)}}},
               .blend = picture_blend(scene),
               .depth = DEPTH_OFF};
  draw.maps[0].sampler.ewa = param_is(scene, "sampler", "ewa");
  tint_add_map(scene, &draw);
  frame_draw(frame, draw);
}

static float stretch_of(vec3s dx, vec3s dy) {
  return footprint_rho(dx, dy) / fminf(glms_vec3_norm(dx), glms_vec3_norm(dy));
}

// NaN above the horizon.
static vec3s ground_at(const Scene *scene, vec2s place) {
  const Ray ray = camera_ray(&scene->camera, place);
  const float reach = -ray.origin.z / ray.direction.z;
  return glms_vec3_muladds(ray.direction, reach > 0 ? reach : NAN, ray.origin);
}

// The footprint's shape on the ground, at intervals down the middle of the picture.
static void draw_ruler(const Scene *scene, Report *report) {
  report_overlay(report);
  for (int y = OVERLAY_HEIGHT - RULER_STEP; y > 0; y -= RULER_STEP) {
    const vec2s at = v2(overlay_size(scene).x / 2, (float)y);
    vec3s steps[2];
    for (int axis = 0; axis < 2; axis++) {
      const vec2s half = axis ? v2(0, 0.5f) : v2(0.5f, 0);
      steps[axis] =
          glms_vec3_sub(ground_at(scene, overlay_to_place(scene, glms_vec2_add(at, half))),
                        ground_at(scene, overlay_to_place(scene, glms_vec2_sub(at, half))));
    }
    const float stretch = stretch_of(steps[0], steps[1]);
    if (!isfinite(glms_vec3_norm(steps[1])) || !(stretch < 100)) continue;
    const float length = fminf(4 * stretch, 200);
    figure_rect(report, v2(at.x - 74, at.y - 12), v2(length + 84, 24),
                (Ink){.fill = "#1a1e24", .opacity = 0.88f});
    figure_label(report, v2(at.x - 6, at.y), (Font){.size = 14, .anchor = ANCHOR_END}, "%.1f : 1",
                 stretch);
    figure_rect(report, v2(at.x + 2, at.y - 2), v2(length, 4), (Ink){.fill = "#ff922b"});
  }
}

// A square of the texture round the footprint, in level 0's texels.
typedef struct {
  const Texture *texture;
  vec2s centre;
  float span;
} Window;

static vec4s window_color(int column, int row, const void *context) {
  const Window *window = context;
  const vec2s size = v2((float)window->texture->shape.width, (float)window->texture->shape.height);
  const vec2s share =
      v2(((float)column + 0.5f) / WINDOW_CELLS - 0.5f, 0.5f - ((float)row + 0.5f) / WINDOW_CELLS);
  const vec2s st = glms_vec2_div(glms_vec2_muladds(share, window->span, window->centre), size);
  const Lookup lookup = {v3(st.x, st.y, 0), .has_lod = true,
                         .lod = log2f(window->span / WINDOW_CELLS)};
  const Sampler sampler = {.min = FILTER_NEAREST_MIPMAP_NEAREST};
  return glms_vec4(glms_vec3(sampler_sample(window->texture, &sampler, lookup, nullptr)), 1);
}

static vec2s in_window(const Window *window, vec2s texel) {
  const vec2s share = glms_vec2_divs(glms_vec2_sub(texel, window->centre), window->span);
  return v2(WINDOW_SIDE * glm_clamp_zo(0.5f + share.x), WINDOW_SIDE * glm_clamp_zo(0.5f - share.y));
}

static void draw_texels_read(const Window *window, const Trace *trace, Report *report) {
  const TextureShape *shape = &window->texture->shape;
  float heaviest = 1e-6f;
  for (int i = 0; i < trace->tap_count; i++) heaviest = fmaxf(heaviest, trace->taps[i].weight);
  for (const Tap *tap = trace->taps; tap < trace->taps + trace->tap_count; tap++) {
    const vec2s half =
        v2(0.5f * (float)shape->width / (float)mip_side(shape->width, tap->at.level),
           0.5f * (float)shape->height / (float)mip_side(shape->height, tap->at.level));
    const vec2s low = in_window(window, glms_vec2_sub(tap->centre, half));
    const vec2s high = in_window(window, glms_vec2_add(tap->centre, half));
    figure_rect(report, low, glms_vec2_sub(high, low),
                (Ink){BLUE, BLUE, .opacity = 0.08f + 0.62f * tap->weight / heaviest});
  }
}

static void draw_footprint(const Texture *texture, const Trace *trace, bool reads, Report *report) {
  const Window window = {texture, glms_vec2(trace->at), fmaxf(3 * trace->rho, 6)};
  const vec2s size = v2(WINDOW_SIDE, WINDOW_SIDE);
  report_figure(report, size, "The pixel's footprint and the texels read, over the texture");
  figure_cells(report, v2(0, 0), size, WINDOW_CELLS, WINDOW_CELLS, window_color, &window);
  figure_rect(report, v2(0, 0), size, (Ink){GREY});
  if (reads) draw_texels_read(&window, trace, report);
  vec2s corners[4];
  for (int i = 0; i < 4; i++) {
    const vec3s across = glms_vec3_muladds(trace->dx, i == 1 || i == 2 ? 0.5f : -0.5f, trace->at);
    corners[i] =
        in_window(&window, glms_vec2(glms_vec3_muladds(trace->dy, i < 2 ? -0.5f : 0.5f, across)));
  }
  figure_polygon(report, corners, 4, (Ink){"#fff", .width = 4});
  figure_polygon(report, corners, 4, (Ink){ORANGE, .width = 2});
}

static void explain_footprint(const Scene *scene, const Map *map, const Probe *probe,
                              Report *report) {
  const Texture *texture = map_texture(scene, map);
  const Watch *st = probe_watch(probe, "st");
  const Watch *steps = probe_watch(probe, "steps");
  if (!texture || !st || !steps) {
    report_text(report, "Point at the ground to see a pixel's footprint.");
    return;
  }
  const Lookup lookup = {v3(st->value.x, st->value.y, 0), v3(steps->value.x, steps->value.y, 0),
                         v3(steps->value.z, steps->value.w, 0)};
  Trace trace;
  sampler_sample(texture, &map->sampler, lookup, &trace);
  draw_footprint(texture, &trace, !is_analytic(scene), report);
  report_value(report, "Pixel, in orange", "%.1f × %.1f texels", glms_vec3_norm(trace.dx),
               glms_vec3_norm(trace.dy));
  report_value(report, "Stretch", "%.1f : 1", stretch_of(trace.dx, trace.dy));
  if (is_analytic(scene)) {
    report_value(report, "Texels read", "none");
    return;
  }
  report_value(report, "Texels read, in blue", "%d", trace.tap_count);
  report_value(report, "Level λ", "%.2f", trace.lambda);
  if (trace.method == METHOD_ANISOTROPIC)
    report_alert(report, "These %d lookups are a model: each GPU places its own.", trace.probes);
}

static void explain(const Scene *scene, const Probe *probe, Report *report) {
  const Map *map = &scene->frame->draws[0].maps[0];
  report_card(report, PLACE_SIDE, "The pixel on the texture");
  explain_footprint(scene, map, probe, report);
  if (param_is(scene, "sampler", "analytic") && !is_analytic(scene))
    report_alert(report, "Only the plain checker has a formula, so the GPU filters this picture.");
  if (gpu_max_anisotropy() > 1 && map->sampler.anisotropy > gpu_max_anisotropy())
    report_alert(report, "This GPU stops at %d×.", gpu_max_anisotropy());
  report_button(report, "Rank the methods", values_meet(scene->values, "measure=all"),
                "measure=all");
  if (param_on(scene, "ruler")) draw_ruler(scene, report);
  if (!is_analytic(scene)) tint_explain(scene, map, report);
}

const Lesson anisotropy_lesson = {
    .id = "anisotropy",
    .title = "Anisotropy",
    .chapter = CHAPTER_SAMPLING,
    .groups = {params, picture_params, tint_params, anisotropy_params, filter_params},
    .opening = "texture=checker&yaw=20&pitch=12&distance=6",
    .controls = "method texture tint ruler",
    .compare = "b.method=16x",
    .has_truth = true,
    .rivals = methods,
    .reads_probe = true,
    .describe = describe,
    .explain = explain,
};
