// What a picture takes as a PNG and as a JPEG, and how those bytes are spread down it.
#pragma once

#include "core/texture.h"

enum { STREAM_MAX_BANDS = 32, STREAM_JPEG_QUALITY = 90 };

typedef struct {
  uint32_t bytes;
  // Of each band of rows, encoded alone and less the header. Their sum is near `bytes`.
  uint32_t band_bytes[STREAM_MAX_BANDS];
} StreamSize;

typedef struct {
  StreamSize png, jpeg;
  int band_rows, band_count; // The last band may have fewer rows.
} StreamSizes;

// Of level 0, as png_write would store it. `progress` gets the fraction done.
bool stream_sizes_measure(const Texture *texture, StreamSizes *sizes, void (*progress)(float),
                          Error *error);
