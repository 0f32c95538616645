// BC6H's modes, from the Khronos Data Format Specification's chapter on BPTC.
#pragma once

#include "formats/codecs/bptc.h"

#include <stdlib.h>

// Adjacent bits of the block that belong to one channel of one endpoint. The bit numbered `from`
// comes first, so a run whose `to` is the smaller is stored backwards.
typedef struct {
  uint8_t field; // 3 × endpoint + channel.
  uint8_t to, from;
} Bc6hRun;

typedef struct {
  uint8_t subsets, endpoint_bits;
  uint8_t delta_bits[3]; // Zero where the other endpoints are stored whole, not as offsets.
  Bc6hRun runs[23];      // They end at bit 65, or at bit 77 with two subsets.
} Bc6hMode;

// By the value of the mode's bits. A reserved mode has no subsets.
extern const Bc6hMode bc6h_modes[32];

static inline int bc6h_run_length(Bc6hRun run) { return abs(run.to - run.from) + 1; }
static inline int bc6h_endpoints_end(const Bc6hMode *mode) { return mode->subsets == 1 ? 65 : 77; }

// Stretches an endpoint over 16 bits, so that its largest value becomes theirs.
int bc6h_unquantize(int value, int bits, bool is_signed);
// The colour `weight` 64ths of the way between two unquantised RGB endpoints.
vec4s bc6h_interpolate(const int ends[6], int weight, bool is_signed);

// NaN becomes 0, and values beyond the format's range are clamped.
void bc6h_encode_row(const BlockImage *image, int row);
void bc6h_decode(const BlockImage *image, int column, int row, void *tile, BlockLayout *layout);
