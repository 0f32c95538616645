// Uncompressed texel formats, with the conversions of OpenGL ES 3.0, sections 2.1.2 to 2.1.6.
#pragma once

#include "core/vector.h"

#include <stddef.h>
#include <stdint.h>

enum { PIXEL_MAX_BYTES = 16 };

typedef enum {
  NUMBER_UNORM,
  NUMBER_SNORM,
  NUMBER_UINT,
  NUMBER_SINT,
  NUMBER_FLOAT,           // Of 32 or 16 bits, or of 11 or 10 with no sign.
  NUMBER_SHARED_EXPONENT, // Three mantissas, and one exponent in the top five bits.
} NumberKind;

// Bit n of a texel is bit n % 8 of its byte n / 8. An absent channel has no bits.
typedef struct {
  uint8_t first_bit, bit_count;
} ChannelBits;

typedef struct {
  const char *name; // As in links, --format and --raw: "rgba8", "rgb565", "rg16f".
  int bytes;
  NumberKind number;
  ChannelBits channels[4]; // Red, green, blue and alpha.
  // The internal formats are zero where WebGL2 has no sized form. The other two are desktop GL's.
  uint32_t gl_internal_format, gl_format, gl_type, gl_srgb_internal_format;
  bool luminance; // Red serves as green and blue too.
} PixelFormat;

// These return nullptr if there is none.
const PixelFormat *pixel_format_at(int index);
const PixelFormat *pixel_format_named(const char *name);
// The format with the same bytes, number, channels and luminance.
const PixelFormat *pixel_format_like(const PixelFormat *wanted);

bool pixel_format_is_integer(const PixelFormat *format);
// Whether its values need floats: they are signed, HDR or of more than 8 bits.
bool pixel_format_needs_floats(const PixelFormat *format);

// A channel's bits as they are stored.
uint32_t pixel_code(const PixelFormat *format, const uint8_t *texel, int channel);
// The whole number that an integer format's code stands for.
int64_t pixel_integer(const PixelFormat *format, const uint8_t *texel, int channel);

// Absent channels are 0, or 1 for alpha. An integer format counts as its normalised twin, so that
// it can be seen. Packing clamps, and rounds to the nearest value that the format holds.
vec4s pixel_unpack(const PixelFormat *format, const uint8_t *texel);
void pixel_pack(const PixelFormat *format, vec4s value, uint8_t *texel);

// To and from RGBA texels, which are floats if the format needs floats and bytes otherwise.
void pixel_unpack_row(const PixelFormat *format, const uint8_t *packed, void *texels, size_t count);
void pixel_pack_row(const PixelFormat *format, const void *texels, uint8_t *packed, size_t count);
