// How GL steps through an array of texels: OpenGL ES 3.0 §3.7.2, "Unpacking".
#pragma once

// The bytes from the start of one row to the start of the next.
static inline int aligned_row_bytes(int row_bytes, int alignment) {
  return (row_bytes + alignment - 1) / alignment * alignment;
}
