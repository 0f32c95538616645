// Mip chains, after Williams, "Pyramidal Parametrics" (1983).
#pragma once

#include "core/kernel.h"
#include "core/texture.h"

typedef struct {
  Kernel kernel;
  bool in_gamma;       // The wrong way: average sRGB codes as if they were light.
  bool separate_alpha; // For data maps, whose fourth channel is no coverage to weigh colours by.
} MipOptions;

// Fills every level below 0, each from the unrounded level above. Alpha stays straight. Volumes
// always use the box. On failure the texture is still valid.
bool mips_build(Texture **texture, MipOptions options, Error *error);

// Level 0 of each slice at another size. nullptr on failure.
Texture *texture_resize(const Texture *texture, int width, int height, MipOptions options,
                        Error *error);
