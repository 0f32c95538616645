// What the maker `outline` says of a file. It is the data of a Bytes blob, so it holds no pointers.
#pragma once

#include "formats/container.h"

enum { OUTLINE_MAX_FIELDS = 160, OUTLINE_MAX_RUNS = 2048, OUTLINE_SHOWN_BYTES = 8 };

typedef struct {
  uint32_t offset, size;
  int level, slice; // For a run of texels.
  uint8_t first_bytes[OUTLINE_SHOWN_BYTES];
  char name[32], value[64], meaning[100];
} OutlineField;

typedef struct {
  char container[8]; // Empty if this is no texture file.
  char format[32], refusal[200];
  uint32_t file_bytes;
  TextureKind kind;
  int width, height, depth, faces, layers, levels;
  FileColorSpace color_space;
  bool bottom_first, premultiplied, snorm, fits_dds, fits_astc;
  int field_count, run_count; // Of those listed.
  int fields_left_out, runs_left_out;
  OutlineField fields[OUTLINE_MAX_FIELDS]; // Everything but texels, in the file's order.
  OutlineField runs[];                     // One for each slice of each level, likewise.
} FileOutline;
