// The formats made of ETC and EAC words, from the Khronos Data Format Specification.
#include "formats/codecs/eac.h"
#include "formats/codecs/etc.h"

static void decode_etc1(const BlockImage *image, int column, int row, void *tile,
                        BlockLayout *layout) {
  etc_decode(word_load_big_endian(block_address(image, column, row), 0, layout), ETC_ETC1, tile);
}

static void decode_etc2(const BlockImage *image, int column, int row, void *tile,
                        BlockLayout *layout) {
  etc_decode(word_load_big_endian(block_address(image, column, row), 0, layout), ETC_ETC2, tile);
}

static void decode_punch_through(const BlockImage *image, int column, int row, void *tile,
                                 BlockLayout *layout) {
  etc_decode(word_load_big_endian(block_address(image, column, row), 0, layout), ETC_PUNCH_THROUGH,
             tile);
}

static void decode_etc2_rgba(const BlockImage *image, int column, int row, void *tile,
                             BlockLayout *layout) {
  const uint8_t *block = block_address(image, column, row);
  int16_t alphas[16];
  etc_decode(word_load_big_endian(block, 8, layout), ETC_ETC2, tile);
  eac_decode(word_load_big_endian(block, 0, layout), EAC_ALPHA, 3, alphas);
  for (int texel = 0; texel < 16; texel++)
    ((uint8_t *)tile)[4 * texel + 3] = (uint8_t)alphas[texel];
}

static EacKind eac_kind(const BlockCodec *codec) {
  return codec->is_signed ? EAC_SIGNED : EAC_UNSIGNED;
}

static void decode_eac(const BlockImage *image, int column, int row, void *tile,
                       BlockLayout *layout) {
  const uint8_t *block = block_address(image, column, row);
  const EacKind kind = eac_kind(image->codec);
  int16_t values[2][16] = {};
  for (int channel = 0; channel < image->codec->channels; channel++)
    eac_decode(word_load_big_endian(block, 8 * channel, layout), kind, channel, values[channel]);
  const int top = eac_top(kind);
  for (int texel = 0; texel < 16; texel++)
    ((f32x4 *)tile)[texel] =
        lanes_to_float((i32x4){values[0][texel], values[1][texel], 0, top}) / (float)top;
}

static void encode_etc1(const BlockImage *image, int row) { etc_encode_row(image, row, ETC_ETC1); }
static void encode_etc2(const BlockImage *image, int row) { etc_encode_row(image, row, ETC_ETC2); }

static void encode_punch_through(const BlockImage *image, int row) {
  etc_encode_row(image, row, ETC_PUNCH_THROUGH);
}

static void encode_etc2_rgba(const BlockImage *image, int row) {
  etc_encode_row(image, row, ETC_ETC2);
  for (int column = 0; column < block_columns(image->codec, image->width); column++) {
    uint8_t tile[16][4];
    int16_t alphas[16];
    block_read_tile(image, column, row, tile);
    for (int texel = 0; texel < 16; texel++) alphas[texel] = tile[texel][3];
    word_store_big_endian(block_address(image, column, row),
                          eac_encode(alphas, EAC_ALPHA, image->best));
  }
}

static void encode_eac(const BlockImage *image, int row) {
  const EacKind kind = eac_kind(image->codec);
  const float top = (float)eac_top(kind), bottom = (float)eac_bottom(kind);
  for (int column = 0; column < block_columns(image->codec, image->width); column++) {
    f32x4 tile[16];
    int16_t values[2][16];
    block_read_tile(image, column, row, tile);
    for (int texel = 0; texel < 16; texel++) {
      // NOLINTNEXTLINE(misc-redundant-expression): NaN differs from itself, and is stored as 0.
      const f32x4 number = f32x4_select(tile[texel] == tile[texel], tile[texel], f32x4_splat(0));
      const i32x4 above_bottom =
          f32x4_round_positive(lanes_clamp_float(number * top, bottom, top) - bottom);
      for (int channel = 0; channel < 2; channel++)
        values[channel][texel] = (int16_t)(above_bottom[channel] + eac_bottom(kind));
    }
    for (int channel = 0; channel < image->codec->channels; channel++)
      word_store_big_endian(block_address(image, column, row) + 8 * channel,
                            eac_encode(values[channel], kind, image->best));
  }
}

#define ETC2_LIMITS                                                                                \
  "Our encoder tries the T and H modes only on opaque blocks that the others fit badly."
#define EAC_CODEC(codec_name, codec_title, channel_count, has_sign, gl_format)                     \
  {codec_name,                                                                                     \
   codec_title,                                                                                    \
   4,                                                                                              \
   4,                                                                                              \
   8 * (channel_count),                                                                            \
   .channels = (channel_count),                                                                    \
   .floats = true,                                                                                 \
   .is_signed = (has_sign),                                                                        \
   .gl_internal_format = (gl_format),                                                              \
   .decode = decode_eac,                                                                           \
   .encode_row = encode_eac}

const BlockCodec etc_codecs[] = {
    // Every ETC1 block is an ETC2 block too, and only ETC2 has an sRGB form.
    {"etc1", "ETC1", 4, 4, 8, .channels = 3, .gl_internal_format = 0x9274,
     .gl_srgb_internal_format = 0x9275, .decode = decode_etc1, .encode_row = encode_etc1},
    {"etc2", "ETC2 RGB", 4, 4, 8, .channels = 3, .gl_internal_format = 0x9274,
     .gl_srgb_internal_format = 0x9275, .encoder_limits = ETC2_LIMITS, .decode = decode_etc2,
     .encode_row = encode_etc2},
    {"etc2-a1", "ETC2 punch-through", 4, 4, 8, .channels = 4, .gl_internal_format = 0x9276,
     .gl_srgb_internal_format = 0x9277, .encoder_limits = ETC2_LIMITS,
     .decode = decode_punch_through, .encode_row = encode_punch_through},
    {"etc2-rgba", "ETC2 RGBA", 4, 4, 16, .channels = 4, .gl_internal_format = 0x9278,
     .gl_srgb_internal_format = 0x9279,
     .encoder_limits =
         "Our encoder tries the T and H modes only on blocks that the others fit badly.",
     .decode = decode_etc2_rgba, .encode_row = encode_etc2_rgba},
    EAC_CODEC("eac-r11", "EAC R11", 1, false, 0x9270),
    EAC_CODEC("eac-r11-signed", "EAC R11 signed", 1, true, 0x9271),
    EAC_CODEC("eac-rg11", "EAC RG11", 2, false, 0x9272),
    EAC_CODEC("eac-rg11-signed", "EAC RG11 signed", 2, true, 0x9273),
    {},
};
