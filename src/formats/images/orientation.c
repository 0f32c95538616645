// A second copy of a phone's photo would take 200 MB, so it is transposed in place, in the stages
// of Gustavson, Karlsson and Kågström (2012): each strip of rows alone, and then the short runs
// that this makes, along the cycles of their permutation.
#include "formats/images/orientation.h"

#include "core/simd.h"

#include <stdlib.h>
#include <string.h>

enum { STRIP_ROWS = 64, CACHE_LINE_TEXELS = 16 };

typedef struct {
  uint32_t texels[STRIP_ROWS];
} Run;

// Leaves each of the strip's columns as one run.
static void gather_columns(const uint32_t *strip, int width, int rows, Run *columns) {
  for (int left = 0; left < width; left += CACHE_LINE_TEXELS) {
    const int count = min_int(CACHE_LINE_TEXELS, width - left);
    for (int y = 0; y < rows; y++)
      for (int x = left; x < left + count; x++) columns[x].texels[y] = strip[(size_t)y * width + x];
  }
}

static void transpose_runs(Run *runs, int width, int strips, bool *placed) {
  for (int start = 0; start < width * strips; start++) {
    if (placed[start]) continue;
    const Run held = runs[start];
    for (int to = start, from; !placed[to]; to = from) {
      from = to % strips * width + to / strips;
      runs[to] = from == start ? held : runs[from];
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
    gather_columns(texels + first * STRIP_ROWS, width, STRIP_ROWS, columns);
    memcpy(runs + first, columns, width * sizeof(Run));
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
