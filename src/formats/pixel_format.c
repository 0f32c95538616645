#include "formats/pixel_format.h"

#include "core/half.h"

#include <math.h>
#include <string.h>

// Every float of fewer than 32 bits has five exponent bits.
enum { EXPONENT_BIAS = 15, EXPONENT_TOP = 31, SHARED_MANTISSA_BITS = 9 };

bool pixel_format_is_integer(const PixelFormat *format) {
  return format->number == NUMBER_UINT || format->number == NUMBER_SINT;
}

bool pixel_format_needs_floats(const PixelFormat *format) {
  const bool plain = format->number == NUMBER_UNORM || format->number == NUMBER_UINT;
  return !plain || format->channels[0].bit_count > 8;
}

static uint32_t all_ones(int bit_count) { return (uint32_t)((1ull << bit_count) - 1); }

static uint32_t read_bits(const uint8_t *texel, ChannelBits at) {
  uint64_t bits = 0;
  for (int byte = (at.first_bit + at.bit_count + 7) / 8 - 1; byte >= at.first_bit / 8; byte--)
    bits = bits << 8 | texel[byte];
  return (uint32_t)(bits >> at.first_bit % 8) & all_ones(at.bit_count);
}

static void add_bits(uint8_t *texel, ChannelBits at, uint32_t code) {
  uint64_t bits = (uint64_t)(code & all_ones(at.bit_count)) << at.first_bit % 8;
  for (int byte = at.first_bit / 8; bits; byte++, bits >>= 8) texel[byte] |= (uint8_t)bits;
}

uint32_t pixel_code(const PixelFormat *format, const uint8_t *texel, int channel) {
  return read_bits(texel, format->channels[channel]);
}

static bool is_twos_complement(const PixelFormat *format) {
  return format->number == NUMBER_SNORM || format->number == NUMBER_SINT;
}

int64_t pixel_integer(const PixelFormat *format, const uint8_t *texel, int channel) {
  const int bit_count = format->channels[channel].bit_count;
  const int64_t code = pixel_code(format, texel, channel);
  const bool negative = is_twos_complement(format) && code && code >> (bit_count - 1);
  return negative ? code - (1ll << bit_count) : code;
}

// NaN becomes 0.
static double clamp_number(double value, double low, double high) {
  return value > high ? high : value >= low ? value : value < low ? low : 0;
}

static float decode_float(uint32_t code, int bit_count) {
  if (bit_count == 32) return (FloatBits){.bits = code}.value;
  // The smaller floats are halves with no sign and a shorter mantissa.
  return half_to_float((uint16_t)(code << max_int(15 - bit_count, 0)));
}

static uint32_t encode_float(float value, int bit_count) {
  if (bit_count == 32) return (FloatBits){value}.bits;
  if (bit_count == 16) return half_from_float((float)clamp_number(value, -65504, 65504));
  const int bits = bit_count - 5;
  const float kept = (float)clamp_number(value, 0, 65536 - (32768 >> bits));
  const int exponent = kept == 0 ? 1 : max_int(ilogbf(kept) + EXPONENT_BIAS, 1);
  // The leading 1 adds itself to the exponent, as does a mantissa that rounds up to 2.
  const int mantissa = (int)rintf(ldexpf(kept, bits + EXPONENT_BIAS - exponent));
  return (uint32_t)((exponent - 1) << bits) + (uint32_t)mantissa;
}

static const ChannelBits shared_exponent_bits = {27, 5};

static float shared_step(int exponent) {
  return ldexpf(1, exponent - EXPONENT_BIAS - SHARED_MANTISSA_BITS);
}

static float unpack_channel(const PixelFormat *format, const uint8_t *texel, int channel) {
  const int bit_count = format->channels[channel].bit_count;
  if (format->number == NUMBER_FLOAT)
    return decode_float(pixel_code(format, texel, channel), bit_count);
  const double code = (double)pixel_integer(format, texel, channel);
  if (format->number == NUMBER_SHARED_EXPONENT)
    return (float)code * shared_step((int)read_bits(texel, shared_exponent_bits));
  return (float)clamp_number(code / all_ones(bit_count - is_twos_complement(format)), -1, 1);
}

vec4s pixel_unpack(const PixelFormat *format, const uint8_t *texel) {
  vec4s value = v4(0, 0, 0, 1);
  for (int i = 0; i < 4; i++)
    if (format->channels[i].bit_count) value.raw[i] = unpack_channel(format, texel, i);
  if (format->luminance) value.y = value.z = value.x;
  return value;
}

// OpenGL ES 3.0, section 3.8.3.2.
static void pack_shared_exponent(const PixelFormat *format, vec4s value, uint8_t *texel) {
  const float top_mantissa = (float)all_ones(SHARED_MANTISSA_BITS);
  for (int i = 0; i < 3; i++)
    value.raw[i] = (float)clamp_number(value.raw[i], 0, top_mantissa * shared_step(EXPONENT_TOP));
  const float brightest = fmaxf(value.x, fmaxf(value.y, value.z));
  int exponent = brightest > 0 ? max_int(ilogbf(brightest) + 1 + EXPONENT_BIAS, 0) : 0;
  exponent += roundf(brightest / shared_step(exponent)) > top_mantissa;
  add_bits(texel, shared_exponent_bits, (uint32_t)exponent);
  for (int i = 0; i < 3; i++)
    add_bits(texel, format->channels[i], (uint32_t)roundf(value.raw[i] / shared_step(exponent)));
}

static uint32_t pack_channel(const PixelFormat *format, float value, int bit_count) {
  if (format->number == NUMBER_FLOAT) return encode_float(value, bit_count);
  const int sign_bits = is_twos_complement(format);
  return (uint32_t)llround(clamp_number(value, -sign_bits, 1) * all_ones(bit_count - sign_bits));
}

void pixel_pack(const PixelFormat *format, vec4s value, uint8_t *texel) {
  memset(texel, 0, (size_t)format->bytes);
  if (format->number == NUMBER_SHARED_EXPONENT) {
    pack_shared_exponent(format, value, texel);
    return;
  }
  // Rec. 709's weights, arranged so that a grey stays exactly itself.
  if (format->luminance) value.x += 0.7152f * (value.y - value.x) + 0.0722f * (value.z - value.x);
  for (int i = 0; i < 4; i++) {
    const ChannelBits at = format->channels[i];
    if (at.bit_count) add_bits(texel, at, pack_channel(format, value.raw[i], at.bit_count));
  }
}

// Whole numbers of at most 8 bits, in a texel of at most 32.
static void unpack_to_bytes(const PixelFormat *format, const uint8_t *packed, uint8_t *texels,
                            size_t count) {
  uint8_t widened[4][256];
  ChannelBits at[4];
  for (int i = 0; i < 4; i++) {
    at[i] = format->channels[format->luminance && i < 3 ? 0 : i];
    const uint32_t top = all_ones(at[i].bit_count);
    widened[i][0] = i == 3 && !top ? 255 : 0;
    for (uint32_t code = 1; code <= top; code++)
      widened[i][code] = (uint8_t)((code * 255 + top / 2) / top);
  }
  for (; count--; packed += format->bytes, texels += 4) {
    uint32_t word = 0;
    for (int byte = 0; byte < format->bytes; byte++) word |= (uint32_t)packed[byte] << 8 * byte;
    for (int i = 0; i < 4; i++)
      texels[i] = widened[i][word >> at[i].first_bit & all_ones(at[i].bit_count)];
  }
}

void pixel_unpack_row(const PixelFormat *format, const uint8_t *packed, void *texels,
                      size_t count) {
  if (!pixel_format_needs_floats(format)) {
    unpack_to_bytes(format, packed, texels, count);
    return;
  }
  for (size_t i = 0; i < count; i++) {
    const vec4s value = pixel_unpack(format, packed + i * format->bytes);
    memcpy((float *)texels + 4 * i, &value, sizeof value);
  }
}

void pixel_pack_row(const PixelFormat *format, const void *texels, uint8_t *packed, size_t count) {
  const bool floats = pixel_format_needs_floats(format);
  for (size_t i = 0; i < count; i++) {
    vec4s value;
    for (size_t channel = 0, at = 4 * i; channel < 4; channel++, at++)
      value.raw[channel] =
          floats ? ((const float *)texels)[at] : (float)((const uint8_t *)texels)[at] / 255;
    pixel_pack(format, value, packed + i * format->bytes);
  }
}
