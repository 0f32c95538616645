#pragma once

#include "core/texture.h"

// One level of the first slice, upright and with straight alpha. Bytes stay as they are; floats
// are clamped and sRGB-encoded. NULL on failure.
Bytes *png_write(const Texture *texture, int level, Error *error);
