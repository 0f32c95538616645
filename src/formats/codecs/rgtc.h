// The 8-byte block that holds one channel: all of BC4, half of BC5, and BC3's alpha.
#pragma once

#include "formats/block_codec.h"

typedef struct {
  int channel; // The one that it holds, from red as 0.
  int offset;  // Of its first byte in the whole block.
  bool is_signed;
} RgtcPart;

// Merges the channel into a tile of byte texels, in which it must be zero.
void rgtc_decode_bytes(const uint8_t *block, RgtcPart part, void *tile, BlockLayout *layout);
// Writes that part of each block in a row.
void rgtc_encode_part(const BlockImage *image, int row, RgtcPart part);
// BC4 and BC5. Signed values are clamped to -1...1, with NaN as 0.
void rgtc_encode_row(const BlockImage *image, int row);
