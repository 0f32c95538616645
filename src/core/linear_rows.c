#include "core/linear_rows.h"

#include "core/color.h"

#include <string.h>

// Stands in for a weight of zero, so that wholly clear areas keep their mean colour.
static const float CLEAR_WEIGHT = 0x1p-40f;

typedef struct {
  bool filled;
  float linear[256];
  f32x4 weight[256];
  // Two neighbouring channels in one read, as 14-bit values. Four of these add without a carry.
  uint32_t pair[65536];
  uint8_t code[SRGB_TABLE_TOP + 1];
} Tables;

static const Tables *tables_for(bool srgb) {
  static Tables both[2];
  Tables *tables = &both[srgb];
  if (tables->filled) return tables;
  uint32_t fixed[256];
  for (int code = 0; code < 256; code++) {
    tables->linear[code] = srgb ? srgb_decode_table()[code] : (float)code / 255;
    tables->weight[code] = f32x4_splat(code ? (float)code / 255 : CLEAR_WEIGHT);
    fixed[code] = (uint32_t)lrintf(tables->linear[code] * SRGB_TABLE_TOP);
  }
  for (int pair = 0; pair < 65536; pair++)
    tables->pair[pair] = fixed[pair & 255] | fixed[pair >> 8] << 16;
  const uint8_t *srgb_code = srgb_encode_table();
  for (int value = 0; value <= SRGB_TABLE_TOP; value++)
    tables->code[value] =
        srgb ? srgb_code[value] : (uint8_t)((value * 255 + SRGB_TABLE_TOP / 2) / SRGB_TABLE_TOP);
  tables->filled = true;
  return tables;
}

RowFormat row_format(const Texture *texture, MipOptions options) {
  return (RowFormat){.floats = texture->shape.floats,
                     .srgb = texture->shape.srgb && !options.in_gamma,
                     .weighted = !options.separate_alpha && !texture->premultiplied};
}

static inline f32x4 decode_bytes(const Tables *tables, bool weighted, const uint8_t *texel) {
  const float *linear = tables->linear;
  f32x4 color = {linear[texel[0]], linear[texel[1]], linear[texel[2]], 1};
  if (weighted) return color * tables->weight[texel[3]];
  color[3] = (float)texel[3] / 255;
  return color;
}

static inline f32x4 unweighted(f32x4 color) {
  const f32x4 alpha = __builtin_shufflevector(color, color, 3, 3, 3, 3);
  const f32x4 straight = color / f32x4_max(alpha, f32x4_splat(CLEAR_WEIGHT / 2));
  return __builtin_shufflevector(straight, color, 0, 1, 2, 7);
}

static inline void encode_bytes(const Tables *tables, bool weighted, f32x4 color, uint8_t *texel) {
  if (weighted && color[3] != 1) color = unweighted(color);
  color = f32x4_min(f32x4_max(color, f32x4_splat(0)), f32x4_splat(1));
  const i32x4 fixed =
      f32x4_round_positive(color * (f32x4){SRGB_TABLE_TOP, SRGB_TABLE_TOP, SRGB_TABLE_TOP, 255});
  texel[0] = tables->code[fixed[0]];
  texel[1] = tables->code[fixed[1]];
  texel[2] = tables->code[fixed[2]];
  texel[3] = (uint8_t)fixed[3];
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
  const Tables *tables = tables_for(format.srgb);
  const uint8_t *texel = texels;
  for (int x = 0; x < count; x++, texel += 4) row[x] = decode_bytes(tables, format.weighted, texel);
}

void row_encode(RowFormat format, const f32x4 *row, void *texels, int count) {
  if (format.floats) {
    memcpy(texels, row, (size_t)count * sizeof *row);
    for (int x = 0; format.weighted && x < count; x++) ((f32x4 *)texels)[x] = unweighted(row[x]);
    return;
  }
  const Tables *tables = tables_for(format.srgb);
  uint8_t *texel = texels;
  for (int x = 0; x < count; x++, texel += 4) encode_bytes(tables, format.weighted, row[x], texel);
}

static inline uint32_t pair_at(const Tables *tables, const uint8_t *bytes) {
  uint16_t pair;
  memcpy(&pair, bytes, sizeof pair);
  return tables->pair[pair];
}

static inline uint32_t pair_sum(const Tables *tables, const uint8_t *upper, const uint8_t *lower) {
  return pair_at(tables, upper) + pair_at(tables, upper + 4) + pair_at(tables, lower) +
         pair_at(tables, lower + 4);
}

void row_halve_bytes(RowFormat format, const uint8_t *texels, f32x4 *row, uint8_t *halved,
                     int count) {
  enum { OPAQUE_SUM = 4 * SRGB_TABLE_TOP };
  const Tables *tables = tables_for(format.srgb);
  const bool weighted = format.weighted;
  const uint8_t *upper = texels;
  const uint8_t *lower = texels + 8 * (size_t)count;
  for (const f32x4 *end = row + count; row < end; row++, upper += 8, lower += 8, halved += 4) {
    if ((upper[3] & upper[7] & lower[3] & lower[7]) == 255) {
      const uint32_t red_green = pair_sum(tables, upper, lower);
      const uint32_t blue_alpha = pair_sum(tables, upper + 2, lower + 2);
      const u16x8 packed = (u16x8)(u32x4){red_green, blue_alpha, 0, 0};
      const i32x4 sums =
          (i32x4)__builtin_shufflevector(packed, (u16x8){0}, 0, 8, 1, 9, 2, 10, 3, 11);
      *row = __builtin_convertvector(sums, f32x4) / OPAQUE_SUM;
      halved[0] = tables->code[(red_green & 0xffff) >> 2];
      halved[1] = tables->code[red_green >> 18];
      halved[2] = tables->code[(blue_alpha & 0xffff) >> 2];
      halved[3] = 255;
    } else {
      *row = (decode_bytes(tables, weighted, upper) + decode_bytes(tables, weighted, upper + 4) +
              decode_bytes(tables, weighted, lower) + decode_bytes(tables, weighted, lower + 4)) *
             0.25f;
      encode_bytes(tables, weighted, *row, halved);
    }
  }
}
