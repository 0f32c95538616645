// What the writers of all containers share.
#pragma once

#include "formats/container.h"

// Start from {}. A writer runs twice: once with no `bytes` to find the size, and once to fill
// them.
typedef struct {
  Bytes *bytes;
  uint64_t at;
} Writer;

void put_bytes(Writer *writer, const void *bytes, size_t count);
void put_zeros(Writer *writer, size_t count);
// Little-endian, in 1 to 8 bytes.
void put_number(Writer *writer, uint64_t value, int size);
void put_word(Writer *writer, uint32_t value);
void put_padding(Writer *writer, size_t alignment);
void put_slice(Writer *writer, const Texture *texture, int level, int slice);
void put_level(Writer *writer, const Texture *texture, int level);
// Tells the user of something that the container cannot hold.
void put_note(Writer *writer, const char *note);

// Each names the format that it would keep this one in: the same, another that holds the same
// values, or nullptr if it has none.
const char *dds_format_for(const TextureFormat *format, TextureKind kind);
const char *ktx2_format_for(const TextureFormat *format, TextureKind kind);
const char *astc_file_format_for(const TextureFormat *format, TextureKind kind);

void dds_write(Writer *writer, const Texture *texture);
void ktx2_write(Writer *writer, const Texture *texture);
void astc_file_write(Writer *writer, const Texture *texture);
