// The Khronos "KTX File Format Specification", version 1.0.
#include "formats/containers/ktx_metadata.h"
#include "formats/gl_pixel_enums.h"

#include <inttypes.h>

enum { HEADER_BYTES = 64, OTHER_ENDIANNESS = 0x01020304, ROW_ALIGNMENT = 4 };

static const struct {
  const char *name;
  uint32_t code;
  bool srgb;
} other_gl_formats[] = {
    {"etc1", 0x8d64},          {"etc2", 0x9274},          {"etc2", 0x9275, true},
    {"bc2", 0x83f2},           {"bc2", 0x8c4e, true},     {"bc3", 0x83f3},
    {"bc3", 0x8c4f, true},     {"pvrtc-4", 0x8c00},       {"pvrtc-2", 0x8c01},
    {"pvrtc-4", 0x8c02},       {"pvrtc-2", 0x8c03},       {"pvrtc-2", 0x8a54, true},
    {"pvrtc-4", 0x8a55, true}, {"pvrtc-2", 0x8a56, true}, {"pvrtc-4", 0x8a57, true},
};

// The table above settles the codes that several codecs share, or that WebGL has no use for.
static const char *compressed_format(uint32_t code, bool *srgb) {
  for (int i = 0; i < COUNT_OF(other_gl_formats); i++) {
    *srgb = other_gl_formats[i].srgb;
    if (other_gl_formats[i].code == code) return other_gl_formats[i].name;
  }
  const BlockCodec *codec;
  for (int i = 0; code && (codec = block_codec_at(i)); i++) {
    *srgb = codec->gl_srgb_internal_format == code;
    if (*srgb || codec->gl_internal_format == code) return codec->name;
  }
  return nullptr;
}

static const char *uncompressed_format(uint32_t type, uint32_t format) {
  if (type == GL_HALF_FLOAT_OES) type = GL_HALF_FLOAT;
  if (type == GL_UNSIGNED_INT_8_8_8_8_REV) type = GL_UNSIGNED_BYTE;
  format = format == GL_SRGB ? GL_RGB : format == GL_SRGB_ALPHA ? GL_RGBA : format;
  const PixelFormat *pixels;
  for (int i = 0; (pixels = pixel_format_at(i)); i++)
    if (pixels->gl_type == type && pixels->gl_format == format) return pixels->name;
  return nullptr;
}

static bool is_uncompressed_srgb(uint32_t code) {
  return (code >= 0x8c40 && code <= 0x8c47) || code == 0x8fbd || code == 0x8fbe;
}

static bool refuse_format(Reader *reader, uint32_t code) {
  if (code == 0x9137 || code == 0x9138 || code == 0x93f0 || code == 0x93f1)
    return reader_refuse(reader, "PVRTC-II");
  if ((code >= 0x93c0 && code <= 0x93c9) || (code >= 0x93e0 && code <= 0x93e9))
    return reader_refuse(reader, "ASTC with 3D blocks");
  return reader_refuse(reader, "GL internal format 0x%x", code);
}

static bool take_format(Reader *reader) {
  const uint32_t type = take_hex(reader, "glType", "texImage2D's type; 0 if compressed");
  const uint32_t type_size =
      take_word(reader, "glTypeSize", "bytes to swap for the other endianness");
  const uint32_t format = take_hex(reader, "glFormat", "texImage2D's format; 0 if compressed");
  const uint32_t code = (uint32_t)reader_peek(reader, 0, 4);
  bool srgb = false;
  const char *name = compressed_format(code, &srgb);
  if (!name && type) {
    name = uncompressed_format(type, format);
    srgb = is_uncompressed_srgb(code);
  }
  take_hex(reader, "glInternalFormat", "%s%s", format_title(name), name && srgb ? ", sRGB" : "");
  take_hex(reader, "glBaseInternalFormat", "which channels it has");
  if (!name) return refuse_format(reader, code);
  if (!reader_set_format(reader, name)) return false;
  const PixelFormat *pixels = reader->facts.format.pixels;
  // These two have no sRGB form in OpenGL ES, so their files say nothing by not using it.
  const bool silent = same_text(name, "etc1") || (pixels && pixels->luminance);
  reader->facts.color_space = srgb     ? COLOR_SPACE_SRGB
                              : silent ? COLOR_SPACE_UNSTATED
                                       : COLOR_SPACE_LINEAR;
  if (reader->big_endian && pixels && (type_size == 2 || type_size == 4) &&
      pixels->bytes % type_size == 0)
    reader->swap_bytes = (int)type_size;
  return true;
}

static uint64_t padded_to_word(uint64_t count) { return (count + 3) / 4 * 4; }

static uint64_t all_levels_bytes(const Reader *reader, int row_alignment, bool lone_cube) {
  uint64_t total = 0;
  for (int level = 0; level < reader->shape.levels; level++) {
    const uint64_t slice = reader_slice_bytes(reader, level, row_alignment);
    total += 4 + padded_to_word((lone_cube ? padded_to_word(slice) : slice) *
                                (uint64_t)texture_level_depth(&reader->shape, level));
  }
  return total;
}

// Real files count all six faces of a cube, or count the padding after a level.
static bool size_agrees(const Reader *reader, int level, int row_alignment, uint32_t claimed) {
  const uint64_t slice = reader_slice_bytes(reader, level, row_alignment);
  const uint64_t whole = slice * (uint64_t)texture_level_depth(&reader->shape, level);
  return claimed == whole || claimed == padded_to_word(whole) ||
         (reader->shape.kind == TEXTURE_CUBE && claimed == slice);
}

static bool take_levels(Reader *reader, bool lone_cube) {
  // Some writers leave out the padding of rows, and some leave it out of imageSize alone. The
  // file's length tells those apart.
  const uint64_t padded = all_levels_bytes(reader, ROW_ALIGNMENT, lone_cube);
  const bool holds_padding =
      padded > all_levels_bytes(reader, 1, lone_cube) && padded <= reader_left(reader);
  for (int level = 0; level < reader->shape.levels; level++) {
    if (!reader_need(reader, 4, "a level's imageSize")) return false;
    const uint32_t claimed = take_word(
        reader, "imageSize", lone_cube ? "bytes in one face, not all six" : "bytes in this level");
    const int slices = texture_level_depth(&reader->shape, level);
    const bool counts_padding = size_agrees(reader, level, ROW_ALIGNMENT, claimed);
    if (!counts_padding && !size_agrees(reader, level, 1, claimed))
      return FAIL(reader->error, ERROR_BAD_FILE,
                  "level %d claims %u bytes, and its size and format need %" PRIu64, level, claimed,
                  reader_slice_bytes(reader, level, ROW_ALIGNMENT) * (lone_cube ? 1 : slices));
    const int alignment = counts_padding || holds_padding ? ROW_ALIGNMENT : 1;
    for (int slice = 0; slice < slices; slice++) {
      if (!take_slice(reader, (SliceAt){level, slice, alignment})) return false;
      if (lone_cube || slice == slices - 1) take_padding(reader, 4);
    }
  }
  return true;
}

bool ktx_read(Reader *reader) {
  if (!reader_need(reader, HEADER_BYTES, "the header")) return false;
  take_text(reader, 12, "identifier", "marks a KTX file, and shows up a transfer in text mode");
  reader->big_endian = reader_peek(reader, 0, 4) == OTHER_ENDIANNESS;
  take_hex(reader, "endianness", "numbers are %s-endian", reader->big_endian ? "big" : "little");
  if (!take_format(reader)) return false;
  ClaimedSize size;
  size.width = take_word(reader, "pixelWidth", "width");
  size.height = take_word(reader, "pixelHeight", "height; 0 for a 1D texture");
  size.depth = take_word(reader, "pixelDepth", "slices; 0 unless this is a volume");
  size.layers = take_word(reader, "numberOfArrayElements", "layers; 0 unless this is an array");
  size.faces = take_word(reader, "numberOfFaces", "6 for a cube, and otherwise 1");
  size.levels = take_word(reader, "numberOfMipmapLevels", "levels; 0 asks the loader to make them");
  const uint32_t metadata =
      take_word(reader, "bytesOfKeyValueData", "bytes of metadata that follow");
  size.height += !size.height;
  return reader_set_size(reader, size) && take_ktx_metadata(reader, metadata) &&
         take_levels(reader, size.faces == 6 && size.layers == 0);
}
