// Coordinates beyond 0...1, and the four rules that bring them back.
#include "core/color.h"
#include "lessons/kit/panes.h"
#include "lessons/kit/sampling.h"
#include "lessons/kit/seaside.h"

enum { LOW = -2, HIGH = 3 };
static const float SHARE = 0.42f;
static const char *const AXES[] = {"s", "t"};
static const char MARK[] = "#f06595";

static const Param params[] = {
    {"texture", "Texture", PARAM_CHOICE, "boat",
     CHOICES(SEASIDE_CHOICES, {"cut-pebbles", "Pebbles, not made to tile", "pebbles?seamless=0"},
             {"small-boat", "Boat, 32×32", "sailing-boat|resize?width=32&height=32"},
             PICTURE_CHOICES, CHOICE_FILE),
     .file = FILE_PICTURE},
    {"range", "Range", PARAM_CHOICE, "beyond",
     CHOICES({"beyond", "From −2 to 3"}, {"unit", "From 0 to 1 exactly"})},
    {"st", "The marked s, t", PARAM_POINT, "2.4,-1.3", .min = LOW, .max = HIGH, .step = 0.01f},
    {},
};

// The surface's x and y are its s and t. These are the least and the greatest.
static vec2s range_of(const Scene *scene) {
  return param_is(scene, "range", "unit") ? v2(0, 1) : v2(LOW, HIGH);
}

static Pane surface_pane(const Scene *scene) {
  const vec2s range = range_of(scene);
  const float margin = 0.07f * (range.y - range.x);
  return pane_fitting(scene, pane_scene_rect(scene, SHARE), glms_vec2_fill(range.x - margin),
                      glms_vec2_fill(range.y + margin / 3));
}

// Its x is the coordinate. The two lines are stacked, or side by side in an upright picture.
static Pane line_pane(const Scene *scene, int axis) {
  const vec2s apart = scene->aspect < 1 ? v2(6, 0) : v2(0, -3.5f);
  Pane pane = pane_fitting(scene, pane_diagram_rect(scene, SHARE), v2(LOW - 0.7f, apart.y - 1.2f),
                           v2(HIGH + apart.x + 0.4f, 1.9f));
  pane.origin = pane_to_overlay(&pane, glms_vec2_scale(apart, (float)axis));
  return pane;
}

static void describe(const Scene *scene, Frame *frame) {
  const Pane pane = surface_pane(scene);
  frame_draw(frame, pane_texture_space(scene, &pane, range_of(scene)));
}

// One axis of the marked point.
typedef struct {
  const char *name;
  Wrap wrap;
  float given, wrapped;
  bool in_border;
} Axis;

static Axis axis_of(const Scene *scene, int index) {
  const Wrap wrap = param_integer(scene, index ? "wrap_t" : "wrap_s");
  const float given = param_point(scene, "st").raw[index];
  const float wrapped = wrap_coordinate(wrap, given);
  return (Axis){AXES[index], wrap, given, wrapped, wrapped < 0 || wrapped > 1};
}

// A number line, and over it the graph of where each coordinate lands.
static void explain_line(const Axis *axis, Pane pane, Report *report) {
  const Font font = {.size = fmaxf(0.27f * pane.unit, 15)};
  figure_rect(report, pane_to_overlay(&pane, v2(0, 1)), v2(pane.unit, pane.unit),
              (Ink){.fill = INK, .opacity = 0.14f});
  figure_line(report, pane_to_overlay(&pane, v2(LOW, 0)), pane_to_overlay(&pane, v2(HIGH, 0)),
              (Ink){INK, .width = 2});
  for (int i = LOW; i <= HIGH; i++) {
    const float x = (float)i;
    figure_line(report, pane_to_overlay(&pane, v2(x, -0.08f)), pane_to_overlay(&pane, v2(x, 1)),
                (Ink){GREY});
    figure_label(report, pane_to_overlay(&pane, v2(x, -0.34f)), font, "%d", i);
    if (i == HIGH) break;
    const bool border = axis->wrap == WRAP_BORDER && i != 0;
    const vec2s from = v2(x, border ? 0.5f : wrap_coordinate(axis->wrap, x + 0.001f));
    const vec2s to = v2(x + 1, border ? 0.5f : wrap_coordinate(axis->wrap, x + 0.999f));
    figure_line(report, pane_to_overlay(&pane, from), pane_to_overlay(&pane, to),
                (Ink){border ? ORANGE : "#4dabf7", .width = 3, .dashed = border});
  }
  figure_label(report, pane_to_overlay(&pane, v2(LOW - 0.22f, 1)), font, "1");
  figure_label(report, pane_to_overlay(&pane, v2(LOW - 0.22f, 0.05f)), font, "0");
  figure_label(report, pane_to_overlay(&pane, v2(0.5f, 1.4f)), font, "%s: %s", axis->name,
               wrap_name(axis->wrap));
  const vec2s given = pane_to_overlay(&pane, v2(axis->given, 0));
  const vec2s under = pane_to_overlay(&pane, v2(0.5f, -0.9f));
  const Font large = {MARK, 1.3f * font.size};
  if (axis->in_border) {
    figure_label(report, under, large, "%g → the border", axis->given);
  } else {
    const vec2s landing = pane_to_overlay(&pane, v2(axis->wrapped, 0));
    const vec2s path[] = {given, pane_to_overlay(&pane, v2(axis->given, axis->wrapped)),
                          pane_to_overlay(&pane, v2(axis->wrapped, axis->wrapped)), landing};
    figure_path(report, path, COUNT_OF(path), (Ink){MARK, .width = 2, .dashed = true});
    figure_circle(report, landing, 7, (Ink){MARK, INK, 3});
    figure_label(report, under, large, "%g → %.4g", axis->given, axis->wrapped);
  }
  figure_handle(report, axis->name, given, MARK, axis->name);
}

static void explain_surface(const Scene *scene, const Axis axes[2], Report *report) {
  const Pane pane = surface_pane(scene);
  const vec2s range = range_of(scene);
  pane_title(report, scene, pane.rect, "The surface, by its s and t");
  for (int i = (int)range.x; i <= (int)range.y; i++) {
    const vec2s along_s = pane_to_overlay(&pane, v2((float)i, range.x));
    const vec2s along_t = pane_to_overlay(&pane, v2(range.x, (float)i));
    figure_label(report, v2(along_s.x, along_s.y + 16), (Font){}, "%d", i);
    figure_label(report, v2(along_t.x - 16, along_t.y), (Font){}, "%d", i);
  }
  const vec2s given = pane_to_overlay(&pane, v2(axes[0].given, axes[1].given));
  const vec2s landing = pane_to_overlay(&pane, v2(axes[0].wrapped, axes[1].wrapped));
  const bool lands = !axes[0].in_border && !axes[1].in_border;
  if (param_is(scene, "range", "beyond")) {
    figure_rect(report, pane_to_overlay(&pane, v2(0, 1)), v2(pane.unit, pane.unit),
                (Ink){INK, .width = 2.5f});
    if (lands) figure_line(report, given, landing, (Ink){INK, .width = 2, .dashed = true});
    figure_handle(report, "st", given, MARK, "The marked point");
  }
  if (lands) figure_circle(report, landing, 7, (Ink){MARK, INK, 3});
}

static void explain_modes(const Axis axes[2], Report *report) {
  report_card(report, PLACE_BENCH, "Where the marked point reads");
  report_table(report, "Mode|s|t");
  report_row(report, false);
  report_cell(report, "Given");
  for (int i = 0; i < 2; i++) report_cell(report, "%g", axes[i].given);
  for (Wrap wrap = WRAP_REPEAT; wrap <= WRAP_BORDER; wrap++) {
    report_row(report, wrap == axes[0].wrap || wrap == axes[1].wrap);
    report_button(report, wrap_name(wrap), wrap == axes[0].wrap && wrap == axes[1].wrap,
                  "wrap_s=%s&wrap_t=%s", wrap_choices[wrap].name, wrap_choices[wrap].name);
    for (int i = 0; i < 2; i++) {
      const float wrapped = wrap_coordinate(wrap, axes[i].given);
      if (wrapped < 0 || wrapped > 1)
        report_cell(report, "border");
      else
        report_cell(report, "%.4g", wrapped);
    }
  }
  if (axes[0].wrap == WRAP_BORDER || axes[1].wrap == WRAP_BORDER)
    report_alert(report, "WebGL2 has no border mode, so the shader simulates it. Its colour here "
                         "is orange.");
}

// Of the sRGB codes on either side of a line between texels, along one axis. Line 0 is the seam.
static double mean_step(const Texture *texture, int axis, int line) {
  enum { MOST_SAMPLES = 64 };
  const int sides[] = {texture->shape.width, texture->shape.height};
  const int samples = min_int(sides[!axis], MOST_SAMPLES);
  const int before = wrap_texel(WRAP_REPEAT, line - 1, sides[axis]);
  double sum = 0;
  for (int i = 0; i < samples; i++) {
    const int along = i * sides[!axis] / samples;
    const vec4s a =
        texture_get(texture, axis ? (TexelAt){along, before} : (TexelAt){before, along});
    const vec4s b = texture_get(texture, axis ? (TexelAt){along, line} : (TexelAt){line, along});
    for (int channel = 0; channel < 3; channel++)
      sum += abs(srgb_encode_byte(a.raw[channel]) - srgb_encode_byte(b.raw[channel]));
  }
  return sum / (3 * samples);
}

static void explain_seams(const Texture *texture, Report *report) {
  report_card(report, PLACE_BENCH, "Does it tile?");
  report_text(report,
              "REPEAT makes opposite edges neighbours. A seam shows when they differ far "
              "more than the neighbours just inside do. These are sampled means, out of 255.");
  report_table(report, "Edges|Step across|Step beside it");
  for (int axis = 0; axis < 2; axis++) {
    const int side = axis ? texture->shape.height : texture->shape.width;
    // The picture's average would make a seam of any detail that happens to cross the edge.
    const double inside =
        (mean_step(texture, axis, 1 % side) + mean_step(texture, axis, side - 1)) / 2;
    report_row(report, false);
    report_cell(report, "%s", axis ? "Top to bottom" : "Right to left");
    report_cell(report, "%.1f", mean_step(texture, axis, 0));
    report_cell(report, "%.1f", inside);
  }
}

static void explain(const Scene *scene, const Probe *, Report *report) {
  const Axis axes[] = {axis_of(scene, 0), axis_of(scene, 1)};
  if (param_on(scene, "diagram")) {
    report_overlay(report);
    pane_title(report, scene, pane_diagram_rect(scene, SHARE), "Drag a coordinate");
    for (int i = 0; i < 2; i++) explain_line(&axes[i], line_pane(scene, i), report);
    explain_surface(scene, axes, report);
  }
  explain_modes(axes, report);
  const Texture *texture = map_texture(scene, &scene->frame->draws[0].maps[0]);
  if (texture) explain_seams(texture, report);
}

static void act(const Scene *scene, Action action, Text *patch) {
  const Pane surface = surface_pane(scene);
  vec2s st = param_point(scene, "st");
  if (same_text(action.id, "st")) st = pane_from_overlay(&surface, action.at);
  for (int i = 0; i < 2; i++) {
    const Pane line = line_pane(scene, i);
    if (same_text(action.id, AXES[i])) st.raw[i] = pane_from_overlay(&line, action.at).x;
  }
  patch_point(scene, patch, "st", rounded_point(st));
}

const Lesson wrap_lesson = {
    .id = "wrap",
    .title = "Wrapping",
    .chapter = CHAPTER_MAPPING,
    .groups = {wrap_params, params, filter_params, pane_params},
    .controls = "wrap_s wrap_t texture range",
    .compare = "b.wrap_s=mirror&b.wrap_t=mirror&wipe=0.72",
    .steering = STEER_NONE,
    .describe = describe,
    .explain = explain,
    .act = act,
};
