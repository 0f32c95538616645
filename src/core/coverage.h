// How much of a texture passes an alpha test, and Castaño's way of keeping that share down a mip
// chain: "Computing Alpha Mipmaps" (2010).
#pragma once

#include "core/texture.h"

// The least alpha byte that passes `alpha >= threshold`, from 1 to 255.
int coverage_code(float threshold);
// The share of a 2D level's texels whose alpha byte is at least `code`.
float coverage_of_level(const Texture *texture, int level, int code);
// Scales each level's alpha until as nearly as possible level 0's share of it passes.
void coverage_preserve(Texture *texture, int code);
