#pragma once

#include "core/texture.h"

// Both end the program on failure.
Texture *photo_read(const char *path);
// The pictures in these files, as tiles of 512 texels a side.
Texture *photo_mosaic(char **paths, int count, int width, int height);
