// The weighted sums that resize rows of linear texels.
#pragma once

#include "core/kernel.h"
#include "core/simd.h"

enum { COLUMNS_AT_ONCE = 8 };

// The latest rows of a picture: as many as the kernel has taps.
typedef struct {
  f32x4 *texels;
  int width, rows;
} RowRing;

// Room for whole groups of columns. The spare ones also keep rows out of one another's cache sets.
static inline int padded_width(int width) { return (width | (COLUMNS_AT_ONCE - 1)) + 1; }

static inline f32x4 *ring_row(RowRing ring, int y) {
  return ring.texels + y % ring.rows * padded_width(ring.width);
}

// Output row y, at the ring's width. `out` must be padded too.
void convolve_down(const AxisWeights *axis, int y, RowRing ring, f32x4 *out);
void convolve_across(const AxisWeights *axis, const f32x4 *row, f32x4 *out);
