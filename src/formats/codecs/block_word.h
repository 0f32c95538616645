// A block that is one 64-bit word, as in ETC, EAC and PVRTC. A field is named by the mask of its
// bits, which need not be adjacent, so a decoder and an encoder can share one table.
#pragma once

#include "formats/block_layout.h"

#include <string.h>

#define WORD_BITS(high, low) ((UINT64_MAX >> (63 - (high) + (low))) << (low))
#define WORD_BIT(bit) (UINT64_C(1) << (bit))

// No mask has more runs of bits than this. The bound lets loops over a constant mask fold away.
enum { WORD_MAX_RUNS = 4 };

typedef struct {
  uint64_t bits;
  BlockLayout *layout; // May be nullptr.
  int first_byte;      // Where the word lies in its block.
  bool big_endian;
} BlockWord;

static inline BlockWord word_load_big_endian(const uint8_t *block, int first_byte,
                                             BlockLayout *layout) {
  uint64_t bits;
  memcpy(&bits, block + first_byte, sizeof bits);
  return (BlockWord){__builtin_bswap64(bits), layout, first_byte, .big_endian = true};
}

static inline void word_store_big_endian(uint8_t *bytes, uint64_t bits) {
  bits = __builtin_bswap64(bits);
  memcpy(bytes, &bits, sizeof bits);
}

static inline uint64_t lowest_run(uint64_t mask) { return mask & ~(mask + (mask & -mask)); }

// The bits under the mask, closed up.
static inline unsigned word_gather(uint64_t bits, uint64_t mask) {
  uint64_t value = 0;
  int filled = 0;
  for (int run = 0; run < WORD_MAX_RUNS; run++, mask ^= lowest_run(mask)) {
    if (!mask) break;
    value |= (bits & lowest_run(mask)) >> __builtin_ctzll(mask) << filled;
    filled += __builtin_popcountll(lowest_run(mask));
  }
  return (unsigned)value;
}

// The inverse of word_gather.
static inline uint64_t word_scatter(uint64_t value, uint64_t mask) {
  uint64_t bits = 0;
  for (int run = 0; run < WORD_MAX_RUNS; run++, mask ^= lowest_run(mask)) {
    if (!mask) break;
    bits |= value << __builtin_ctzll(mask) & lowest_run(mask);
    value >>= __builtin_popcountll(lowest_run(mask));
  }
  return bits;
}

// Adds a field to the word's layout, which must not be nullptr.
void word_describe(BlockWord word, uint64_t mask, FieldRole role, const char *format, ...)
    PRINTF_LIKE(4);

// A field's value. It is also described, if the word has a layout.
#define WORD_FIELD(word, mask, role, ...)                                                          \
  ((word).layout ? word_describe(word, mask, role, __VA_ARGS__) : (void)0,                         \
   word_gather((word).bits, mask))
