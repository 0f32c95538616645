// Checks that every block codec shares.
#pragma once

#include "formats/block_codec.h"

// Fills `texels` with the GPU's own decode of the image's blocks: four floats each.
void gpu_decode(const BlockImage *image, float *texels);
// The largest difference between our decode of the blocks and the GPU's, over every channel.
double largest_gap_from_gpu(const BlockImage *image);
// Each block's fields cover its bits once, and asking for them does not change its texels.
void assert_layouts_are_whole(const BlockImage *image);
// Seeded random blocks, with room for their texels.
BlockImage random_block_image(const char *codec, int width, int height, uint32_t seed);
void block_image_release(BlockImage *image);
