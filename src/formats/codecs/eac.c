// EAC words, from the Khronos Data Format Specification's chapter on ETC2.
#include "formats/codecs/eac.h"

#include "formats/codecs/etc.h"

#include <limits.h>

#define BASE_BITS WORD_BITS(63, 56)
#define MULTIPLIER_BITS WORD_BITS(55, 52)
#define TABLE_BITS WORD_BITS(51, 48)

#define OFFSETS(a, b, c, d) {-(a), -(b), -(c), -(d), (a) - 1, (b) - 1, (c) - 1, (d) - 1}
static const i16x8 offset_tables[16] = {
    OFFSETS(3, 6, 9, 15), OFFSETS(3, 7, 10, 13), OFFSETS(2, 5, 8, 13), OFFSETS(2, 4, 6, 13),
    OFFSETS(3, 6, 8, 12), OFFSETS(3, 7, 9, 11),  OFFSETS(4, 7, 8, 11), OFFSETS(3, 5, 8, 11),
    OFFSETS(2, 6, 8, 10), OFFSETS(2, 5, 8, 10),  OFFSETS(2, 4, 8, 10), OFFSETS(2, 5, 7, 10),
    OFFSETS(3, 4, 7, 10), OFFSETS(1, 2, 3, 10),  OFFSETS(4, 6, 8, 9),  OFFSETS(3, 5, 7, 9)};
enum { LOWEST_INDEX = 3, HIGHEST_INDEX = 7, FINEST_TABLE = 13 };

typedef struct {
  int base, multiplier, table;
} Header;

// The 11-bit forms count base and multiplier in eighths, and keep multiplier 0 for single steps.
static int unit_of(EacKind kind) { return kind == EAC_ALPHA ? 1 : 8; }

static int step_of(int multiplier, EacKind kind) {
  return kind == EAC_ALPHA ? multiplier : max_int(8 * multiplier, 1);
}

static i16x8 palette_of(Header header, EacKind kind) {
  const int16_t center = (int16_t)(header.base * unit_of(kind) + (kind == EAC_UNSIGNED ? 4 : 0));
  const i16x8 values =
      center + offset_tables[header.table] * (int16_t)step_of(header.multiplier, kind);
  const i16x8 zero = {};
  return shorts_min(shorts_max(values, zero + (int16_t)eac_bottom(kind)),
                    zero + (int16_t)eac_top(kind));
}

static int index_shift(int texel) { return 45 - 3 * etc_index_bit(texel); }

static void describe_indices(BlockWord word, EacKind kind, int channel, const char *name,
                             i16x8 palette) {
  BlockRamp *ramp = layout_add_ramp(word.layout, 1U << channel, "%s", name);
  ramp->color_count = 8;
  for (int i = 0; i < 8; i++) {
    ramp->colors[i] = v4(0, 0, 0, 1);
    ramp->colors[i].raw[channel] = (float)palette[i] / (float)eac_top(kind);
  }
  ramp->endpoints[0] = ramp->colors[LOWEST_INDEX];
  ramp->endpoints[1] = ramp->colors[HIGHEST_INDEX];
  for (int texel = 0; texel < 16; texel++)
    ramp->indices[texel] = (int8_t)WORD_FIELD(word, WORD_BITS(2, 0) << index_shift(texel),
                                              FIELD_INDEX, "%s index %d", name, texel);
}

void eac_decode(BlockWord word, EacKind kind, int channel, int16_t values[16]) {
  static const char *const channel_names[] = {"red", "green", "blue", "alpha"};
  const char *name = channel_names[channel];
  Header header;
  header.base = (int)WORD_FIELD(word, BASE_BITS, FIELD_ENDPOINT, "%s base", name);
  header.multiplier = (int)WORD_FIELD(word, MULTIPLIER_BITS, FIELD_MODIFIER, "%s multiplier", name);
  header.table = (int)WORD_FIELD(word, TABLE_BITS, FIELD_MODIFIER, "%s table", name);
  // -128 counts as -127, so that the range is the same either side of zero.
  if (kind == EAC_SIGNED) header.base = max_int((header.base ^ 128) - 128, -127);
  const i16x8 palette = palette_of(header, kind);
  int16_t entries[8];
  memcpy(entries, &palette, sizeof entries);
  for (int texel = 0; texel < 16; texel++)
    values[texel] = entries[word.bits >> index_shift(texel) & 7];
  if (!word.layout) return;
  describe_indices(word, kind, channel, name, palette);
  if (kind == EAC_ALPHA) return;
  layout_add_mode(word.layout, "%s%s is its base plus %d/%d times an offset from table %d",
                  channel ? "; " : "", name, step_of(header.multiplier, kind), eac_top(kind),
                  header.table);
}

// Each texel's distance from the nearest entry times 8, plus that entry's index.
static i16x8 nearest_entries(i16x8 values, i16x8 palette) {
  i16x8 nearest = (i16x8){} + INT16_MAX;
  for (int16_t i = 0; i < 8; i++) {
    const i16x8 gap = values - palette[i];
    nearest = shorts_min(nearest, shorts_max(gap, -gap) * 8 + i);
  }
  return nearest;
}

typedef struct {
  i16x8 values[2];
  EacKind kind;
  Header best;
  int best_error;
} Search;

static void try_header(Search *search, Header header) {
  const i16x8 palette = palette_of(header, search->kind);
  i32x4 squares = {};
  for (int half = 0; half < 2; half++) {
    const i32x4 pairs = (i32x4)(nearest_entries(search->values[half], palette) >> 3);
    squares += (pairs & 0xffff) * (pairs & 0xffff) + (pairs >> 16) * (pairs >> 16);
  }
  const int error = squares[0] + squares[1] + squares[2] + squares[3];
  if (error >= search->best_error) return;
  search->best = header;
  search->best_error = error;
}

static int clamp_base(int base, EacKind kind) {
  return kind == EAC_SIGNED ? clamp_int(base, -127, 127) : clamp_int(base, 0, 255);
}

// Stretches a table over the values' range, and tries the headers within `reach` of that.
static void try_table(Search *search, int table, int low, int high, int reach) {
  const EacKind kind = search->kind;
  const int unit = unit_of(kind);
  const int span =
      unit * (offset_tables[table][HIGHEST_INDEX] - offset_tables[table][LOWEST_INDEX]);
  // Encoders may not give alpha a multiplier of 0.
  const int least = kind == EAC_ALPHA;
  const int likeliest = clamp_int((high - low + span / 2) / span, least, 15);
  for (int multiplier = max_int(likeliest - reach, least);
       multiplier <= min_int(likeliest + reach, 15); multiplier++) {
    // The offsets are centred on -1/2.
    const int twice_center = low + high + step_of(multiplier, kind);
    const int base = (twice_center + (kind == EAC_SIGNED ? unit : 0)) >> (unit == 8 ? 4 : 1);
    for (int nudge = -2 * reach; nudge <= 2 * reach; nudge++)
      try_header(search, (Header){clamp_base(base + nudge, kind), multiplier, table});
  }
}

uint64_t eac_encode(const int16_t values[16], EacKind kind, bool best) {
  Search search = {.kind = kind, .best_error = INT_MAX};
  memcpy(search.values, values, sizeof search.values);
  int low = values[0], high = values[0];
  for (int texel = 1; texel < 16; texel++) {
    low = min_int(low, values[texel]);
    high = max_int(high, values[texel]);
  }
  // Only the finest table can leave the base as it is, so it goes first and suits a flat block.
  for (int i = 0; i < 16 && search.best_error; i++)
    try_table(&search, (FINEST_TABLE + i) % 16, low, high, best);
  if (search.best_error && !best) try_table(&search, search.best.table, low, high, 1);

  uint64_t bits = word_scatter((uint8_t)search.best.base, BASE_BITS) |
                  word_scatter((uint64_t)search.best.multiplier, MULTIPLIER_BITS) |
                  word_scatter((uint64_t)search.best.table, TABLE_BITS);
  for (int half = 0; half < 2; half++) {
    const i16x8 nearest = nearest_entries(search.values[half], palette_of(search.best, kind));
    for (int i = 0; i < 8; i++) bits |= (uint64_t)(nearest[i] & 7) << index_shift(8 * half + i);
  }
  return bits;
}
