#include "formats/containers/reader.h"

#include "core/cube_map.h"
#include "formats/codecs/astc.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

size_t reader_left(const Reader *reader) { return reader->file->count - reader->at; }

bool reader_need(Reader *reader, uint64_t count, const char *what) {
  if (count <= reader_left(reader)) return true;
  return FAIL(reader->error, ERROR_BAD_FILE,
              "the %s file is cut short: %s needs %" PRIu64 " bytes, and %zu are left",
              reader->facts.container, what, count, reader_left(reader));
}

uint64_t reader_peek(const Reader *reader, size_t ahead, int size) {
  const uint8_t *bytes = reader->file->bytes + reader->at + ahead;
  uint64_t value = 0;
  for (int i = 0; i < size; i++) value = value << 8 | bytes[reader->big_endian ? i : size - 1 - i];
  return value;
}

typedef enum { SHOW_NUMBER, SHOW_HEX, SHOW_TEXT, SHOW_BYTES } Shown;

static void show_text(const uint8_t *bytes, size_t size, char *text, size_t room) {
  while (size && !bytes[size - 1]) size--;
  if (size >= room) size = room - 1;
  for (size_t i = 0; i < size; i++) text[i] = bytes[i] >= ' ' && bytes[i] < 127 ? bytes[i] : '.';
  text[size] = '\0';
}

static uint64_t take(Reader *reader, HeaderField field, Shown shown, va_list arguments) {
  const uint64_t number = shown <= SHOW_HEX ? reader_peek(reader, 0, (int)field.size) : 0;
  if (reader->file->on_field && !reader->texture && field.size) {
    char value[64] = "", meaning[256];
    if (shown == SHOW_NUMBER) snprintf(value, sizeof value, "%" PRIu64, number);
    if (shown == SHOW_HEX) snprintf(value, sizeof value, "0x%08" PRIx64, number);
    if (shown == SHOW_TEXT)
      show_text(reader->file->bytes + reader->at, field.size, value, sizeof value);
    if (shown == SHOW_BYTES) snprintf(value, sizeof value, "%" PRIu32 " bytes", field.size);
    vsnprintf(meaning, sizeof meaning, field.meaning, arguments);
    field.offset = (uint32_t)reader->at;
    field.value = value;
    field.meaning = meaning;
    reader->file->on_field(reader->file->context, &field);
  }
  reader->at += field.size;
  return number;
}

#define TAKE(field_size, shown)                                                                    \
  va_list arguments;                                                                               \
  va_start(arguments, meaning);                                                                    \
  const HeaderField field = {.size = (uint32_t)(field_size), .name = name, .meaning = meaning};    \
  [[maybe_unused]] const uint64_t value = take(reader, field, shown, arguments);                   \
  va_end(arguments)

uint64_t take_number(Reader *reader, int size, const char *name, const char *meaning, ...) {
  TAKE(size, SHOW_NUMBER);
  return value;
}

uint32_t take_hex(Reader *reader, const char *name, const char *meaning, ...) {
  TAKE(4, SHOW_HEX);
  return (uint32_t)value;
}

void take_text(Reader *reader, size_t size, const char *name, const char *meaning, ...) {
  TAKE(size, SHOW_TEXT);
}

void take_bytes(Reader *reader, size_t size, const char *name, const char *meaning, ...) {
  TAKE(size, SHOW_BYTES);
}

uint32_t take_word(Reader *reader, const char *name, const char *meaning) {
  return (uint32_t)take_number(reader, 4, name, "%s", meaning);
}

void flags_describe(uint32_t value, const FlagName *flags, char text[FLAG_TEXT_BYTES]) {
  snprintf(text, FLAG_TEXT_BYTES, "none set");
  for (size_t used = 0; flags->bit; flags++) {
    if (!(value & flags->bit)) continue;
    snprintf(text + used, FLAG_TEXT_BYTES - used, "%s%s", used ? ", " : "", flags->name);
    used = strlen(text);
  }
}

uint32_t take_flags(Reader *reader, const char *name, const FlagName *flags) {
  char set[FLAG_TEXT_BYTES];
  flags_describe((uint32_t)reader_peek(reader, 0, 4), flags, set);
  return take_hex(reader, name, "%s", set);
}

void take_padding(Reader *reader, size_t alignment) {
  const size_t gap = (alignment - reader->at % alignment) % alignment;
  take_bytes(reader, gap < reader_left(reader) ? gap : reader_left(reader), "padding",
             "up to a multiple of %zu bytes", alignment);
}

const char *format_title(const char *name) {
  const BlockCodec *codec = block_codec_named(name);
  return codec ? codec->title : name ? name : "an unknown format";
}

bool reader_refuse(Reader *reader, const char *what, ...) {
  char subject[160];
  va_list arguments;
  va_start(arguments, what);
  vsnprintf(subject, sizeof subject, what, arguments);
  va_end(arguments);
  return FAIL(reader->error, ERROR_UNSUPPORTED,
              "this %s file holds %s, which Texelscope does not read", reader->facts.container,
              subject);
}

bool reader_set_format(Reader *reader, const char *name) {
  if (!texture_format_named(name, &reader->facts.format, reader->error)) return false;
  const BlockCodec *codec = reader->facts.format.codec;
  if (codec && codec->premultiplied) reader->facts.premultiplied = true;
  return true;
}

static uint32_t at_least_one(uint32_t count) { return count ? count : 1; }

static bool check_counts(Reader *reader, ClaimedSize size) {
  Error *error = reader->error;
  if (!size.width || !size.height)
    return FAIL(error, ERROR_BAD_FILE, "the size is %u×%u, which holds no texels", size.width,
                size.height);
  if (size.width > TEXTURE_MAX_SIDE || size.height > TEXTURE_MAX_SIDE)
    return FAIL(error, ERROR_LIMIT, "%u×%u is over the limit of %d texels a side", size.width,
                size.height, TEXTURE_MAX_SIDE);
  if (size.faces != 1 && size.faces != 6)
    return FAIL(error, ERROR_BAD_FILE, "the header claims %u faces, and a texture has 1 or 6",
                size.faces);
  if (size.faces == 6 && size.width != size.height)
    return FAIL(error, ERROR_BAD_FILE, "a cube's faces are square, and these are %u×%u", size.width,
                size.height);
  if (size.depth > 1 && (size.faces > 1 || size.layers > 1))
    return reader_refuse(reader, "several volumes");
  const uint64_t slices = size.depth > 1 ? size.depth : (uint64_t)size.faces * size.layers;
  if (slices > TEXTURE_MAX_SIDE)
    return FAIL(error, ERROR_LIMIT, "%" PRIu64 " slices are over the limit of %d", slices,
                TEXTURE_MAX_SIDE);
  const int full = mip_level_count((int)size.width, (int)size.height, (int)size.depth);
  if (size.levels > (uint32_t)full)
    return FAIL(error, ERROR_BAD_FILE, "the header claims %u levels, and %u×%u has at most %d",
                size.levels, size.width, size.height, full);
  const BlockCodec *codec = reader->facts.format.codec;
  if (codec && codec->power_of_two &&
      (size.width & (size.width - 1) || size.height & (size.height - 1)))
    return FAIL(error, ERROR_BAD_FILE, "%s needs sides that are powers of two, not %u×%u",
                codec->title, size.width, size.height);
  return true;
}

bool reader_set_size(Reader *reader, ClaimedSize size) {
  size = (ClaimedSize){size.width,
                       size.height,
                       at_least_one(size.depth),
                       at_least_one(size.faces),
                       at_least_one(size.layers),
                       at_least_one(size.levels)};
  if (!check_counts(reader, size)) return false;
  ContainerFacts *facts = &reader->facts;
  facts->width = (int)size.width;
  facts->height = (int)size.height;
  facts->depth = (int)size.depth;
  facts->faces = (int)size.faces;
  facts->layers = (int)size.layers;
  facts->levels = (int)size.levels;
  reader->shape = (TextureShape){.kind = size.depth > 1    ? TEXTURE_3D
                                         : size.layers > 1 ? TEXTURE_ARRAY
                                         : size.faces > 1  ? TEXTURE_CUBE
                                                           : TEXTURE_2D,
                                 .width = facts->width,
                                 .height = facts->height,
                                 .depth = facts->depth * facts->faces * facts->layers,
                                 .levels = facts->levels,
                                 .floats = facts->format.floats};
  facts->kind = reader->shape.kind;
  return true;
}

static size_t row_bytes(const Reader *reader, int level, int alignment) {
  const int tight = mip_side(reader->shape.width, level) * reader->facts.format.pixels->bytes;
  return (size_t)(alignment > 1 ? (tight + alignment - 1) / alignment * alignment : tight);
}

uint64_t reader_slice_bytes(const Reader *reader, int level, int row_alignment) {
  if (reader->facts.format.codec)
    return texture_format_slice_bytes(&reader->facts.format, &reader->shape, level);
  return (uint64_t)row_bytes(reader, level, row_alignment) * mip_side(reader->shape.height, level);
}

static void copy_slice(const Reader *reader, SliceAt at, size_t count) {
  const uint8_t *from = reader->file->bytes + reader->at;
  uint8_t *to = texture_stored_slice(reader->texture, at.level, at.slice);
  if (reader->facts.format.codec) {
    memcpy(to, from, count);
    return;
  }
  const size_t tight = row_bytes(reader, at.level, 1);
  const size_t padded = row_bytes(reader, at.level, at.row_alignment);
  for (const uint8_t *end = from + count; from < end; from += padded, to += tight) {
    memcpy(to, from, tight);
    for (size_t i = 0; reader->swap_bytes > 1 && i < tight; i++)
      to[i] = from[i ^ (size_t)(reader->swap_bytes - 1)];
  }
}

static void name_slice(const Reader *reader, SliceAt at, char *name, size_t room) {
  const TextureKind kind = reader->shape.kind;
  const char *noun = kind == TEXTURE_3D ? "slice" : reader->facts.faces > 1 ? "face" : "layer";
  if (kind == TEXTURE_2D)
    snprintf(name, room, "level %d", at.level);
  else if (kind == TEXTURE_CUBE)
    snprintf(name, room, "level %d, face %s", at.level, cube_face_name(at.slice));
  else
    snprintf(name, room, "level %d, %s %d", at.level, noun, at.slice);
}

// Only the blocks say that ASTC is HDR.
static bool has_astc_hdr(const Reader *reader, size_t count) {
  const BlockCodec *codec = reader->facts.format.codec;
  if (!texture_format_is_astc(&reader->facts.format)) return false;
  for (size_t at = reader->at; at < reader->at + count; at += (size_t)codec->block_bytes)
    if (astc_block_is_hdr(codec, reader->file->bytes + at)) return true;
  return false;
}

static void take_texels(Reader *reader, HeaderField field, ...) {
  va_list arguments;
  va_start(arguments, field);
  take(reader, field, SHOW_BYTES, arguments);
  va_end(arguments);
}

bool take_slice(Reader *reader, SliceAt at) {
  char name[64];
  name_slice(reader, at, name, sizeof name);
  const uint64_t count = reader_slice_bytes(reader, at.level, at.row_alignment);
  if (!reader_need(reader, count, name)) return false;
  if (reader->texture)
    copy_slice(reader, at, (size_t)count);
  else if (has_astc_hdr(reader, (size_t)count))
    return reader_refuse(reader, "ASTC HDR");
  const int width = mip_side(reader->shape.width, at.level);
  const int height = mip_side(reader->shape.height, at.level);
  const BlockCodec *codec = reader->facts.format.codec;
  const HeaderField field = {.size = (uint32_t)count,
                             .name = name,
                             .meaning = codec ? "%d×%d texels, in %d×%d blocks of %d bytes"
                                              : "%d×%d texels, in rows of %d bytes",
                             .holds_texels = true,
                             .level = at.level,
                             .slice = at.slice};
  if (codec)
    take_texels(reader, field, width, height, block_columns(codec, width),
                block_rows(codec, height), codec->block_bytes);
  else
    take_texels(reader, field, width, height, (int)row_bytes(reader, at.level, at.row_alignment));
  return true;
}

bool take_level_by_level(Reader *reader, int row_alignment) {
  for (int level = 0; level < reader->shape.levels; level++)
    for (int slice = 0; slice < texture_level_depth(&reader->shape, level); slice++)
      if (!take_slice(reader, (SliceAt){level, slice, row_alignment})) return false;
  return true;
}

bool take_chain_by_chain(Reader *reader, int row_alignment) {
  // A volume's slices have no chains of their own.
  if (reader->shape.kind == TEXTURE_3D) return take_level_by_level(reader, row_alignment);
  for (int slice = 0; slice < reader->shape.depth; slice++)
    for (int level = 0; level < reader->shape.levels; level++)
      if (!take_slice(reader, (SliceAt){level, slice, row_alignment})) return false;
  return true;
}

bool reader_settle_bc1(Reader *reader, size_t start) {
  if (!same_text(reader->facts.format.name, "bc1")) return true;
  for (size_t at = start; at < reader->at; at += 8) {
    uint16_t ends[2];
    uint32_t indices;
    memcpy(ends, reader->file->bytes + at, sizeof ends);
    memcpy(&indices, reader->file->bytes + at + sizeof ends, sizeof indices);
    const bool uses_index_3 = indices & indices >> 1 & 0x55555555;
    if (ends[0] <= ends[1] && uses_index_3) return reader_set_format(reader, "bc1a");
  }
  return true;
}
