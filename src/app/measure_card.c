// The measurements, as a table and as a plot of flicker against error.
#include "app/measure.h"
#include "app/panel.h"

static const vec2s PLOT_CORNER = {{48, 12}};
static const vec2s PLOT_SIZE = {{258, 170}};

static void add_score_cells(Report *report, Score score) {
  report_cell(report, "%.4f", score.rmse);
  report_cell(report, "%.1f dB", score_psnr(score));
  report_cell(report, "%.4f", score.flicker);
}

static void explain_sides(Report *report) {
  if (stage.side_count == 1 && stage.sides[0].scene.truth) {
    report_text(report, "This picture is the ground truth.");
    return;
  }
  report_table(report, "|RMSE|PSNR|Flicker");
  for (int side = 0; side < stage.side_count; side++) {
    if (stage.sides[side].scene.truth || !measurement.comparable[side]) continue;
    report_row(report, false);
    report_cell(report, stage.side_count == 1 ? "This picture" : side ? "Side B" : "Side A");
    add_score_cells(report, measurement.sides[side]);
  }
  if (stage.side_count == 2 && measurement.comparable[0] != measurement.comparable[1])
    report_alert(report, "The two sides show different scenes, so only one has this truth.");
  report_text(report, "Errors are in linear light, where 1 is white. Flicker is how much the error "
                      "changes when the picture moves by half a pixel. Any tint is left out.");
}

// The next multiple of 1, 2 or 5 times a power of ten that splits into two tidy halves.
static double axis_end(double largest) {
  const double unit = pow(10, floor(log10(fmax(largest, 1e-4))));
  return unit * 2 * ceil(largest * 1.08 / unit / 2 + 1e-9);
}

static void plot_axes(Report *report, Score end) {
  const float bottom = PLOT_CORNER.y + PLOT_SIZE.y;
  figure_grid(report, PLOT_CORNER, PLOT_SIZE, 2, 2, (Ink){INK, .opacity = 0.25f});
  for (int half = 0; half <= 2; half++) {
    const float share = (float)half / 2;
    figure_label(report, v2(PLOT_CORNER.x + share * PLOT_SIZE.x, bottom + 11), (Font){}, "%g",
                 share * end.rmse);
    figure_label(report, v2(PLOT_CORNER.x - 5, bottom - share * PLOT_SIZE.y),
                 (Font){.anchor = ANCHOR_END}, "%g", share * end.flicker);
  }
  figure_label(report, v2(PLOT_CORNER.x + PLOT_SIZE.x / 2, bottom + 27), (Font){}, "error (RMSE)");
  figure_label(report, v2(PLOT_CORNER.x + 5, PLOT_CORNER.y + 10), (Font){.anchor = ANCHOR_START},
               "flicker");
}

static void plot(Report *report, const int *order, int count) {
  Score end = {};
  for (int i = 0; i < count; i++)
    end = (Score){fmax(end.rmse, measurement.rivals[i].rmse),
                  fmax(end.flicker, measurement.rivals[i].flicker)};
  end = (Score){axis_end(end.rmse), axis_end(end.flicker)};
  report_figure(report, v2(324, 218), "Flicker against error, with each method marked by its rank");
  plot_axes(report, end);
  for (int rank = count - 1; rank >= 0; rank--) {
    const Score score = measurement.rivals[order[rank]];
    const vec2s share =
        v2((float)(score.rmse / end.rmse), 1 - (float)(score.flicker / end.flicker));
    const vec2s at = glms_vec2_muladd(share, PLOT_SIZE, PLOT_CORNER);
    figure_circle(report, at, 8, (Ink){"#fff", rank ? "#1864ab" : "#c2410c"});
    figure_label(report, at, (Font){"#fff", 11}, "%d", rank + 1);
  }
}

static void explain_rivals(Report *report, int count) {

  int order[MAX_RIVALS];
  for (int i = 0; i < count; i++) {
    int at = i;
    for (; at && measurement.rivals[order[at - 1]].rmse > measurement.rivals[i].rmse; at--)
      order[at] = order[at - 1];
    order[at] = i;
  }
  report_card(report, PLACE_BENCH, "Every method, for this view");
  plot(report, order, count);
  report_text(report, "Lower left is better.");
  report_card(report, PLACE_BENCH, "Ranked by error");
  report_table(report, "|Method|RMSE|Flicker");
  for (int rank = 0; rank < count; rank++) {
    const Choice *method = measurement.methods[order[rank]];
    const bool chosen = values_meet(&stage.sides[0].values, method->means);
    report_row(report, chosen);
    report_cell(report, "%d", rank + 1);
    report_button(report, method->label, chosen, SIDE_A_ONLY "%s", method->means);
    report_cell(report, "%.4f", measurement.rivals[order[rank]].rmse);
    report_cell(report, "%.4f", measurement.rivals[order[rank]].flicker);
  }
}

void measure_explain(Report *report) {
  if (!measurement.active) return;
  const Values *values = &stage.state.sides[0];
  const bool beside = stage.side_count == 2 && stage.sides[1].scene.truth;
  report_card(report, PLACE_BENCH, "Against the ground truth");
  if (measure_is_done()) {
    explain_sides(report);
  } else {
    report_text(report, "Averaging %d of %d samples a pixel, each read by NEAREST from level 0.",
                truth_sample_count(), TRUTH_SAMPLES);
    report_progress(report, truth_sample_count() + measurement.scored,
                    TRUTH_SAMPLES + measurement.wanted);
  }
  report_button(report, "Truth beside it", beside && values_meet(values, "view!=difference"),
                "-truth&-b.*&b.truth=on&view=wipe");
  report_button(report, "Error map", beside && values_meet(values, "view=difference"),
                "-truth&-b.*&b.truth=on&view=difference");
  if (stage.state.lesson->rivals)
    report_button(report, "Plot every method", values_meet(values, "measure=all"), "measure=all");
  if (measure_is_done() && measurement.wanted > 2) explain_rivals(report, measurement.wanted - 2);
}
