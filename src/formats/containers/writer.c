#include "formats/containers/writer.h"

#include <stdlib.h>
#include <string.h>

void put_bytes(Writer *writer, const void *bytes, size_t count) {
  if (writer->bytes) memcpy(writer->bytes->data + writer->at, bytes, count);
  writer->at += count;
}

void put_zeros(Writer *writer, size_t count) {
  if (writer->bytes) memset(writer->bytes->data + writer->at, 0, count);
  writer->at += count;
}

void put_number(Writer *writer, uint64_t value, int size) {
  for (int i = 0; i < size; i++) put_bytes(writer, &(uint8_t){(uint8_t)(value >> 8 * i)}, 1);
}

void put_word(Writer *writer, uint32_t value) { put_number(writer, value, 4); }

void put_padding(Writer *writer, size_t alignment) {
  put_zeros(writer, (size_t)((alignment - writer->at % alignment) % alignment));
}

void put_slice(Writer *writer, const Texture *texture, int level, int slice) {
  const TextureFormat format = texture_format_of(texture);
  put_bytes(writer, texture_stored_slice(texture, level, slice),
            (size_t)texture_format_slice_bytes(&format, &texture->shape, level));
}

void put_level(Writer *writer, const Texture *texture, int level) {
  for (int slice = 0; slice < texture_level_depth(&texture->shape, level); slice++)
    put_slice(writer, texture, level, slice);
}

void put_note(Writer *writer, const char *note) {
  if (writer->bytes) blob_add_note(&writer->bytes->blob, "%s", note);
}

static const struct {
  const char *name, *holds;
  const char *(*format_for)(const TextureFormat *format, TextureKind kind);
  void (*write)(Writer *writer, const Texture *texture);
  bool states_orientation;
} writers[] = {
    {"dds", "BC1 to BC7 and most uncompressed formats; use .ktx2", dds_format_for, dds_write},
    {"ktx2", "the formats that Vulkan has, such as rgba8", ktx2_format_for, ktx2_write, true},
    {"astc", "only ASTC; choose a format from astc-4x4 to astc-12x12", astc_file_format_for,
     astc_file_write},
};

static int find_writer(const char *container) {
  for (int i = 0; i < COUNT_OF(writers); i++)
    if (same_text(writers[i].name, container)) return i;
  return -1;
}

bool container_is_writable(const char *container) { return find_writer(container) >= 0; }

bool container_check_format(const char *container, const char *format_name, Error *error) {
  const int index = find_writer(container);
  if (index < 0)
    return FAIL(error, ERROR_UNSUPPORTED, "container \"%.24s\" is not one of dds, ktx2 and astc",
                container);
  TextureFormat format;
  if (!texture_format_named(format_name, &format, error)) return false;
  return writers[index].format_for(&format, TEXTURE_2D) ||
         FAIL(error, ERROR_UNSUPPORTED, "a .%s file cannot hold %s: it holds %s", container,
              format.name, writers[index].holds);
}

static Bytes *measure_and_write(int index, const Texture *texture, Error *error) {
  Writer writer = {};
  writers[index].write(&writer, texture);
  writer = (Writer){.bytes = bytes_create(nullptr, writer.at, error)};
  if (writer.bytes) writers[index].write(&writer, texture);
  return writer.bytes;
}

Bytes *container_write(const Texture *texture, const char *container, Error *error) {
  const TextureFormat format = texture_format_of(texture);
  if (!container_check_format(container, format.name, error)) return nullptr;
  const int index = find_writer(container);
  const char *kept_as = writers[index].format_for(&format, texture->shape.kind);
  const bool flips = texture->bottom_first && !writers[index].states_orientation;
  if (!flips && same_text(kept_as, format.name)) return measure_and_write(index, texture, error);
  Texture *again = texture_encode(texture, (EncodeOptions){.format = kept_as, .best = true}, error);
  Bytes *bytes = again ? measure_and_write(index, again, error) : nullptr;
  free(again);
  if (bytes && format.codec)
    blob_add_note(&bytes->blob,
                  "The blocks were encoded again, top row first: a .%s file cannot say otherwise.",
                  container);
  return bytes;
}
