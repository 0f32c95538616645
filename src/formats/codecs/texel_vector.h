// An RGBA texel in each of its forms: four bytes in a word with red lowest, or four lanes.
#pragma once

#include "core/simd.h"
#include "core/vector.h"

static inline i32x4 lanes_of(int value) { return (i32x4){value, value, value, value}; }

static inline i32x4 lanes_clamp(i32x4 value, int low, int high) {
  value = lanes_select(value < low, lanes_of(low), value);
  return lanes_select(value > high, lanes_of(high), value);
}

static inline i16x8 shorts_min(i16x8 a, i16x8 b) { return ((a < b) & a) | (~(a < b) & b); }
static inline i16x8 shorts_max(i16x8 a, i16x8 b) { return ((a > b) & a) | (~(a > b) & b); }

static inline f32x4 lanes_clamp_float(f32x4 value, float low, float high) {
  return f32x4_min(f32x4_splat(high), f32x4_max(value, f32x4_splat(low)));
}

static inline float lanes_sum(f32x4 value) {
  value += __builtin_shufflevector(value, value, 2, 3, 0, 1);
  return value[0] + value[1];
}

static inline float lanes_dot(f32x4 a, f32x4 b) { return lanes_sum(a * b); }

static inline i32x4 texel_unpack(uint32_t texel) {
  const u8x16 bytes = (u8x16)(u32x4){texel}, zero = {};
  return (i32x4)__builtin_shufflevector(bytes, zero, 0, 16, 16, 16, 1, 16, 16, 16, 2, 16, 16, 16, 3,
                                        16, 16, 16);
}

// Each channel must be in 0...255.
static inline uint32_t texel_pack(i32x4 color) {
  const u8x16 bytes = (u8x16)color;
  return ((u32x4)__builtin_shufflevector(bytes, bytes, 0, 4, 8, 12, 0, 4, 8, 12, 0, 4, 8, 12, 0, 4,
                                         8, 12))[0];
}

// As a BlockRamp holds it.
static inline vec4s texel_fractions(i32x4 color) {
  const f32x4 scaled = lanes_to_float(color) / 255.0f;
  return v4(scaled[0], scaled[1], scaled[2], scaled[3]);
}
