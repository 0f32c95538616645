// Imagination's "PVR File Format Specification", version 3, and its legacy version 2.
#include "formats/containers/format_codes.h"
#include "formats/containers/reader.h"

#include <string.h>

enum { HEADER_BYTES = 52 };
enum {
  LEGACY_TWIDDLED = 0x200,
  LEGACY_CUBE = 0x1000,
  LEGACY_VOLUME = 0x4000,
  LEGACY_FLIPPED = 0x10000
};

static const char *const legacy_formats[] = {[0x0c] = "pvrtc-2",
                                             "pvrtc-4",
                                             [0x10] = "rgba4444",
                                             "rgba5551",
                                             "rgba8",
                                             "rgb565",
                                             "xrgb1555",
                                             "rgb8",
                                             "l8",
                                             "la8",
                                             "pvrtc-2",
                                             "pvrtc-4",
                                             "bgra8",
                                             "a8",
                                             [0x20] = "bc1",
                                             "dxt2",
                                             "bc2",
                                             "dxt4",
                                             "bc3",
                                             [0x36] = "etc1"};

static const FlagName legacy_flags[] = {{1, "mipmaps"},
                                        {LEGACY_TWIDDLED >> 8, "twiddled"},
                                        {4, "normal map"},
                                        {8, "border"},
                                        {LEGACY_CUBE >> 8, "cube"},
                                        {LEGACY_VOLUME >> 8, "volume"},
                                        {0x80, "alpha"},
                                        {LEGACY_FLIPPED >> 8, "bottom row first"},
                                        {}};

bool pvr2_read(Reader *reader) {
  static const char *const masks[] = {"dwRBitMask", "dwGBitMask", "dwBBitMask", "dwAlphaBitMask"};
  if (!reader_need(reader, HEADER_BYTES, "the header")) return false;
  ClaimedSize size = {};
  take_word(reader, "dwHeaderSize", "the header's bytes, always 52");
  size.height = take_word(reader, "dwHeight", "height, which comes before the width");
  size.width = take_word(reader, "dwWidth", "width");
  const uint32_t mips = take_word(reader, "dwMipMapCount", "levels, NOT counting level 0");
  size.levels = mips + (mips < UINT32_MAX);
  const int type = (int)reader_peek(reader, 0, 1);
  const char *name = type < COUNT_OF(legacy_formats) ? legacy_formats[type] : nullptr;
  char set[FLAG_TEXT_BYTES];
  flags_describe((uint32_t)reader_peek(reader, 1, 3), legacy_flags, set);
  const uint32_t flags =
      take_hex(reader, "dwpfFlags", "the low byte means %s; flags: %s", format_title(name), set);
  take_word(reader, "dwTextureDataSize", "bytes of one surface, with its levels");
  take_word(reader, "dwBitCount", "bits in a texel");
  for (int i = 0; i < 4; i++) take_hex(reader, masks[i], "the channel's bits, if uncompressed");
  take_text(reader, 4, "dwPVR", "marks a PVR 2 file");
  const uint32_t surfaces = take_word(reader, "dwNumSurfs", "faces, layers or slices");
  if (type == 0x1c || type == 0x1d) return reader_refuse(reader, "PVRTC-II");
  if (!name) return reader_refuse(reader, "pixel type 0x%x", type);
  if (!reader_set_format(reader, name)) return false;
  if (flags & LEGACY_TWIDDLED && reader->facts.format.pixels)
    return reader_refuse(reader, "uncompressed texels in twiddled order");
  if (flags & LEGACY_VOLUME && mips) return reader_refuse(reader, "a volume with mips");
  if (flags & LEGACY_CUBE)
    size.faces = 6;
  else
    *(flags & LEGACY_VOLUME ? &size.depth : &size.layers) = surfaces;
  reader->facts.bottom_first = flags & LEGACY_FLIPPED;
  return reader_set_size(reader, size) && take_chain_by_chain(reader, 1) &&
         reader_settle_bc1(reader, HEADER_BYTES);
}

enum {
  FIRST_ASTC = 27,
  FIRST_3D_ASTC = 41,
  FIRST_BASIS = 51,
  SIGNED_FLOAT = 12,
  UNSIGNED_FLOAT = 13
};
enum { PVR3_FOURCC = FOURCC('P', 'V', 'R', 3), KEY_ORIENTATION = 3, ENTRY_HEADER_BYTES = 12 };

// The second name is for a signed channel type.
static const char *const numbered_formats[FIRST_ASTC][2] = {{"pvrtc-2"},
                                                            {"pvrtc-2"},
                                                            {"pvrtc-4"},
                                                            {"pvrtc-4"},
                                                            [6] = {"etc1"},
                                                            {"bc1"},
                                                            {"dxt2"},
                                                            {"bc2"},
                                                            {"dxt4"},
                                                            {"bc3"},
                                                            {"bc4", "bc4-signed"},
                                                            {"bc5", "bc5-signed"},
                                                            {"bc6h", "bc6h-signed"},
                                                            {"bc7"},
                                                            [19] = {"rgb9e5"},
                                                            [22] = {"etc2"},
                                                            {"etc2-rgba"},
                                                            {"etc2-a1"},
                                                            {"eac-r11", "eac-r11-signed"},
                                                            {"eac-rg11", "eac-rg11-signed"}};

static const char *numbered_format(uint32_t number, uint32_t channel_type) {
  if (number >= FIRST_ASTC) return format_of_astc_index(number - FIRST_ASTC);
  const bool is_signed =
      channel_type < SIGNED_FLOAT ? channel_type % 2 : channel_type == SIGNED_FLOAT;
  return numbered_formats[number][is_signed && numbered_formats[number][1]];
}

// Four letters, then each one's bits. Channels that are not whole bytes fill a word from the top.
static const char *spelled_format(const uint8_t *spelling, uint32_t channel_type) {
  static const NumberKind numbers[] = {NUMBER_UNORM, NUMBER_SNORM, NUMBER_UINT, NUMBER_SINT};
  const uint8_t *bits = spelling + 4;
  const int total = bits[0] + bits[1] + bits[2] + bits[3];
  const bool packed = (bits[0] | bits[1] | bits[2] | bits[3]) % 8;
  PixelFormat wanted = {.bytes = total / 8,
                        .number = channel_type >= SIGNED_FLOAT ? NUMBER_FLOAT
                                                               : numbers[channel_type % 4]};
  for (int i = 0, used = 0; i < 4 && bits[i]; used += bits[i++]) {
    const bool grey = spelling[i] == 'l' || spelling[i] == 'i';
    static const char order[] = {'r', 'g', 'b', 'a'};
    const char *found = memchr(order, grey ? 'r' : spelling[i], sizeof order);
    wanted.luminance |= grey;
    if (found)
      wanted.channels[found - order] =
          (ChannelBits){(uint8_t)(packed ? total - used - bits[i] : used), bits[i]};
  }
  const PixelFormat *format = pixel_format_like(&wanted);
  return format ? format->name : nullptr;
}

static bool take_format(Reader *reader) {
  const uint8_t *spelling = reader->file->bytes + reader->at;
  const uint32_t number = (uint32_t)reader_peek(reader, 0, 4);
  const bool spelled = reader_peek(reader, 4, 4);
  const uint32_t type = (uint32_t)reader_peek(reader, 12, 4);
  const char *name = spelled ? spelled_format(spelling, type) : numbered_format(number, type);
  if (spelled)
    take_text(reader, 8, "pixel format", "%s: four channels' letters, then their bits",
              format_title(name));
  else
    take_number(reader, 8, "pixel format", "%s", format_title(name));
  const bool srgb = take_word(reader, "colour space", "0 is linear and 1 is sRGB");
  take_word(reader, "channel type", "0 is a normalised unsigned byte, 4 such a short, 12 a float");
  reader->facts.color_space = srgb ? COLOR_SPACE_SRGB : COLOR_SPACE_LINEAR;
  if (name) return reader_set_format(reader, name);
  if (spelled)
    return reader_refuse(reader, "channels of %d, %d, %d and %d bits in an unusual order or type",
                         spelling[4], spelling[5], spelling[6], spelling[7]);
  if (number == 4 || number == 5) return reader_refuse(reader, "PVRTC-II");
  if (number >= FIRST_3D_ASTC && number < FIRST_BASIS)
    return reader_refuse(reader, "ASTC with 3D blocks");
  if (number == FIRST_BASIS || number == FIRST_BASIS + 1)
    return reader_refuse(reader, "Basis Universal");
  return reader_refuse(reader, "pixel format %u", number);
}

static bool take_metadata(Reader *reader, uint32_t count) {
  if (!reader_need(reader, count, "the metadata")) return false;
  const size_t end = reader->at + count;
  while (end - reader->at >= ENTRY_HEADER_BYTES) {
    const bool standard = reader_peek(reader, 0, 4) == PVR3_FOURCC;
    take_text(reader, 4, "FourCC", "who defined this entry");
    const uint32_t key =
        take_word(reader, "key", "0 atlas, 1 normal map, 2 face order, 3 orientation");
    const uint32_t size = take_word(reader, "data size", "bytes in the entry");
    if (size > end - reader->at)
      return FAIL(reader->error, ERROR_BAD_FILE,
                  "a metadata entry claims %u bytes, and %zu are left for it", size,
                  end - reader->at);
    const char *meaning = "not needed to show the texture";
    if (standard && key == KEY_ORIENTATION && size >= 2) {
      reader->mirrored = reader_peek(reader, 0, 1);
      reader->facts.bottom_first = reader_peek(reader, 1, 1);
      meaning = reader->facts.bottom_first ? "y runs up: the bottom row comes first"
                                           : "y runs down: the top row comes first";
    }
    take_bytes(reader, size, "data", "%s", meaning);
  }
  take_bytes(reader, end - reader->at, "padding", "up to the end of the metadata");
  return true;
}

bool pvr3_read(Reader *reader) {
  if (!reader_need(reader, HEADER_BYTES, "the header")) return false;
  if (reader_peek(reader, 0, 4) != PVR3_FOURCC) return reader_refuse(reader, "big-endian numbers");
  take_text(reader, 4, "version", "marks a PVR 3 file");
  reader->facts.premultiplied =
      take_flags(reader, "flags", (FlagName[]){{2, "premultiplied"}, {}}) & 2;
  if (!take_format(reader)) return false;
  ClaimedSize size;
  size.height = take_word(reader, "height", "height, which comes before the width");
  size.width = take_word(reader, "width", "width");
  size.depth = take_word(reader, "depth", "slices");
  size.layers = take_word(reader, "surfaces", "layers");
  size.faces = take_word(reader, "faces", "6 for a cube, and otherwise 1");
  size.levels = take_word(reader, "MIP-map count", "levels, counting level 0");
  const uint32_t metadata = take_word(reader, "metadata size", "bytes of metadata that follow");
  if (!reader_set_size(reader, size) || !take_metadata(reader, metadata)) return false;
  const size_t start = reader->at;
  return take_level_by_level(reader, 1) && reader_settle_bc1(reader, start);
}
