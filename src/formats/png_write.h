#pragma once

#include "formats/texture_format.h"

// One level of the first slice as 8-bit RGBA, upright and with straight alpha. Bytes stay as they
// are. Wider values are scaled, signed ones mapped from -1...1, and HDR clamped and sRGB-encoded.
// One channel becomes grey. nullptr on failure.
Bytes *png_write(const Texture *texture, int level, Error *error);
// The same, for texels that have lost the stored form which says what their values mean.
Bytes *png_write_from(const Texture *texture, int level, const TextureFormat *origin, Error *error);
// Its two halves: the RGBA bytes that it stores, and the file that holds such bytes.
Bytes *png_pixels(const Texture *texture, int level, const TextureFormat *origin, Error *error);
Bytes *png_write_pixels(const uint8_t *pixels, int width, int height, Error *error);
