// What a block's bits mean. A decoder fills this in as it reads them.
#pragma once

#include "core/error.h"
#include "core/vector.h"

#include <stdint.h>

enum { BLOCK_MAX_TEXELS = 144, BLOCK_MAX_FIELDS = 160, BLOCK_MAX_RAMPS = 8, RAMP_MAX_COLORS = 32 };

typedef enum {
  FIELD_MODE,
  FIELD_PARTITION,
  FIELD_ENDPOINT,
  FIELD_MODIFIER, // P-bits, tables, deltas and the like.
  FIELD_INDEX,
  FIELD_UNUSED,
} FieldRole;

// Bit n is bit n % 8 of byte n / 8. A field whose bits are not adjacent in that order appears as
// several runs with one name. Together the runs cover every bit of the block once.
typedef struct {
  char name[32];
  FieldRole role;
  int first_bit, bit_count;
  uint32_t value; // Of the whole field.
} BlockField;

// The colours that one set of indices chooses between, as stored values: bytes over 255.
typedef struct {
  char name[24];     // "colour", "alpha", "subset 1".
  unsigned channels; // Those that it decides, with red as bit 0.
  vec4s endpoints[2];
  vec4s colors[RAMP_MAX_COLORS];
  int color_count;
  int8_t indices[BLOCK_MAX_TEXELS]; // Row by row. -1 where a texel does not use this ramp.
} BlockRamp;

// Start from {}.
typedef struct {
  char mode[160]; // Which mode this is and what chose it: "four colours, because c0 > c1".
  BlockField fields[BLOCK_MAX_FIELDS];
  int field_count;
  BlockRamp ramps[BLOCK_MAX_RAMPS];
  int ramp_count;
} BlockLayout;

void layout_add_mode(BlockLayout *layout, const char *format, ...) PRINTF_LIKE(2);
// Takes the field's name from the format.
void layout_add_field(BlockLayout *layout, BlockField field, const char *format, ...)
    PRINTF_LIKE(3);
// The new ramp has no colours, and no texel uses it yet.
BlockRamp *layout_add_ramp(BlockLayout *layout, unsigned channels, const char *format, ...)
    PRINTF_LIKE(3);
