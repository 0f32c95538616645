// Supersampling draws the scene once a sample, as in Haeberli and Akeley, "The Accumulation
// Buffer" (1990). MSAA is the GPU's own.
#include "lessons/kit/pictures.h"
#include "lessons/windmill.h"

static const Param params[] = {
    {"method", "Method", PARAM_CHOICE, "none",
     CHOICES({"none", "None"}, {"alpha", "Alpha edges"}, {"ssaa", "SSAA"},
             {"msaa", "MSAA, 4 samples"}, {"taa", "TAA"}, {"fxaa", "FXAA", "fxaa.frag"},
             {"mlaa", "MLAA", "mlaa.frag"}),
     .in_truth = "none"},
    {"kernel", "Samples and kernel", PARAM_CHOICE, "linear-4",
     CHOICES({"linear-2", "2, linear"}, {"linear-4", "4, linear"}, {"linear-9", "9, linear"},
             {"gaussian", "9, Gaussian 1-2-1"}, {"quincunx", "2, quincunx"}),
     .when = "method=ssaa", .in_truth = "linear-4"},
    {"frames", "Frames", PARAM_INTEGER, "8", .min = 2, .max = 8, .when = "method=taa",
     .in_truth = "8"},
    {"scene", "Scene", PARAM_CHOICE, "windmill",
     CHOICES({"windmill", "Windmill"}, {"edge", "One edge"})},
    {"slant", "Slant, in degrees", PARAM_NUMBER, "12", .max = 90, .step = 1},
    {"speed", "Degrees a second", PARAM_NUMBER, "2", .max = 180, .step = 1},
    {"mips", "Mipmap the field", PARAM_TOGGLE, "off", .when = "scene=windmill", .in_truth = "off"},
    {"texture", "Field", PARAM_CHOICE, "tulips",
     CHOICES({"tulips", "Tulips", "tulip-rows"}, {"checker", "Plain checker", "checker"},
             CHOICE_FILE),
     .file = FILE_PICTURE, .when = "scene=windmill"},
    {"cut", "Edge across the simulated pixel", PARAM_NUMBER, "0.4", .max = 1, .step = 0.01f,
     .when = "method=msaa", .in_truth = "0.4"},
    {},
};

static const Choice rivals[] = {
    {"none", "None", "method=none"},
    {"alpha", "Alpha edges", "method=alpha"},
    {"ssaa-2", "SSAA 2", "method=ssaa&kernel=linear-2"},
    {"ssaa-4", "SSAA 4", "method=ssaa&kernel=linear-4"},
    {"ssaa-9", "SSAA 9", "method=ssaa&kernel=linear-9"},
    {"gaussian", "SSAA Gaussian", "method=ssaa&kernel=gaussian"},
    {"quincunx", "Quincunx", "method=ssaa&kernel=quincunx"},
    {"msaa", "MSAA", "method=msaa"},
    {"taa", "TAA", "method=taa"},
    {"fxaa", "FXAA", "method=fxaa"},
    {"mlaa", "MLAA", "method=mlaa"},
    {},
};

enum { MAX_SAMPLES = 9, FRAMES_A_SECOND = 60 };

// A tap is a pixel's offset, the sample that it reads there, and its weight.
typedef struct {
  vec2s places[MAX_SAMPLES];
  vec4s taps[MAX_SAMPLES];
  int count, tap_count;
} Pattern;

static float halton(int index, int base) {
  float sum = 0;
  for (int scale = base; index; index /= base, scale *= base)
    sum += (float)(index % base) / (float)scale;
  return sum;
}

static Pattern temporal_pattern(const Scene *scene) {
  const int count = param_integer(scene, "frames");
  Pattern pattern = {.count = count, .tap_count = count};
  vec2s mean = {};
  for (int age = 0; age < count; age++) {
    const int turn = 1 + ((int)(scene->time * FRAMES_A_SECOND) + count - age) % count;
    pattern.places[age] = v2(halton(turn, 2), halton(turn, 3));
    pattern.taps[age] = v4(0, 0, (float)age, 1 / (float)count);
    mean = glms_vec2_muladds(pattern.places[age], 1 / (float)count, mean);
  }
  for (int age = 0; age < count; age++)
    pattern.places[age] = glms_vec2_sub(pattern.places[age], mean);
  return pattern;
}

static Pattern pattern_of(const Scene *scene) {
  if (param_is(scene, "method", "taa")) return temporal_pattern(scene);
  if (!param_is(scene, "method", "ssaa")) return (Pattern){{v2(0, 0)}, {v4(0, 0, 0, 1)}, 1, 1};
  if (param_is(scene, "kernel", "linear-2"))
    return (Pattern){
        {v2(-0.25f, -0.25f), v2(0.25f, 0.25f)}, {v4(0, 0, 0, 0.5f), v4(0, 0, 1, 0.5f)}, 2, 2};
  if (param_is(scene, "kernel", "quincunx"))
    return (Pattern){{v2(0, 0), v2(0.5f, 0.5f)},
                     {v4(0, 0, 0, 0.5f), v4(0, 0, 1, 0.125f), v4(-1, 0, 1, 0.125f),
                      v4(0, -1, 1, 0.125f), v4(-1, -1, 1, 0.125f)},
                     2,
                     5};
  const int side = param_is(scene, "kernel", "linear-4") ? 2 : 3;
  Pattern pattern = {.count = side * side, .tap_count = side * side};
  for (int i = 0; i < pattern.count; i++) {
    const int x = i % side;
    const int y = i / side;
    const float weight = param_is(scene, "kernel", "gaussian")
                             ? (float)((1 + x % 2) * (1 + y % 2)) / 16
                             : 1 / (float)pattern.count;
    pattern.places[i] =
        v2(((float)x + 0.5f) / (float)side - 0.5f, ((float)y + 0.5f) / (float)side - 0.5f);
    pattern.taps[i] = v4(0, 0, (float)i, weight);
  }
  return pattern;
}

static void filter_to_screen(Frame *frame, Draw draw) {
  const Camera camera = camera_flat(v2(1, 1));
  draw.mesh = "square";
  draw.camera = &camera;
  draw.depth = DEPTH_OFF;
  draw.maps[0].sampler.wrap_s = draw.maps[0].sampler.wrap_t = WRAP_CLAMP;
  frame_pass(frame, (Pass){.role = PASS_FILTER});
  frame_draw(frame, draw);
}

static void describe_samples(const Scene *scene, Frame *frame) {
  const Pattern pattern = pattern_of(scene);
  const float delay = param_is(scene, "method", "taa") ? 1.0f / FRAMES_A_SECOND : 0;
  for (int i = 0; i < pattern.count; i++) {
    frame_pass(frame, (Pass){"samples", {TEXTURE_ARRAY, .layers = pattern.count}, PASS_SCENE, i});
    windmill_draw(scene, scene->time - delay * (float)i, pattern.places[i]);
  }
  filter_to_screen(
      frame,
      (Draw){.shader = "sample_sum.frag",
             .maps = {{"frames", {.pass = "samples", .kind = TEXTURE_ARRAY}}},
             .uniforms = {{"u_taps", .array = frame_floats(frame, pattern.taps, 4 * MAX_SAMPLES)},
                          {"u_tap_count", {(float)pattern.tap_count}}}});
}

static void describe(const Scene *scene, Frame *frame) {
  if (values_meet(scene->values, "method=ssaa|taa")) {
    describe_samples(scene, frame);
    return;
  }
  const char *filter = param_choice(scene, "method")->means;
  const TargetShape target = {.samples = param_is(scene, "method", "msaa") ? 4 : 0};
  frame_pass(frame, filter ? (Pass){"aliased", .role = PASS_SCENE} : (Pass){.target = target});
  windmill_draw(scene, scene->time, v2(0, 0));
  if (filter)
    filter_to_screen(
        frame, (Draw){.shader = filter,
                      .maps = {{"picture", {.pass = "aliased"}, {FILTER_LINEAR, FILTER_LINEAR}}}});
}

// From a place in the pixel, about its centre, to a figure 320 by 190.
static vec2s in_figure(vec2s place) { return v2(160 + 150 * place.x, 90 - 150 * place.y); }

static void explain_pattern(const Scene *scene, Report *report) {
  const Pattern pattern = pattern_of(scene);
  report_card(report, PLACE_BENCH, "One pixel's samples and weights");
  report_figure(report, v2(320, 190), "Where the samples lie in the pixel, each with its weight");
  figure_rect(report, in_figure(v2(-0.5f, 0.5f)), v2(150, 150), (Ink){GREY});
  for (int i = 0; i < pattern.tap_count; i++) {
    const vec4s tap = pattern.taps[i];
    const vec2s at = in_figure(glms_vec2_add(pattern.places[(int)tap.z], v2(tap.x, tap.y)));
    figure_circle(report, at, 16 * sqrtf(tap.w), (Ink){.fill = ORANGE});
    figure_label(report, v2(at.x, at.y + 9 + 16 * sqrtf(tap.w)), (Font){}, "%s%.0f",
                 tap.w < 1 ? "1/" : "", 1 / tap.w);
  }
  report_value(report, "Shaded for each pixel", "%d", pattern.count);
  if (param_is(scene, "method", "taa"))
    report_alert(
        report,
        "Simulated: the earlier frames are drawn again from the time, with no reprojection.");
}

// The edge rises by a quarter across the pixel, and `cut` takes it from below to above.
static void explain_coverage_samples(const Scene *scene, Report *report) {
  enum { SAMPLES = 16, STORED = 4, STRIPS = 64 };
  const float middle = 1.25f * (param_number(scene, "cut") - 0.5f);
  vec2s outline[STRIPS + 3] = {[STRIPS + 1] = in_figure(v2(0.5f, -0.5f)),
                               in_figure(v2(-0.5f, -0.5f))};
  float area = 0;
  for (int i = 0; i <= STRIPS; i++) {
    const float x = (float)i / STRIPS - 0.5f;
    const float y = glm_clamp(middle + x / 4, -0.5f, 0.5f);
    outline[i] = in_figure(v2(x, y));
    area += (y + 0.5f) / (i % STRIPS ? STRIPS : 2 * STRIPS);
  }
  report_card(report, PLACE_BENCH, "One pixel under MSAA, CSAA and EQAA");
  report_figure(report, v2(320, 176),
                "An edge across four colour samples and twelve coverage samples");
  figure_polygon(report, outline, COUNT_OF(outline), (Ink){.fill = BLUE, .opacity = 0.25f});
  figure_rect(report, in_figure(v2(-0.5f, 0.5f)), v2(150, 150), (Ink){GREY});
  int covered = 0;
  int stored = 0;
  for (int i = 0; i < SAMPLES; i++) {
    // Two rotated grids: no samples share a row or column, and the four with a colour make a
    // square.
    static const int COLORED_ROW[STORED] = {2, 0, 3, 1};
    const int column = i / STORED;
    const int row = i % STORED;
    const vec2s at = v2(((float)i + 0.5f) / SAMPLES - 0.5f,
                        ((float)(STORED * (row + 1) - column) - 0.5f) / SAMPLES - 0.5f);
    const bool inside = at.y < middle + at.x / 4;
    const bool has_color = row == COLORED_ROW[column];
    covered += inside;
    stored += inside && has_color;
    figure_circle(report, in_figure(at), has_color ? 7 : 3, (Ink){.fill = inside ? BLUE : GREY});
  }
  const vec2s handle = in_figure(v2(0.62f, middle / 1.25f));
  figure_handle(report, "cut", handle, ORANGE, "The edge");
  figure_label(report, v2(handle.x + 14, handle.y), (Font){.anchor = ANCHOR_START}, "drag");
  // A coverage sample can only point to a colour that some large sample stores.
  if (stored % STORED == 0) covered = stored * SAMPLES / STORED;
  report_value(report, "True area", "%.3f", area);
  report_value(report, "MSAA: 4 large", "%d/4 = %.3f", stored, (double)stored / STORED);
  report_value(report, "CSAA: 12 more", "%d/16 = %.3f", covered, (double)covered / SAMPLES);
  report_alert(report, "Simulated: WebGL2 has no coverage samples. The small ones store no colour, "
                       "so they count only when a large one is on their side.");
}

static void explain(const Scene *scene, const Probe *, Report *report) {
  if (param_is(scene, "method", "msaa"))
    explain_coverage_samples(scene, report);
  else
    explain_pattern(scene, report);
}

static void act(const Scene *scene, Action action, Text *patch) {
  patch_number(scene, patch, "cut", (in_figure(v2(0, -0.5f)).y - action.at.y) / 150);
}

const Lesson antialiasing_lesson = {
    .id = "antialiasing",
    .title = "Antialiasing",
    .chapter = CHAPTER_SAMPLING,
    .groups = {params},
    .controls = "method kernel frames scene mips",
    .opening = "pixel=3",
    .compare = "b.method=ssaa",
    .has_truth = true,
    .rivals = rivals,
    .steering = STEER_ZOOM,
    .animates = true,
    .describe = describe,
    .explain = explain,
    .act = act,
};
