// Block-compressed formats. Each src/formats/codecs/NAME_codecs.c defines NAME_codecs[].
#pragma once

#include "core/texture.h"
#include "formats/block_layout.h"

typedef struct BlockCodec BlockCodec;

// One slice of one level, in both forms. Texels are RGBA: floats if the codec says so, and bytes
// otherwise. Absent channels decode as GL gives them: 0, and 1 for alpha.
typedef struct {
  const BlockCodec *codec;
  int width, height;
  uint8_t *blocks;
  void *texels;
  bool srgb; // ASTC rounds differently for sRGB.
  bool best; // Encode slowly and well, where the encoder has two speeds.
} BlockImage;

struct BlockCodec {
  const char *name;  // As in links and --format: "bc1", "astc-6x6". nullptr ends a list.
  const char *title; // "BC1 (DXT1)".
  int block_width, block_height, block_bytes;
  int channels; // 1 is R, 2 is RG, 3 is RGB and 4 is RGBA.
  bool floats;  // Its values do not fit bytes: they are signed, HDR or of more than 8 bits.
  bool is_signed, hdr, premultiplied;
  bool power_of_two; // Its sides are powers of two, and it stores at least 2×2 blocks.
  uint32_t gl_internal_format, gl_srgb_internal_format;
  const char *encoder_limits; // A sentence on which of the format's modes our encoder leaves out.
  // Fills a packed tile of one block's texels, and the layout unless that is nullptr. Any bits are
  // safe to decode.
  void (*decode)(const BlockImage *image, int column, int row, void *tile, BlockLayout *layout);
  // Rows of blocks are encoded in order, from 0.
  void (*encode_row)(const BlockImage *image, int row);
};

extern const BlockCodec *const block_codec_lists[];

// These return nullptr if there is none.
const BlockCodec *block_codec_at(int index);
const BlockCodec *block_codec_named(const char *name);

int block_columns(const BlockCodec *codec, int width);
int block_rows(const BlockCodec *codec, int height);
uint64_t block_image_bytes(const BlockCodec *codec, int width, int height);
// For codecs that store their blocks row by row.
uint8_t *block_address(const BlockImage *image, int column, int row);

// Packs one block's texels into a tile. Past the picture's edge, the edge repeats.
void block_read_tile(const BlockImage *image, int column, int row, void *tile);
void block_image_decode(const BlockImage *image);
// Reports the fraction done to `progress`, unless that is nullptr.
void block_image_encode(const BlockImage *image, void (*progress)(float fraction));
