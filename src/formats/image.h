// Ordinary pictures, through stb_image: PNG, JPEG, BMP, TGA, GIF, PSD and Radiance HDR.
#pragma once

#include "core/texture.h"

enum { IMAGE_MAX_PIXELS = 1 << 27, IMAGE_MAX_HDR_PIXELS = 1 << 25, IMAGE_MAX_FILE_BYTES = 1 << 30 };

// What the file held, before it became RGBA.
typedef struct {
  const char *format; // "png", "jpeg", "bmp", "tga", "gif", "psd" or "hdr".
  int channels, bits; // Bits a channel.
  int orientation;    // EXIF's 1 to 8, already applied.
} ImageFacts;

// Whether the first bytes are those of a format that image_read reads or refuses by name.
bool image_recognize(const uint8_t *bytes, size_t count);

// Upright, top row first, with straight alpha: sRGB bytes, or floats for HDR. `facts` may be
// nullptr. nullptr on failure, with ERROR_UNSUPPORTED where another decoder might succeed.
Texture *image_read(const uint8_t *bytes, size_t count, ImageFacts *facts, Error *error);
