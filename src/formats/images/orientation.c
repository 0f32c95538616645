// A second copy of a phone's photo would take 200 MB, so it is transposed in place, in the stages
// of Gustavson, Karlsson and Kågström (2012): each strip of rows alone, and then the short runs
// that this makes, along the cycles of their permutation.
#include "formats/images/orientation.h"

#include "core/simd.h"

#include <stdlib.h>
#include <string.h>

enum { STRIP_ROWS = 64 };

typedef struct {
  uint32_t texels[STRIP_ROWS];
} Run;

static inline void transpose_square(const uint32_t *in, size_t width, Run *columns, int y) {
  const u32x4 a = *(u32x4 *)in, b = *(u32x4 *)(in + width);
  const u32x4 c = *(u32x4 *)(in + 2 * width), d = *(u32x4 *)(in + 3 * width);
  const u32x4 pairs[] = {
      __builtin_shufflevector(a, b, 0, 4, 1, 5), __builtin_shufflevector(c, d, 0, 4, 1, 5),
      __builtin_shufflevector(a, b, 2, 6, 3, 7), __builtin_shufflevector(c, d, 2, 6, 3, 7)};
  for (int x = 0; x < 4; x += 2) {
    *(u32x4 *)(columns[x].texels + y) = __builtin_shufflevector(pairs[x], pairs[x + 1], 0, 1, 4, 5);
    *(u32x4 *)(columns[x + 1].texels + y) =
        __builtin_shufflevector(pairs[x], pairs[x + 1], 2, 3, 6, 7);
  }
}

// Leaves each of the strip's columns as one run.
static void gather_columns(const uint32_t *strip, int width, int rows, Run *columns) {
  int x = 0;
  for (; rows == STRIP_ROWS && x + 4 <= width; x += 4)
    for (int y = 0; y < STRIP_ROWS; y += 4)
      transpose_square(strip + (size_t)y * width + x, width, columns + x, y);
  for (; x < width; x++)
    for (int y = 0; y < rows; y++) columns[x].texels[y] = strip[(size_t)y * width + x];
}

// In wasm, assigning the struct would call memcpy.
static inline void copy_run(Run *to, const Run *from) {
  for (int i = 0; i < STRIP_ROWS; i += 4) *(u32x4 *)(to->texels + i) = *(u32x4 *)(from->texels + i);
}

static void transpose_runs(Run *runs, int width, int strips, bool *placed) {
  for (int start = 0; start < width * strips; start++) {
    if (placed[start]) continue;
    const Run held = runs[start];
    for (int to = start, from; !placed[to]; to = from) {
      from = to % strips * width + to / strips;
      copy_run(runs + to, from == start ? &held : runs + from);
      placed[to] = true;
    }
  }
}

static bool transpose(Texture *texture, Error *error) {
  const int width = texture->shape.width;
  const int height = texture->shape.height;
  const int strips = height / STRIP_ROWS;
  const int spare_rows = height % STRIP_ROWS;
  Run *columns = calloc((size_t)width, sizeof(Run) + strips * sizeof(bool));
  if (!columns) return FAIL(error, ERROR_MEMORY, "out of memory while turning the picture");
  Run *runs = texture_texels(texture, 0, 0);
  uint32_t *texels = texture_texels(texture, 0, 0);
  for (size_t first = 0; first < (size_t)strips * width; first += width) {
    const uint32_t *strip = memcpy(columns, runs + first, width * sizeof(Run));
    gather_columns(strip, width, STRIP_ROWS, runs + first);
  }
  gather_columns(texels + (size_t)strips * width * STRIP_ROWS, width, spare_rows, columns);
  transpose_runs(runs, width, strips, (bool *)(columns + width));
  // Spreads the new rows apart, to end each with its share of the spare rows.
  for (int y = width - 1; spare_rows && y >= 0; y--) {
    uint32_t *row = texels + (size_t)y * height;
    memmove(row, runs + (size_t)y * strips, strips * sizeof(Run));
    memcpy(row + strips * STRIP_ROWS, columns + y, spare_rows * sizeof *row);
  }
  free(columns);
  texture->shape.width = height;
  texture->shape.height = width;
  return true;
}

static u32x4 reversed(u32x4 words) { return __builtin_shufflevector(words, words, 3, 2, 1, 0); }

static void mirror_row(uint32_t *left, uint32_t *right, bool floats) {
  for (; right - left >= 8; left += 4, right -= 4) {
    const u32x4 first = *(u32x4 *)left;
    const u32x4 last = *(u32x4 *)(right - 4);
    *(u32x4 *)left = floats ? last : reversed(last);
    *(u32x4 *)(right - 4) = floats ? first : reversed(first);
  }
  for (right--; !floats && left < right; left++, right--) {
    const uint32_t first = *left;
    *left = *right;
    *right = first;
  }
}

static void mirror(Texture *texture) {
  const size_t words = texture->shape.width * texture_texel_bytes(&texture->shape) / 4;
  uint32_t *row = texture_texels(texture, 0, 0);
  for (int y = 0; y < texture->shape.height; y++, row += words)
    mirror_row(row, row + words, texture->shape.floats);
}

bool orientation_apply(Texture *texture, int orientation, Error *error) {
  if (orientation >= 5 && !transpose(texture, error)) return false;
  const int rest = (orientation - 1) % 4 + 1;
  if (rest == 2 || rest == 3) mirror(texture);
  if (rest == 3 || rest == 4) texture_flip(texture);
  texture->bottom_first = false;
  return true;
}
