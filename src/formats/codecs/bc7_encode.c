// Decides which BC7 modes are worth trying on which blocks. The quick encoder gives every block one
// line, in mode 6, and comes back with two subsets to those that it served badly. The slow one
// tries every mode.
#include "formats/codecs/bc7_search.h"
#include "formats/codecs/bptc.h"

// A sum of squared errors over a block, above which the quick encoder comes back to it.
static const float WORTH_SPLITTING = 400;
enum { QUICK_PARTITIONS = 32 };

static i32x4 find_cutouts(const i32x4 words[16]) {
  i32x4 clear = {}, opaque = {}, extreme = ~(i32x4){};
  for (int i = 0; i < 16; i++) {
    const i32x4 alpha = words[i] >> 24 & 255;
    clear |= alpha == 0;
    opaque |= alpha == 255;
    extreme &= (alpha == 0) | (alpha == 255);
  }
  return clear & opaque & extreme;
}

// Gives the blocks that are all one colour.
static i32x4 start_search(const BlockImage *image, const QuadPlace *place, Bc7Search *search) {
  i32x4 words[16], common = ~(i32x4){}, varying = {};
  quad_read_words(image, place, words);
  for (int i = 0; i < 16; i++) {
    common &= words[i];
    varying |= words[i] ^ words[0];
  }
  quad_split_words(words, 0, 4, search->rgba);
  search->opaque = common >> 24 == -1;
  search->cutout = (i32x4){};
  if (lanes_any(~search->opaque)) search->cutout = find_cutouts(words);
  search->error = f32x4_splat(INFINITY);
  search->careful = image->best;
  uint8_t *first = block_address(image, 0, place->row);
  for (int lane = 0; lane < 4; lane++) search->blocks[lane] = first + 16 * place->columns[lane];
  return varying == 0;
}

static void project(const Bc7Search *search, QuadChannel plane[2]) {
  project_on_main_axes(search->rgba, lanes_any(~search->opaque) ? 4 : 3, plane);
}

static void try_partitions(Bc7Search *search, const QuadChannel plane[2], Bc7Ranking ranking) {
  const i32x4 suited = bc7_modes[ranking.mode].alpha_bits ? ~search->opaque : search->opaque;
  if (!lanes_any(suited)) return;
  i32x4 partitions[BC7_MOST_RANKED];
  bc7_rank_partitions(plane, ranking, partitions);
  for (int i = 0; i < ranking.wanted; i++)
    bc7_try(search, (Bc7Trial){.mode = ranking.mode, .partitions = partitions[i]});
}

static void try_every_mode(Bc7Search *search) {
  bc7_try(search, (Bc7Trial){.mode = 6});
  for (int rotation = 0; rotation < 4; rotation++) {
    bc7_try(search, (Bc7Trial){.mode = 5, .rotation = rotation});
    if (!lanes_any(search->error > 0)) return;
    for (int selector = 0; selector < 2; selector++)
      bc7_try(search, (Bc7Trial){.mode = 4, .rotation = rotation, .selector = selector});
  }
  static const Bc7Ranking rankings[] = {{.mode = 1, .considered = 64, .wanted = 6},
                                        {.mode = 3, .considered = 64, .wanted = 4},
                                        {.mode = 0, .considered = 16, .wanted = 2},
                                        {.mode = 2, .considered = 64, .wanted = 2},
                                        {.mode = 7, .considered = 64, .wanted = 4}};
  QuadChannel plane[2];
  project(search, plane);
  for (int i = 0; i < COUNT_OF(rankings); i++) try_partitions(search, plane, rankings[i]);
}

// Blocks wait here until there are enough to fill the lanes.
typedef struct {
  QuadPlace place;
  f32x4 errors;
  int count;
} Waiting;

static void split_waiting(const BlockImage *image, Waiting *waiting) {
  for (int lane = waiting->count; lane < 4; lane++) {
    waiting->place.columns[lane] = waiting->place.columns[0];
    waiting->errors[lane] = waiting->errors[0];
  }
  waiting->count = 0;
  Bc7Search search;
  start_search(image, &waiting->place, &search);
  search.error = waiting->errors;
  QuadChannel plane[2];
  project(&search, plane);
  try_partitions(&search, plane,
                 (Bc7Ranking){.mode = 1, .considered = QUICK_PARTITIONS, .wanted = 1});
  try_partitions(&search, plane,
                 (Bc7Ranking){.mode = 7, .considered = QUICK_PARTITIONS, .wanted = 1});
}

void bc7_encode_row(const BlockImage *image, int row) {
  Waiting waiting = {.place.row = row};
  for (int column = 0; 4 * column < image->width; column += 4) {
    const QuadPlace place = quad_place(image, column, row);
    Bc7Search search;
    const i32x4 flat = start_search(image, &place, &search);
    if (image->best) {
      try_every_mode(&search);
      continue;
    }
    if (lanes_any(~flat)) bc7_try(&search, (Bc7Trial){.mode = 6});
    // Mode 5 holds any flat colour exactly, and lets alpha vary apart from colour.
    search.error = f32x4_select(flat, f32x4_splat(INFINITY), search.error);
    if (lanes_any(flat | ~search.opaque)) bc7_try(&search, (Bc7Trial){.mode = 5});
    for (int lane = 0; lane < 4; lane++) {
      waiting.place.columns[waiting.count] = place.columns[lane];
      waiting.errors[waiting.count] = search.error[lane];
      waiting.count += search.error[lane] > WORTH_SPLITTING && !search.cutout[lane] &&
                       place.columns[lane] == column + lane;
      if (waiting.count == 4) split_waiting(image, &waiting);
    }
  }
  if (waiting.count) split_waiting(image, &waiting);
}
