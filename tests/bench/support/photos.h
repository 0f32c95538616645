#pragma once

#include "core/texture.h"

// The pictures in these files, as tiles of 512 texels a side. Ends the program on failure.
Texture *photo_mosaic(char **paths, int count, int width, int height);
