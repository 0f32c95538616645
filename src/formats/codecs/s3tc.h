// The encoders of BC1, BC2 and BC3.
#pragma once

#include "formats/block_codec.h"

// With 1-bit alpha, a texel is transparent if its alpha is below a half.
void bc1_encode_row(const BlockImage *image, int row);
void bc2_encode_row(const BlockImage *image, int row);
void bc3_encode_row(const BlockImage *image, int row);
