// ETC1 and ETC2 colour words, from the Khronos Data Format Specification's chapters on them.
#pragma once

#include "formats/block_codec.h"
#include "formats/codecs/block_word.h"
#include "formats/codecs/texel_vector.h"

typedef enum { ETC_ETC1, ETC_ETC2, ETC_PUNCH_THROUGH } EtcKind;

// ETC2's three modes hide in words that ETC1 forbids: those where base + delta leaves 0...31 in
// red (T), green (H) or blue (planar).
typedef enum { ETC_T, ETC_H, ETC_PLANAR, ETC_DIFFERENTIAL, ETC_INDIVIDUAL } EtcMode;

// In a punch-through word it says "opaque" instead.
#define ETC_DIFFERENTIAL_BIT WORD_BIT(33)
#define ETC_FLIP_BIT WORD_BIT(32)
#define ETC_TABLE_BITS(half) WORD_BITS(39 - 3 * (half), 37 - 3 * (half))

// Where ETC2's modes keep their fields, around the bits that cause the overflow.
typedef struct {
  uint64_t colors[3][3];
  uint64_t distance, overflow;
} EtcFields;

static const EtcFields etc_fields[] = {
    [ETC_T] = {.colors = {{WORD_BITS(60, 59) | WORD_BITS(57, 56), WORD_BITS(55, 52),
                           WORD_BITS(51, 48)},
                          {WORD_BITS(47, 44), WORD_BITS(43, 40), WORD_BITS(39, 36)}},
               .distance = WORD_BITS(35, 34) | WORD_BIT(32),
               .overflow = WORD_BITS(63, 61) | WORD_BIT(58)},
    [ETC_H] = {.colors = {{WORD_BITS(62, 59), WORD_BITS(58, 56) | WORD_BIT(52),
                           WORD_BIT(51) | WORD_BITS(49, 47)},
                          {WORD_BITS(46, 43), WORD_BITS(42, 39), WORD_BITS(38, 35)}},
               .distance = WORD_BIT(34) | WORD_BIT(32),
               .overflow = WORD_BIT(63) | WORD_BITS(55, 53) | WORD_BIT(50)},
    [ETC_PLANAR] = {.colors = {{WORD_BITS(62, 57), WORD_BIT(56) | WORD_BITS(54, 49),
                                WORD_BIT(48) | WORD_BITS(44, 43) | WORD_BITS(41, 39)},
                               {WORD_BITS(38, 34) | WORD_BIT(32), WORD_BITS(31, 25),
                                WORD_BITS(24, 19)},
                               {WORD_BITS(18, 13), WORD_BITS(12, 6), WORD_BITS(5, 0)}},
                    .overflow = WORD_BIT(63) | WORD_BIT(55) | WORD_BITS(47, 45) | WORD_BIT(42)},
};

// Each table's small and large step in brightness.
static const int etc_steps[8][2] = {{2, 8},   {5, 17},  {9, 29},   {13, 42},
                                    {18, 60}, {24, 80}, {33, 106}, {47, 183}};

// Indices run down the columns. The high bit of each lies 16 above its low bit.
static inline int etc_index_bit(int texel) { return texel % 4 * 4 + texel / 4; }

static inline int etc_signed_delta(unsigned three_bits) { return (int)(three_bits ^ 4) - 4; }

static inline bool etc_overflows(uint64_t bits, int channel) {
  const unsigned byte = bits >> (56 - 8 * channel) & 255;
  return (byte >> 3) + etc_signed_delta(byte & 7) > 31;
}

// H mode stores its distance's lowest bit in the order of its colours.
static inline bool etc_colors_descend(const i32x4 colors[2]) {
  return __builtin_bswap32(texel_pack(colors[0])) >= __builtin_bswap32(texel_pack(colors[1]));
}

// The four texels that T or H mode paints with.
i32x4 etc_paint_colors(EtcMode mode, const i32x4 colors[2], int distance_index);
void etc_decode(BlockWord word, EtcKind kind, void *tile);

// Writes the last word of each block in the row.
void etc_encode_row(const BlockImage *image, int row, EtcKind kind);

typedef struct {
  uint64_t bits;
  float error; // Squared, over the block's red, green and blue.
} EtcCandidate;

// Each replaces `best` if it does better. The first takes four blocks, one in each lane.
void etc_try_planar(const f32x4 texels[16][3], EtcCandidate best[4]);
void etc_try_paint_modes(const uint32_t tile[16], EtcCandidate *best);
