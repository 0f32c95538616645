#include "lessons/color_figures.h"

#include "core/color.h"
#include "core/tone.h"

#include <stdio.h>

enum { CURVE_POINTS = 65, BINS = 60, LEAST_STOP = -8, MOST_STOP = 12, MOST_COUNTED_SIDE = 512 };

static const vec2s PLOT_CORNER = {{34, 10}}, PLOT_SIZE = {{244, 112}};

// Both run from 0 to 1, with y up.
static vec2s plotted(float x, float y) {
  return glms_vec2_muladd(v2(glm_clamp_zo(x), 1 - glm_clamp_zo(y)), PLOT_SIZE, PLOT_CORNER);
}

static void begin_plot(Report *report, const char *description, const char *x_axis) {
  report_figure(report, v2(288, 158), description);
  figure_rect(report, PLOT_CORNER, PLOT_SIZE, (Ink){GREY, .opacity = 0.6f});
  figure_label(report, glms_vec2_add(plotted(0.5f, 0), v2(0, 27)), (Font){.size = 11}, "%s",
               x_axis);
}

static void label_x(Report *report, float x, const char *text) {
  figure_label(report, glms_vec2_add(plotted(x, 0), v2(0, 11)), (Font){.size = 11}, "%s", text);
}

static void label_y(Report *report, float y, const char *text) {
  figure_label(report, glms_vec2_add(plotted(0, y), v2(-5, 0)),
               (Font){.size = 11, .anchor = ANCHOR_END}, "%s", text);
}

static void draw_srgb_curve(Report *report) {
  begin_plot(report, "The sRGB curve: half of white's light is code 188",
             "Light, to its sRGB code");
  vec2s curve[CURVE_POINTS];
  for (int i = 0; i < CURVE_POINTS; i++) {
    const float code = (float)i / (CURVE_POINTS - 1);
    curve[i] = plotted(srgb_decode(code), code);
  }
  figure_path(report, curve, CURVE_POINTS, (Ink){ORANGE, .width = 2});
  const float lights[] = {0, srgb_decode(128.0f / 255), 0.5f, 1};
  for (int i = 0; i < COUNT_OF(lights); i++) {
    const float code = srgb_encode(lights[i]);
    char text[16];
    figure_path(report,
                (vec2s[]){plotted(0, code), plotted(lights[i], code), plotted(lights[i], 0)}, 3,
                (Ink){GREY, .dashed = true});
    snprintf(text, sizeof text, "%.2g", lights[i]);
    label_x(report, lights[i], text);
    snprintf(text, sizeof text, "%d", srgb_encode_byte(lights[i]));
    label_y(report, code, text);
  }
}

static void report_codes(Report *report, const char *label, vec4s numbers, bool encodes) {
  uint8_t (*const to_byte)(float) = encodes ? srgb_encode_byte : unorm_to_byte;
  report_value(report, label, "%d, %d, %d", to_byte(numbers.x), to_byte(numbers.y),
               to_byte(numbers.z));
}

static void report_watched(Report *report, const char *label, const Probe *probe,
                           const char *name) {
  const vec4s value = probe_watch(probe, name)->value;
  report_value(report, label, "%#.3g, %#.3g, %#.3g", value.x, value.y, value.z);
}

void explain_color_steps(const Scene *scene, const Probe *probe, Report *report) {
  const bool decodes = param_on(scene, "decode");
  const bool encodes = param_on(scene, "encode");
  report_card(report, PLACE_SIDE, "From texel to screen");
  draw_srgb_curve(report);
  if (!probe_watch(probe, "lit")) {
    report_text(report, "Point at the ball to follow one pixel.");
    return;
  }
  if (probe->lookups[0].texture->shape.floats)
    report_text(report, "This texture holds floats, which are linear already and never decoded.");
  else
    report_codes(report, "Stored codes", probe_watch(probe, "sampled")->value, decodes);
  report_watched(report, decodes ? "1 · Decoded" : "1 · Only ÷ 255", probe, "sampled");
  report_watched(report,
                 frame_text(scene->frame, "2 · Light × %.2f", probe_watch(probe, "light")->value.x),
                 probe, "lit");
  report_codes(report, encodes ? "3 · Encoded" : "3 · Only × 255", probe_watch(probe, "lit")->value,
               encodes);
}

static float along_stops(float light) {
  return (log2f(fmaxf(light, 1e-9f)) - LEAST_STOP) / (MOST_STOP - LEAST_STOP);
}

// Of each texel's largest channel, since that is the first to clip.
typedef struct {
  int bins[BINS];
  int tallest, total, above_one;
  float peak;
  int level;
} Histogram;

static Histogram count_texels(const Texture *texture) {
  const TextureShape *shape = &texture->shape;
  Histogram counts = {};
  while (counts.level + 1 < shape->levels &&
         max_int(shape->width, shape->height) >> counts.level > MOST_COUNTED_SIDE)
    counts.level++;
  for (int y = 0; y < mip_side(shape->height, counts.level); y++) {
    for (int x = 0; x < mip_side(shape->width, counts.level); x++) {
      const float light =
          glms_vec3_max(glms_vec3(texture_get(texture, (TexelAt){x, y, 0, counts.level})));
      const int bin = (int)glm_clamp(along_stops(light) * BINS, 0, BINS - 1);
      counts.tallest = max_int(counts.tallest, ++counts.bins[bin]);
      counts.total++;
      counts.above_one += light > 1;
      counts.peak = fmaxf(counts.peak, light);
    }
  }
  return counts;
}

static void draw_histogram(const Histogram *counts, Report *report) {
  for (int i = 0; i < BINS; i++) {
    // Heights are logarithmic, or the few texels of the sun would not show.
    const float height = 0.9f * log1pf((float)counts->bins[i]) / log1pf((float)counts->tallest);
    const float left = (float)i / BINS;
    if (counts->bins[i])
      figure_rect(
          report, plotted(left, height), glms_vec2_mul(v2(0.85f / BINS, height), PLOT_SIZE),
          (Ink){.fill = left + 0.5f / BINS > along_stops(1) ? BLUE : GREY, .opacity = 0.6f});
  }
  static const char *const marks[] = {"1/256", "1/16", "1", "16", "256", "4096"};
  for (int i = 0; i < COUNT_OF(marks); i++)
    label_x(report, (float)i / (COUNT_OF(marks) - 1), marks[i]);
}

static void draw_tone_curve(const Scene *scene, Report *report) {
  vec2s curve[CURVE_POINTS];
  for (int i = 0; i < CURVE_POINTS; i++) {
    const float x = (float)i / (CURVE_POINTS - 1);
    const float light = exp2f(glm_lerp(LEAST_STOP, MOST_STOP, x) + param_number(scene, "exposure"));
    curve[i] = plotted(x, srgb_encode(tone_map(param_integer(scene, "tone"), light)));
  }
  figure_path(report, curve, CURVE_POINTS, (Ink){ORANGE, .width = 2.5f});
  label_y(report, 0, "0");
  label_y(report, 1, "255");
}

void explain_color_range(const Scene *scene, const Texture *panorama, const Probe *probe,
                         Report *report) {
  const Histogram counts = count_texels(panorama);
  report_card(report, PLACE_SIDE, "The range of light");
  begin_plot(report, "A histogram of the panorama's light, under the tone curve",
             "Light in the texture, to its code on screen");
  draw_histogram(&counts, report);
  draw_tone_curve(scene, report);
  const Watch *sampled = probe_watch(probe, "sampled");
  if (sampled) {
    const vec4s shown = probe->layers[probe->layer_count - 1].color;
    figure_circle(report,
                  plotted(along_stops(glms_vec3_max(glms_vec3(sampled->value))),
                          srgb_encode(glms_vec3_max(glms_vec3(shown)))),
                  4.5f, (Ink){INK, ORANGE});
  }
  report_value(report, "Above 1, lost in 8 bits", "%.1f%% (blue)",
               100.0 * counts.above_one / counts.total);
  report_value(report,
               frame_text(scene->frame, counts.level ? "Peak of level %d" : "Peak", counts.level),
               "%.5g", counts.peak);
  if (!sampled) return;
  report_watched(report, "This pixel", probe, "sampled");
  report_watched(report,
                 frame_text(scene->frame, "Exposed × %.3g", exp2f(param_number(scene, "exposure"))),
                 probe, "exposed");
  report_codes(report, "Tone-mapped, encoded", probe->layers[probe->layer_count - 1].color, true);
}
