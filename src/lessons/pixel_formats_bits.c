#include "lessons/pixel_formats_bits.h"

#include <math.h>

enum { CELL = 26, ROW_HEIGHT = 84, BITS_A_ROW = 32, MARGIN = 4, SHARED_EXPONENT_AT = 27 };

static const char *const channel_names[] = {"red", "green", "blue", "alpha"};
static const char *const channel_colors[] = {"#fa5252", GREEN, BLUE, GREY};

static const char *name_of(const PixelFormat *format, int channel) {
  return format->luminance && channel == 0 ? "luminance" : channel_names[channel];
}

static bool is_packed(const PixelFormat *format) { return format->channels[0].bit_count % 8; }

// Each number is drawn from its top bit down. A packed texel is one number, and otherwise each
// channel is one, in the order of memory. Gives the top left of a bit's cell.
static vec2s bit_corner(const PixelFormat *format, int bit) {
  const int width = is_packed(format) ? 8 * format->bytes : format->channels[0].bit_count;
  const int place = bit / width * width + width - 1 - bit % width;
  const int row = place / BITS_A_ROW;
  return v2((float)(MARGIN + place % BITS_A_ROW * CELL), (float)(row * ROW_HEIGHT + 22));
}

typedef struct {
  ChannelBits bits;
  const char *name, *color;
  int exponent_bits, mantissa_bits; // Zero unless it is a float.
} Span;

static void draw_span(Report *report, const PixelFormat *format, Span span) {
  const int count = span.bits.bit_count;
  const vec2s corner = bit_corner(format, span.bits.first_bit + count - 1);
  const vec2s size = v2((float)(count * CELL), CELL + 4);
  figure_rect(report, corner, size, (Ink){.fill = span.color, .opacity = 0.25f});
  if (span.exponent_bits)
    figure_rect(
        report,
        bit_corner(format, span.bits.first_bit + span.mantissa_bits + span.exponent_bits - 1),
        v2((float)(span.exponent_bits * CELL), size.y),
        (Ink){.fill = span.color, .opacity = 0.35f});
  figure_rect(report, v2(corner.x + 1, corner.y), v2(size.x - 2, size.y),
              (Ink){.stroke = span.color, .width = 1.5f});
  const vec2s above = v2(corner.x + size.x / 2, corner.y - 12);
  if (span.exponent_bits)
    figure_label(report, above, (Font){.size = 14}, "%s: %sexponent, mantissa", span.name,
                 count >= 16 ? "sign, " : "");
  else
    figure_label(report, above, (Font){.size = 14}, "%.*s", count > 2 ? 16 : 1, span.name);
}

static int exponent_bits_of(int bit_count) { return bit_count == 32 ? 8 : 5; }

static int mantissa_bits_of(int bit_count) {
  return bit_count - exponent_bits_of(bit_count) - (bit_count >= 16);
}

void texel_bits_figure(Report *report, const PixelFormat *format, const uint8_t *texel) {
  const int bits = 8 * format->bytes, rows = (bits + BITS_A_ROW - 1) / BITS_A_ROW;
  report_figure(
      report,
      v2((float)(min_int(bits, BITS_A_ROW) * CELL + 2 * MARGIN), (float)(rows * ROW_HEIGHT)),
      "The texel's bits, grouped by channel and by byte");
  for (int i = 0; i < 4; i++) {
    Span span = {format->channels[i], name_of(format, i),
                 format->luminance ? GREY : channel_colors[i]};
    if (!span.bits.bit_count) continue;
    if (format->number == NUMBER_FLOAT) {
      span.exponent_bits = exponent_bits_of(span.bits.bit_count);
      span.mantissa_bits = mantissa_bits_of(span.bits.bit_count);
    }
    draw_span(report, format, span);
  }
  if (format->number == NUMBER_SHARED_EXPONENT)
    draw_span(report, format, (Span){{SHARED_EXPONENT_AT, 5}, "exponent", ORANGE});
  for (int bit = 0; bit < bits; bit++)
    figure_label(report, glms_vec2_add(bit_corner(format, bit), v2(CELL / 2.f, CELL / 2.f + 2)),
                 (Font){.size = 17, .mono = true}, "%d", texel[bit / 8] >> bit % 8 & 1);
  for (int byte = 0; byte < format->bytes; byte++) {
    const vec2s left = glms_vec2_add(bit_corner(format, 8 * byte + 7), v2(3, CELL + 10));
    figure_line(report, left, v2(left.x + 8 * CELL - 6, left.y), (Ink){.stroke = GREY});
    figure_label(report, v2(left.x + 4 * CELL - 3, left.y + 11), (Font){.size = 13, .mono = true},
                 "byte %d = 0x%02X", byte, texel[byte]);
  }
}

static void add_float_working(Report *report, uint32_t code, int bit_count) {
  const int exponent_bits = exponent_bits_of(bit_count),
            mantissa_bits = mantissa_bits_of(bit_count);
  const int exponent = (int)(code >> mantissa_bits & ((1U << exponent_bits) - 1));
  const uint32_t steps = 1U << mantissa_bits;
  // An exponent of 0 counts as 1, and drops the leading 1.
  report_cell(report, "%s(%d + %u / %u) × 2^(%d − %d)",
              code >> mantissa_bits >> exponent_bits ? "−" : "", exponent != 0, code & (steps - 1),
              steps, max_int(exponent, 1), (1 << (exponent_bits - 1)) - 1);
}

static void add_working(Report *report, const PixelFormat *format, const uint8_t *texel,
                        int channel) {
  const int bit_count = format->channels[channel].bit_count;
  const double code = (double)pixel_integer(format, texel, channel);
  if (format->number == NUMBER_FLOAT)
    add_float_working(report, pixel_code(format, texel, channel), bit_count);
  else if (format->number == NUMBER_SHARED_EXPONENT)
    report_cell(report, "%.0f / 512 × 2^(%d − 15)", code, texel[3] >> SHARED_EXPONENT_AT % 8);
  else if (pixel_format_is_integer(format))
    report_cell(report, "%.0f, as it is", code);
  else
    report_cell(report, "%.0f / %.0f", code,
                exp2(bit_count - (format->number == NUMBER_SNORM)) - 1);
}

void texel_bits_table(Report *report, const PixelFormat *format, const uint8_t *texel) {
  const vec4s value = pixel_unpack(format, texel);
  report_table(report, "Channel|Bits|Read as|Number");
  for (int i = 0; i < 4; i++) {
    const int bit_count = format->channels[i].bit_count;
    report_row(report, false);
    report_cell(report, "%s", channel_names[i]);
    report_cell(report, "%d", bit_count);
    if (bit_count)
      add_working(report, format, texel, i);
    else
      report_cell(report, "%s", format->luminance && i < 3 ? "the same as red" : "absent");
    const bool whole = bit_count && pixel_format_is_integer(format);
    report_cell(report, "%.5g", whole ? (double)pixel_integer(format, texel, i) : value.raw[i]);
  }
}
