// The .astc file, after "The .astc File Format" in the documentation of Arm's astcenc.
#include "formats/containers/reader.h"
#include "formats/containers/writer.h"

#include <stdio.h>

enum { HEADER_BYTES = 16, MAGIC = 0x5ca1ab13 };

bool astc_file_read(Reader *reader) {
  if (!reader_need(reader, HEADER_BYTES, "the header")) return false;
  take_hex(reader, "magic", "marks an .astc file, and nearly spells \"scalable\"");
  const int block_width = (int)take_number(reader, 1, "block_x", "a block's width in texels");
  const int block_height = (int)take_number(reader, 1, "block_y", "a block's height");
  const int block_depth = (int)take_number(reader, 1, "block_z", "a block's depth");
  ClaimedSize size = {};
  size.width = (uint32_t)take_number(reader, 3, "dim_x", "width, in three bytes");
  size.height = (uint32_t)take_number(reader, 3, "dim_y", "height");
  size.depth = (uint32_t)take_number(reader, 3, "dim_z", "slices");
  if (block_depth > 1) return reader_refuse(reader, "ASTC with 3D blocks");
  char name[32];
  snprintf(name, sizeof name, "astc-%dx%d", block_width, block_height);
  if (!block_codec_named(name))
    return FAIL(reader->error, ERROR_BAD_FILE, "ASTC has no blocks of %d×%d texels", block_width,
                block_height);
  return reader_set_format(reader, name) && reader_set_size(reader, size) &&
         take_level_by_level(reader, 1);
}

const char *astc_file_format_for(const TextureFormat *format, TextureKind) {
  return texture_format_is_astc(format) ? format->name : nullptr;
}

void astc_file_write(Writer *writer, const Texture *texture) {
  const TextureShape *shape = &texture->shape;
  const BlockCodec *codec = texture_format_of(texture).codec;
  put_word(writer, MAGIC);
  put_number(writer, codec->block_width, 1);
  put_number(writer, codec->block_height, 1);
  put_number(writer, 1, 1);
  put_number(writer, shape->width, 3);
  put_number(writer, shape->height, 3);
  put_number(writer, shape->depth, 3);
  put_level(writer, texture, 0);
  if (shape->levels > 1) put_note(writer, "An .astc file has no mips, so it holds level 0 alone.");
  if (shape->kind == TEXTURE_CUBE || shape->kind == TEXTURE_ARRAY)
    put_note(writer, "An .astc file has no faces or layers, so they became slices.");
}
