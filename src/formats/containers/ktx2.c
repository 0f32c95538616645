// Reads the Khronos "KTX File Format Specification", version 2.0.
#include "formats/containers/ktx2.h"
#include "formats/containers/format_codes.h"
#include "formats/containers/ktx_metadata.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
  uint64_t offset, count;
} Span;

// Goes to a part that the index points at. Parts may lie in any order.
static bool go_to(Reader *reader, Span span, const char *what) {
  const uint64_t end = reader->file->count;
  if (span.offset > end || span.count > end - span.offset)
    return FAIL(reader->error, ERROR_BAD_FILE,
                "the KTX2 file is cut short: %s needs %" PRIu64 " bytes at %" PRIu64
                ", and the file has %" PRIu64,
                what, span.count, span.offset, end);
  if (span.offset > reader->at)
    take_bytes(reader, (size_t)span.offset - reader->at, "padding", "aligns what follows");
  reader->at = (size_t)span.offset;
  return true;
}

static bool refuse_format(Reader *reader, uint32_t code) {
  if (code >= 1000066000 && code <= 1000066013) return reader_refuse(reader, "ASTC HDR");
  if (code >= 1000288000 && code <= 1000288029) return reader_refuse(reader, "ASTC with 3D blocks");
  if (code >= 1000054000 && code <= 1000054007) return reader_refuse(reader, "PVRTC-II");
  return reader_refuse(reader, "Vulkan format %u", code);
}

static bool refuse_packing(Reader *reader, uint32_t scheme) {
  static const char *const schemes[] = {"Basis Universal UASTC",
                                        "Basis Universal with BasisLZ supercompression",
                                        "Zstandard supercompression", "ZLIB supercompression"};
  if (scheme < (uint32_t)COUNT_OF(schemes)) return reader_refuse(reader, "%s", schemes[scheme]);
  return reader_refuse(reader, "supercompression scheme %u", scheme);
}

static bool take_descriptor(Reader *reader, Span span) {
  if (!span.count) return true;
  if (!go_to(reader, span, "the data format descriptor")) return false;
  if (span.count < KTX2_DESCRIPTOR_BYTES)
    return FAIL(reader->error, ERROR_BAD_FILE,
                "the data format descriptor has only %" PRIu64 " bytes", span.count);
  take_word(reader, "dfdTotalSize", "bytes of the descriptor, which spells out the format");
  take_bytes(reader, 8, "descriptor block", "its vendor, type, version and size");
  take_number(reader, 1, "colorModel", "1 is plain RGBA; 128 and up are block formats");
  take_number(reader, 1, "colorPrimaries", "1 is BT.709, as in sRGB");
  const uint64_t transfer = take_number(reader, 1, "transferFunction", "1 is linear and 2 is sRGB");
  const uint64_t flags = take_number(reader, 1, "flags", "1 if alpha is premultiplied");
  take_bytes(reader, 4, "texelBlockDimension", "a block of %d×%d texels, each side stored less 1",
             (int)reader_peek(reader, 0, 1) + 1, (int)reader_peek(reader, 1, 1) + 1);
  take_number(reader, 8, "bytesPlane", "bytes in a block");
  take_bytes(reader, (size_t)span.count - KTX2_DESCRIPTOR_BYTES, "samples",
             "16 bytes a channel: where its bits lie, and their range");
  if (transfer == KTX2_TRANSFER_SRGB) reader->facts.color_space = COLOR_SPACE_SRGB;
  reader->facts.premultiplied = flags & 1;
  return true;
}

// Vulkan has no luminance, so files spell it as a swizzle.
static bool settle_luminance(Reader *reader) {
  static const char *const twins[][3] = {
      {"r8", "rrr1", "l8"}, {"rg8", "rrrg", "la8"}, {"r16", "rrr1", "l16"}};
  for (int i = 0; i < COUNT_OF(twins); i++) {
    if (!same_text(reader->facts.format.name, twins[i][0]) ||
        !same_text(reader->swizzle, twins[i][1]))
      continue;
    reader->swizzle[0] = '\0';
    return reader_set_format(reader, twins[i][2]);
  }
  return true;
}

static bool take_level(Reader *reader, int level, Span span) {
  char name[24];
  snprintf(name, sizeof name, "level %d", level);
  const int slices = texture_level_depth(&reader->shape, level);
  const uint64_t needed = reader_slice_bytes(reader, level, 1) * (uint64_t)slices;
  if (span.count != needed)
    return FAIL(reader->error, ERROR_BAD_FILE,
                "%s claims %" PRIu64 " bytes, and its size and format need %" PRIu64, name,
                span.count, needed);
  if (!go_to(reader, span, name)) return false;
  for (int slice = 0; slice < slices; slice++)
    if (!take_slice(reader, (SliceAt){level, slice})) return false;
  return true;
}

static bool take_contents(Reader *reader) {
  Span descriptor, metadata, levels[TEXTURE_MAX_LEVELS] = {};
  descriptor.offset = take_word(reader, "dfdByteOffset", "where the data format descriptor starts");
  descriptor.count = take_word(reader, "dfdByteLength", "its bytes");
  metadata.offset = take_word(reader, "kvdByteOffset", "where the keys and values start");
  metadata.count = take_word(reader, "kvdByteLength", "their bytes");
  take_number(reader, 8, "sgdByteOffset", "where supercompression's shared data starts");
  take_number(reader, 8, "sgdByteLength", "its bytes");
  const int level_count = reader->shape.levels;
  if (!reader_need(reader, (uint64_t)level_count * KTX2_LEVEL_ENTRY_BYTES, "the level index"))
    return false;
  for (int level = 0; level < level_count; level++) {
    levels[level].offset = take_number(reader, 8, "byteOffset", "where level %d starts", level);
    levels[level].count = take_number(reader, 8, "byteLength", "its bytes");
    take_number(reader, 8, "uncompressedByteLength", "its bytes without supercompression");
  }
  if (!take_descriptor(reader, descriptor)) return false;
  if (metadata.count && !(go_to(reader, metadata, "the key and value data") &&
                          take_ktx_metadata(reader, (uint32_t)metadata.count)))
    return false;
  if (!settle_luminance(reader)) return false;
  for (int level = level_count - 1; level >= 0; level--)
    // NOLINTNEXTLINE(*ArrayBound): the header's level count is already checked.
    if (!take_level(reader, level, levels[level])) return false;
  return true;
}

bool ktx2_read(Reader *reader) {
  if (!reader_need(reader, KTX2_HEADER_BYTES, "the header")) return false;
  take_text(reader, 12, "identifier", "marks a KTX2 file, and shows up a transfer in text mode");
  const uint32_t code = (uint32_t)reader_peek(reader, 0, 4);
  const char *srgb = format_with_code(CODE_VULKAN_SRGB, code);
  const char *name = srgb ? srgb : format_with_code(CODE_VULKAN, code);
  take_number(reader, 4, "vkFormat", "%s%s",
              code ? format_title(name) : "none: it must be transcoded", srgb ? ", sRGB" : "");
  take_word(reader, "typeSize", "bytes in each number of the data; 1 if compressed");
  ClaimedSize size;
  size.width = take_word(reader, "pixelWidth", "width");
  size.height = take_word(reader, "pixelHeight", "height; 0 for a 1D texture");
  size.depth = take_word(reader, "pixelDepth", "slices; 0 unless this is a volume");
  size.layers = take_word(reader, "layerCount", "layers; 0 unless this is an array");
  size.faces = take_word(reader, "faceCount", "6 for a cube, and otherwise 1");
  size.levels = take_word(reader, "levelCount", "levels, stored smallest first");
  const uint32_t scheme =
      take_word(reader, "supercompressionScheme", "0 none, 1 BasisLZ, 2 Zstandard, 3 ZLIB");
  if (scheme || !code) return refuse_packing(reader, scheme);
  if (!name) return refuse_format(reader, code);
  size.height += !size.height;
  reader->facts.color_space = srgb ? COLOR_SPACE_SRGB : COLOR_SPACE_LINEAR;
  return reader_set_format(reader, name) && reader_set_size(reader, size) && take_contents(reader);
}
