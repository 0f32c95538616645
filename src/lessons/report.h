// What the page shows beside the picture, written as JsonML: [tag, {attributes}, ...children].
// Each call closes whatever it cannot go inside, so there are no "end" calls.
#pragma once

#include "core/text.h"
#include "core/vector.h"

typedef enum {
  PLACE_SIDE,    // Under the main controls, about 300 pixels wide.
  PLACE_BENCH,   // Under the scene, about 340 pixels wide.
  PLACE_WIDE,    // Under the scene, at its full width.
  PLACE_OVERLAY, // Over the scene: see report_overlay.
} Place;

typedef enum { BLOCK_NONE, BLOCK_VALUES, BLOCK_TABLE, BLOCK_BUTTONS, BLOCK_FIGURE } Block;

typedef struct {
  Text side, bench, overlay;
  Text *out;
  int depth; // 1 is in a card, 2 in a block, 3 in a table's row.
  Block block;
  Text scratch;
} Report;

void report_begin(Report *report);
void report_close(Report *report);
void report_release(Report *report);

void report_card(Report *report, Place place, const char *format, ...) PRINTF_LIKE(3);
void report_text(Report *report, const char *format, ...) PRINTF_LIKE(2);
// A sentence that must not be missed, such as "This is simulated."
void report_alert(Report *report, const char *format, ...) PRINTF_LIKE(2);
// Fixed-width lines, for code and for arithmetic.
void report_code(Report *report, const char *format, ...) PRINTF_LIKE(2);
// Neighbouring values line up in two columns.
void report_value(Report *report, const char *label, const char *format, ...) PRINTF_LIKE(3);
// A swatch, and the linear numbers. Alpha is listed unless it is 1.
void report_color(Report *report, const char *label, vec4s color);
void report_progress(Report *report, int done, int total);

// Headings are given as "Level|Size|Bytes".
void report_table(Report *report, const char *headings);
void report_row(Report *report, bool highlighted);
void report_cell(Report *report, const char *format, ...) PRINTF_LIKE(2);
// A swatch before the text.
void report_swatch_cell(Report *report, vec4s color, const char *format, ...) PRINTF_LIKE(3);
// In a row it is a cell. Pressing it applies the state patch.
void report_button(Report *report, const char *label, bool pressed, const char *patch_format, ...)
    PRINTF_LIKE(4);
// Saves the bytes that a recipe makes.
void report_download(Report *report, const char *label, const char *file_name, const char *recipe);
// The page gives the name to its feature of that name, such as the webcam's.
void report_command(Report *report, const char *label, const char *command);
// Cards that another Report wrote, such as one that a maker filled in the worker.
void report_raw(Report *report, Place place, const char *cards);

// Short texts, returned by value so that several fit in one call: `color_text(sum).text`.
typedef struct {
  char text[64];
} Phrase;

Phrase color_text(vec4s color);
// "#rrggbb" for a linear colour.
Phrase css_color(vec4s color);
// "1.33 MiB".
Phrase bytes_text(double bytes);

// For figure.c: an element's tag, then attributes, then children, then json_close(out, ']').
void report_open_block(Report *report, Block block, const char *tag);
void report_tag(Report *report, const char *tag);
const char *report_format(Report *report, const char *format, va_list arguments);

#define REPORT_FORMAT(report, format, result)                                                      \
  va_list arguments;                                                                               \
  va_start(arguments, format);                                                                     \
  const char *const result = report_format(report, format, arguments);                             \
  va_end(arguments)
