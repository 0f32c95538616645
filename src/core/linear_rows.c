#include "core/linear_rows.h"

#include "core/color.h"

#include <string.h>

// Stands in for a weight of zero, so that wholly clear areas keep their mean colour.
static const float CLEAR_WEIGHT = 0x1p-40f;

// Small enough to stay in the nearest cache, and to refill when the format changes.
typedef struct {
  alignas(16) f32x4 blue[256]; // (0, 0, blue, 1), which red and green are put into.
  f32x4 alpha[256];            // What that is multiplied by.
  float linear[256];
  // V8 rebuilds a constant vector on every turn of a loop, but keeps a loaded one in a register.
  f32x4 divisor_per_alpha, least_divisor, top, rounder, quarter;
  uint8_t code[SRGB_TABLE_TOP + 1];
} Tables;

static Tables tables;

static void fill_tables(RowFormat format) {
  static int filled_for = -1;
  const int wanted = format.srgb * 2 + format.weighted;
  if (filled_for == wanted) return;
  filled_for = wanted;
  for (int code = 0; code < 256; code++) {
    const float unorm = (float)code / 255;
    const float linear = format.srgb ? srgb_decode_table()[code] : unorm;
    tables.linear[code] = linear;
    tables.blue[code] = (f32x4){0, 0, linear, 1};
    tables.alpha[code] =
        format.weighted ? f32x4_splat(code ? unorm : CLEAR_WEIGHT) : (f32x4){1, 1, 1, unorm};
  }
  // A hair under one step, so that halves round up.
  const f32x4 top = {SRGB_TABLE_TOP, SRGB_TABLE_TOP, SRGB_TABLE_TOP, 255};
  const f32x4 step = (1 - 0x1p-20f) / top;
  const float least_alpha = format.weighted ? CLEAR_WEIGHT / 2 : 1;
  tables.divisor_per_alpha = (f32x4){1, 1, 1, 0} * step * (float)format.weighted;
  tables.least_divisor = (f32x4){least_alpha, least_alpha, least_alpha, 1} * step;
  tables.rounder = f32x4_splat(0x1p23f);
  tables.top = top + tables.rounder;
  tables.quarter = f32x4_splat(0.25f);
  memcpy(tables.code, srgb_encode_table(), sizeof tables.code);
  for (int value = 0; !format.srgb && value <= SRGB_TABLE_TOP; value++)
    tables.code[value] = (uint8_t)((value * 255 + SRGB_TABLE_TOP / 2) / SRGB_TABLE_TOP);
}

RowFormat row_format(const Texture *texture, MipOptions options) {
  return (RowFormat){.floats = texture->shape.floats,
                     .srgb = texture->shape.srgb && !options.in_gamma,
                     .weighted = !options.separate_alpha && !texture->premultiplied};
}

static inline f32x4 decode_opaque(const uint8_t *texel) {
  f32x4 color = tables.blue[texel[2]];
  color[0] = tables.linear[texel[0]];
  color[1] = tables.linear[texel[1]];
  return color;
}

static inline f32x4 decode_bytes(const uint8_t *texel) {
  return decode_opaque(texel) * tables.alpha[texel[3]];
}

// Two texels at each address.
static inline bool are_opaque(const uint8_t *first, const uint8_t *second) {
  uint64_t one, other;
  memcpy(&one, first, 8);
  memcpy(&other, second, 8);
  return !(~(one & other) & 0xff000000ff000000);
}

static inline f32x4 unweighted(f32x4 color) {
  const f32x4 alpha = __builtin_shufflevector(color, color, 3, 3, 3, 3);
  const f32x4 straight = color / f32x4_max(alpha, f32x4_splat(CLEAR_WEIGHT / 2));
  return __builtin_shufflevector(straight, color, 0, 1, 2, 7);
}

void row_decode(RowFormat format, const void *texels, f32x4 *row, int count) {
  if (format.floats) {
    for (int x = 0; x < count; x++) {
      const f32x4 color = ((const f32x4 *)texels)[x];
      const float weight = fmaxf(color[3], CLEAR_WEIGHT);
      row[x] = color;
      if (format.weighted) row[x] = (f32x4){color[0], color[1], color[2], 1} * weight;
    }
    return;
  }
  fill_tables(format);
  const uint8_t *texel = texels;
  int x = 0;
  for (; x + 4 <= count && are_opaque(texel, texel + 8); x += 4, row += 4, texel += 16)
    for (int i = 0; i < 4; i++) row[i] = decode_opaque(texel + 4 * i);
#pragma GCC unroll 4
  for (; x < count; x++, texel += 4) *row++ = decode_bytes(texel);
}

void row_encode(RowFormat format, const f32x4 *row, void *texels, int count) {
  if (format.floats) {
    memcpy(texels, row, (size_t)count * sizeof *row);
    for (int x = 0; format.weighted && x < count; x++) ((f32x4 *)texels)[x] = unweighted(row[x]);
    return;
  }
  fill_tables(format);
  const f32x4 per_alpha = tables.divisor_per_alpha, least_divisor = tables.least_divisor;
  const f32x4 rounder = tables.rounder, top = tables.top;
  uint8_t *texel = texels;
#pragma GCC unroll 4
  for (const f32x4 *end = row + count; row < end; row++, texel += 4) {
    const f32x4 color = *row;
    const f32x4 alpha = __builtin_shufflevector(color, color, 3, 3, 3, 3);
    // One division takes out the weight and scales. Adding 2^23 leaves an integer in the low bits.
    const f32x4 scaled = color / f32x4_max(alpha * per_alpha, least_divisor) + rounder;
    const u16x8 fixed = (u16x8)f32x4_min(f32x4_max(scaled, rounder), top);
    texel[0] = tables.code[fixed[0]];
    texel[1] = tables.code[fixed[2]];
    texel[2] = tables.code[fixed[4]];
    texel[3] = (uint8_t)fixed[6];
  }
}

void row_decode_halved(RowFormat format, const uint8_t *texels, f32x4 *row, int count) {
  fill_tables(format);
  const f32x4 quarter = tables.quarter;
  const uint8_t *upper = texels;
  const uint8_t *lower = texels + 8 * (size_t)count;
  for (const f32x4 *end = row + count; row < end; row++, upper += 8, lower += 8) {
    f32x4 a = decode_opaque(upper), b = decode_opaque(upper + 4);
    f32x4 c = decode_opaque(lower), d = decode_opaque(lower + 4);
    if (!are_opaque(upper, lower)) {
      a *= tables.alpha[upper[3]], b *= tables.alpha[upper[7]];
      c *= tables.alpha[lower[3]], d *= tables.alpha[lower[7]];
    }
    *row = (a + b + (c + d)) * quarter;
  }
}
