#include "core/convolve.h"

#include <stddef.h>

// A wide kernel that halves a side has this many taps, the same from either end. Only the outputs
// nearest each edge have weights of their own.
enum { HALVING_TAPS = 12, EDGE_OUTPUTS = 3 };
enum { ODD_BOX_TAPS = 3 };

static bool halves_widely(const AxisWeights *axis) {
  return axis->from == 2 * axis->to && axis->taps == HALVING_TAPS;
}

static void sum_row_pairs(const float *weights, int first, RowRing ring, f32x4 *out) {
  const f32x4 *rows[HALVING_TAPS];
  for (int tap = 0; tap < HALVING_TAPS; tap++) rows[tap] = ring_row(ring, first + tap);
  for (int x = 0; x < ring.width; x += COLUMNS_AT_ONCE, out += COLUMNS_AT_ONCE) {
    f32x4 sums[COLUMNS_AT_ONCE];
    for (int tap = 0; tap < HALVING_TAPS / 2; tap++) {
      const f32x4 *upper = rows[tap] + x;
      const f32x4 *lower = rows[HALVING_TAPS - 1 - tap] + x;
      for (int i = 0; i < COLUMNS_AT_ONCE; i++) {
        const f32x4 term = (upper[i] + lower[i]) * weights[tap];
        if (tap)
          sums[i] += term;
        else
          sums[i] = term;
      }
    }
    for (int i = 0; i < COLUMNS_AT_ONCE; i++) out[i] = sums[i];
  }
}

void convolve_down(const AxisWeights *axis, int y, RowRing ring, f32x4 *out) {
  const float *weights = axis->weights + (size_t)y * axis->taps;
  if (halves_widely(axis) && y >= EDGE_OUTPUTS && y < axis->to - EDGE_OUTPUTS) {
    sum_row_pairs(weights, axis->first[y], ring, out);
    return;
  }
  const int stride = padded_width(ring.width);
  const int ring_texels = stride * ring.rows;
  const int first = axis->first[y] % ring.rows * stride;
  for (int x = 0; x < ring.width; x += COLUMNS_AT_ONCE) {
    f32x4 sums[COLUMNS_AT_ONCE];
    const f32x4 *inputs = ring.texels + first + x;
    for (int i = 0; i < COLUMNS_AT_ONCE; i++) sums[i] = inputs[i] * weights[0];
    for (int tap = 1, at = first + x; tap < ring.rows; tap++) {
      at += stride;
      at -= at >= ring_texels ? ring_texels : 0;
      inputs = ring.texels + at;
      for (int i = 0; i < COLUMNS_AT_ONCE; i++) sums[i] += inputs[i] * weights[tap];
    }
    for (int i = 0; i < COLUMNS_AT_ONCE; i++) out[x + i] = sums[i];
  }
}

static inline void sum_each(const AxisWeights *axis, int taps, const f32x4 *row, f32x4 *out, int x,
                            int end) {
  const int *first = axis->first;
  for (const float *weights = axis->weights + (size_t)x * taps; x < end; x++, weights += taps) {
    const f32x4 *inputs = row + first[x];
    f32x4 sum = inputs[0] * weights[0];
    for (int tap = 1; tap < taps; tap++) sum += inputs[tap] * weights[tap];
    out[x] = sum;
  }
}

static void sum_pairs(const float *weights, const f32x4 *restrict in, f32x4 *restrict out,
                      int count) {
  f32x4 of[HALVING_TAPS / 2];
  for (int tap = 0; tap < HALVING_TAPS / 2; tap++) of[tap] = f32x4_splat(weights[tap]);
#pragma GCC unroll 4
  for (const f32x4 *end = out + count; out < end; out++, in += 2)
    *out = (in[0] + in[11]) * of[0] + (in[1] + in[10]) * of[1] + (in[2] + in[9]) * of[2] +
           ((in[3] + in[8]) * of[3] + (in[4] + in[7]) * of[4] + (in[5] + in[6]) * of[5]);
}

void convolve_across(const AxisWeights *axis, const f32x4 *row, f32x4 *out) {
  int done = 0;
  if (halves_widely(axis)) {
    done = axis->to - EDGE_OUTPUTS;
    sum_each(axis, axis->taps, row, out, 0, EDGE_OUTPUTS);
    sum_pairs(axis->weights + EDGE_OUTPUTS * HALVING_TAPS, row + axis->first[EDGE_OUTPUTS],
              out + EDGE_OUTPUTS, done - EDGE_OUTPUTS);
  }
  // As a constant, a box's taps on an odd side are unrolled.
  if (axis->taps == ODD_BOX_TAPS)
    sum_each(axis, ODD_BOX_TAPS, row, out, 0, axis->to);
  else
    sum_each(axis, axis->taps, row, out, done, axis->to);
}
