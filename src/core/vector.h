// cglm's by-value vectors and matrices, with short constructors.
#pragma once

#include <cglm/struct/mat3.h>
#include <cglm/struct/mat4.h>
#include <cglm/struct/vec2.h>
#include <cglm/struct/vec3.h>
#include <cglm/struct/vec4.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

static inline vec2s v2(float x, float y) { return (vec2s){{x, y}}; }
static inline vec3s v3(float x, float y, float z) { return (vec3s){{x, y, z}}; }
static inline vec4s v4(float x, float y, float z, float w) { return (vec4s){{x, y, z, w}}; }

static inline int min_int(int a, int b) { return a < b ? a : b; }
static inline int max_int(int a, int b) { return a > b ? a : b; }
static inline int clamp_int(int value, int low, int high) {
  return min_int(max_int(value, low), high);
}
