// ASTC's integer sequences and their quantisation, from the Khronos Data Format Specification.
#include "formats/codecs/astc_integers.h"

#include <stdlib.h>

// How to stretch a trit or quint and its bits evenly: the digit times `factor`, plus a pattern
// of the plain bits, in which b is bit 1, c is bit 2, and so on.
typedef struct {
  int factor;
  const char *pattern;
} Stretch;

typedef struct {
  int base, bits; // There are base << bits levels.
  Stretch color, weight;
} Range;

static const Range ranges[ASTC_RANGES] = {
    {1, 1},
    {3, 0},
    {1, 2},
    {5, 0},
    {3, 1, {204, "0"}, {50, "0"}},
    {1, 3},
    {5, 1, {113, "0"}, {28, "0"}},
    {3, 2, {93, "b000b0bb0"}, {23, "b000b0b"}},
    {1, 4},
    {5, 2, {54, "b0000bb00"}, {13, "b0000b0"}},
    {3, 3, {44, "cb000cbcb"}, {11, "cb000cb"}},
    {1, 5},
    {5, 3, {26, "cb0000cbc"}},
    {3, 4, {22, "dcb000dcb"}},
    {1, 6},
    {5, 4, {13, "dcb0000dc"}},
    {3, 5, {11, "edcb000ed"}},
    {1, 7},
    {5, 5, {6, "edcb0000e"}},
    {3, 6, {5, "fedcb000f"}},
    {1, 8},
};

// A group of digits shares one packed number, whose bits are dealt out after each integer's own.
typedef struct {
  int size;
  int shares[5];
  uint8_t digits[256][5]; // By packed number.
  uint8_t packed[243];    // By the digits read as one number, the first lowest.
} Packing;

static unsigned slice(unsigned value, int high, int low) {
  return value >> low & ((2U << (high - low)) - 1);
}

static void unpack_trits(unsigned packed, uint8_t *trits) {
  unsigned rest = slice(packed, 4, 0);
  if (slice(packed, 4, 2) == 7) {
    rest = slice(packed, 7, 5) << 2 | slice(packed, 1, 0);
    trits[4] = trits[3] = 2;
  } else if (slice(packed, 6, 5) == 3) {
    trits[4] = 2;
    trits[3] = slice(packed, 7, 7);
  } else {
    trits[4] = slice(packed, 7, 7);
    trits[3] = slice(packed, 6, 5);
  }
  if (slice(rest, 1, 0) == 3) {
    trits[2] = 2;
    trits[1] = slice(rest, 4, 4);
    trits[0] = min_int((int)slice(rest, 3, 2), 2);
  } else {
    const bool both_two = slice(rest, 3, 2) == 3;
    trits[2] = both_two ? 2 : slice(rest, 4, 4);
    trits[1] = both_two ? 2 : slice(rest, 3, 2);
    trits[0] = slice(rest, 1, 0);
  }
}

static void unpack_quints(unsigned packed, uint8_t *quints) {
  unsigned rest = slice(packed, 4, 0);
  quints[2] = slice(packed, 6, 5);
  if (slice(packed, 2, 1) == 3) {
    if (slice(packed, 6, 5) == 0) {
      quints[2] = packed & 1 ? 4 : slice(packed, 4, 3);
      quints[1] = quints[0] = 4;
      return;
    }
    quints[2] = 4;
    rest = slice(packed, 4, 3) << 3 | slice(~packed, 6, 5) << 1 | (packed & 1);
  }
  const bool second_is_four = slice(rest, 2, 0) == 5;
  quints[1] = second_is_four ? 4 : slice(rest, 4, 3);
  quints[0] = second_is_four ? slice(rest, 4, 3) : slice(rest, 2, 0);
}

// For base 3 or 5.
static const Packing *packing_of(int base) {
  static Packing packings[2];
  Packing *packing = &packings[base == 5];
  if (packing->size) return packing;
  *packing = base == 3 ? (Packing){5, {2, 2, 1, 2, 1}} : (Packing){3, {3, 2, 2}};
  // The smallest spelling wins, since a short last group loses its top bits.
  for (int packed = base == 3 ? 255 : 127; packed >= 0; packed--) {
    (base == 3 ? unpack_trits : unpack_quints)((unsigned)packed, packing->digits[packed]);
    int number = 0;
    for (int i = packing->size - 1; i >= 0; i--)
      number = number * base + packing->digits[packed][i];
    packing->packed[number] = (uint8_t)packed;
  }
  return packing;
}

AstcBits astc_reverse(const AstcBits *bits) {
  AstcBits result = {.layout = bits->layout, .reversed = !bits->reversed};
  for (int half = 0; half < 2; half++) {
    uint64_t word;
    memcpy(&word, bits->bytes + 8 * half, sizeof word);
    word = __builtin_bswap64(word);
    word = (word >> 4 & 0x0f0f0f0f0f0f0f0f) | (word & 0x0f0f0f0f0f0f0f0f) << 4;
    word = (word >> 2 & 0x3333333333333333) | (word & 0x3333333333333333) << 2;
    word = (word >> 1 & 0x5555555555555555) | (word & 0x5555555555555555) << 1;
    memcpy(result.bytes + 8 - 8 * half, &word, sizeof word);
  }
  return result;
}

int astc_levels(int range) { return ranges[range].base << ranges[range].bits; }

int astc_sequence_bits(int count, int range) {
  const int base = ranges[range].base;
  return count * ranges[range].bits + (base == 3   ? (8 * count + 4) / 5
                                       : base == 5 ? (7 * count + 2) / 3
                                                   : 0);
}

int astc_color_range(int count, int available_bits) {
  for (int range = ASTC_RANGES - 1; range >= ASTC_LEAST_COLOR_RANGE; range--)
    if (astc_sequence_bits(count, range) <= available_bits) return range;
  return -1;
}

static BlockField run_at(const AstcBits *bits, int first, int count, unsigned value) {
  return (BlockField){.role = bits->reversed ? FIELD_INDEX : FIELD_ENDPOINT,
                      .first_bit = bits->reversed ? 128 - first - count : first,
                      .bit_count = count,
                      .value = value};
}

static const char *noun_of(const AstcBits *bits) { return bits->reversed ? "weight" : "value"; }

// Reads `group.count` integers that share a packed number, and returns the bit after them.
static int read_group(const AstcBits *bits, AstcSequence group, int first_index,
                      uint8_t *integers) {
  const Range *range = &ranges[group.range];
  const Packing *packing = packing_of(range->base);
  unsigned packed = 0;
  int end = group.first_bit;
  for (int i = 0, filled = 0; i < group.count; filled += packing->shares[i++]) {
    const unsigned both = astc_peek(bits, end, range->bits + packing->shares[i]);
    integers[i] = (uint8_t)(both & ((1U << range->bits) - 1));
    packed |= both >> range->bits << filled;
    end += range->bits + packing->shares[i];
  }
  for (int i = 0, at = group.first_bit; bits->layout && i < group.count; i++) {
    if (range->bits)
      layout_add_field(bits->layout, run_at(bits, at, range->bits, integers[i]), "%s %d, low bits",
                       noun_of(bits), first_index + i);
    layout_add_field(bits->layout, run_at(bits, at + range->bits, packing->shares[i], packed),
                     "%s of %ss %d to %d", range->base == 3 ? "trits" : "quints", noun_of(bits),
                     first_index, first_index + group.count - 1);
    at += range->bits + packing->shares[i];
  }
  for (int i = 0; i < group.count; i++) integers[i] |= packing->digits[packed][i] << range->bits;
  return end;
}

void astc_read_sequence(const AstcBits *bits, AstcSequence sequence, uint8_t *integers) {
  const Range range = ranges[sequence.range];
  int at = sequence.first_bit;
  if (range.base == 1) {
    for (int i = 0; i < sequence.count; i++, at += range.bits) {
      integers[i] = (uint8_t)astc_peek(bits, at, range.bits);
      if (bits->layout)
        layout_add_field(bits->layout, run_at(bits, at, range.bits, integers[i]), "%s %d",
                         noun_of(bits), i);
    }
    return;
  }
  const int size = packing_of(range.base)->size;
  for (int i = 0; i < sequence.count; i += size)
    at = read_group(bits, (AstcSequence){at, min_int(size, sequence.count - i), sequence.range}, i,
                    integers + i);
}

void astc_write_sequence(AstcBits *bits, AstcSequence sequence, const uint8_t *integers) {
  const Range range = ranges[sequence.range];
  int at = sequence.first_bit;
  if (range.base == 1) {
    for (int i = 0; i < sequence.count; i++, at += range.bits)
      astc_put(bits, at, range.bits, integers[i]);
    return;
  }
  const Packing *packing = packing_of(range.base);
  for (int first = 0; first < sequence.count; first += packing->size) {
    const int count = min_int(packing->size, sequence.count - first);
    int number = 0;
    for (int i = count - 1; i >= 0; i--)
      number = number * range.base + (integers[first + i] >> range.bits);
    unsigned packed = packing->packed[number];
    for (int i = 0; i < count; packed >>= packing->shares[i++]) {
      const unsigned low = integers[first + i] & ((1U << range.bits) - 1);
      astc_put(bits, at, range.bits + packing->shares[i], packed << range.bits | low);
      at += range.bits + packing->shares[i];
    }
  }
}

// Stretches an integer over `width` bits.
static int unquantize(int integer, const Range *range, Stretch stretch, int width) {
  if (range->base == 1) {
    int repeated = 0;
    for (int shift = width - range->bits; shift > -range->bits; shift -= range->bits)
      repeated |= integer << 8 >> (8 - shift);
    return repeated;
  }
  int pattern = 0;
  for (const char *letter = stretch.pattern; *letter; letter++)
    pattern = pattern << 1 | (*letter != '0' && (integer >> (*letter - 'a') & 1));
  // The lowest bit mirrors the value into the upper half.
  const int mirror = integer & 1 ? (2 << width) - 1 : 0;
  const int stretched = ((integer >> range->bits) * stretch.factor + pattern) ^ mirror;
  return (mirror & 1 << (width - 1)) | stretched >> 2;
}

static void find_nearest_integers(AstcScale *scale, int levels) {
  for (int value = 0; value < 256; value++) {
    int nearest = 0;
    for (int integer = 1; integer < levels; integer++)
      if (abs(scale->value_of[integer] - value) < abs(scale->value_of[nearest] - value))
        nearest = integer;
    scale->nearest_integer[value] = (uint8_t)nearest;
  }
}

const AstcScale *astc_color_scale(int range) {
  static AstcScale scales[ASTC_RANGES];
  AstcScale *scale = &scales[range];
  if (scale->value_of[1]) return scale;
  for (int integer = 0; integer < astc_levels(range); integer++)
    scale->value_of[integer] = (uint8_t)unquantize(integer, &ranges[range], ranges[range].color, 8);
  find_nearest_integers(scale, astc_levels(range));
  return scale;
}

const AstcScale *astc_weight_scale(int range) {
  static AstcScale scales[ASTC_WEIGHT_RANGES];
  AstcScale *scale = &scales[range];
  if (scale->value_of[1]) return scale;
  const Range *form = &ranges[range];
  for (int integer = 0; integer < astc_levels(range); integer++) {
    if (form->bits) {
      const int value = unquantize(integer, form, form->weight, 6);
      scale->value_of[integer] = (uint8_t)(value + (value > 32));
    } else {
      scale->value_of[integer] = (uint8_t)(64 * integer / (form->base - 1));
    }
  }
  find_nearest_integers(scale, astc_levels(range));
  return scale;
}
