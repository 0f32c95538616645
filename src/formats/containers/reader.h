// What the readers of all containers share. A reader walks its file from the start, naming each
// field as it takes it. It runs once to check the file, and again to copy the slices into a
// texture.
#pragma once

#include "formats/container.h"

typedef struct {
  const ContainerFile *file;
  size_t at;
  bool big_endian;
  int swap_bytes;  // Texel data is made of big-endian numbers of this size.
  bool mirrored;   // Rows run from right to left.
  char swizzle[5]; // Empty, or where red, green, blue and alpha come from, as in "rrr1".
  ContainerFacts facts;
  TextureShape shape;
  Texture *texture; // nullptr on the first run.
  Error *error;
} Reader;

bool dds_read(Reader *reader);
bool ktx_read(Reader *reader);
bool ktx2_read(Reader *reader);
bool pvr2_read(Reader *reader);
bool pvr3_read(Reader *reader);
bool astc_file_read(Reader *reader);
bool raw_read(Reader *reader);

size_t reader_left(const Reader *reader);
// Fails if the file ends within the next `count` bytes. Nothing is taken or peeked at unchecked.
bool reader_need(Reader *reader, uint64_t count, const char *what);
uint64_t reader_peek(const Reader *reader, size_t ahead, int size);

// Each takes a field and returns its value. They differ in how they show it.
uint64_t take_number(Reader *reader, int size, const char *name, const char *meaning, ...)
    PRINTF_LIKE(4);
uint32_t take_hex(Reader *reader, const char *name, const char *meaning, ...) PRINTF_LIKE(3);
void take_text(Reader *reader, size_t size, const char *name, const char *meaning, ...)
    PRINTF_LIKE(4);
void take_bytes(Reader *reader, size_t size, const char *name, const char *meaning, ...)
    PRINTF_LIKE(4);

// The common case of take_number.
uint32_t take_word(Reader *reader, const char *name, const char *meaning);
// A list of the names of the bits that are set. It ends with {}.
typedef struct {
  uint32_t bit;
  const char *name;
} FlagName;
enum { FLAG_TEXT_BYTES = 160 };
void flags_describe(uint32_t value, const FlagName *flags, char text[FLAG_TEXT_BYTES]);
uint32_t take_flags(Reader *reader, const char *name, const FlagName *flags);
// Moves on to a multiple of `alignment`, or to the end of the file.
void take_padding(Reader *reader, size_t alignment);

// "an unknown format" for nullptr, and otherwise what a person would call it.
const char *format_title(const char *name);
// Fails with a message that names `what` as something that we do not read.
bool reader_refuse(Reader *reader, const char *what, ...) PRINTF_LIKE(2);
bool reader_set_format(Reader *reader, const char *name);

// As the header has them. Zero counts as 1, except for the width and height.
typedef struct {
  uint32_t width, height, depth, faces, layers, levels;
} ClaimedSize;

// Checks the claim against the limits. The format must be set.
bool reader_set_size(Reader *reader, ClaimedSize claimed);
// With each row of an uncompressed format padded to `row_alignment` bytes.
uint64_t reader_slice_bytes(const Reader *reader, int level, int row_alignment);

typedef struct {
  int level, slice;
  int row_alignment; // Zero counts as 1.
} SliceAt;

// Fails if the file ends first.
bool take_slice(Reader *reader, SliceAt at);
// The two orders in which containers keep everything.
bool take_level_by_level(Reader *reader, int row_alignment);
bool take_chain_by_chain(Reader *reader, int row_alignment);
// For containers with one DXT1: makes it bc1a if a texel between `start` and here is transparent.
bool reader_settle_bc1(Reader *reader, size_t start);
