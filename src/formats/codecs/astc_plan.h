// What the ASTC encoder works out once for a block size: its legal weight grids, how to fit
// weights to each, and the patterns of two partitions.
#pragma once

#include "formats/codecs/astc_block.h"

typedef struct {
  float at[ASTC_MAX_SIDE][ASTC_MAX_SIDE];
} AstcMatrix;

// A set of a block's texels.
typedef struct {
  uint64_t words[3];
} AstcTexelSet;

typedef struct {
  AstcGrid grid;
  unsigned block_mode;
  float noise; // The mean squared error that rounding adds to weights in 0...1.
} AstcChoice;

typedef struct {
  const BlockCodec *codec;
  int texel_count;
  AstcChoice choices[2][1024]; // With one plane, and with two.
  int choice_counts[2];
  // Each acts on rows ([0], from the right) or columns ([1], from the left).
  AstcMatrix cosines[2], fits[2][ASTC_MAX_SIDE + 1];
  AstcTexelSet patterns[1 << ASTC_SEED_BITS];
  uint16_t seeds[1 << ASTC_SEED_BITS];
  int pattern_count;
  // By the number of pairs of colour values, and the bits for them. Infinite if they do not fit.
  float color_noise[9][128];
} AstcPlan;

// Valid until it is asked for another codec.
const AstcPlan *astc_plan(const BlockCodec *codec);

// Adds `scale` times the squared error of storing the weights in a grid of each size, at
// [height - 1][width - 1]. It is an estimate: the energy of the cosines that the grid cannot hold.
void astc_add_grid_losses(const AstcPlan *plan, const AstcMatrix *weights, float scale,
                          AstcMatrix *losses);
// The grid whose interpolation is nearest to the texels' weights.
void astc_fit_grid(const AstcPlan *plan, const AstcGrid *grid, const AstcMatrix *weights,
                   AstcMatrix *fitted);
// The seed whose two partitions come nearest to the set and the rest, in either order.
unsigned astc_nearest_pattern(const AstcPlan *plan, const AstcTexelSet *set);
