// Tries BC7's modes on four blocks at once, and keeps each block's best.
#pragma once

#include "formats/codecs/bc_line_fit.h"

enum { BC7_MOST_RANKED = 8 };

typedef struct {
  QuadChannel rgba[4];
  i32x4 opaque;       // The blocks whose alpha is 255 throughout.
  i32x4 cutout;       // Those whose alpha is both 0 and 255, and nothing else.
  uint8_t *blocks[4]; // Where each is written.
  f32x4 error;        // Of what has been written so far.
  bool careful;
} Bc7Search;

typedef struct {
  int mode, rotation, selector;
  i32x4 partitions;
} Bc7Trial;

// Overwrites the blocks on which the trial does better.
void bc7_try(Bc7Search *search, Bc7Trial trial);

typedef struct {
  int mode;
  int considered; // Among the mode's first so many partitions.
  int wanted;
} Bc7Ranking;

// The partitions that promise the least error, best first. `plane` is from project_on_main_axes.
void bc7_rank_partitions(const QuadChannel plane[2], Bc7Ranking ranking, i32x4 *partitions);
