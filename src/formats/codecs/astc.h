// ASTC's LDR profile in two dimensions, from the Khronos Data Format Specification.
#pragma once

#include "formats/block_codec.h"

// Whether the block is legal, and needs the HDR profile. Its HDR texels decode as magenta.
bool astc_block_is_hdr(const BlockCodec *codec, const uint8_t *block);

void astc_decode(const BlockImage *image, int column, int row, void *tile, BlockLayout *layout);
void astc_encode_row(const BlockImage *image, int row);
