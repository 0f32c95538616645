// Reads at any offset of a file, which never leave it.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
  const uint8_t *bytes;
  size_t count;
  bool big_endian;
} ByteView;

static inline bool view_holds(ByteView view, uint64_t offset, uint64_t size) {
  return offset <= view.count && size <= view.count - offset;
}

// An unsigned number of 1 to 4 bytes, or 0 past the end.
static inline uint32_t view_number(ByteView view, uint64_t offset, int size) {
  if (!view_holds(view, offset, (uint64_t)size)) return 0;
  uint32_t number = 0;
  for (int i = 0; i < size; i++)
    number = number << 8 | view.bytes[offset + (view.big_endian ? i : size - 1 - i)];
  return number;
}

static inline bool view_matches(ByteView view, uint64_t offset, const char *text) {
  return view_holds(view, offset, strlen(text)) &&
         memcmp(view.bytes + offset, text, strlen(text)) == 0;
}
