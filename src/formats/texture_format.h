// One view of block-compressed and uncompressed formats, and the way into them.
#pragma once

#include "formats/block_codec.h"
#include "formats/pixel_format.h"

typedef struct {
  const char *name;          // As in links and --format: "bc1", "rgba8".
  const BlockCodec *codec;   // nullptr if it is uncompressed.
  const PixelFormat *pixels; // nullptr if it is compressed.
  int channels;              // 1 is R or luminance, 2 is RG, 3 is RGB and 4 has alpha.
  bool floats;               // It decodes to floats, not bytes.
  bool is_signed;            // Its values may be negative: from -1 to 1, unless it is HDR too.
  bool hdr;                  // Its values are linear light, and may exceed 1.
} TextureFormat;

// On failure the message lists the names.
bool texture_format_named(const char *name, TextureFormat *format, Error *error);
// The format of the stored form or, if there is none, "rgba8" or "rgba32f".
TextureFormat texture_format_of(const Texture *texture);
// The bytes of one slice, with no padding.
uint64_t texture_format_bytes(const TextureFormat *format, int width, int height);
uint64_t texture_format_slice_bytes(const TextureFormat *format, const TextureShape *shape,
                                    int level);
bool texture_format_is_astc(const TextureFormat *format);
// Whether its values can be sRGB codes. Those of the other formats are always plain numbers.
bool texture_format_holds_color(const TextureFormat *format);

// A texture with undefined texels and room for a stored form; `shape.floats` is ignored. "rgba8"
// needs no stored form, and gets none. Its gl_internal_format is zero if an ordinary WebGL2 sampler
// cannot read the format. nullptr on failure.
Texture *texture_create_stored(TextureShape shape, const TextureFormat *format, Error *error);
// One slice in the format of texture_format_of.
uint8_t *texture_stored_slice(const Texture *texture, int level, int slice);
// The same slice in both forms, for a texture whose stored form is compressed.
BlockImage texture_block_image(const Texture *texture, int level, int slice);
// Fills the RGBA texels from the stored form. ASTC rounds differently for `srgb`.
void texture_decode_stored(Texture *texture, bool srgb);

typedef struct {
  const char *format;
  bool best;                        // Slowly and well, where the encoder has two speeds.
  void (*progress)(float fraction); // May be nullptr.
  // The format that the source's texels came from, which says whether floats are HDR, signed or
  // neither. nullptr means texture_format_of(source).
  const TextureFormat *origin;
} EncodeOptions;

// A new texture, top row first, with every level and slice in the format and the texels that those
// decode to. Its note says what had to change first, such as the size. nullptr on failure.
Texture *texture_encode(const Texture *source, EncodeOptions options, Error *error);
