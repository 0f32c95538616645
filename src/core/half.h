// IEEE 754's 16-bit floats: a sign, 5 bits of exponent and 10 of fraction.
#pragma once

#include <stdint.h>

typedef union {
  float value;
  uint32_t bits;
} FloatBits;

static inline float half_to_float(uint16_t half) {
  const uint32_t size = half & 0x7fff;
  FloatBits result = {.bits = (size << 13) + (size >= 0x7c00 ? 224U << 23 : 112U << 23)};
  if (size < 0x400) result.value = (float)(int32_t)size * 0x1p-24f;
  result.bits |= (uint32_t)(half & 0x8000) << 16;
  return result.value;
}

// Rounds to nearest, ties to even. Values beyond 65504 become infinite, and NaN stays NaN.
static inline uint16_t half_from_float(float value) {
  const uint32_t bits = (FloatBits){value}.bits, sign = bits >> 16 & 0x8000;
  const FloatBits size = {.bits = bits & 0x7fffffff};
  if (size.bits > 0x7f800000) return (uint16_t)(sign | 0x7e00);
  if (size.value >= 65520) return (uint16_t)(sign | 0x7c00);
  // The floats just above 0.5 are as far apart as subnormal halves, so the addition rounds.
  if (size.value < 0x1p-14f)
    return (uint16_t)(sign | ((FloatBits){size.value + 0.5f}.bits & 0x7ff));
  return (uint16_t)(sign | (size.bits - (112U << 23) + 0xfff + (size.bits >> 13 & 1)) >> 13);
}
