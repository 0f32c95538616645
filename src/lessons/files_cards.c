#include "lessons/files_cards.h"

#include "core/color.h"
#include "core/cube_map.h"

#include <stdio.h>

enum { CELL_WIDTH = 30, CELL_HEIGHT = 34, COLUMNS = 24, MOST_RUNS_DRAWN = 6 * COLUMNS, MARGIN = 2 };

static Phrase hex_text(const OutlineField *field) {
  Phrase phrase = {""};
  const uint32_t shown = field->size < OUTLINE_SHOWN_BYTES ? field->size : OUTLINE_SHOWN_BYTES;
  for (uint32_t i = 0; i < shown; i++)
    snprintf(phrase.text + 3 * i, 8, "%02X %s", field->first_bytes[i],
             shown < field->size ? "…" : "");
  return phrase;
}

static int runs_drawn(const FileOutline *outline) {
  return min_int(outline->run_count, MOST_RUNS_DRAWN);
}

const OutlineField *outline_run_at(const FileOutline *outline, vec2s point) {
  const int column = (int)glm_clamp((point.x - MARGIN) / CELL_WIDTH, 0, COLUMNS - 1);
  const int index = COLUMNS * (int)glm_clamp((point.y - MARGIN) / CELL_HEIGHT, 0, COLUMNS) + column;
  return index < runs_drawn(outline) ? &outline->runs[index] : NULL;
}

static void draw_run(Report *report, const FileOutline *outline, int index, bool chosen) {
  const OutlineField *run = &outline->runs[index];
  const int row = index / COLUMNS;
  const vec2s corner = v2((float)(MARGIN + index % COLUMNS * CELL_WIDTH + 1),
                          (float)(MARGIN + row * CELL_HEIGHT + 1));
  const vec2s size = v2(CELL_WIDTH - 2, CELL_HEIGHT - 2);
  figure_rect(report, corner, size,
              (Ink){.fill = css_color(color_of_level(run->level)).text, .opacity = 0.4f});
  if (chosen) figure_rect(report, corner, size, (Ink){.stroke = INK, .width = 2.5f});
  const bool has_slices = outline->depth * outline->faces * outline->layers > 1;
  const float middle = corner.x + size.x / 2;
  figure_label(report, v2(middle, corner.y + (has_slices ? 9 : size.y / 2)), (Font){.size = 11},
               "L%d", run->level);
  if (outline->faces > 1)
    figure_label(report, v2(middle, corner.y + 23), (Font){.size = 11}, "%s",
                 cube_face_name(run->slice % 6));
  else if (has_slices)
    figure_label(report, v2(middle, corner.y + 23), (Font){.size = 11}, "%d", run->slice);
}

void outline_order_card(Report *report, const FileOutline *outline, int level, int slice) {
  const int drawn = runs_drawn(outline), rows = (drawn + COLUMNS - 1) / COLUMNS;
  if (!drawn) return;
  report_card(report, PLACE_WIDE, "The texels, in the file's order");
  const vec2s size = v2(COLUMNS * CELL_WIDTH, (float)(rows * CELL_HEIGHT));
  report_figure(report, glms_vec2_adds(size, 2 * MARGIN), "One box for each slice of each level");
  const OutlineField *chosen = NULL;
  for (int i = 0; i < outline->run_count; i++) {
    const OutlineField *run = &outline->runs[i];
    if (run->level == level && run->slice == slice) chosen = run;
    if (i < drawn) draw_run(report, outline, i, chosen == run);
  }
  figure_region(report, "run", v2(MARGIN, MARGIN), size, v2(CELL_WIDTH, CELL_HEIGHT),
                "Choose a level and slice");
  const int undrawn = outline->run_count + outline->runs_left_out - drawn;
  if (undrawn) report_text(report, "%d more follow.", undrawn);
  if (chosen)
    report_code(report, "%s: %s\n%u bytes at offset %u: %s", chosen->name, chosen->meaning,
                chosen->size, chosen->offset, hex_text(chosen).text);
}

void outline_fields_card(Report *report, const FileOutline *outline) {
  report_card(report, PLACE_WIDE, "The header, field by field");
  if (!outline->field_count) {
    report_text(report, "There is none. The size and format must come from you, and only the "
                        "file's length can check them.");
    return;
  }
  report_table(report, "Offset|Bytes|Field|Value|Meaning");
  for (const OutlineField *field = outline->fields; field < outline->fields + outline->field_count;
       field++) {
    report_row(report, false);
    report_cell(report, "%u", field->offset);
    report_cell(report, "%s", hex_text(field).text);
    report_cell(report, "%s", field->name);
    report_cell(report, "%s", field->value);
    report_cell(report, "%s", field->meaning);
  }
  if (outline->fields_left_out)
    report_text(report, "%d more fields follow.", outline->fields_left_out);
}
