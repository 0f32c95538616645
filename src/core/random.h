// Seeded randomness that is the same on every platform.
#pragma once

#include <stdint.h>

// Wellons' "lowbias32" constants.
static inline uint32_t random_hash(uint32_t value) {
  value = (value ^ value >> 16) * 0x7feb352dU;
  value = (value ^ value >> 15) * 0x846ca68bU;
  return value ^ value >> 16;
}

static inline uint32_t random_next(uint32_t *seed) { return random_hash(*seed += 0x9e3779b9U); }

// In [0, 1).
static inline float random_unit(uint32_t *seed) {
  return (float)(int32_t)(random_next(seed) >> 8) * 0x1p-24f;
}

// In [low, high].
static inline int random_between(uint32_t *seed, int low, int high) {
  return low + (int)(random_next(seed) % (uint32_t)(high - low + 1));
}
