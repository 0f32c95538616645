// BC2, from the Khronos Data Format Specification's chapter on S3TC.
#include "formats/block_codec.h"

static void expand_565(unsigned packed, uint8_t *color) {
  const unsigned red = packed >> 11, green = packed >> 5 & 63, blue = packed & 31;
  color[0] = (uint8_t)(red << 3 | red >> 2);
  color[1] = (uint8_t)(green << 2 | green >> 4);
  color[2] = (uint8_t)(blue << 3 | blue >> 2);
}

static void decode_bc2(const BlockImage *image, int column, int row, void *tile,
                       BlockLayout *layout) {
  const uint8_t *block = block_address(image, column, row);
  uint8_t palette[4][3];
  for (int end = 0; end < 2; end++) {
    const unsigned packed = block[8 + 2 * end] | (unsigned)block[9 + 2 * end] << 8;
    expand_565(packed, palette[end]);
    if (layout)
      layout_add_field(layout, (BlockField){"", FIELD_ENDPOINT, 64 + 16 * end, 16, packed}, "c%d",
                       end);
  }
  for (int i = 0; i < 3; i++) {
    palette[2][i] = (uint8_t)((2 * palette[0][i] + palette[1][i] + 1) / 3);
    palette[3][i] = (uint8_t)((palette[0][i] + 2 * palette[1][i] + 1) / 3);
  }
  if (layout) layout_add_mode(layout, "four colours, whatever the order of c0 and c1");
  uint8_t *texel = tile;
  for (int i = 0; i < 16; i++, texel += 4) {
    const unsigned alpha = block[i / 2] >> i % 2 * 4 & 15;
    const unsigned index = block[12 + i / 4] >> i % 4 * 2 & 3;
    for (int channel = 0; channel < 3; channel++) texel[channel] = palette[index][channel];
    texel[3] = (uint8_t)(alpha * 17);
    if (!layout) continue;
    layout_add_field(layout, (BlockField){"", FIELD_MODIFIER, 4 * i, 4, alpha}, "alpha %d", i);
    layout_add_field(layout, (BlockField){"", FIELD_INDEX, 96 + 2 * i, 2, index}, "index %d", i);
  }
}

const BlockCodec s3tc_codecs[] = {
    {"bc2", "BC2 (DXT3)", 4, 4, 16, .channels = 4, .gl_internal_format = 0x83f2,
     .gl_srgb_internal_format = 0x8c4e, .decode = decode_bc2},
    {0},
};
