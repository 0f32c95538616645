// One uncompressed texel, bit by bit.
#pragma once

#include "formats/pixel_format.h"
#include "lessons/figure.h"

// Its bits coloured by channel, over the bytes that they lie in.
void texel_bits_figure(Report *report, const PixelFormat *format, const uint8_t *texel);
// Each channel's code, and the arithmetic that turns it into a number.
void texel_bits_table(Report *report, const PixelFormat *format, const uint8_t *texel);
