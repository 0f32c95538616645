// Compiler vector types: one spelling for wasm SIMD, SSE and NEON. They may sit at any address.
#pragma once

#include <stdint.h>

#define SIMD_TYPE(bytes) __attribute__((vector_size(bytes), aligned(1), may_alias))

typedef float f32x4 SIMD_TYPE(16);
typedef int32_t i32x4 SIMD_TYPE(16);
typedef uint32_t u32x4 SIMD_TYPE(16);
typedef int16_t i16x8 SIMD_TYPE(16);
typedef uint16_t u16x8 SIMD_TYPE(16);
typedef uint8_t u8x16 SIMD_TYPE(16);

static inline f32x4 f32x4_splat(float value) { return (f32x4){value, value, value, value}; }

static inline f32x4 lanes_to_float(i32x4 value) { return __builtin_convertvector(value, f32x4); }
static inline bool lanes_any(i32x4 mask) { return mask[0] | mask[1] | mask[2] | mask[3]; }

static inline i32x4 lanes_select(i32x4 mask, i32x4 if_set, i32x4 otherwise) {
  return (mask & if_set) | (~mask & otherwise);
}

static inline f32x4 f32x4_select(i32x4 mask, f32x4 if_set, f32x4 otherwise) {
  return (f32x4)lanes_select(mask, (i32x4)if_set, (i32x4)otherwise);
}

static inline f32x4 f32x4_min(f32x4 a, f32x4 b) { return f32x4_select(a < b, a, b); }
static inline f32x4 f32x4_max(f32x4 a, f32x4 b) { return f32x4_select(b < a, a, b); }

// Rounds values in 0 to 2^22. Adding 2^23 leaves the integer in the mantissa, which is quicker
// than wasm's saturating conversion.
static inline i32x4 f32x4_round_positive(f32x4 value) {
  return (i32x4)(value + 0x1p23f) & 0x7fffff;
}
