// ETC1 and ETC2 colour words, from the Khronos Data Format Specification's chapters on them.
#include "formats/codecs/etc.h"

static const char channel_letters[] = "RGB";

// The four packed texels that each half of the block chooses between.
typedef struct {
  i32x4 halves[2];
  bool stacked; // The halves are top and bottom, rather than left and right.
} Palettes;

static EtcMode mode_of(uint64_t bits, EtcKind kind) {
  if (kind != ETC_PUNCH_THROUGH && !(bits & ETC_DIFFERENTIAL_BIT)) return ETC_INDIVIDUAL;
  if (etc_overflows(bits, 0)) return ETC_T;
  if (etc_overflows(bits, 1)) return ETC_H;
  return etc_overflows(bits, 2) ? ETC_PLANAR : ETC_DIFFERENTIAL;
}

// Repeating a value's top bits below it stretches it to 0...255.
static int widen(unsigned value, int bits) {
  return (int)(value << (8 - bits) | value >> (2 * bits - 8));
}

// Four opaque texels: the colour with each offset added to red, green and blue alike.
static i32x4 brighten(i32x4 color, i32x4 offsets) {
  return lanes_clamp(color[0] + offsets, 0, 255) | lanes_clamp(color[1] + offsets, 0, 255) << 8 |
         lanes_clamp(color[2] + offsets, 0, 255) << 16 | ~0xffffff;
}

// ETC1's two modes: each half has a base colour, and a table of steps in brightness.
static Palettes read_halves(BlockWord word, EtcMode mode, bool has_holes) {
  i32x4 bases[2] = {};
  for (int channel = 0; channel < 3; channel++) {
    const int low = 56 - 8 * channel;
    const char letter = channel_letters[channel];
    if (mode == ETC_INDIVIDUAL) {
      bases[0][channel] =
          widen(WORD_FIELD(word, WORD_BITS(7, 4) << low, FIELD_ENDPOINT, "%c1", letter), 4);
      bases[1][channel] =
          widen(WORD_FIELD(word, WORD_BITS(3, 0) << low, FIELD_ENDPOINT, "%c2", letter), 4);
    } else {
      const unsigned base = WORD_FIELD(word, WORD_BITS(7, 3) << low, FIELD_ENDPOINT, "%c1", letter);
      const unsigned delta =
          WORD_FIELD(word, WORD_BITS(2, 0) << low, FIELD_MODIFIER, "%c delta", letter);
      bases[0][channel] = widen(base, 5);
      bases[1][channel] = widen(base + etc_signed_delta(delta), 5);
    }
  }
  Palettes palettes = {.stacked = WORD_FIELD(word, ETC_FLIP_BIT, FIELD_PARTITION, "flip")};
  for (int half = 0; half < 2; half++) {
    const unsigned table =
        WORD_FIELD(word, ETC_TABLE_BITS(half), FIELD_MODIFIER, "table %d", half + 1);
    const int small = has_holes ? 0 : etc_steps[table][0], large = etc_steps[table][1];
    palettes.halves[half] = brighten(bases[half], (i32x4){small, large, -small, -large});
  }
  return palettes;
}

i32x4 etc_paint_colors(EtcMode mode, const i32x4 colors[2], int distance_index) {
  static const int distances[8] = {3, 6, 11, 16, 23, 32, 41, 64};
  const i32x4 signs = mode == ETC_T ? (i32x4){0, 1, 0, -1} : (i32x4){1, -1, 1, -1};
  const i32x4 from_first = mode == ETC_T ? (i32x4){-1, 0, 0, 0} : (i32x4){-1, -1, 0, 0};
  const i32x4 offsets = signs * distances[distance_index];
  return lanes_select(from_first, brighten(colors[0], offsets), brighten(colors[1], offsets));
}

// T and H modes: any texel may take either of two hues.
static Palettes read_paints(BlockWord word, EtcMode mode) {
  const EtcFields *fields = &etc_fields[mode];
  i32x4 colors[2] = {};
  for (int i = 0; i < 2; i++)
    for (int channel = 0; channel < 3; channel++)
      colors[i][channel] = widen(WORD_FIELD(word, fields->colors[i][channel], FIELD_ENDPOINT,
                                            "%c%d", channel_letters[channel], i + 1),
                                 4);
  int distance = (int)WORD_FIELD(word, fields->distance, FIELD_MODIFIER, "distance");
  if (mode == ETC_H) distance = 2 * distance + etc_colors_descend(colors);
  const i32x4 paints = etc_paint_colors(mode, colors, distance);
  return (Palettes){.halves = {paints, paints}};
}

// Planar mode has no indices: it gives the colours at (0, 0), (4, 0) and (0, 4) of a gradient.
static void decode_planar(BlockWord word, uint32_t *tile) {
  static const char *const names[] = {"origin", "horizontal", "vertical"};
  i32x4 corners[3];
  for (int i = 0; i < 3; i++) {
    corners[i] = lanes_of(255);
    for (int channel = 0; channel < 3; channel++)
      corners[i][channel] =
          widen(WORD_FIELD(word, etc_fields[ETC_PLANAR].colors[i][channel], FIELD_ENDPOINT, "%c %s",
                           channel_letters[channel], names[i]),
                channel == 1 ? 7 : 6);
  }
  const i32x4 across = corners[1] - corners[0], down = corners[2] - corners[0];
  for (int y = 0; y < 4; y++)
    for (int x = 0; x < 4; x++)
      *tile++ = texel_pack(lanes_clamp((x * across + y * down + 4 * corners[0] + 2) >> 2, 0, 255));
  if (!word.layout) return;
  BlockRamp *ramp = layout_add_ramp(word.layout, 7, "gradient corners");
  for (int i = 0; i < 3; i++) ramp->colors[ramp->color_count++] = texel_fractions(corners[i]);
  ramp->endpoints[0] = ramp->colors[1];
  ramp->endpoints[1] = ramp->colors[2];
}

// Looks up a row of four texels at a time.
static void paint(uint32_t indices, const Palettes *palettes, i32x4 *rows) {
  for (int y = 0; y < 4; y++) {
    const i32x4 bit = (i32x4){1, 1 << 4, 1 << 8, 1 << 12} << y;
    const i32x4 low = (bit & (int)indices) == bit, high = (bit & (int)(indices >> 16)) == bit;
    const i32x4 left = palettes->halves[palettes->stacked ? y / 2 : 0];
    const i32x4 right = palettes->halves[palettes->stacked ? y / 2 : 1];
#define ENTRY(index) __builtin_shufflevector(left, right, index, index, 4 + (index), 4 + (index))
    rows[y] = lanes_select(high, lanes_select(low, ENTRY(3), ENTRY(2)),
                           lanes_select(low, ENTRY(1), ENTRY(0)));
#undef ENTRY
  }
}

static void describe_mode(BlockWord word, EtcKind kind, EtcMode mode) {
  static const char *const sentences[] = {
      [ETC_T] = "T mode, because red plus its delta overflows: one colour, and three shades of "
                "another",
      [ETC_H] = "H mode, because green plus its delta overflows: two shades each of two colours",
      [ETC_PLANAR] = "planar mode, because blue plus its delta overflows: a gradient through three "
                     "colours",
      [ETC_DIFFERENTIAL] = "differential mode: a 5-bit colour for one half, and a 3-bit delta to "
                           "the other's",
      [ETC_INDIVIDUAL] = "individual mode, because the diff bit is 0: a 4-bit colour for each half",
  };
  layout_add_mode(word.layout, "%s", sentences[mode]);
  word_describe(word, ETC_DIFFERENTIAL_BIT, FIELD_MODE,
                kind == ETC_PUNCH_THROUGH ? "opaque" : "diff");
  if (mode > ETC_PLANAR) return;
  word_describe(word, etc_fields[mode].overflow, FIELD_MODE, "overflow");
  if (kind == ETC_ETC1) layout_add_mode(word.layout, "; ETC1 forbids this, so it is read as ETC2");
}

static void describe_indices(BlockWord word, EtcMode mode, const Palettes *palettes,
                             bool has_holes) {
  static const char *const half_names[2][2] = {{"left half", "right half"},
                                               {"top half", "bottom half"}};
  static const int outermost[][2] = {
      [ETC_T] = {0, 2}, [ETC_H] = {1, 2}, [ETC_DIFFERENTIAL] = {3, 1}, [ETC_INDIVIDUAL] = {3, 1}};
  const bool split = mode >= ETC_DIFFERENTIAL;
  if (has_holes) layout_add_mode(word.layout, "; the opaque bit is 0, so index 2 is transparent");
  BlockRamp *ramps[2];
  for (int half = 0; half <= split; half++) {
    BlockRamp *ramp = ramps[half] =
        layout_add_ramp(word.layout, has_holes ? 15 : 7, "%s",
                        split ? half_names[palettes->stacked][half] : "paint colours");
    ramp->color_count = 4;
    for (int i = 0; i < 4; i++)
      ramp->colors[i] = texel_fractions(texel_unpack((uint32_t)palettes->halves[half][i]));
    for (int end = 0; end < 2; end++) {
      const int index = outermost[mode][end];
      ramp->endpoints[end] = ramp->colors[has_holes && index == 2 ? 3 : index];
    }
  }
  for (int texel = 0; texel < 16; texel++) {
    const bool second = split && (palettes->stacked ? texel / 4 : texel % 4) >= 2;
    ramps[second]->indices[texel] = (int8_t)WORD_FIELD(
        word, UINT64_C(0x10001) << etc_index_bit(texel), FIELD_INDEX, "index %d", texel);
  }
}

void etc_decode(BlockWord word, EtcKind kind, void *tile) {
  const EtcMode mode = mode_of(word.bits, kind);
  if (word.layout) describe_mode(word, kind, mode);
  if (mode == ETC_PLANAR) {
    decode_planar(word, tile);
    return;
  }
  const bool has_holes = kind == ETC_PUNCH_THROUGH && !(word.bits & ETC_DIFFERENTIAL_BIT);
  Palettes palettes = mode <= ETC_H ? read_paints(word, mode) : read_halves(word, mode, has_holes);
  if (has_holes) palettes.halves[0][2] = palettes.halves[1][2] = 0;
  paint((uint32_t)word.bits, &palettes, tile);
  if (word.layout) describe_indices(word, mode, &palettes, has_holes);
}
