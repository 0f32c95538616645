#include "core/color.h"

#include <string.h>

float srgb_decode(float encoded) {
  return encoded <= 0.04045f ? encoded / 12.92f : powf((encoded + 0.055f) / 1.055f, 2.4f);
}

float srgb_encode(float linear) {
  return linear <= 0.0031308f ? linear * 12.92f : 1.055f * powf(linear, 1 / 2.4f) - 0.055f;
}

const float *srgb_decode_table() {
  static float table[256];
  if (table[255] == 0)
    for (int code = 0; code < 256; code++) table[code] = srgb_decode((float)code / 255);
  return table;
}

const uint8_t *srgb_encode_table() {
  static uint8_t table[SRGB_TABLE_TOP + 1];
  if (table[SRGB_TABLE_TOP]) return table;
  for (int code = 0, start = 0; code < 256; code++) {
    const float boundary = srgb_decode(((float)code + 0.5f) / 255) * SRGB_TABLE_TOP;
    const int end = min_int((int)ceilf(boundary), SRGB_TABLE_TOP + 1);
    memset(table + start, code, (size_t)(end - start));
    start = end;
  }
  return table;
}

uint8_t unorm_to_byte(float value) {
  return value > 0 ? (uint8_t)(int)rintf((value < 1 ? value : 1) * 255) : 0;
}

uint8_t srgb_encode_byte(float linear) {
  if (!(linear > 0)) return 0;
  return srgb_encode_table()[(int)rintf((linear < 1 ? linear : 1) * SRGB_TABLE_TOP)];
}

vec4s color_from_hex(uint32_t hex) {
  const float *linear = srgb_decode_table();
  return v4(linear[hex >> 16 & 255], linear[hex >> 8 & 255], linear[hex & 255], 1);
}

vec4s color_premultiply(vec4s straight) {
  return v4(straight.x * straight.w, straight.y * straight.w, straight.z * straight.w, straight.w);
}

vec4s color_of_level(int level) {
  // Okabe and Ito's palette.
  static const uint32_t palette[] = {0x0072b2, 0xe69f00, 0x009e73, 0xf0e442,
                                     0xd55e00, 0x56b4e9, 0xcc79a7, 0xdddddd};
  return color_from_hex(palette[level % COUNT_OF(palette)]);
}
