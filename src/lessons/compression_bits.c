// A block's bits, coloured by field. Each can be pressed.
#include "lessons/compression_block.h"

#include <stdio.h>
#include <string.h>

enum { PER_ROW = 32, CELL = 25, ROW_HEIGHT = 58, MARGIN = 30 };

static const char *const role_names[] = {"mode",     "partition", "endpoint",
                                         "modifier", "index",     "unused"};
static const char *const role_colors[] = {"#ae3ec9", "#a9713c", "#0c8599",
                                          "#e67700", "#7048e8", GREY};

// ETC and EAC put a number's high byte first, and the others its low byte.
static bool is_big_endian(const BlockCodec *codec) { return codec->name[0] == 'e'; }

// Each row is 32 bits, ordered so that a field's highest bit is on its left.
static int bit_at(const BlockCodec *codec, int row, int place) {
  return PER_ROW * row + (is_big_endian(codec) ? place ^ 7 : PER_ROW - 1 - place);
}

// As the format's specification counts it, or back.
static int bit_number(const BlockCodec *codec, int bit) {
  return is_big_endian(codec) ? 8 * (codec->block_bytes - 1 - bit / 8) + bit % 8 : bit;
}

static bool bit_is_set(const uint8_t *bytes, int bit) { return bytes[bit / 8] >> bit % 8 & 1; }

static const BlockField *field_of(const BlockLayout *layout, int bit) {
  static const BlockField none = {"unused", FIELD_UNUSED};
  for (const BlockField *field = layout->fields; field < layout->fields + layout->field_count;
       field++)
    if (bit >= field->first_bit && bit < field->first_bit + field->bit_count) return field;
  return &none;
}

static const char *color_of(const BlockField *field) {
  static const char *const words[] = {"red", "green", "blue"};
  if (field->role != FIELD_ENDPOINT) return role_colors[field->role];
  for (int i = 0; i < 3; i++)
    if (strstr(field->name, words[i])) return channel_inks[i];
  // ETC and BC4 name a channel by its letter. PVRTC's "B" is an endpoint.
  for (int i = 0; i < 3 && !strstr(field->name, "alpha"); i++)
    if (field->name[0] == "RGB"[i] || field->name[0] == "rgb"[i]) return channel_inks[i];
  return role_colors[FIELD_ENDPOINT];
}

// A name that cannot fit loses what qualifies it, and then its first words.
static Phrase short_name(const char *name, size_t room) {
  static const char *const qualifiers[] = {" (", ", ", " of ", " from ", " - "};
  Phrase whole, phrase;
  snprintf(whole.text, sizeof whole.text, "%s", name);
  for (int i = 0; i < COUNT_OF(qualifiers) && strlen(whole.text) > room; i++) {
    char *qualifier = strstr(whole.text, qualifiers[i]);
    if (qualifier) *qualifier = '\0';
  }
  const char *rest = whole.text;
  while (strlen(rest) > room && strchr(rest, ' ')) rest = strchr(rest, ' ') + 1;
  snprintf(phrase.text, sizeof phrase.text, "%.*s", (int)room, rest);
  return phrase;
}

static vec2s cell_corner(int row, int place) {
  return v2((float)(MARGIN + place * CELL), (float)(2 + row * ROW_HEIGHT));
}

static void draw_field(Report *report, const BlockField *field, vec2s corner, int bits) {
  const float width = (float)(bits * CELL);
  const vec2s inset = v2(corner.x + 1.5f, corner.y), size = v2(width - 3, CELL);
  figure_rect(report, inset, size, (Ink){.fill = color_of(field), .opacity = 0.3f});
  figure_rect(report, inset, size, (Ink){.stroke = color_of(field), .width = 1.5f});
  const float middle = corner.x + width / 2;
  figure_label(report, v2(middle, corner.y + CELL + 8), (Font){.size = 10}, "%s",
               short_name(field->name, (size_t)(width / 6) + 1).text);
  figure_label(report, v2(middle, corner.y + CELL + 20), (Font){color_of(field), 11, .mono = true},
               "%u", field->value);
}

static void draw_row(const BlockReading *reading, int row, Report *report) {
  const BlockCodec *codec = reading->block->codec;
  for (int first = 0, end = 0; first < PER_ROW; first = end) {
    const BlockField *field = field_of(&reading->layout, bit_at(codec, row, first));
    while (end < PER_ROW &&
           same_text(field_of(&reading->layout, bit_at(codec, row, end))->name, field->name))
      end++;
    draw_field(report, field, cell_corner(row, first), end - first);
  }
  for (int place = 0; place < PER_ROW; place++) {
    const int bit = bit_at(codec, row, place);
    const vec2s centre = glms_vec2_adds(cell_corner(row, place), CELL / 2.0f);
    const bool flipped = bit_is_set(reading->block->flips, bit);
    if (flipped) figure_circle(report, centre, 10, (Ink){.fill = ORANGE});
    figure_label(report, centre, (Font){flipped ? "#fff" : INK, 15, .mono = true}, "%d",
                 bit_is_set(reading->bytes, bit));
  }
  const float y = cell_corner(row, 0).y + CELL / 2.0f;
  figure_label(report, v2(MARGIN - 5, y), (Font){GREY, 10, ANCHOR_END}, "%d",
               bit_number(codec, bit_at(codec, row, 0)));
  figure_label(report, v2(MARGIN + PER_ROW * CELL + 5, y), (Font){GREY, 10, ANCHOR_START}, "%d",
               bit_number(codec, bit_at(codec, row, PER_ROW - 1)));
}

static void draw_totals(const BlockLayout *layout, float y, Report *report) {
  float x = MARGIN + 2;
  for (int role = 0; role < COUNT_OF(role_names); role++) {
    const char *inks[4];
    int bits = 0, ink_count = 0;
    for (const BlockField *field = layout->fields; field < layout->fields + layout->field_count;
         field++) {
      if ((int)field->role != role) continue;
      bits += field->bit_count;
      int known = 0;
      while (known < ink_count && inks[known] != color_of(field)) known++;
      if (known == ink_count) inks[ink_count++] = color_of(field);
    }
    if (!bits) continue;
    for (int i = 0; i < ink_count; i++, x += 7)
      figure_rect(report, v2(x, y - 5), v2(7, 10), (Ink){.fill = inks[i]});
    figure_label(report, v2(x + 5, y), (Font){.anchor = ANCHOR_START}, "%d %s bit%s", bits,
                 role_names[role], bits == 1 ? "" : "s");
    x += 122;
  }
}

static void list_flips(const BlockReading *reading, Report *report) {
  Text list = {};
  for (int bit = 0; bit < 8 * reading->block->codec->block_bytes; bit++)
    if (bit_is_set(reading->block->flips, bit))
      text_format(&list, "%sbit %d (%s)", list.length ? ", " : "",
                  bit_number(reading->block->codec, bit), field_of(&reading->layout, bit)->name);
  report_text(report, "Flipped: %s. The size, the PSNR and saved files leave flips out.",
              text_string(&list));
  report_button(report, "Undo the flips", false, "flips=");
  text_release(&list);
}

void block_bits_card(const BlockReading *reading, Report *report) {
  const OpenBlock *block = reading->block;
  const int bits = 8 * block->codec->block_bytes, rows = bits / PER_ROW;
  const float height = (float)(rows * ROW_HEIGHT);
  report_card(report, PLACE_WIDE, "The %d bits of block (%d, %d): press one to flip it", bits,
              block->column, block->row);
  report_figure(report, v2(2 * MARGIN + PER_ROW * CELL, height + 18),
                "The block's bits, coloured by field, with each field's name and value");
  for (int row = 0; row < rows; row++) draw_row(reading, row, report);
  draw_totals(&reading->layout, height + 8, report);
  figure_region(report, "bit", v2(MARGIN, 0), v2(PER_ROW * CELL, height), v2(CELL, ROW_HEIGHT),
                "Flip a bit");
  report_text(report, "%s: %s.", block->codec->title, reading->layout.mode);
  if (block->flipped) list_flips(reading, report);
}

// Such as "0–4, 9": the runs of the specification's bit numbers that a field has.
static void add_bit_ranges(const BlockReading *reading, const BlockField *field, Text *out) {
  const BlockCodec *codec = reading->block->codec;
  const int bits = 8 * codec->block_bytes;
  int first = -1;
  for (int number = 0; number <= bits; number++) {
    const bool belongs =
        number < bits &&
        same_text(field_of(&reading->layout, bit_number(codec, number))->name, field->name);
    if (belongs && first < 0) first = number;
    if (belongs || first < 0) continue;
    text_format(out, "%s%d", out->length ? ", " : "", first);
    if (number - 1 > first) text_format(out, "–%d", number - 1);
    first = -1;
  }
}

void block_fields_card(const BlockReading *reading, Report *report) {
  const BlockField *fields = reading->layout.fields;
  report_card(report, PLACE_BENCH, "Its fields, apart from the indices");
  report_table(report, "Field|Bits|Value");
  for (const BlockField *field = fields; field < fields + reading->layout.field_count; field++) {
    const BlockField *first = fields;
    while (!same_text(first->name, field->name)) first++;
    if (first != field || field->role == FIELD_INDEX || field->role == FIELD_UNUSED) continue;
    Text ranges = {};
    add_bit_ranges(reading, field, &ranges);
    report_row(report, false);
    report_cell(report, "%s", field->name);
    report_cell(report, "%s", text_string(&ranges));
    report_cell(report, "%u", field->value);
    text_release(&ranges);
  }
}

void block_flip_at(const OpenBlock *block, vec2s at, Text *patch) {
  const int bits = 8 * block->codec->block_bytes;
  const int row = (int)glm_clamp(at.y / ROW_HEIGHT, 0, (float)bits / PER_ROW - 1);
  const int pressed = bit_at(block->codec, row, (int)glm_clamp((at.x - MARGIN) / CELL, 0, 31));
  text_add(patch, "&flips=");
  const char *separator = "";
  for (int bit = 0; bit < bits; bit++) {
    if (bit_is_set(block->flips, bit) == (bit == pressed)) continue;
    text_format(patch, "%s%d", separator, bit);
    separator = ",";
  }
}
