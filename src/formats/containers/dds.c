// DirectDraw Surface files, after Microsoft's "Programming Guide for DDS".
#include "formats/containers/format_codes.h"
#include "formats/containers/reader.h"
#include "formats/containers/writer.h"

enum { HEADER_BYTES = 124, PIXEL_FORMAT_BYTES = 32, DX10_BYTES = 20, RESERVED_BYTES = 44 };
enum {
  HAS_BASICS = 0x1007,
  HAS_PITCH = 8,
  HAS_LEVELS = 0x20000,
  HAS_LINEAR_SIZE = 0x80000,
  HAS_DEPTH = 0x800000
};
enum {
  PIXELS_HAVE_ALPHA = 1,
  PIXELS_ONLY_ALPHA = 2,
  PIXELS_FOURCC = 4,
  PIXELS_PALETTE = 0x20,
  PIXELS_RGB = 0x40,
  PIXELS_YUV = 0x200,
  PIXELS_LUMINANCE = 0x20000,
  PIXELS_SIGNED = 0x80000
};
enum { CAPS_COMPLEX = 8, CAPS_TEXTURE = 0x1000, CAPS_MIPMAP = 0x400000 };
enum { CAPS_CUBE = 0x200, CAPS_ALL_FACES = 0xfc00, CAPS_VOLUME = 0x200000 };
enum { DX10_2D = 3, DX10_3D = 4, DX10_CUBE = 4, DX10_PREMULTIPLIED = 2 };
enum { FOURCC_DX10 = FOURCC('D', 'X', '1', '0') };

static const FlagName header_flags[] = {{1, "CAPS"},
                                        {2, "HEIGHT"},
                                        {4, "WIDTH"},
                                        {HAS_PITCH, "PITCH"},
                                        {0x1000, "PIXELFORMAT"},
                                        {HAS_LEVELS, "MIPMAPCOUNT"},
                                        {HAS_LINEAR_SIZE, "LINEARSIZE"},
                                        {HAS_DEPTH, "DEPTH"},
                                        {}};
static const FlagName pixel_flags[] = {{PIXELS_HAVE_ALPHA, "ALPHAPIXELS"},
                                       {PIXELS_ONLY_ALPHA, "ALPHA"},
                                       {PIXELS_FOURCC, "FOURCC: the next field names the format"},
                                       {PIXELS_PALETTE, "PALETTEINDEXED8"},
                                       {PIXELS_RGB, "RGB: the masks give the format"},
                                       {PIXELS_YUV, "YUV"},
                                       {PIXELS_LUMINANCE, "LUMINANCE"},
                                       {PIXELS_SIGNED, "BUMPDUDV"},
                                       {}};
static const FlagName caps_flags[] = {
    {CAPS_COMPLEX, "COMPLEX"}, {CAPS_TEXTURE, "TEXTURE"}, {CAPS_MIPMAP, "MIPMAP"}, {}};
static const FlagName shape_flags[] = {
    {CAPS_CUBE, "CUBEMAP"}, {0x400, "+X"},           {0x800, "−X"},
    {0x1000, "+Y"},         {0x2000, "−Y"},          {0x4000, "+Z"},
    {0x8000, "−Z"},         {CAPS_VOLUME, "VOLUME"}, {}};

typedef struct {
  uint32_t flags, fourcc, bit_count, masks[4];
} DdsPixels;

static const char *format_with_fourcc(uint32_t fourcc) {
  const char *name = format_with_code(CODE_FOURCC, fourcc);
  return name ? name : format_with_code(CODE_OTHER_FOURCC, fourcc);
}

static DdsPixels take_pixel_format(Reader *reader) {
  static const char *const masks[] = {"dwRBitMask", "dwGBitMask", "dwBBitMask", "dwABitMask"};
  static const char *const channels[] = {"red", "green", "blue", "alpha"};
  DdsPixels pixels;
  take_word(reader, "ddspf.dwSize", "the pixel format's bytes, always 32");
  pixels.flags = take_flags(reader, "ddspf.dwFlags", pixel_flags);
  const bool named = pixels.flags & PIXELS_FOURCC;
  pixels.fourcc = named ? (uint32_t)reader_peek(reader, 0, 4) : 0;
  const char *meaning = !named ? "unused"
                        : pixels.fourcc == FOURCC_DX10
                            ? "a second header follows"
                            : format_title(format_with_fourcc(pixels.fourcc));
  if (pixels.fourcc < 256)
    take_word(reader, "dwFourCC", meaning);
  else
    take_text(reader, 4, "dwFourCC", "%s", meaning);
  pixels.bit_count = take_word(reader, "dwRGBBitCount", named ? "unused" : "bits in a texel");
  for (int i = 0; i < 4; i++)
    pixels.masks[i] = named ? take_hex(reader, masks[i], "unused")
                            : take_hex(reader, masks[i], "the bits that hold %s", channels[i]);
  return pixels;
}

static ChannelBits bits_of_mask(uint32_t mask) {
  if (!mask) return (ChannelBits){};
  const int first = __builtin_ctz(mask);
  return (ChannelBits){(uint8_t)first, (uint8_t)(32 - __builtin_clz(mask) - first)};
}

static bool set_masked_format(Reader *reader, DdsPixels pixels) {
  if (pixels.flags & PIXELS_PALETTE) return reader_refuse(reader, "a palette");
  if (pixels.flags & PIXELS_YUV) return reader_refuse(reader, "YUV");
  const uint32_t *masks = pixels.masks;
  PixelFormat wanted = {.bytes = (int)(pixels.bit_count / 8),
                        .number = pixels.flags & PIXELS_SIGNED ? NUMBER_SNORM : NUMBER_UNORM,
                        .luminance = pixels.flags & PIXELS_LUMINANCE ||
                                     (masks[0] && masks[0] == masks[1] && masks[1] == masks[2])};
  const bool has_alpha = pixels.flags & (PIXELS_HAVE_ALPHA | PIXELS_ONLY_ALPHA | PIXELS_SIGNED);
  for (int i = 0; i < 4; i++)
    if (i == 3 ? has_alpha : !(pixels.flags & PIXELS_ONLY_ALPHA) && (i == 0 || !wanted.luminance))
      wanted.channels[i] = bits_of_mask(masks[i]);
  // Luminance alone fills its texel, whatever the mask says.
  if (wanted.luminance && !has_alpha)
    wanted.channels[0] = (ChannelBits){0, (uint8_t)pixels.bit_count};
  const PixelFormat *format = pixel_format_like(&wanted);
  if (format) return reader_set_format(reader, format->name);
  return reader_refuse(reader, "%u-bit texels with the masks %x/%x/%x/%x", pixels.bit_count,
                       masks[0], masks[1], masks[2], masks[3]);
}

static bool set_fourcc_format(Reader *reader, uint32_t fourcc) {
  const char *name = format_with_fourcc(fourcc);
  if (name) return reader_set_format(reader, name);
  char letters[5] = "";
  for (int i = 0; i < 4; i++) {
    letters[i] = (char)(fourcc >> 8 * i & 127);
    if (letters[i] < ' ') return reader_refuse(reader, "D3DFORMAT %u", fourcc);
  }
  return reader_refuse(reader, "the format \"%s\"", letters);
}

static bool take_dx10_header(Reader *reader, ClaimedSize *size, uint32_t depth) {
  if (!reader_need(reader, DX10_BYTES, "the DX10 header")) return false;
  const uint32_t code = (uint32_t)reader_peek(reader, 0, 4);
  const char *linear = format_with_code(CODE_DXGI, code);
  const char *srgb = format_with_code(CODE_DXGI_SRGB, code);
  const char *name = linear ? linear : srgb ? srgb : format_with_code(CODE_DXGI_TYPELESS, code);
  take_number(reader, 4, "dxgiFormat", "%s%s", format_title(name), srgb ? ", sRGB" : "");
  const uint32_t dimension = take_word(reader, "resourceDimension", "2 is 1D, 3 is 2D and 4 is 3D");
  const uint32_t flags =
      take_flags(reader, "miscFlag", (FlagName[]){{DX10_CUBE, "TEXTURECUBE"}, {}});
  size->layers = take_word(reader, "arraySize", "layers; a whole cube counts as one");
  const uint32_t alpha =
      take_word(reader, "miscFlags2", "alpha: 0 unknown, 1 straight, 2 premultiplied, 3 opaque");
  if (flags & DX10_CUBE) size->faces = 6;
  size->depth = dimension == DX10_3D ? depth : 1;
  reader->facts.premultiplied = (alpha & 7) == DX10_PREMULTIPLIED;
  reader->facts.color_space = srgb     ? COLOR_SPACE_SRGB
                              : linear ? COLOR_SPACE_LINEAR
                                       : COLOR_SPACE_UNSTATED;
  return name ? reader_set_format(reader, name) : reader_refuse(reader, "DXGI format %u", code);
}

// DirectDraw padded rows to four bytes. Some writers claim that pitch and do not pad.
static int find_row_alignment(const Reader *reader, uint32_t pitch) {
  uint64_t padded = 0;
  for (int level = 0; level < reader->shape.levels; level++)
    padded += reader_slice_bytes(reader, level, 4) * texture_level_depth(&reader->shape, level);
  const uint64_t claimed = (uint64_t)pitch * reader->shape.height;
  const bool claims_padding =
      claimed == reader_slice_bytes(reader, 0, 4) && claimed != reader_slice_bytes(reader, 0, 1);
  return claims_padding && padded <= reader_left(reader) ? 4 : 1;
}

bool dds_read(Reader *reader) {
  if (!reader_need(reader, 4 + HEADER_BYTES, "the header")) return false;
  take_text(reader, 4, "dwMagic", "marks a DDS file");
  const uint32_t header_bytes = take_word(reader, "dwSize", "the header's bytes, always 124");
  if (header_bytes != HEADER_BYTES)
    return FAIL(reader->error, ERROR_BAD_FILE,
                "the DDS header claims %u bytes, and should have 124", header_bytes);
  ClaimedSize size = {};
  take_flags(reader, "dwFlags", header_flags);
  size.height = take_word(reader, "dwHeight", "height, which comes before the width");
  size.width = take_word(reader, "dwWidth", "width");
  const uint32_t pitch = take_word(reader, "dwPitchOrLinearSize",
                                   "bytes in a row, or in level 0 if compressed; often wrong or 0");
  const uint32_t depth = take_word(reader, "dwDepth", "slices, if this is a volume");
  size.levels = take_word(reader, "dwMipMapCount", "levels, counting level 0; 0 means 1");
  take_text(reader, RESERVED_BYTES, "dwReserved1", "unused; some tools sign their name here");
  const DdsPixels pixels = take_pixel_format(reader);
  take_flags(reader, "dwCaps", caps_flags);
  const uint32_t caps = take_flags(reader, "dwCaps2", shape_flags);
  take_word(reader, "dwCaps3", "unused");
  take_word(reader, "dwCaps4", "unused");
  take_word(reader, "dwReserved2", "unused");
  size.faces = caps & CAPS_CUBE ? 6 : 1;
  size.depth = caps & CAPS_VOLUME ? depth : 1;
  if (pixels.fourcc != FOURCC_DX10 && caps & CAPS_CUBE && ~caps & CAPS_ALL_FACES)
    return reader_refuse(reader, "a cube with faces missing");
  const bool known = pixels.fourcc == FOURCC_DX10 ? take_dx10_header(reader, &size, depth)
                     : pixels.fourcc              ? set_fourcc_format(reader, pixels.fourcc)
                                                  : set_masked_format(reader, pixels);
  const size_t start = reader->at;
  return known && reader_set_size(reader, size) &&
         take_chain_by_chain(reader, find_row_alignment(reader, pitch)) &&
         reader_settle_bc1(reader, start);
}

// Masks that every reader takes the same way. Those of the 10-bit formats are widely swapped.
static bool has_plain_masks(const TextureFormat *format) {
  const PixelFormat *pixels = format->pixels;
  return pixels && pixels->number == NUMBER_UNORM &&
         (pixels->luminance || texture_format_holds_color(format));
}

const char *dds_format_for(const TextureFormat *format, TextureKind kind) {
  // Many readers ignore the masks, and take blue to come first.
  if (same_text(format->name, "rgba8")) return "bgra8";
  if (format_code(format->name, CODE_DXGI)) return format->name;
  if (!has_plain_masks(format)) return nullptr;
  // Only the DX10 header has layers, and it has no masks.
  if (kind == TEXTURE_ARRAY) return format->floats ? "rgba16" : "bgra8";
  return same_text(format->name, "rgb8") ? "bgr8" : format->name;
}

// The old header is the one that most tools read, so it serves wherever it can.
static DdsPixels describe_pixels(const Texture *texture, const TextureFormat *format) {
  const bool has_dxgi = format_code(format->name, CODE_DXGI);
  const bool hides_premultiplied =
      texture->premultiplied && !(format->codec && format->codec->premultiplied);
  const bool needs_dx10 = has_dxgi && (texture->shape.kind == TEXTURE_ARRAY || hides_premultiplied);
  const uint32_t fourcc = format_code(format->name, CODE_FOURCC);
  if (needs_dx10 || !has_plain_masks(format)) {
    const bool is_dxt = (fourcc & 0xffffff) == FOURCC('D', 'X', 'T', 0);
    return (DdsPixels){PIXELS_FOURCC, is_dxt && !needs_dx10 ? fourcc : FOURCC_DX10};
  }
  DdsPixels pixels = {.bit_count = 8 * (uint32_t)format->pixels->bytes};
  for (int i = 0; i < 4; i++) {
    const ChannelBits at = format->pixels->channels[i];
    pixels.masks[i] = ((1u << at.bit_count) - 1) << at.first_bit;
  }
  pixels.flags = !pixels.masks[0]            ? PIXELS_ONLY_ALPHA
                 : format->pixels->luminance ? PIXELS_LUMINANCE
                                             : PIXELS_RGB;
  if (pixels.masks[0] && pixels.masks[3]) pixels.flags |= PIXELS_HAVE_ALPHA;
  return pixels;
}

static void put_header(Writer *writer, const TextureShape *shape, const TextureFormat *format,
                       const DdsPixels *pixels) {
  const bool volume = shape->kind == TEXTURE_3D, cube = shape->kind == TEXTURE_CUBE;
  const bool mips = shape->levels > 1;
  put_bytes(writer, "DDS ", 4);
  put_word(writer, HEADER_BYTES);
  put_word(writer, HAS_BASICS | (format->codec ? HAS_LINEAR_SIZE : HAS_PITCH) |
                       (mips ? HAS_LEVELS : 0) | (volume ? HAS_DEPTH : 0));
  put_word(writer, shape->height);
  put_word(writer, shape->width);
  put_word(writer, texture_format_bytes(format, shape->width, format->codec ? shape->height : 1));
  put_word(writer, volume ? shape->depth : 0);
  put_word(writer, shape->levels);
  put_zeros(writer, RESERVED_BYTES);
  put_word(writer, PIXEL_FORMAT_BYTES);
  put_word(writer, pixels->flags);
  put_word(writer, pixels->fourcc);
  put_word(writer, pixels->bit_count);
  for (int i = 0; i < 4; i++) put_word(writer, pixels->masks[i]);
  put_word(writer,
           CAPS_TEXTURE | (mips ? CAPS_MIPMAP : 0) | (mips || volume || cube ? CAPS_COMPLEX : 0));
  put_word(writer, cube ? CAPS_CUBE | CAPS_ALL_FACES : volume ? CAPS_VOLUME : 0);
  put_zeros(writer, 12);
}

static void put_dx10_header(Writer *writer, const Texture *texture, const char *format) {
  const TextureShape *shape = &texture->shape;
  const uint32_t srgb = shape->srgb ? format_code(format, CODE_DXGI_SRGB) : 0;
  put_word(writer, srgb ? srgb : format_code(format, CODE_DXGI));
  put_word(writer, shape->kind == TEXTURE_3D ? DX10_3D : DX10_2D);
  put_word(writer, shape->kind == TEXTURE_CUBE ? DX10_CUBE : 0);
  put_word(writer, shape->kind == TEXTURE_ARRAY ? shape->depth : 1);
  put_word(writer, texture->premultiplied ? DX10_PREMULTIPLIED : 0);
}

void dds_write(Writer *writer, const Texture *texture) {
  const TextureShape *shape = &texture->shape;
  const TextureFormat format = texture_format_of(texture);
  const DdsPixels pixels = describe_pixels(texture, &format);
  put_header(writer, shape, &format, &pixels);
  if (pixels.fourcc == FOURCC_DX10) put_dx10_header(writer, texture, format.name);
  for (int slice = 0; slice < (shape->kind == TEXTURE_3D ? 1 : shape->depth); slice++)
    for (int level = 0; level < shape->levels; level++)
      if (shape->kind == TEXTURE_3D)
        put_level(writer, texture, level);
      else
        put_slice(writer, texture, level, slice);
}
