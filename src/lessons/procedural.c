// Patterns that the shader computes, with each octave of their noise beside them.
#include "lessons/kit/light.h"
#include "lessons/kit/shapes.h"

#define SUMS_OCTAVES "pattern=fbm|turbulence|marble|wood"

enum { MAX_OCTAVES = 8 };

static const Param params[] = {
    {"pattern", "Pattern", PARAM_CHOICE, "marble",
     CHOICES({"checker", "Checker"}, {"noise", "Perlin noise"}, {"fbm", "fBm"},
             {"turbulence", "Turbulence"}, {"marble", "Marble"}, {"wood", "Wood"},
             {"cells", "Cellular noise"})},
    {"domain", "A function of", PARAM_CHOICE, "solid",
     CHOICES({"surface", "s, t (2D)"}, {"solid", "x, y, z (solid)"})},
    {"octaves", "Octaves", PARAM_INTEGER, "5", .min = 1, .max = MAX_OCTAVES, .when = SUMS_OCTAVES},
    {"frequency", "Frequency", PARAM_NUMBER, "3", .min = 0.5f, .max = 16, .step = 0.5f},
    {"persistence", "Amplitude kept by each octave", PARAM_NUMBER, "0.5", .min = 0.1f, .max = 1,
     .step = 0.05f, .when = SUMS_OCTAVES},
    {"distortion", "Distortion", PARAM_NUMBER, "1.2", .max = 3, .step = 0.05f,
     .when = "pattern=marble|wood"},
    {"colors", "Colour map", PARAM_TOGGLE, "on", .when = "pattern!=noise|cells"},
    {"cells", "Cells show", PARAM_CHOICE, "owner",
     CHOICES({"owner", "The nearest point's colour"}, {"f1", "F1, the distance to it"},
             {"edges", "F2 − F1"}),
     .when = "pattern=cells"},
    {"jitter", "Jitter of the points", PARAM_NUMBER, "0.8", .max = 0.8f, .step = 0.05f,
     .when = "pattern=cells"},
    {"features", "Mark the feature points", PARAM_TOGGLE, "on", .when = "pattern=cells"},
    {},
};

static int octaves_summed(const Scene *scene) {
  return values_meet(scene->values, SUMS_OCTAVES) ? param_integer(scene, "octaves") : 0;
}

static double amplitude_of(const Scene *scene, int octave) {
  return pow(param_number(scene, "persistence"), octave);
}

static float widest_pitch(const Scene *scene) { return fminf(116, 0.16f * overlay_size(scene).x); }

// In a column at the right, in overlay units.
static Rect swatch_of(const Scene *scene, int octave) {
  const float pitch =
      fminf((OVERLAY_HEIGHT - 72.0f) / (float)octaves_summed(scene), widest_pitch(scene));
  const float top = (OVERLAY_HEIGHT - pitch * (float)octaves_summed(scene)) / 2;
  return (Rect){overlay_size(scene).x - 1.05f * pitch, top + pitch * ((float)octave + 0.04f),
                0.92f * pitch, 0.92f * pitch};
}

// On a narrow screen the shape shrinks clear of the swatches, whatever the pattern, so that the
// two sides of a wipe line up.
static Camera shape_camera(const Scene *scene) {
  constexpr float SHAPE_WIDTH = 520;
  const float size = fminf((overlay_size(scene).x - 2.1f * widest_pitch(scene)) / SHAPE_WIDTH, 1);
  return camera_inset(scene->camera, (Rect){(1 - size) / 2, (1 - size) / 2, size, size});
}

static void describe(const Scene *scene, Frame *frame) {
  light_shine(scene, frame);
  frame_share(frame, (Uniform){"solid", {param_is(scene, "domain", "solid")}});
  const Camera camera = shape_camera(scene);
  frame_draw(frame, (Draw){.shader = "procedural.frag",
                           .mesh = param_recipe(scene, "shape"),
                           .camera = &camera,
                           .uniforms = {{"u_only", {}}}});
  const vec2s half_screen = glms_vec2_scale(overlay_size(scene), 0.5f);
  const Camera flat = camera_flat(half_screen);
  for (int i = 0; i < octaves_summed(scene); i++) {
    const Rect swatch = swatch_of(scene, i);
    const float half = swatch.width / 2;
    const vec3s centre = v3(swatch.x + half - half_screen.x, half_screen.y - swatch.y - half, 0);
    frame_draw(frame, (Draw){.name = "octave",
                             .shader = "procedural.frag",
                             .mesh = "square",
                             .model = placed(centre, v3(half, half, 1)),
                             .camera = &flat,
                             .uniforms = {{"u_only", {(float)i + 1}}},
                             .depth = DEPTH_OFF,
                             .decoration = true});
  }
}

// Each octave is an arrow that starts where the last one ended.
static void draw_sum(const Scene *scene, const Probe *probe, Report *report) {
  float sums[MAX_OCTAVES + 1] = {}, reach = 1;
  int count = 0;
  for (int i = 0; i < probe->watch_count && count < MAX_OCTAVES; i++) {
    if (!same_text(probe->watches[i].name, "octave")) continue;
    sums[count + 1] = sums[count] + probe->watches[i].value.x;
    reach = fmaxf(reach, fabsf(sums[++count]));
  }
  if (!count) return;
  const float zero = 186, scale = 76 / reach, row = 20, bottom = row * (float)(count + 1);
  report_figure(report, v2(320, bottom + row), "The octaves at this point, added one by one");
  figure_label(report, v2(2, 8), (Font){GREY, 11, ANCHOR_START}, "frequency, amplitude");
  figure_line(report, v2(zero, row), v2(zero, bottom + row), (Ink){GREY});
  figure_label(report, v2(zero, 10), (Font){GREY, 11}, "0");
  for (int i = 0; i <= count; i++) {
    const bool total = i == count;
    const float y = row * ((float)i + 1.5f), from = total ? 0 : sums[i], to = sums[i + !total];
    if (total)
      figure_label(report, v2(2, y), (Font){.anchor = ANCHOR_START}, "sum");
    else
      figure_label(report, v2(2, y), (Font){.anchor = ANCHOR_START}, "×%d, %.4g", 1 << i,
                   amplitude_of(scene, i));
    figure_arrow(report, v2(zero + scale * from, y), v2(zero + scale * to, y),
                 (Ink){total ? ORANGE : BLUE, .width = 2});
    figure_label(report, v2(318, y), (Font){.anchor = ANCHOR_END, .mono = true}, "%+.3f",
                 to - from);
  }
}

static void explain(const Scene *scene, const Probe *probe, Report *report) {
  static const char *const formulas[] = {"(⌊x⌋ + ⌊y⌋ + ⌊z⌋) mod 2",
                                         "noise(p)",
                                         "Σ aⁱ noise(2ⁱ p)",
                                         "Σ aⁱ |noise(2ⁱ p)|",
                                         "sin π(x + z + d turbulence(p))",
                                         "fract(6√(x² + z²)\n      + d fBm(x, y/6, z))",
                                         "F1, F2: the two nearest points"};
  light_explain(scene, report);
  for (int i = 0; i < octaves_summed(scene); i++) {
    const Rect swatch = swatch_of(scene, i);
    figure_label(report, v2(swatch.x - 8, swatch.y + swatch.height / 2),
                 (Font){.anchor = ANCHOR_END}, "%s%.4g ×", i ? "+ " : "", amplitude_of(scene, i));
  }
  report_card(report, PLACE_BENCH, "%s at this pixel", param_choice(scene, "pattern")->label);
  report_code(report, "%s", formulas[param_integer(scene, "pattern")]);
  const Watch *point = probe ? probe_watch(probe, "p") : nullptr;
  if (!point) {
    report_text(report, "Point at the shape to see the numbers.");
    return;
  }
  report_value(report, "p", "%.3f, %.3f, %.3f", point->value.x, point->value.y, point->value.z);
  static const char *const results[] = {"value", "F1", "F2"};
  for (int i = 0; i < COUNT_OF(results); i++) {
    const Watch *result = probe_watch(probe, results[i]);
    if (result) report_value(report, results[i], "%.3f", result->value.x);
  }
  draw_sum(scene, probe, report);
}

const Lesson procedural_lesson = {
    .id = "procedural",
    .title = "Procedural textures",
    .chapter = CHAPTER_MAKING,
    .groups = {params, shape_params, light_params},
    .opening = "yaw=25&pitch=30&distance=3.5",
    .controls = "pattern domain octaves shape",
    .compare = "b.domain=surface",
    .has_truth = true,
    .reads_probe = true,
    .describe = describe,
    .explain = explain,
    .act = light_act,
};
