#include "lessons/files_cards.h"

#include "core/color.h"
#include "core/cube_map.h"

#include <stdio.h>

enum { CELL_WIDTH = 30, CELL_HEIGHT = 34, MARGIN = 2, GAP = 12 };
enum { MOST_COLUMNS = 28, MOST_RUNS_DRAWN = 144 };

static Phrase hex_text(const OutlineField *field) {
  Phrase phrase = {""};
  const uint32_t shown = field->size < OUTLINE_SHOWN_BYTES ? field->size : OUTLINE_SHOWN_BYTES;
  for (uint32_t i = 0; i < shown; i++)
    snprintf(phrase.text + 3 * i, 8, "%02X%s", field->first_bytes[i],
             i + 1 < shown         ? " "
             : shown < field->size ? "…"
                                   : "");
  return phrase;
}

static int runs_drawn(const FileOutline *outline) {
  return min_int(outline->run_count, MOST_RUNS_DRAWN);
}

// Whether a run starts another face's chain, or another level's faces.
static bool starts_group(const FileOutline *outline, int index) {
  const OutlineField *runs = outline->runs;
  if (index == 0) return false;
  const bool by_level = runs[0].level == runs[1].level || outline->kind == TEXTURE_3D;
  return by_level ? runs[index].level != runs[index - 1].level
                  : runs[index].slice != runs[index - 1].slice;
}

static int group_length(const FileOutline *outline, int first) {
  int end = first + 1;
  while (end < runs_drawn(outline) && !starts_group(outline, end)) end++;
  return end - first;
}

// Finds each run's top left, and returns the size of them all. A group stays on one line if it can.
static vec2s place_runs(const FileOutline *outline, vec2s corners[MOST_RUNS_DRAWN]) {
  vec2s at = v2(0, 0), size = v2(0, 0);
  for (int i = 0; i < runs_drawn(outline); i++, at.x += CELL_WIDTH) {
    const bool starts = starts_group(outline, i);
    if (starts) at.x += GAP;
    const int together = starts ? group_length(outline, i) : 1;
    if (at.x + (float)(together * CELL_WIDTH) > MOST_COLUMNS * CELL_WIDTH)
      at = v2(0, at.y + CELL_HEIGHT + GAP / 2.f);
    corners[i] = glms_vec2_adds(at, MARGIN);
    size = v2(fmaxf(size.x, at.x + CELL_WIDTH), at.y + CELL_HEIGHT);
  }
  return size;
}

const OutlineField *outline_run_at(const FileOutline *outline, vec2s point) {
  vec2s corners[MOST_RUNS_DRAWN];
  place_runs(outline, corners);
  const vec2s corner = glms_vec2_sub(point, v2(CELL_WIDTH / 2.f, CELL_HEIGHT / 2.f));
  int nearest = 0;
  for (int i = 1; i < runs_drawn(outline); i++)
    if (glms_vec2_distance(corners[i], corner) < glms_vec2_distance(corners[nearest], corner))
      nearest = i;
  return outline->run_count ? &outline->runs[nearest] : nullptr;
}

static void draw_run(Report *report, const FileOutline *outline, const OutlineField *run,
                     vec2s corner, bool chosen) {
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
  const int drawn = runs_drawn(outline);
  if (!drawn) return;
  report_card(report, PLACE_WIDE, "The texels, in the file's order");
  vec2s corners[MOST_RUNS_DRAWN];
  const vec2s size = place_runs(outline, corners);
  report_figure(report, glms_vec2_adds(size, 2 * MARGIN), "One box for each slice of each level");
  const OutlineField *chosen = nullptr;
  for (int i = 0; i < outline->run_count; i++) {
    const OutlineField *run = &outline->runs[i];
    if (run->level == level && run->slice == slice) chosen = run;
    if (i < drawn) draw_run(report, outline, run, corners[i], chosen == run);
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
