// The body of line_fit. An encoder's busiest fit calls fit_kind directly, so that its constants are
// folded in.
#pragma once

#include "formats/codecs/bc_bits.h"
#include "formats/codecs/bc_line_fit.h"

// What the compiler is told, so that it can unroll the loops over channels and drop the masks.
typedef struct {
  int channels;
  bool masked;
} Kind;

// The member texels about their mean. The others are zero.
typedef struct {
  f32x4 offsets[16][4];
  f32x4 mean[4], count;
  f32x4 divisor; // The count, or 1 if there are no members.
  f32x4 covariance[4][4];
  f32x4 spread; // The sum of the squared offsets.
} Cloud;

// What least squares needs to know about a choice of indices.
typedef struct {
  f32x4 index, index_squared, index_times_offset[4];
} Sums;

// Channels live in registers. Unrolling all the texels too would leave wasm engines short of those.
#define EACH_CHANNEL(name) for (int name = 0; name < kind.channels; name++)            // NOLINT
#define EACH_TEXEL(name) _Pragma("GCC unroll 4") for (int name = 0; name < 16; name++) // NOLINT

static inline f32x4 clamp_to(f32x4 value, f32x4 top) {
  // Floats order like their bits when one is positive, and wasm is quicker with integers.
  const i32x4 positive = lanes_select((i32x4)value > 0, (i32x4)value, (i32x4){});
  return (f32x4)lanes_select(positive < (i32x4)top, positive, (i32x4)top);
}

// Adding 2^23 pushes the fraction out of a float.
static inline f32x4 nearest_whole(f32x4 value) { return value + 0x1p23f - 0x1p23f; }

SPECIALIZED f32x4 dot(Kind kind, const f32x4 *a, const f32x4 *b) {
  f32x4 sum = a[0] * b[0];
  for (int i = 1; i < kind.channels; i++) sum += a[i] * b[i];
  return sum;
}

SPECIALIZED f32x4 if_member(Kind kind, const LineProblem *problem, int texel, f32x4 value) {
  return kind.masked ? (f32x4)(problem->members[texel] & (i32x4)value) : value;
}

SPECIALIZED void measure_cloud(Kind kind, const LineProblem *problem, Cloud *restrict cloud) {
  f32x4 count = {}, mean[4] = {}, covariance[4][4] = {};
  EACH_TEXEL(i) {
    count += if_member(kind, problem, i, f32x4_splat(1));
    EACH_CHANNEL(c) mean[c] += if_member(kind, problem, i, problem->channels[c].texels[i]);
  }
  if (!kind.masked) count = f32x4_splat(16);
  cloud->count = count;
  cloud->divisor = f32x4_select(count > 0, count, f32x4_splat(1));
  EACH_CHANNEL(c) cloud->mean[c] = mean[c] /= cloud->divisor;
  EACH_TEXEL(i) {
    f32x4 *offset = cloud->offsets[i];
    EACH_CHANNEL(c)
    offset[c] = if_member(kind, problem, i, problem->channels[c].texels[i] - mean[c]);
    EACH_CHANNEL(a) for (int b = 0; b <= a; b++) covariance[a][b] += offset[a] * offset[b];
  }
  cloud->spread = (f32x4){};
  EACH_CHANNEL(a) {
    cloud->spread += covariance[a][a];
    for (int b = 0; b <= a; b++)
      cloud->covariance[a][b] = cloud->covariance[b][a] = covariance[a][b];
  }
}

// One step of power iteration, from the channel that varies most. Its length means nothing, but is
// zero if nothing varies.
SPECIALIZED void find_main_axis(Kind kind, const Cloud *cloud, f32x4 axis[4]) {
  f32x4 widest = cloud->covariance[0][0];
  EACH_CHANNEL(c) axis[c] = cloud->covariance[0][c];
  for (int row = 1; row < kind.channels; row++) {
    const i32x4 wider = cloud->covariance[row][row] > widest;
    widest = f32x4_max(widest, cloud->covariance[row][row]);
    EACH_CHANNEL(c) axis[c] = f32x4_select(wider, cloud->covariance[row][c], axis[c]);
  }
  f32x4 next[4];
  EACH_CHANNEL(c) next[c] = dot(kind, cloud->covariance[c], axis);
  EACH_CHANNEL(c) axis[c] = next[c];
}

SPECIALIZED void add_to_sums(Kind kind, f32x4 index, const f32x4 offset[4], Sums *sums) {
  sums->index += index;
  sums->index_squared += index * index;
  EACH_CHANNEL(c) sums->index_times_offset[c] += index * offset[c];
}

// Spreads the steps over the texels' extent along the main axis. A flat colour takes step 1, where
// two coarse endpoints can mix to something finer than either.
SPECIALIZED Sums first_sums(Kind kind, const LineProblem *problem, const Cloud *cloud) {
  f32x4 axis[4], along[16];
  find_main_axis(kind, cloud, axis);
  f32x4 low = dot(kind, cloud->offsets[0], axis), high = low;
  EACH_TEXEL(i) {
    along[i] = dot(kind, cloud->offsets[i], axis);
    low = f32x4_min(low, along[i]);
    high = f32x4_max(high, along[i]);
  }
  const f32x4 scale = (float)problem->steps / (high - low + 1e-20f);
  const f32x4 start = f32x4_select(high > low, -low * scale + 1e-3f, f32x4_splat(1));
  Sums sums = {};
  EACH_TEXEL(i)
  add_to_sums(kind, if_member(kind, problem, i, nearest_whole(along[i] * scale + start)),
              cloud->offsets[i], &sums);
  return sums;
}

typedef struct {
  i32x4 codes[4];
  f32x4 values[4], error;
} End;

SPECIALIZED End round_end(Kind kind, const LineProblem *problem, const f32x4 ideal[4],
                          i32x4 p_bit) {
  End end = {};
  EACH_CHANNEL(c) {
    const int bits = problem->bits[c];
    const float most = bits ? (float)((1 << bits) - 1) : problem->top;
    const f32x4 scaled = ideal[c] * (bits ? most / 255 : 1);
    if (problem->p_bits) {
      const f32x4 upper = (scaled - lanes_to_float(p_bit)) * 0.5f;
      end.codes[c] =
          f32x4_round_positive(clamp_to(upper, f32x4_splat(most / 2 - 0.5f))) << 1 | p_bit;
    } else {
      end.codes[c] = f32x4_round_positive(clamp_to(scaled, f32x4_splat(most)));
    }
    i32x4 widened = end.codes[c];
    if (bits) widened = widened << (8 - bits) | widened >> (2 * bits - 8);
    end.values[c] = lanes_to_float(widened);
    end.error += (end.values[c] - ideal[c]) * (end.values[c] - ideal[c]);
  }
  return end;
}

// How much nearer the endpoint comes with a P-bit of 1 than of 0.
SPECIALIZED f32x4 gain_from_p_bit(Kind kind, const LineProblem *problem, const f32x4 ideal[4]) {
  const f32x4 gain = round_end(kind, problem, ideal, (i32x4){}).error -
                     round_end(kind, problem, ideal, (i32x4){} + 1).error;
  if (kind.channels < 4) return gain;
  // Fully opaque and fully clear matter more than a level of colour.
  return gain + 1e6f * lanes_to_float((ideal[3] < 0.5f) - (ideal[3] > 254.5f));
}

// Rounds the first endpoint, and then lets the second make up for that.
SPECIALIZED void solve_ends(Kind kind, const LineProblem *problem, const Cloud *cloud,
                            const Sums *sums, LineEnds *restrict ends) {
  const float steps = (float)problem->steps;
  const f32x4 mean_index = sums->index / cloud->divisor;
  const f32x4 variance = sums->index_squared - sums->index * mean_index;
  const f32x4 per_variance = f32x4_select(variance > 0.1f, 1 / (variance + 1e-9f), (f32x4){});
  f32x4 ideal[2][4];
  EACH_CHANNEL(c) {
    const f32x4 slope = sums->index_times_offset[c] * per_variance;
    ideal[0][c] = cloud->mean[c] - slope * mean_index;
    ideal[1][c] = ideal[0][c] + slope * steps;
  }
  i32x4 p_bit = (i32x4){} + (problem->p_bits == P_BITS_SET);
  _Pragma("GCC unroll 2") for (int which = 0; which < 2; which++) {
    if (problem->p_bits == P_BITS_APART || (problem->p_bits == P_BITS_SHARED && which == 0)) {
      f32x4 gain = gain_from_p_bit(kind, problem, ideal[which]);
      if (problem->p_bits == P_BITS_SHARED) gain += gain_from_p_bit(kind, problem, ideal[1]);
      p_bit = (gain > 0) & 1;
    }
    const End end = round_end(kind, problem, ideal[which], p_bit);
    // The second endpoint's best place moves by this much for each unit that the first moved.
    const f32x4 lever = (sums->index_squared - sums->index * steps) / (sums->index_squared + 1e-9f);
    EACH_CHANNEL(c) {
      ends->codes[which][c] = end.codes[c];
      ends->values[which][c] = end.values[c];
      ideal[1][c] += lever * (end.values[c] - ideal[0][c]);
    }
  }
}

// A texel's place on a line, counted in steps, is dot(offset, gradient) + start.
typedef struct {
  f32x4 gradient[4], start, top;
  f32x4 step_squared;
  f32x4 error_off_line; // Once each texel's squared place, times step_squared, is taken from it.
} Ruler;

SPECIALIZED Ruler ruler_between(Kind kind, const LineProblem *problem, const Cloud *cloud,
                                const LineEnds *ends) {
  Ruler ruler = {.top = f32x4_splat((float)problem->steps)};
  f32x4 span[4], to_mean[4];
  EACH_CHANNEL(c) {
    span[c] = ends->values[1][c] - ends->values[0][c];
    to_mean[c] = cloud->mean[c] - ends->values[0][c];
  }
  const f32x4 length_squared = dot(kind, span, span);
  const f32x4 scale = ruler.top / (length_squared + 1e-9f);
  EACH_CHANNEL(c) ruler.gradient[c] = span[c] * scale;
  ruler.start =
      f32x4_select(length_squared > 0, dot(kind, to_mean, ruler.gradient), f32x4_splat(1));
  ruler.step_squared = length_squared / (ruler.top * ruler.top);
  ruler.error_off_line = cloud->spread + cloud->count * dot(kind, to_mean, to_mean);
  return ruler;
}

SPECIALIZED Sums next_sums(Kind kind, const LineProblem *problem, const Cloud *cloud,
                           const LineEnds *ends) {
  const Ruler ruler = ruler_between(kind, problem, cloud, ends);
  Sums sums = {};
  EACH_TEXEL(i) {
    const f32x4 place = dot(kind, cloud->offsets[i], ruler.gradient) + ruler.start;
    add_to_sums(kind, if_member(kind, problem, i, nearest_whole(clamp_to(place, ruler.top))),
                cloud->offsets[i], &sums);
  }
  return sums;
}

SPECIALIZED f32x4 error_as_bc7(Kind kind, const LineProblem *problem, const LineFit *fit) {
  f32x4 error = {};
  EACH_TEXEL(i) {
    const f32x4 weight =
        nearest_whole(lanes_to_float(fit->indices[i]) * (64 / (float)problem->steps)) / 64;
    EACH_CHANNEL(c) {
      const f32x4 first = fit->ends.values[0][c], last = fit->ends.values[1][c];
      const f32x4 miss =
          nearest_whole(first + (last - first) * weight + 1e-3f) - problem->channels[c].texels[i];
      error += if_member(kind, problem, i, miss * miss);
    }
  }
  return error;
}

SPECIALIZED void choose_indices(Kind kind, const LineProblem *problem, const Cloud *cloud,
                                LineFit *restrict fit) {
  const Ruler ruler = ruler_between(kind, problem, cloud, &fit->ends);
  f32x4 along_line = {};
  EACH_TEXEL(i) {
    const f32x4 place = dot(kind, cloud->offsets[i], ruler.gradient) + ruler.start;
    const f32x4 raised = if_member(kind, problem, i, clamp_to(place, ruler.top)) + 0x1p23f;
    const f32x4 index = raised - 0x1p23f;
    fit->indices[i] = (i32x4)raised & 15;
    along_line += index * (index - place - place);
  }
  fit->error = ruler.error_off_line + along_line * ruler.step_squared;
  if (problem->as_bc7) fit->error = error_as_bc7(kind, problem, fit);
}

SPECIALIZED void keep_better(Kind kind, const LineFit *trial, LineFit *best) {
  const i32x4 better = trial->error < best->error;
  best->error = f32x4_min(best->error, trial->error);
  EACH_TEXEL(i)
  best->indices[i] = lanes_select(better, trial->indices[i], best->indices[i]);
  for (int end = 0; end < 2; end++) EACH_CHANNEL(c) {
      i32x4 *code = &best->ends.codes[end][c];
      f32x4 *value = &best->ends.values[end][c];
      *code = lanes_select(better, trial->ends.codes[end][c], *code);
      *value = f32x4_select(better, trial->ends.values[end][c], *value);
    }
}

SPECIALIZED void fit_kind(Kind kind, const LineProblem *problem, LineFit *fit) {
  Cloud cloud;
  measure_cloud(kind, problem, &cloud);
  Sums sums = first_sums(kind, problem, &cloud);
  LineFit trial;
  for (int refit = 0; refit <= problem->refits; refit++) {
    LineFit *current = problem->careful && refit ? &trial : fit;
    const bool last = refit == problem->refits;
    solve_ends(kind, problem, &cloud, &sums, &current->ends);
    if (last || problem->careful) choose_indices(kind, problem, &cloud, current);
    if (problem->careful && refit) keep_better(kind, &trial, fit);
    if (!last) sums = next_sums(kind, problem, &cloud, &current->ends);
  }
}
