// A texture on the CPU: RGBA texels for every level, and optionally the same levels as the GPU
// should store them.
#pragma once

#include "core/blob.h"
#include "core/vector.h"

enum { TEXTURE_MAX_SIDE = 16384, TEXTURE_MAX_LEVELS = 15 };

typedef enum { TEXTURE_2D, TEXTURE_CUBE, TEXTURE_ARRAY, TEXTURE_3D } TextureKind;

typedef struct {
  TextureKind kind;
  int width, height;
  int depth;   // Faces, layers or slices. Only a 3D texture's shrinks with the level.
  int levels;  // Depth and levels count as 1 when left out.
  bool floats; // Four floats a texel, rather than four bytes.
  bool srgb;   // Bytes are sRGB codes. Floats are always linear.
} TextureShape;

// A compressed or packed form that goes to the GPU byte for byte. The RGBA texels hold what it
// decodes to: the CPU sampler reads those, and so does a GPU that lacks the format.
typedef struct {
  char name[32]; // Empty when there is no stored form.
  uint32_t gl_internal_format;
  uint32_t gl_srgb_internal_format; // For when the texture is read as sRGB. Zero if there is none.
  uint32_t gl_format, gl_type;      // Zero for a compressed format.
  int row_alignment;                // UNPACK_ALIGNMENT.
  uint32_t level_bytes[TEXTURE_MAX_LEVELS]; // Each covers all of the level's slices.
} Stored;

typedef struct {
  Blob blob;
  TextureShape shape;
  Stored stored;
  bool bottom_first;  // Row 0 is the bottom of the picture.
  bool premultiplied; // Colours are already multiplied by alpha.
  bool incomplete;    // GL expects a full chain, and levels are missing from it.
  // A stored form cannot be rewritten for upload, so each lookup makes up for it.
  bool lookup_flips, lookup_premultiplies;
  alignas(8) uint8_t data[];
} Texture;

// floor(log2(longest side)) + 1.
int mip_level_count(int width, int height, int depth);
int mip_side(int side, int level);
int texture_full_levels(const TextureShape *shape);
int texture_level_depth(const TextureShape *shape, int level);
// The texels of all slices in the levels below `end`.
uint64_t texture_texels_before(const TextureShape *shape, int end);
size_t texture_texel_bytes(const TextureShape *shape);

// The texels start undefined. nullptr for a side outside 1...16384, or if memory runs out.
Texture *texture_create(TextureShape shape, Error *error);
// These two may move the texture, and leave it as it was on failure. Setting the levels drops any
// stored form. New bytes start undefined.
bool texture_set_levels(Texture **texture, int levels, Error *error);
bool texture_add_stored(Texture **texture, const Stored *stored, Error *error);

// The first texel of a slice. Rows are packed.
void *texture_texels(const Texture *texture, int level, int slice);
uint8_t *texture_stored_level(const Texture *texture, int level);

typedef struct {
  int x, y, z, level;
} TexelAt;

// Linear light, with alpha as the texture keeps it.
vec4s texture_get(const Texture *texture, TexelAt at);
void texture_set(Texture *texture, TexelAt at, vec4s color);

// These rewrite the RGBA texels of every level.
void texture_flip(Texture *texture);
void texture_premultiply(Texture *texture);
