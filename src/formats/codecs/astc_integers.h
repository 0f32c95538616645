// ASTC's integer sequences and their quantisation, from the Khronos Data Format Specification.
// An integer is some plain bits, perhaps under one trit or quint. Five trits pack into 8 bits and
// three quints into 7, so a range need not be a power of two.
#pragma once

#include "formats/block_layout.h"

#include <string.h>

// A range is its index in the list 2, 3, 4, 5, 6, 8, 10, 12, 16 ... 256 of numbers of levels.
enum { ASTC_RANGES = 21, ASTC_WEIGHT_RANGES = 12, ASTC_LEAST_COLOR_RANGE = 4 };

typedef struct {
  uint8_t bytes[20];   // The spare four let any field be read with one load.
  BlockLayout *layout; // May be nullptr.
  bool reversed;       // Weights run down from the block's top bit.
} AstcBits;

// Up to 24 bits.
static inline unsigned astc_peek(const AstcBits *bits, int first, int count) {
  uint32_t word;
  memcpy(&word, bits->bytes + (first >> 3), sizeof word);
  return word >> (first & 7) & ((1U << count) - 1);
}

// The bits must still be zero.
static inline void astc_put(AstcBits *bits, int first, int count, unsigned value) {
  uint32_t word;
  memcpy(&word, bits->bytes + (first >> 3), sizeof word);
  word |= (value & ((1U << count) - 1)) << (first & 7);
  memcpy(bits->bytes + (first >> 3), &word, sizeof word);
}

AstcBits astc_reverse(const AstcBits *bits);

typedef struct {
  int first_bit, count, range;
} AstcSequence;

int astc_levels(int range);
int astc_sequence_bits(int count, int range);
// The finest range in which that many colour values fit. -1 if none does.
int astc_color_range(int count, int available_bits);

// Forward bits are described as endpoint values, and reversed bits as weights.
void astc_read_sequence(const AstcBits *bits, AstcSequence sequence, uint8_t *integers);
void astc_write_sequence(AstcBits *bits, AstcSequence sequence, const uint8_t *integers);

// With a trit or quint, rising integers do not stand for rising values.
typedef struct {
  uint8_t value_of[256];        // By integer: 0...255 for a colour, and 0...64 for a weight.
  uint8_t nearest_integer[256]; // By value.
} AstcScale;

const AstcScale *astc_color_scale(int range);
const AstcScale *astc_weight_scale(int range);
