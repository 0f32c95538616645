#include "app/probe_card.h"

#include "app/stage.h"
#include "core/color.h"
#include "render/prediction.h"

enum { LOUPE = 11, LOUPE_CELL = 18 };

typedef struct {
  int left, width, height;
  uint8_t codes[4 * LOUPE * LOUPE];
} Loupe;

static vec4s loupe_color(int column, int row, const void *context) {
  const Loupe *loupe = context;
  const uint8_t *codes = loupe->codes + 4 * ((loupe->height - 1 - row) * loupe->width + column);
  return color_from_hex((uint32_t)(codes[0] << 16 | codes[1] << 8 | codes[2]));
}

static void draw_loupe(const Probe *probe, int x, int y, Report *report) {
  const Layout layout = stage.layout;
  Loupe loupe = {.width = min_int(LOUPE, layout.width), .height = min_int(LOUPE, layout.height)};
  loupe.left = clamp_int(x - LOUPE / 2, 0, layout.width - loupe.width);
  const int top = clamp_int(y - LOUPE / 2, 0, layout.height - loupe.height);
  screen_read(loupe.left, layout.height - top - loupe.height, loupe.width, loupe.height,
              loupe.codes);
  const vec2s cell = v2(LOUPE_CELL, LOUPE_CELL);
  const vec2s size = glms_vec2_mul(v2((float)loupe.width, (float)loupe.height), cell);
  const vec2s own = glms_vec2_mul(v2((float)(x - loupe.left), (float)(y - top)), cell);
  const vec2s quad =
      v2(own.x - cell.x * (float)(probe->corner & 1), own.y - cell.y * (float)(probe->corner < 2));
  report_figure(report, v2(size.x + 100, size.y), "The screen around the pixel, enlarged");
  figure_cells(report, v2(0, 0), size, loupe.width, loupe.height, loupe_color, &loupe);
  figure_grid(report, v2(0, 0), size, loupe.width, loupe.height, (Ink){GREY, .opacity = 0.4f});
  figure_rect(report, quad, glms_vec2_scale(cell, 2), (Ink){BLUE, .width = 3});
  figure_rect(report, own, cell, (Ink){ORANGE, .width = 3});
  for (int i = 0; i < 2; i++) {
    const float middle = size.y / 2 - 14 + 28 * (float)i;
    figure_rect(report, v2(size.x + 12, middle - 6), v2(12, 12),
                (Ink){i ? BLUE : ORANGE, .width = 3});
    figure_label(report, v2(size.x + 31, middle), (Font){.anchor = ANCHOR_START},
                 i ? "2×2 quad" : "this pixel");
  }
}

static void mark_on_scene(const Scene *scene, vec2s pixel, Report *report) {
  const float unit = OVERLAY_HEIGHT / (float)scene->height;
  const vec2s centre = glms_vec2_scale(glms_vec2_adds(pixel, 0.5f), unit);
  report_overlay(report);
  figure_circle(report, centre, 9 + unit / 2, (Ink){"#fff", .width = 5});
  figure_circle(report, centre, 9 + unit / 2, (Ink){ORANGE, .width = 2.5f});
}

static void list_lookups(const Probe *probe, int chosen, Report *report) {
  report_card(report, PLACE_BENCH, "The shader made %d lookups", probe->lookup_count);
  report_table(report, "Explain|Map|At|Result");
  for (int i = 0; i < probe->lookup_count; i++) {
    const ProbedLookup *probed = &probe->lookups[i];
    const Prediction prediction = predict(probed, nullptr);
    Text number = {};
    text_format(&number, "%d", i + 1);
    report_row(report, i == chosen);
    report_button(report, text_string(&number), i == chosen, "lookup=%d", i + 1);
    text_release(&number);
    report_cell(report, "%s", probed->map);
    const bool flat = !probed->texture || probed->texture->shape.kind == TEXTURE_2D;
    report_cell(report, flat ? "%.3f, %.3f" : "%.2f, %.2f, %.2f", probed->lookup.at.x,
                probed->lookup.at.y, probed->lookup.at.z);
    report_swatch_cell(report, probed->measured, "%s", prediction.agrees ? "" : "differs");
  }
  if (probe->cut_short) report_alert(report, "There were more than the probe has room for.");
}

static void list_watches(const Probe *probe, Report *report) {
  for (const Watch *watch = probe->watches; watch < probe->watches + probe->watch_count; watch++) {
    if (probe_watch(probe, watch->name) != watch) continue;
    Text numbers = {};
    for (int i = 0; i < watch->count; i++)
      text_format(&numbers, "%s%.4g", i ? ", " : "", watch->value.raw[i]);
    report_value(report, watch->name, "%s", text_string(&numbers));
    text_release(&numbers);
  }
}

static void give_verdict(const Prediction *prediction, bool modelled, Report *report) {
  if (prediction->agrees)
    report_text(report, "✓ They agree, to %.1f/255.", prediction->gap);
  else if (modelled)
    report_alert(report,
                 "They differ by %.0f/255. GL does not say how to filter anisotropically, "
                 "so the prediction is a model, and this GPU goes its own way.",
                 prediction->gap);
  else
    report_alert(report, "They differ by %.0f/255, which is more than rounding explains.",
                 prediction->gap);
  if (prediction->on_edge)
    report_text(report, "The lookup falls on the very edge between two texels or levels. Either is "
                        "right, and this working follows the GPU's choice.");
}

static void show_pixel(const Scene *scene, const Probe *probe, Report *report) {
  const Layer *top = probe->layer_count ? &probe->layers[probe->layer_count - 1] : nullptr;
  if (top && !top->discarded) report_color(report, "Shader's output", top->color);
  report_color(report, "Displayed pixel", probe->pixel);
  report_value(report, "As sRGB codes", "%d %d %d", srgb_encode_byte(probe->pixel.x),
               srgb_encode_byte(probe->pixel.y), srgb_encode_byte(probe->pixel.z));
  if (top && top->discarded) report_text(report, "The shader discarded this fragment.");
  if (stage.layout.mode == VIEW_DIFFERENCE)
    report_text(report, "The screen shows the difference of the sides. This working is side A's.");
  else if (scene->truth)
    report_text(report,
                "This side is the ground truth: the mean of many lookups such as this one.");
}

void probe_explain(const Scene *scene, const Probe *probe, vec2s on_screen, Report *report) {
  static Trace trace;
  mark_on_scene(scene, on_screen, report);
  const char *side = stage.side_count == 1            ? ""
                     : scene == &stage.sides[0].scene ? ", side A"
                                                      : ", side B";
  report_card(report, PLACE_BENCH, "1 · Pixel %.0f, %.0f%s", on_screen.x, on_screen.y, side);
  draw_loupe(probe, (int)on_screen.x, (int)on_screen.y, report);
  list_watches(probe, report);
  if (!probe->lookup_count) {
    report_text(report,
                probe->layer_count ? "No texture is explained here." : "This is the background.");
    show_pixel(scene, probe, report);
  }
  report_button(report, "Close the probe", false, "-probe&-lookup");
  if (!probe->lookup_count) return;

  const int chosen = min_int((int)state_number(&stage.state, "lookup"), probe->lookup_count) - 1;
  const ProbedLookup *probed = &probe->lookups[chosen];
  if (probe->lookup_count > 1) list_lookups(probe, chosen, report);
  const Prediction prediction = predict(probed, &trace);
  if (probed->texture) lookup_explain(probed, &trace, report);
  report_card(report, PLACE_BENCH, "6 · Prediction against the GPU");
  if (!probed->texture)
    report_alert(report, "No texture is bound to this unit, so GL reads black.");
  report_color(report, "Predicted", prediction.color);
  report_color(report, "GPU returned", probed->measured);
  give_verdict(&prediction, trace.method == METHOD_ANISOTROPIC && !probed->software, report);
  show_pixel(scene, probe, report);
  report_text(report, "Colours are in linear light, from 0 to 1.");
}
