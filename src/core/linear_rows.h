// Rows of texels to and from the form in which they are averaged: linear light times alpha.
#pragma once

#include "core/mips.h"
#include "core/simd.h"

typedef struct {
  bool floats, srgb, weighted;
} RowFormat;

RowFormat row_format(const Texture *texture, MipOptions options);
void row_decode(RowFormat format, const void *texels, f32x4 *row, int count);
void row_encode(RowFormat format, const f32x4 *row, void *texels, int count);

// Averages two rows of 2 * count byte texels in 2×2 blocks, into both forms at once. Three
// quarters of a chain's work is this step.
void row_halve_bytes(RowFormat format, const uint8_t *texels, f32x4 *row, uint8_t *halved,
                     int count);
