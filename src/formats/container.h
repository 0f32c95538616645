// Texture files: DDS, KTX, KTX2, PVR 2, PVR 3, .astc and headerless .raw.
#pragma once

#include "core/text.h"
#include "formats/texture_format.h"

// Of the decoded texels of all levels and slices.
enum { CONTAINER_MAX_DECODED_BYTES = 1 << 30 };

typedef enum { COLOR_SPACE_UNSTATED, COLOR_SPACE_LINEAR, COLOR_SPACE_SRGB } FileColorSpace;

typedef struct {
  const char *container; // "DDS", "KTX", "KTX2", "PVR 2", "PVR 3", "ASTC" or "raw".
  TextureFormat format;
  TextureKind kind;
  int width, height, depth, faces, layers, levels; // Each is at least 1.
  FileColorSpace color_space;
  bool bottom_first, premultiplied;
} ContainerFacts;

typedef struct {
  uint32_t offset, size;
  const char *name, *value, *meaning; // Valid only during the call.
  bool holds_texels;                  // Then it is this slice of this level.
  int level, slice;
} HeaderField;

typedef struct {
  const uint8_t *bytes;
  size_t count;
  // For a headerless file only: "WIDTHxHEIGHT:FORMAT", such as "256x128:rgb8". Otherwise nullptr.
  const char *raw_layout;
  // Unless nullptr, this is told of each field as it is read, and then of the runs of texel data.
  void (*on_field)(void *context, const HeaderField *field);
  void *context;
} ContainerFile;

// Whether the first bytes are those of a texture file. The first 52 are enough.
bool container_recognize(const uint8_t *bytes, size_t count);

// Checks the whole file without decoding or allocating.
bool container_describe(const ContainerFile *file, ContainerFacts *facts, Error *error);
// Every level and slice, with rows in the file's order. An array of cubes becomes an array of their
// faces. A colour picture is sRGB unless the file says otherwise. `facts` may be nullptr. nullptr
// on failure.
Texture *container_read(const ContainerFile *file, ContainerFacts *facts, Error *error);

// Whether container_write knows the name: "dds", "ktx2" or "astc".
bool container_is_writable(const char *container);
// Fails as container_write would, so that a long encode need not be wasted.
bool container_check_format(const char *container, const char *format, Error *error);
// Writes the stored form if there is one, and the RGBA texels otherwise. The note says what the
// container made it leave out. nullptr on failure, such as for a format that the container lacks.
Bytes *container_write(const Texture *texture, const char *container, Error *error);
