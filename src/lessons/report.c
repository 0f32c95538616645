#include "lessons/report.h"

#include "core/color.h"

#include <stdio.h>
#include <string.h>

static void close_to(Report *report, int depth) {
  for (; report->depth > depth; report->depth--) json_close(report->out, ']');
  if (depth < 2) report->block = BLOCK_NONE;
}

void report_begin(Report *report) {
  text_clear(&report->side);
  text_clear(&report->bench);
  text_clear(&report->overlay);
  report->out = &report->bench;
  report->depth = 0;
  report->block = BLOCK_NONE;
}

void report_close(Report *report) { close_to(report, 0); }

void report_release(Report *report) {
  text_release(&report->side);
  text_release(&report->bench);
  text_release(&report->overlay);
  text_release(&report->scratch);
}

const char *report_format(Report *report, const char *format, va_list arguments) {
  text_clear(&report->scratch);
  text_format_list(&report->scratch, format, arguments);
  return text_string(&report->scratch);
}

void report_tag(Report *report, const char *tag) {
  json_open(report->out, '[');
  json_string(report->out, tag);
  json_open(report->out, '{');
}

// The element stays open for its children.
static void open_element(Report *report, const char *tag, const char *name, const char *value) {
  report_tag(report, tag);
  if (value) json_string_field(report->out, name, value);
  json_close(report->out, '}');
}

static void end_with_text(Report *report, const char *text) {
  json_string(report->out, text);
  json_close(report->out, ']');
}

static void add_element(Report *report, const char *tag, const char *style, const char *text) {
  open_element(report, tag, "class", style);
  end_with_text(report, text);
}

static void move_to(Report *report, Place place) {
  close_to(report, 0);
  report->out = place == PLACE_SIDE      ? &report->side
                : place == PLACE_OVERLAY ? &report->overlay
                                         : &report->bench;
}

void report_card(Report *report, Place place, const char *format, ...) {
  REPORT_FORMAT(report, format, title);
  move_to(report, place);
  if (place == PLACE_OVERLAY) return;
  open_element(report, "section", "class", place == PLACE_WIDE ? "card wide" : "card");
  report->depth = 1;
  add_element(report, "h2", nullptr, title);
}

void report_raw(Report *report, Place place, const char *cards) {
  move_to(report, place);
  json_raw(report->out, cards);
}

void report_text(Report *report, const char *format, ...) {
  REPORT_FORMAT(report, format, text);
  close_to(report, 1);
  add_element(report, "p", nullptr, text);
}

void report_alert(Report *report, const char *format, ...) {
  REPORT_FORMAT(report, format, text);
  close_to(report, 1);
  add_element(report, "p", "alert", text);
}

void report_code(Report *report, const char *format, ...) {
  REPORT_FORMAT(report, format, text);
  close_to(report, 1);
  add_element(report, "pre", nullptr, text);
}

void report_open_block(Report *report, Block block, const char *tag) {
  close_to(report, 1);
  report_tag(report, tag);
  report->depth++;
  report->block = block;
}

static void continue_block(Report *report, Block block, const char *tag) {
  if (report->block == block) return;
  report_open_block(report, block, tag);
  json_close(report->out, '}');
}

static void add_swatch(Report *report, vec4s color) {
  open_element(report, "i", "data-swatch", css_color(color).text);
  json_close(report->out, ']');
}

void report_value(Report *report, const char *label, const char *format, ...) {
  REPORT_FORMAT(report, format, text);
  continue_block(report, BLOCK_VALUES, "dl");
  add_element(report, "dt", nullptr, label);
  add_element(report, "dd", nullptr, text);
}

void report_color(Report *report, const char *label, vec4s color) {
  continue_block(report, BLOCK_VALUES, "dl");
  add_element(report, "dt", nullptr, label);
  open_element(report, "dd", nullptr, nullptr);
  add_swatch(report, color);
  end_with_text(report, color_text(color).text);
}

void report_progress(Report *report, int done, int total) {
  close_to(report, 1);
  report_tag(report, "progress");
  json_number_field(report->out, "max", total);
  json_number_field(report->out, "value", done);
  json_string_field(report->out, "aria-label", "Progress");
  text_add(report->out, "}]");
}

void report_table(Report *report, const char *headings) {
  close_to(report, 1);
  continue_block(report, BLOCK_TABLE, "table");
  report_row(report, false);
  for (const char *heading = headings;; heading++) {
    char text[64];
    snprintf(text, sizeof text, "%.*s", (int)strcspn(heading, "|"), heading);
    add_element(report, *text ? "th" : "td", nullptr, text);
    heading += strcspn(heading, "|");
    if (!*heading) return;
  }
}

void report_row(Report *report, bool highlighted) {
  close_to(report, 2);
  open_element(report, "tr", "class", highlighted ? "chosen" : nullptr);
  report->depth++;
}

void report_cell(Report *report, const char *format, ...) {
  REPORT_FORMAT(report, format, text);
  add_element(report, "td", nullptr, text);
}

void report_swatch_cell(Report *report, vec4s color, const char *format, ...) {
  REPORT_FORMAT(report, format, text);
  open_element(report, "td", nullptr, nullptr);
  add_swatch(report, color);
  end_with_text(report, text);
}

// Leaves the attributes open.
static void open_button(Report *report, const char *name, const char *value) {
  if (report->depth == 3)
    open_element(report, "td", nullptr, nullptr);
  else
    continue_block(report, BLOCK_BUTTONS, "div");
  report_tag(report, "button");
  json_string_field(report->out, name, value);
}

static void close_button(Report *report, const char *label) {
  json_close(report->out, '}');
  end_with_text(report, label);
  if (report->depth == 3) json_close(report->out, ']');
}

void report_button(Report *report, const char *label, bool pressed, const char *patch_format, ...) {
  REPORT_FORMAT(report, patch_format, patch);
  open_button(report, "data-patch", patch);
  if (pressed) json_string_field(report->out, "aria-pressed", "true");
  close_button(report, label);
}

void report_download(Report *report, const char *label, const char *file_name, const char *recipe) {
  open_button(report, "data-download", recipe);
  json_string_field(report->out, "data-name", file_name);
  close_button(report, label);
}

void report_command(Report *report, const char *label, const char *command) {
  open_button(report, "data-command", command);
  close_button(report, label);
}

Phrase color_text(vec4s color) {
  Phrase phrase;
  const bool opaque = fabsf(color.w - 1) < 0.0005f;
  snprintf(phrase.text, sizeof phrase.text, opaque ? "%.3f %.3f %.3f" : "%.3f %.3f %.3f α %.3f",
           color.x, color.y, color.z, color.w);
  return phrase;
}

Phrase css_color(vec4s color) {
  Phrase phrase;
  snprintf(phrase.text, sizeof phrase.text, "#%02x%02x%02x", srgb_encode_byte(color.x),
           srgb_encode_byte(color.y), srgb_encode_byte(color.z));
  return phrase;
}

Phrase bytes_text(double bytes) {
  static const char *const units[] = {"bytes", "KiB", "MiB", "GiB"};
  int unit = 0;
  for (; bytes >= 1024 && unit < COUNT_OF(units) - 1; unit++) bytes /= 1024;
  Phrase phrase;
  snprintf(phrase.text, sizeof phrase.text, "%.4g %s", bytes, units[unit]);
  return phrase;
}
