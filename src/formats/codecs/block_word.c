#include "formats/codecs/block_word.h"

#include <stdarg.h>
#include <stdio.h>

void word_describe(BlockWord word, uint64_t mask, FieldRole role, const char *format, ...) {
  BlockField field = {.role = role, .value = word_gather(word.bits, mask)};
  char name[sizeof field.name];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(name, sizeof name, format, arguments);
  va_end(arguments);
  while (mask) {
    const int low = __builtin_ctzll(mask);
    uint64_t run = lowest_run(mask);
    // In a big-endian word, bits either side of a byte boundary are not adjacent in memory.
    if (word.big_endian) run &= WORD_BITS(low | 7, low);
    field.first_bit = 8 * word.first_byte + (word.big_endian ? low ^ 56 : low);
    field.bit_count = __builtin_popcountll(run);
    layout_add_field(word.layout, field, "%s", name);
    mask ^= run;
  }
}
