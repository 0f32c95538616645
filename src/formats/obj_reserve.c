#include "formats/obj_reserve.h"

#include <stdlib.h>

enum { WINDOWS = 512, WINDOW_BYTES = 512, LEAST_BYTES = 4 * WINDOWS * WINDOW_BYTES };

typedef struct {
  int positions, sts, normals, faces, corners;
} Census;

// Counts the lines that begin in the window, and follows a face a little way past it.
static void count_window(const uint8_t *at, Census *census) {
  for (const uint8_t *end = at + WINDOW_BYTES; at < end; at++) {
    if (at[0] != '\n') continue;
    census->positions += at[1] == 'v' && at[2] == ' ';
    census->sts += at[1] == 'v' && at[2] == 't';
    census->normals += at[1] == 'v' && at[2] == 'n';
    if (at[1] != 'f') continue;
    census->faces++;
    for (int i = 2; i < WINDOW_BYTES && at[i] != '\n'; i++)
      census->corners += at[i] == ' ' && at[i + 1] > ' ';
  }
}

static void *reserve(int *capacity, double expected, int limit, size_t item_size) {
  const int count = (int)fmin(1.15 * expected, limit);
  void *items = count > 0 ? malloc((size_t)count * item_size) : nullptr;
  *capacity = items ? count : 0;
  return items;
}

#define RESERVE(list, expected, limit)                                                             \
  ((list).items = reserve(&(list).capacity, expected, limit, sizeof *(list).items))

void obj_reserve(Obj *obj, const Bytes *file) {
  if (bytes_count(file) < LEAST_BYTES) return;
  const size_t stride = bytes_count(file) / WINDOWS;
  Census census = {};
  for (size_t i = 0; i < WINDOWS; i++) count_window(file->data + i * stride, &census);
  const double scale = (double)stride / WINDOW_BYTES;
  RESERVE(obj->positions, scale * census.positions, OBJ_MAX_VALUES);
  RESERVE(obj->sts, scale * census.sts, OBJ_MAX_VALUES);
  RESERVE(obj->normals, scale * census.normals, OBJ_MAX_VALUES);
  RESERVE(obj->faces, scale * census.faces, OBJ_MAX_TRIANGLES + 1);
  RESERVE(obj->corners, scale * census.corners, 3 * OBJ_MAX_TRIANGLES);
}
