// Checks that every block codec shares.
#pragma once

#include "formats/block_codec.h"

// Fills `texels` with the GPU's own decode of the image's blocks: four floats each.
void gpu_decode(const BlockImage *image, float *texels);
// The largest difference between our decode of the blocks and the GPU's, over every channel.
double largest_gap_from_gpu(const BlockImage *image);
// Each block's fields cover its bits once, and asking for them does not change its texels.
void assert_layouts_are_whole(const BlockImage *image);
// Each channel that a ramp decides is the ramp's colour at that texel's index. Returns how many
// channels of texels that covered.
int assert_ramps_give_texels(const BlockImage *image);
// Decodes one block into the tile. Its layout is valid until the next call.
const BlockLayout *decode_lone_block(const char *codec, const uint8_t *block, void *tile);
// Fails unless the layout has a field of that name that starts at that bit, with that value.
void assert_field(const BlockLayout *layout, const char *name, int first_bit, uint32_t value);
// Seeded random blocks, with room for their texels.
BlockImage random_block_image(const char *codec, int width, int height, uint32_t seed);
void block_image_release(BlockImage *image);
