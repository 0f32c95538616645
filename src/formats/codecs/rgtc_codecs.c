// BC4 and BC5, from the Khronos Data Format Specification's chapter on RGTC. A channel is two
// 8-bit endpoints, and a 3-bit index for each texel into the values from one to the other.
#include "core/simd.h"
#include "formats/codecs/bc_bits.h"
#include "formats/codecs/rgtc.h"

typedef struct {
  float values[8]; // In steps of the endpoints: 0 to 255, or -127 to 127.
  uint64_t indices;
} Channel;

static void describe_channel(const Channel *channel, RgtcPart part, bool eight_values,
                             BlockLayout *layout) {
  const char *name = bc_channel_name(part.channel);
  layout_add_mode(layout, "%s%s: ", *layout->mode ? "; " : "", name);
  if (eight_values)
    layout_add_mode(layout, "eight values, because %c0 > %c1", *name, *name);
  else
    layout_add_mode(layout, "six values, %s and 1, because %c0 ≤ %c1", part.is_signed ? "−1" : "0",
                    *name, *name);
  if (part.is_signed) layout_add_mode(layout, " in two's complement");
  BlockRamp *ramp = layout_add_ramp(layout, 1U << part.channel, "%s", name);
  ramp->color_count = 8;
  for (int i = 0; i < 8; i++) {
    const float value = channel->values[i];
    ramp->colors[i] = v4(0, 0, 0, 1);
    ramp->colors[i].raw[part.channel] = part.is_signed ? value / 127 : roundf(value) / 255;
  }
  memcpy(ramp->endpoints, ramp->colors, sizeof ramp->endpoints);
  for (int i = 0; i < 16; i++) {
    const uint32_t index = channel->indices >> 3 * i & 7;
    ramp->indices[i] = (int8_t)index;
    layout_add_field(layout, (BlockField){"", FIELD_INDEX, 8 * part.offset + 16 + 3 * i, 3, index},
                     "%s index %d", name, i);
  }
}

SPECIALIZED Channel read_channel(const uint8_t *block, RgtcPart part, BlockLayout *layout) {
  BcReader bits = bc_reader(block + part.offset, 8, 8 * part.offset);
  int ends[2];
  for (int end = 0; end < 2; end++) {
    ends[end] = (int)bc_read(&bits, 8);
    if (part.is_signed) ends[end] = bc_sign_extend(ends[end], 8);
    if (layout)
      layout_add_field(layout, bc_last_field(&bits, FIELD_ENDPOINT), "%c%d",
                       *bc_channel_name(part.channel), end);
  }
  Channel channel = {.indices = bc_read(&bits, 48)};

  // Swapping the endpoints would give the same values, so their order is free to pick the mode.
  const bool eight_values = ends[0] > ends[1];
  // -128 stands for -1, as -127 does.
  const float first = (float)max_int(ends[0], -127), last = (float)max_int(ends[1], -127);
  const float steps = eight_values ? 7 : 5;
  *(f32x4 *)channel.values = first + (last - first) * (f32x4){0, steps, 1, 2} / steps;
  *(f32x4 *)(channel.values + 4) = first + (last - first) * (f32x4){3, 4, 5, 6} / steps;
  if (!eight_values) {
    channel.values[6] = part.is_signed ? -127 : 0;
    channel.values[7] = part.is_signed ? 127 : 255;
  }
  if (layout) describe_channel(&channel, part, eight_values, layout);
  return channel;
}

void rgtc_decode_bytes(const uint8_t *block, RgtcPart part, void *tile, BlockLayout *layout) {
  const Channel channel = read_channel(block, part, layout);
  uint32_t palette[8];
  for (int i = 0; i < 8; i += 4)
    *(u32x4 *)(palette + i) = (u32x4)f32x4_round_positive(*(const f32x4 *)(channel.values + i))
                              << 8 * part.channel;
  for (int y = 0; y < 4; y++) {
    const uint32_t row = (uint32_t)(channel.indices >> 12 * y);
    ((u32x4 *)tile)[y] |= (u32x4){palette[row & 7], palette[row >> 3 & 7], palette[row >> 6 & 7],
                                  palette[row >> 9 & 7]};
  }
}

static void decode_unsigned(const BlockImage *image, int column, int row, void *tile,
                            BlockLayout *layout) {
  const uint8_t *block = block_address(image, column, row);
  for (int y = 0; y < 4; y++) ((u32x4 *)tile)[y] = (u32x4){} + bc_texel(0, 0, 0, 255);
  for (int i = 0; i < image->codec->channels; i++)
    rgtc_decode_bytes(block, (RgtcPart){.channel = i, .offset = 8 * i}, tile, layout);
}

static void decode_signed(const BlockImage *image, int column, int row, void *tile,
                          BlockLayout *layout) {
  const uint8_t *block = block_address(image, column, row);
  vec4s *texels = tile;
  for (int texel = 0; texel < 16; texel++) texels[texel] = v4(0, 0, 0, 1);
  for (int i = 0; i < image->codec->channels; i++) {
    const RgtcPart part = {.channel = i, .offset = 8 * i, .is_signed = true};
    const Channel channel = read_channel(block, part, layout);
    for (int texel = 0; texel < 16; texel++)
      texels[texel].raw[i] = channel.values[channel.indices >> 3 * texel & 7] / 127;
  }
}

const BlockCodec rgtc_codecs[] = {
    {"bc4", "BC4 (one channel)", 4, 4, 8, .channels = 1, .gl_internal_format = 0x8dbb,
     .decode = decode_unsigned, .encode_row = rgtc_encode_row},
    {"bc4-signed", "BC4, signed", 4, 4, 8, .channels = 1, .floats = true, .is_signed = true,
     .gl_internal_format = 0x8dbc, .decode = decode_signed, .encode_row = rgtc_encode_row},
    {"bc5", "BC5 (two channels)", 4, 4, 16, .channels = 2, .gl_internal_format = 0x8dbd,
     .decode = decode_unsigned, .encode_row = rgtc_encode_row},
    {"bc5-signed", "BC5, signed", 4, 4, 16, .channels = 2, .floats = true, .is_signed = true,
     .gl_internal_format = 0x8dbe, .decode = decode_signed, .encode_row = rgtc_encode_row},
    {},
};
