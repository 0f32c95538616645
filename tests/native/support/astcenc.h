// Arm's astcenc program, as an independent decoder.
#pragma once

#include "formats/block_codec.h"

// The largest difference, in bytes, between our decode of the blocks and astcenc's.
int largest_gap_from_astcenc(const BlockImage *image);
