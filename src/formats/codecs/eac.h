// EAC words, from the Khronos Data Format Specification's chapter on ETC2. One channel is a base,
// plus a multiplier times one of eight offsets from a table.
#pragma once

#include "formats/codecs/block_word.h"

typedef enum { EAC_ALPHA, EAC_UNSIGNED, EAC_SIGNED } EacKind;

// The value that means 1.
static inline int eac_top(EacKind kind) {
  return kind == EAC_ALPHA ? 255 : kind == EAC_UNSIGNED ? 2047 : 1023;
}

static inline int eac_bottom(EacKind kind) { return kind == EAC_SIGNED ? -1023 : 0; }

// Values go row by row. The channel, with red as 0, names the layout's fields.
void eac_decode(BlockWord word, EacKind kind, int channel, int16_t values[16]);
// `best` also tries the neighbours of each table's likeliest base and multiplier.
uint64_t eac_encode(const int16_t values[16], EacKind kind, bool best);
