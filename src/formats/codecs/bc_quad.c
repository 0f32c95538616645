#include "formats/codecs/bc_quad.h"

#include <string.h>

static inline void transpose(const i32x4 in[4], i32x4 out[4]) {
  const i32x4 low_01 = __builtin_shufflevector(in[0], in[1], 0, 4, 1, 5);
  const i32x4 low_23 = __builtin_shufflevector(in[2], in[3], 0, 4, 1, 5);
  const i32x4 high_01 = __builtin_shufflevector(in[0], in[1], 2, 6, 3, 7);
  const i32x4 high_23 = __builtin_shufflevector(in[2], in[3], 2, 6, 3, 7);
  out[0] = __builtin_shufflevector(low_01, low_23, 0, 1, 4, 5);
  out[1] = __builtin_shufflevector(low_01, low_23, 2, 3, 6, 7);
  out[2] = __builtin_shufflevector(high_01, high_23, 0, 1, 4, 5);
  out[3] = __builtin_shufflevector(high_01, high_23, 2, 3, 6, 7);
}

void quad_read_words(const BlockImage *image, const QuadPlace *place, i32x4 words[16]) {
  i32x4 rows[4][4];
  for (int lane = 0; lane < 4; lane++) {
    const int left = 4 * place->columns[lane], top = 4 * place->row;
    if (left + 4 <= image->width && top + 4 <= image->height) {
      const uint8_t *corner = (uint8_t *)image->texels + 4 * ((size_t)top * image->width + left);
      for (int y = 0; y < 4; y++) rows[y][lane] = *(const i32x4 *)(corner + 4 * y * image->width);
    } else {
      i32x4 tile[4];
      block_read_tile(image, place->columns[lane], place->row, tile);
      for (int y = 0; y < 4; y++) rows[y][lane] = tile[y];
    }
  }
  for (int y = 0; y < 4; y++) transpose(rows[y], words + 4 * y);
}

void quad_read_floats(const BlockImage *image, const QuadPlace *place, int channel,
                      float (*convert)(float), QuadChannel *values) {
  for (int lane = 0; lane < 4; lane++) {
    vec4s tile[16];
    block_read_tile(image, place->columns[lane], place->row, tile);
    for (int i = 0; i < 16; i++) values->texels[i][lane] = convert(tile[i].raw[channel]);
  }
}

void quad_write_half(const BlockImage *image, const QuadPlace *place, int offset, u32x4 low,
                     u32x4 high) {
  uint8_t *first = block_address(image, 0, place->row) + offset;
  const int stride = image->codec->block_bytes;
  for (int lane = 0; lane < 4; lane++) {
    const uint32_t words[] = {low[lane], high[lane]};
    memcpy(first + place->columns[lane] * stride, words, sizeof words);
  }
}
