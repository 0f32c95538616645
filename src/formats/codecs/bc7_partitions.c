// Guesses how well each BC7 partition would do, without fitting any endpoints.
//
// Take each texel as a complex number z in the plane of the block's two main axes. For a subset of
// n texels, the variances along and across its best line add up to Σ|z|² - |Σz|²/n, and differ by
// |Σz² - (Σz)²/n|. So two complex sums are enough to tell how far its texels lie from that line.
#include "formats/codecs/bc7_search.h"
#include "formats/codecs/bptc.h"

typedef struct {
  f32x4 x, y;               // Σz.
  f32x4 square_x, square_y; // Σz².
} Moments;

static inline Moments add(Moments a, Moments b) {
  return (Moments){a.x + b.x, a.y + b.y, a.square_x + b.square_x, a.square_y + b.square_y};
}

static inline Moments subtract(Moments a, Moments b) {
  return (Moments){a.x - b.x, a.y - b.y, a.square_x - b.square_x, a.square_y - b.square_y};
}

// The moments of every choice of texels within each row.
typedef struct {
  Moments of[4][16];
} RowMoments;

static void sum_rows(const QuadChannel plane[2], RowMoments *rows) {
  for (int row = 0; row < 4; row++) {
    rows->of[row][0] = (Moments){};
    for (int column = 0; column < 4; column++) {
      const f32x4 x = plane[0].texels[4 * row + column], y = plane[1].texels[4 * row + column];
      const Moments texel = {x, y, x * x - y * y, (x + x) * y};
      for (int earlier = 0; earlier < 1 << column; earlier++)
        rows->of[row][earlier | 1 << column] = add(rows->of[row][earlier], texel);
    }
  }
}

static inline Moments sum_texels(const RowMoments *rows, unsigned texels) {
  return add(add(rows->of[0][texels & 15], rows->of[1][texels >> 4 & 15]),
             add(rows->of[2][texels >> 8 & 15], rows->of[3][texels >> 12]));
}

// Twice what the subset's own line takes off the error. Having few indices leaves a share of the
// variance along the line, which `mean_weight` accounts for.
static inline f32x4 saving(Moments sums, int count, float mean_weight) {
  const f32x4 mean_x = sums.x * (1 / (float)count), mean_y = sums.y * (1 / (float)count);
  const f32x4 xx = sums.x * mean_x, yy = sums.y * mean_y, xy = sums.x * mean_y;
  const f32x4 real = sums.square_x - xx + yy, imaginary = sums.square_y - xy - xy;
  return (xx + yy) * mean_weight + lanes_sqrt(real * real + imaginary * imaginary);
}

SPECIALIZED void rank(const RowMoments *rows, int subsets, Bc7Ranking ranking, i32x4 *partitions) {
  const float share_left = 1 / (float)(1 << 2 * bc7_modes[ranking.mode].index_bits);
  const float mean_weight = (1 + share_left) / (1 - share_left);
  const Moments whole = sum_texels(rows, 0xffff);
  f32x4 best[BC7_MOST_RANKED] = {};
  for (int number = 0; number < ranking.considered; number++) {
    Moments rest = whole;
    int rest_count = 16;
    f32x4 total = f32x4_splat(1);
    for (int subset = 1; subset < subsets; subset++) {
      const unsigned texels = bptc_subset_texels(bptc_partition(subsets, number), subset);
      const Moments sums = sum_texels(rows, texels);
      total += saving(sums, __builtin_popcount(texels), mean_weight);
      rest = subtract(rest, sums);
      rest_count -= __builtin_popcount(texels);
    }
    total += saving(rest, rest_count, mean_weight);
    // The number rides in the lowest bits, so that sorting the scores sorts the partitions.
    f32x4 entry = (f32x4)(((i32x4)total & ~63) | number);
    for (int i = 0; i < ranking.wanted; i++) {
      const f32x4 displaced = f32x4_min(best[i], entry);
      best[i] = f32x4_max(best[i], entry);
      entry = displaced;
    }
  }
  for (int i = 0; i < ranking.wanted; i++) partitions[i] = (i32x4)best[i] & 63;
}

void bc7_rank_partitions(const QuadChannel plane[2], Bc7Ranking ranking, i32x4 *partitions) {
  RowMoments rows;
  sum_rows(plane, &rows);
  if (bc7_modes[ranking.mode].subsets == 3)
    rank(&rows, 3, ranking, partitions);
  else if (ranking.wanted > 1)
    rank(&rows, 2, ranking, partitions);
  else
    rank(&rows, 2, (Bc7Ranking){ranking.mode, ranking.considered, .wanted = 1}, partitions);
}
