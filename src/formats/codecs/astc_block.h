// The parts of an ASTC block that its decoder and encoder share, from the Khronos Data Format
// Specification.
#pragma once

#include "formats/codecs/astc.h"
#include "formats/codecs/astc_integers.h"
#include "formats/codecs/texel_vector.h"

enum {
  ASTC_MAX_SIDE = 12,
  ASTC_MAX_WEIGHTS = 64,
  ASTC_MAX_COLOR_VALUES = 18,
  ASTC_MODE_BITS = 11,
  ASTC_SEED_BITS = 10,
  ASTC_VOID_EXTENT = 0x1fc,
  // Where the colour values start.
  ASTC_ONE_PARTITION_HEADER = 17,
  ASTC_PARTITIONED_HEADER = 29,
};

// What the block mode says of the weights.
typedef struct {
  int width, height, planes, range;
  int bit_count;
} AstcGrid;

// Returns why the mode is illegal in this codec's blocks, or nullptr.
const char *astc_read_grid(const BlockCodec *codec, unsigned block_mode, AstcGrid *grid);

// Where a texel lies among the weights along one side, in sixteenths.
static inline int astc_grid_position(int texel, int block_side, int grid_side) {
  return ((1024 + block_side / 2) / (block_side - 1) * texel * (grid_side - 1) + 32) >> 6;
}

// Interpolates one plane's weights, in 0...64, to give one for each texel.
void astc_infill(const BlockCodec *codec, const AstcGrid *grid, const uint8_t *grid_weights,
                 uint8_t *texel_weights);

// The partition of each texel.
void astc_partition(const BlockCodec *codec, int partition_count, unsigned seed, uint8_t *owners);

static inline int astc_color_value_count(int endpoint_mode) { return (endpoint_mode / 4 + 1) * 2; }
// Modes 2, 3, 7, 11, 14 and 15.
static inline bool astc_endpoints_are_hdr(int endpoint_mode) { return 0xc88c >> endpoint_mode & 1; }

static const i32x4 astc_error_color = {255, 0, 255, 255};

// An HDR mode gives the error colour.
void astc_unpack_endpoints(int endpoint_mode, const uint8_t *values, i32x4 ends[2]);
const char *astc_endpoint_mode_name(int endpoint_mode);
