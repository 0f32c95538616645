// A BC block is one little-endian number, whose fields follow each other from its lowest bit.
#pragma once

#include "formats/block_layout.h"

#include <string.h>

// For code that is quick only once its caller's constants are folded into it.
#define SPECIALIZED [[gnu::always_inline]] static inline

typedef struct {
  uint64_t low, high; // The bits not yet read.
  int position;
  int last_count;
  uint32_t last_value;
} BcReader;

static inline BcReader bc_reader(const uint8_t *bytes, int byte_count, int first_bit) {
  BcReader reader = {.position = first_bit};
  memcpy(&reader.low, bytes, 8);
  if (byte_count == 16) memcpy(&reader.high, bytes + 8, 8);
  return reader;
}

// Takes 0 to 63 bits.
static inline uint64_t bc_read(BcReader *reader, int count) {
  const uint64_t value = reader->low & ((1ULL << count) - 1);
  reader->low = reader->low >> count | reader->high << 1 << (63 - count);
  reader->high >>= count;
  reader->position += count;
  reader->last_count = count;
  reader->last_value = (uint32_t)value;
  return value;
}

// The bits that were just read, for a layout.
static inline BlockField bc_last_field(const BcReader *reader, FieldRole role) {
  return (BlockField){.role = role,
                      .first_bit = reader->position - reader->last_count,
                      .bit_count = reader->last_count,
                      .value = reader->last_value};
}

// Start from {}.
typedef struct {
  uint64_t low, high;
  int position;
} BcWriter;

// The value must fit its 0 to 63 bits.
static inline void bc_write(BcWriter *writer, uint64_t value, int count) {
  if (writer->position < 64) {
    writer->low |= value << writer->position;
    writer->high |= value >> 1 >> (63 - writer->position);
  } else {
    writer->high |= value << (writer->position & 63);
  }
  writer->position += count;
}

static inline void bc_store(const BcWriter *writer, uint8_t block[16]) {
  memcpy(block, &writer->low, 8);
  memcpy(block + 8, &writer->high, 8);
}

// Widens 4 to 8 bits to a byte by repeating the top ones, so that all ones becomes 255.
static inline int bc_widen(int value, int bits) {
  return value << (8 - bits) | value >> (2 * bits - 8);
}

static inline int bc_sign_extend(int value, int bits) {
  const int sign = 1 << (bits - 1);
  return ((value & (2 * sign - 1)) ^ sign) - sign;
}

static inline const char *bc_channel_name(int channel) {
  static const char *const names[] = {"red", "green", "blue", "alpha"};
  return names[channel];
}

// An RGBA texel as one word has red in its lowest byte.
static inline uint32_t bc_texel(uint32_t red, uint32_t green, uint32_t blue, uint32_t alpha) {
  return red | green << 8 | blue << 16 | alpha << 24;
}

static inline vec4s bc_ramp_color(uint32_t texel) {
  return glms_vec4_divs(v4(texel & 255, texel >> 8 & 255, texel >> 16 & 255, texel >> 24), 255);
}
