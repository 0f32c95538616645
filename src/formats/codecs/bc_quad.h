// The BC encoders work on four blocks at once, one in each SIMD lane, so that they read like code
// for a single block and never shuffle.
#pragma once

#include "core/simd.h"
#include "formats/block_codec.h"

// One channel of four blocks' texels.
typedef struct {
  f32x4 texels[16];
} QuadChannel;

typedef struct {
  int row;
  int columns[4]; // They may repeat.
} QuadPlace;

// The blocks from that column on. Past the end of the row, the last one repeats.
static inline QuadPlace quad_place(const BlockImage *image, int column, int row) {
  const int last = (image->width - 1) / 4;
  return (QuadPlace){
      row,
      {column, min_int(column + 1, last), min_int(column + 2, last), min_int(column + 3, last)}};
}

// Byte texels, each as one word.
void quad_read_words(const BlockImage *image, const QuadPlace *place, i32x4 words[16]);
// One channel of float texels, passed through `convert`.
void quad_read_floats(const BlockImage *image, const QuadPlace *place, int channel,
                      float (*convert)(float), QuadChannel *values);
// Writes 8 bytes of each block, from `offset` on.
void quad_write_half(const BlockImage *image, const QuadPlace *place, int offset, u32x4 low,
                     u32x4 high);

// Eight values of up to 4 bits, with the first in the lowest bits.
static inline u32x4 quad_pack_eight(const i32x4 values[8], int bits) {
  u32x4 packed = {};
  for (int i = 7; i >= 0; i--) packed = packed << bits | (u32x4)values[i];
  return packed;
}

static inline void swap_lanes(i32x4 mask, i32x4 *a, i32x4 *b) {
  const i32x4 difference = mask & (*a ^ *b);
  *a ^= difference;
  *b ^= difference;
}

static inline void quad_split_words(const i32x4 words[16], int first_channel, int count,
                                    QuadChannel *channels) {
  for (int i = 0; i < 16; i++)
    for (int channel = 0; channel < count; channel++)
      channels[channel].texels[i] = lanes_to_float(words[i] >> 8 * (first_channel + channel) & 255);
}

static inline f32x4 lanes_sqrt(f32x4 value) {
  return (f32x4){sqrtf(value[0]), sqrtf(value[1]), sqrtf(value[2]), sqrtf(value[3])};
}
