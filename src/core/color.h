// The sRGB curve of IEC 61966-2-1. shaders/lib/color.glsl has the same two functions.
#pragma once

#include "core/vector.h"

#include <stdint.h>

float srgb_decode(float encoded);
float srgb_encode(float linear);

// The linear value of each of the 256 codes.
const float *srgb_decode_table();

// Linear light from 0 to SRGB_TABLE_TOP, to the nearest code. The darkest code spans five entries.
enum { SRGB_TABLE_TOP = 16383 };
const uint8_t *srgb_encode_table();

// These two clamp to 0...1, and take NaN as 0.
uint8_t unorm_to_byte(float value);
uint8_t srgb_encode_byte(float linear);

// An opaque linear colour from 0xRRGGBB in sRGB.
vec4s color_from_hex(uint32_t hex);
vec4s color_premultiply(vec4s straight);

// The colour that marks a mip level. Neighbours differ in lightness too, for colour-blind readers.
vec4s color_of_level(int level);
