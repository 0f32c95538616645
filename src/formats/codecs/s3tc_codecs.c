// BC1, BC2 and BC3, from the Khronos Data Format Specification's chapter on S3TC. Colour is two
// 5:6:5 endpoints, and a 2-bit index for each texel into the colours from one to the other. BC2
// and BC3 put 8 bytes of alpha in front of that.
#include "core/simd.h"
#include "formats/codecs/bc_bits.h"
#include "formats/codecs/rgtc.h"
#include "formats/codecs/s3tc.h"

// What c0 ≤ c1 means.
typedef enum { THREE_AND_BLACK, THREE_AND_TRANSPARENT, STILL_FOUR } SecondMode;

static void describe_colors(const uint32_t palette[4], uint32_t indices, SecondMode second_mode,
                            bool descending, BlockLayout *layout) {
  const char *mode = "four colours, because c0 > c1";
  if (second_mode == STILL_FOUR)
    mode = "four colours, whatever the order of c0 and c1";
  else if (!descending)
    mode = second_mode == THREE_AND_BLACK ? "three colours and black, because c0 ≤ c1"
                                          : "three colours and transparent black, because c0 ≤ c1";
  layout_add_mode(layout, "%s", mode);
  BlockRamp *ramp =
      layout_add_ramp(layout, second_mode == THREE_AND_TRANSPARENT ? 15 : 7, "colour");
  ramp->color_count = 4;
  for (int i = 0; i < 4; i++) ramp->colors[i] = bc_ramp_color(palette[i]);
  memcpy(ramp->endpoints, ramp->colors, sizeof ramp->endpoints);
  const int first_bit = second_mode == STILL_FOUR ? 96 : 32;
  for (int i = 0; i < 16; i++) {
    const uint32_t index = indices >> 2 * i & 3;
    ramp->indices[i] = (int8_t)index;
    layout_add_field(layout, (BlockField){"", FIELD_INDEX, first_bit + 2 * i, 2, index}, "index %d",
                     i);
  }
}

// Gives the endpoint's 16 bits as one number, which is how the two are compared.
SPECIALIZED int read_endpoint(BcReader *bits, int end, uint32_t color[3], BlockLayout *layout) {
  const int packed = (int)(bits->low & 0xffff);
  for (int channel = 2; channel >= 0; channel--) {
    const int count = channel == 1 ? 6 : 5;
    color[channel] = (uint32_t)bc_widen((int)bc_read(bits, count), count);
    if (layout)
      layout_add_field(layout, bc_last_field(bits, FIELD_ENDPOINT), "c%d %s", end,
                       bc_channel_name(channel));
  }
  return packed;
}

// The weighted mean of two colours, to the nearest byte.
static inline uint32_t mix(const uint32_t a[3], int parts_a, const uint32_t b[3], int parts_b) {
  const uint32_t parts = parts_a + parts_b;
  uint32_t mean[3];
  for (int i = 0; i < 3; i++) mean[i] = (parts_a * a[i] + parts_b * b[i] + parts / 2) / parts;
  return bc_texel(mean[0], mean[1], mean[2], 255);
}

// Leaves alpha zero in the formats that store it apart.
SPECIALIZED void decode_colors(const uint8_t *block, SecondMode second_mode, u32x4 rows[4],
                               BlockLayout *layout) {
  const int offset = second_mode == STILL_FOUR ? 8 : 0;
  BcReader bits = bc_reader(block + offset, 8, 8 * offset);
  uint32_t c0[3], c1[3];
  const int packed_c0 = read_endpoint(&bits, 0, c0, layout);
  const int packed_c1 = read_endpoint(&bits, 1, c1, layout);
  const uint32_t indices = (uint32_t)bc_read(&bits, 32);

  uint32_t palette[4] = {mix(c0, 1, c1, 0), mix(c0, 0, c1, 1)};
  if (packed_c0 > packed_c1 || second_mode == STILL_FOUR) {
    palette[2] = mix(c0, 2, c1, 1);
    palette[3] = mix(c0, 1, c1, 2);
  } else {
    palette[2] = mix(c0, 1, c1, 1);
    palette[3] = bc_texel(0, 0, 0, second_mode == THREE_AND_BLACK ? 255 : 0);
  }
  for (int y = 0; y < 4; y++) {
    const uint32_t row = indices >> 8 * y;
    rows[y] = (u32x4){palette[row & 3], palette[row >> 2 & 3], palette[row >> 4 & 3],
                      palette[row >> 6 & 3]};
    if (second_mode == STILL_FOUR) rows[y] &= bc_texel(255, 255, 255, 0);
  }
  if (layout) describe_colors(palette, indices, second_mode, packed_c0 > packed_c1, layout);
}

static void decode_bc1(const BlockImage *image, int column, int row, void *tile,
                       BlockLayout *layout) {
  const SecondMode mode = image->codec->channels == 4 ? THREE_AND_TRANSPARENT : THREE_AND_BLACK;
  decode_colors(block_address(image, column, row), mode, tile, layout);
}

static void decode_bc2(const BlockImage *image, int column, int row, void *tile,
                       BlockLayout *layout) {
  const uint8_t *block = block_address(image, column, row);
  decode_colors(block, STILL_FOUR, tile, layout);
  BcReader bits = bc_reader(block, 8, 0);
  for (int i = 0; i < 16; i++) {
    ((uint8_t *)tile)[4 * i + 3] = (uint8_t)bc_widen((int)bc_read(&bits, 4), 4);
    if (layout) layout_add_field(layout, bc_last_field(&bits, FIELD_MODIFIER), "alpha %d", i);
  }
  if (layout) layout_add_mode(layout, "; alpha: four bits for each texel");
}

static void decode_bc3(const BlockImage *image, int column, int row, void *tile,
                       BlockLayout *layout) {
  const uint8_t *block = block_address(image, column, row);
  decode_colors(block, STILL_FOUR, tile, layout);
  rgtc_decode_bytes(block, (RgtcPart){.channel = 3}, tile, layout);
}

// DXT2 and DXT4 have the bits of BC2 and BC3. Only the name says that they are premultiplied.
const BlockCodec s3tc_codecs[] = {
    {"bc1", "BC1 (DXT1)", 4, 4, 8, .channels = 3, .gl_internal_format = 0x83f0,
     .gl_srgb_internal_format = 0x8c4c, .decode = decode_bc1, .encode_row = bc1_encode_row},
    {"bc1a", "BC1 with 1-bit alpha", 4, 4, 8, .channels = 4, .gl_internal_format = 0x83f1,
     .gl_srgb_internal_format = 0x8c4d, .decode = decode_bc1, .encode_row = bc1_encode_row},
    {"bc2", "BC2 (DXT3)", 4, 4, 16, .channels = 4, .gl_internal_format = 0x83f2,
     .gl_srgb_internal_format = 0x8c4e, .decode = decode_bc2, .encode_row = bc2_encode_row},
    {"bc3", "BC3 (DXT5)", 4, 4, 16, .channels = 4, .gl_internal_format = 0x83f3,
     .gl_srgb_internal_format = 0x8c4f, .decode = decode_bc3, .encode_row = bc3_encode_row},
    {"dxt2", "DXT2 (premultiplied BC2)", 4, 4, 16, .channels = 4, .premultiplied = true,
     .gl_internal_format = 0x83f2, .gl_srgb_internal_format = 0x8c4e, .decode = decode_bc2,
     .encode_row = bc2_encode_row},
    {"dxt4", "DXT4 (premultiplied BC3)", 4, 4, 16, .channels = 4, .premultiplied = true,
     .gl_internal_format = 0x83f3, .gl_srgb_internal_format = 0x8c4f, .decode = decode_bc3,
     .encode_row = bc3_encode_row},
    {},
};
