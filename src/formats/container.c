#include "formats/container.h"

#include "formats/containers/ktx2.h"
#include "formats/containers/reader.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  const char *name;
  bool (*read)(Reader *reader);
  const char *magic;
  size_t magic_at;
} ContainerKind;

static const ContainerKind kinds[] = {
    {"DDS", dds_read, "DDS "},
    {"KTX", ktx_read, "\xabKTX 11\xbb\r\n\x1a\n"},
    {"KTX2", ktx2_read, KTX2_IDENTIFIER},
    {"PVR 3", pvr3_read, "PVR\3"},
    {"PVR 3", pvr3_read, "\3RVP"},
    {"ASTC", astc_file_read, "\x13\xab\xa1\x5c"},
    {"PVR 2", pvr2_read, "PVR!", 44},
};

static const ContainerKind *find_kind(const uint8_t *bytes, size_t count) {
  for (const ContainerKind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
    const size_t length = strlen(kind->magic);
    if (count >= kind->magic_at + length &&
        memcmp(bytes + kind->magic_at, kind->magic, length) == 0)
      return kind;
  }
  return nullptr;
}

bool container_recognize(const uint8_t *bytes, size_t count) { return find_kind(bytes, count); }

static bool walk(Reader *reader) {
  static const ContainerKind raw = {"raw", raw_read};
  const ContainerFile *file = reader->file;
  const ContainerKind *kind = file->raw_layout ? &raw : find_kind(file->bytes, file->count);
  if (!kind)
    return FAIL(reader->error, ERROR_BAD_FILE, "this is not a DDS, KTX, KTX2, PVR or ASTC file");
  reader->facts.container = kind->name;
  if (!kind->read(reader)) return false;
  take_bytes(reader, reader_left(reader), "trailing bytes", "past the last level, and ignored");
  const uint64_t decoded = texture_texels_before(&reader->shape, reader->shape.levels) *
                           texture_texel_bytes(&reader->shape);
  if (decoded > CONTAINER_MAX_DECODED_BYTES)
    return FAIL(reader->error, ERROR_LIMIT, "it decodes to %d MiB, over the limit of %d MiB",
                (int)(decoded >> 20), CONTAINER_MAX_DECODED_BYTES >> 20);
  if (*reader->swizzle) reader->facts.format.channels = 4;
  return true;
}

bool container_describe(const ContainerFile *file, ContainerFacts *facts, Error *error) {
  Reader reader = {.file = file, .error = error};
  const bool valid = walk(&reader);
  *facts = reader.facts;
  return valid;
}

static void mirror_rows(Texture *texture) {
  const size_t step = texture_texel_bytes(&texture->shape);
  uint8_t *row = texture->data, held[sizeof(vec4s)];
  for (int level = 0; level < texture->shape.levels; level++) {
    const size_t row_bytes = (size_t)mip_side(texture->shape.width, level) * step;
    for (const uint8_t *end = texture_texels(texture, level + 1, 0); row < end; row += row_bytes)
      for (uint8_t *left = row, *right = row + row_bytes - step; left < right;
           left += step, right -= step) {
        memcpy(held, left, step);
        memcpy(left, right, step);
        memcpy(right, held, step);
      }
  }
}

static void swizzle_texels(Texture *texture, const char *swizzle) {
  static const char sources[] = "rgba01";
  const size_t size = texture_texel_bytes(&texture->shape) / 4;
  uint8_t values[6 * sizeof(float)] = {};
  memcpy(values + 5 * size, size == 1 ? (void *)&(uint8_t){255} : (void *)&(float){1}, size);
  const uint8_t *end = texture_texels(texture, texture->shape.levels, 0);
  for (uint8_t *texel = texture->data; texel < end; texel += 4 * size) {
    memcpy(values, texel, 4 * size);
    for (int i = 0; i < 4; i++)
      memcpy(texel + i * size, values + (strchr(sources, swizzle[i]) - sources) * size, size);
  }
}

// No upload can mirror or swizzle a stored form, so these cost the texture that form.
static bool rearrange(Reader *reader) {
  if (!reader->mirrored && !*reader->swizzle) return true;
  if (reader->mirrored) mirror_rows(reader->texture);
  if (*reader->swizzle) swizzle_texels(reader->texture, reader->swizzle);
  blob_add_note(&reader->texture->blob, "The file asks for its %s, so it was decoded first.",
                reader->mirrored ? "rows to be mirrored" : "channels to be swizzled");
  return texture_set_levels(&reader->texture, reader->shape.levels, reader->error);
}

static bool decode(Reader *reader) {
  const ContainerFacts *facts = &reader->facts;
  Texture *texture = reader->texture;
  texture->bottom_first = facts->bottom_first;
  texture->premultiplied = facts->premultiplied;
  texture_decode_stored(texture, facts->color_space == COLOR_SPACE_SRGB);
  if (facts->faces > 1 && facts->layers > 1)
    blob_add_note(&texture->blob, "WebGL2 has no arrays of cubes, so each face is a layer.");
  if (facts->format.pixels && pixel_format_is_integer(facts->format.pixels))
    blob_add_note(&texture->blob, "Its whole numbers are shown as fractions of the largest.");
  return rearrange(reader);
}

Texture *container_read(const ContainerFile *file, ContainerFacts *facts, Error *error) {
  Reader checked = {.file = file, .error = error};
  if (!walk(&checked)) return nullptr;
  if (facts) *facts = checked.facts;
  const FileColorSpace space = checked.facts.color_space;
  TextureShape shape = checked.shape;
  shape.srgb = space == COLOR_SPACE_SRGB ||
               (space == COLOR_SPACE_UNSTATED && texture_format_holds_color(&checked.facts.format));
  Reader reader = {.file = file,
                   .texture = texture_create_stored(shape, &checked.facts.format, error),
                   .error = error};
  if (reader.texture && walk(&reader) && decode(&reader)) return reader.texture;
  free(reader.texture);
  return nullptr;
}
