// The block that the compression lesson has open, with the learner's bits flipped.
#pragma once

#include "formats/encoding_score.h"
#include "lessons/lesson.h"

// The built-in volume is a cube of this many texels a side.
enum { VOLUME_SIDE = 64 };

typedef struct {
  Map maps[2];                  // The original, and its compressed form with a score attached.
  const BlockCodec *file_codec; // Of the user's file, if that is compressed already.
  bool is_files_own;            // Nothing was encoded: both maps are that file's blocks.
  bool bottom_first;            // Those start at the bottom of the picture.

  const BlockCodec *codec;
  const Texture *original, *encoded;
  EncodingScore score;
  int x, y;           // The chosen texel. Rows count in the order of storage.
  int column, row;    // Its block.
  size_t offset;      // Of the block's bytes in level 0.
  uint8_t flips[16];  // A mask, laid out as the block is.
  bool flipped;       // Whether any of those is set.
  const char *recipe; // Of a texture that holds the block alone, or a PVRTC word among others.
  int margin;         // The blocks to its left and above it in that texture.
} OpenBlock;

// Bit numbers between commas: "3,17".
bool flips_accepts(const char *text, Error *error);

// A recipe whose rows and alpha stay as an encoder sees them.
TextureRecipe as_stored(const char *source, Mips mips);
// Fills in the rest from the first four fields. False while a map is not ready.
bool block_open(const Scene *scene, OpenBlock *block);
// In texels.
vec2s block_size(const OpenBlock *block);
vec2s block_corner(const OpenBlock *block);
// The numbers that the encoder was given for a texel of the block.
vec4s block_wanted_texel(const OpenBlock *block, int index);
// The linear colour that shows such numbers, for those of the channels that are in the mask.
vec4s block_swatch(const OpenBlock *block, vec4s stored, unsigned channels);

// A block decoded for its cards.
typedef struct {
  const OpenBlock *block;
  const uint8_t *bytes;
  BlockLayout layout;
  int texel_count;
  vec4s wanted[BLOCK_MAX_TEXELS], decoded[BLOCK_MAX_TEXELS]; // As stored values.
} BlockReading;

// False only if memory runs out.
bool block_read(const OpenBlock *block, BlockReading *reading);

// The cards are in compression_bits.c, compression_palette.c and compression_address.c.
void block_bits_card(const BlockReading *reading, Report *report);
void block_fields_card(const BlockReading *reading, Report *report);
// Flips the bit at a place in the bits card's figure.
void block_flip_at(const OpenBlock *block, vec2s at, Text *patch);
void block_texels_card(const BlockReading *reading, Report *report);
void block_palette_card(const BlockReading *reading, float turn, Report *report);
void block_address_card(const Scene *scene, const OpenBlock *block, Report *report);
void block_streams_card(const Scene *scene, const OpenBlock *block, Report *report);
void block_volume_card(const OpenBlock *block, int slice, Report *report);

extern const char *const channel_inks[3];

// Dragging across this much of the palette's figure turns it once.
enum { PALETTE_WIDTH = 320 };
