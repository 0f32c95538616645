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

// Decodes two rows of 2 * count byte texels straight to their 2×2 means.
void row_decode_halved(RowFormat format, const uint8_t *texels, f32x4 *row, int count);
