// An encoder for ETC1's two modes (Ström and Akenine-Möller, "iPACKMAN", 2005), with one block in
// each of four SIMD lanes. A step moves red, green and blue alike, so once a half has its base
// colour, the best table and indices depend only on each texel's brightness, r + g + b.
#include "formats/codecs/etc.h"

// A squared error of about 6 levels in each channel of each texel.
enum { POOR_FIT = 1700 };

// The texels of each half: side by side, and then stacked.
static const uint8_t half_texels[2][2][8] = {
    {{0, 1, 4, 5, 8, 9, 12, 13}, {2, 3, 6, 7, 10, 11, 14, 15}},
    {{0, 1, 2, 3, 4, 5, 6, 7}, {8, 9, 10, 11, 12, 13, 14, 15}}};

typedef struct {
  f32x4 texels[16][3], brightness[16];
  f32x4 energy;      // The sum of every channel's square.
  i32x4 holes;       // The low index bit of each transparent texel.
  f32x4 small_scale; // 0 in a block with holes, which has no small step. Otherwise 1.
  bool symmetric;    // No block has holes, or texels that a clamped step could reach for free.
  bool has_individual_mode;
} Blocks;

typedef struct {
  f32x4 brightness[8], mean[3];
} Half;

typedef struct {
  i32x4 codes[3], table;
  f32x4 base[3];
} HalfFit;

typedef struct {
  HalfFit halves[2];
  i32x4 differential;
  f32x4 error; // Less the blocks' energy.
} Fit;

static inline f32x4 brightness_of(const f32x4 color[3]) { return color[0] + color[1] + color[2]; }

static inline i16x8 pair_up(f32x4 first, f32x4 second) {
  return (i16x8)(f32x4_round_positive(first) | f32x4_round_positive(second) << 16);
}

static inline f32x4 one_of_pair(i16x8 pairs, int which) {
  return lanes_to_float((i32x4)pairs >> 16 * which & 0xffff);
}

// Transparent texels take the mean of the others, so that they do not pull the fit.
static int fill_holes(uint32_t tile[16]) {
  i32x4 sum = {};
  int holes = 0;
  for (int texel = 0; texel < 16; texel++) {
    if (tile[texel] >> 31)
      sum += texel_unpack(tile[texel]);
    else
      holes |= 1 << etc_index_bit(texel);
  }
  if (!holes) return 0;
  const uint32_t mean = texel_pack(sum / max_int(16 - __builtin_popcount((unsigned)holes), 1));
  for (int texel = 0; texel < 16; texel++)
    if (!(tile[texel] >> 31)) tile[texel] = mean;
  return holes;
}

// Turns four texels of each tile into four vectors of one texel from every tile.
static inline void transpose(uint32_t tiles[4][16], int first, i32x4 texels[4]) {
  i32x4 pairs[2][2];
  for (int i = 0; i < 2; i++) {
    const i32x4 a = *(i32x4 *)&tiles[2 * i][first], b = *(i32x4 *)&tiles[2 * i + 1][first];
    pairs[0][i] = __builtin_shufflevector(a, b, 0, 4, 1, 5);
    pairs[1][i] = __builtin_shufflevector(a, b, 2, 6, 3, 7);
  }
  for (int i = 0; i < 2; i++) {
    texels[2 * i] = __builtin_shufflevector(pairs[i][0], pairs[i][1], 0, 1, 4, 5);
    texels[2 * i + 1] = __builtin_shufflevector(pairs[i][0], pairs[i][1], 2, 3, 6, 7);
  }
}

static void load_blocks(Blocks *blocks, uint32_t tiles[4][16], EtcKind kind) {
  blocks->holes = lanes_of(0);
  if (kind == ETC_PUNCH_THROUGH)
    for (int lane = 0; lane < 4; lane++) blocks->holes[lane] = fill_holes(tiles[lane]);
  f32x4 energy = {}, darkest = f32x4_splat(765), brightest = {};
  i32x4 across_lanes[16];
  for (int i = 0; i < 16; i += 4) transpose(tiles, i, &across_lanes[i]);
  for (int i = 0; i < 16; i++) {
    const i32x4 packed = across_lanes[i];
    f32x4 *color = blocks->texels[i];
    for (int channel = 0; channel < 3; channel++)
      color[channel] = lanes_to_float(packed >> 8 * channel & 255);
    energy += color[0] * color[0] + color[1] * color[1] + color[2] * color[2];
    blocks->brightness[i] = brightness_of(color);
    darkest = f32x4_min(darkest, blocks->brightness[i]);
    brightest = f32x4_max(brightest, blocks->brightness[i]);
  }
  blocks->energy = energy;
  blocks->small_scale = lanes_to_float((blocks->holes == 0) & 1);
  blocks->symmetric = !lanes_any(blocks->holes | (darkest < 6) | (brightest > 759));
  blocks->has_individual_mode = kind != ETC_PUNCH_THROUGH;
}

static inline void load_half(Half *half, const Blocks *blocks, const uint8_t members[8]) {
  for (int i = 0; i < 8; i++) half->brightness[i] = blocks->brightness[members[i]];
  for (int channel = 0; channel < 3; channel++) {
    f32x4 sum = blocks->texels[members[0]][channel];
    for (int i = 1; i < 8; i++) sum += blocks->texels[members[i]][channel];
    half->mean[channel] = sum * 0.125f;
  }
}

// Takes the differential mode's finer colours wherever the halves are near enough.
static void quantize_bases(Fit *fit, const Blocks *blocks, f32x4 wanted[2][3]) {
  i32x4 fine[2][3], near = lanes_of(-1);
  for (int channel = 0; channel < 3; channel++) {
    for (int half = 0; half < 2; half++) {
      wanted[half][channel] = lanes_clamp_float(wanted[half][channel], 0, 255);
      fine[half][channel] = f32x4_round_positive(wanted[half][channel] * (31.0f / 255));
    }
    const i32x4 delta = fine[1][channel] - fine[0][channel];
    const i32x4 excess = delta - lanes_clamp(delta, -4, 3);
    near &= excess == 0;
    fine[0][channel] += excess >> 1;
    fine[1][channel] -= excess - (excess >> 1);
  }
  fit->differential = blocks->has_individual_mode ? near : lanes_of(-1);
  for (int half = 0; half < 2; half++)
    for (int channel = 0; channel < 3; channel++) {
      const i32x4 five = fine[half][channel];
      const i32x4 four = f32x4_round_positive(wanted[half][channel] * (15.0f / 255));
      fit->halves[half].codes[channel] = lanes_select(fit->differential, five, four);
      fit->halves[half].base[channel] =
          lanes_to_float(lanes_select(fit->differential, five << 3 | five >> 2, four << 4 | four));
    }
}

// How far the values exceed a threshold, in all.
static inline f32x4 total_above(const f32x4 values[8], f32x4 threshold) {
  f32x4 total = threshold * -8.0f;
  for (int i = 0; i < 8; i++) total += f32x4_max(values[i], threshold);
  return total;
}

// A half's four steps in rising order. Steps past white or black only reach white or black.
static inline void reachable_steps(const HalfFit *fit, f32x4 small, f32x4 large, f32x4 steps[4]) {
  const f32x4 *base = fit->base;
  const f32x4 up = 255.0f - f32x4_min(f32x4_min(base[0], base[1]), base[2]);
  const f32x4 down = f32x4_max(f32x4_max(base[0], base[1]), base[2]);
  steps[0] = -f32x4_min(large, down);
  steps[1] = -f32x4_min(small, down);
  steps[2] = f32x4_min(small, up);
  steps[3] = f32x4_min(large, up);
}

// Step m changes the squared error of a texel that is s brighter than its base by 3m² - 2ms. The
// least of those lines bends where each step takes over from the one before, so a sum over the
// texels needs only their total beyond each bend. This gives that sum for each table.
static void rate_tables(const HalfFit *fit, const Half *half, const Blocks *blocks,
                        f32x4 changes[8]) {
  f32x4 offsets[8], total = {};
  for (int i = 0; i < 8; i++) {
    offsets[i] = half->brightness[i] - brightness_of(fit->base);
    total += offsets[i];
  }
  for (int table = 0; table < 8; table++) {
    f32x4 steps[4];
    reachable_steps(fit, (float)etc_steps[table][0] * blocks->small_scale,
                    f32x4_splat((float)etc_steps[table][1]), steps);
    changes[table] = steps[0] * (24 * steps[0] - 2 * total);
    for (int i = 1; i < 4; i++)
      changes[table] -=
          2 * (steps[i] - steps[i - 1]) * total_above(offsets, 1.5f * (steps[i] + steps[i - 1]));
  }
}

// The same for symmetric steps, where the sign is free and one bend is left of the three. Twice an
// offset fits 16 bits, so each lane holds both halves.
static void rate_symmetric_tables(const Fit *fit, const Half halves[2], f32x4 changes[2][8]) {
  const i16x8 bases =
      pair_up(brightness_of(fit->halves[0].base), brightness_of(fit->halves[1].base));
  i16x8 offsets[8], total = {};
  for (int i = 0; i < 8; i++) {
    const i16x8 offset = pair_up(halves[0].brightness[i], halves[1].brightness[i]) - bases;
    offsets[i] = 2 * shorts_max(offset, -offset);
    total += offsets[i];
  }
  for (int table = 0; table < 8; table++) {
    const int small = etc_steps[table][0], large = etc_steps[table][1], bend = 3 * (small + large);
    i16x8 raised = {};
    for (int i = 0; i < 8; i++) raised += shorts_max(offsets[i], (i16x8){} + (int16_t)bend);
    for (int half = 0; half < 2; half++)
      changes[half][table] = (float)(24 * small * small + 8 * bend * (large - small)) -
                             (float)small * one_of_pair(total, half) -
                             (float)(large - small) * one_of_pair(raised, half);
  }
}

// Returns the half's squared error, less its texels' energy.
static inline f32x4 choose_table(HalfFit *fit, const Half *half, const f32x4 changes[8]) {
  // Each change is a whole number, which leaves its low bits free to name the table.
  f32x4 least = 8 * changes[0];
  for (int table = 1; table < 8; table++)
    least = f32x4_min(8 * changes[table] + (float)table, least);
  const i32x4 ranked = __builtin_convertvector(least, i32x4);
  fit->table = ranked & 7;
  f32x4 error = lanes_to_float(ranked >> 3);
  for (int channel = 0; channel < 3; channel++)
    error += 8 * fit->base[channel] * (fit->base[channel] - 2 * half->mean[channel]);
  return error;
}

static void fit_halves(Fit *fit, const Blocks *blocks, const Half halves[2],
                       const f32x4 shifts[2]) {
  f32x4 wanted[2][3];
  for (int half = 0; half < 2; half++)
    for (int channel = 0; channel < 3; channel++)
      wanted[half][channel] = halves[half].mean[channel] - shifts[half];
  quantize_bases(fit, blocks, wanted);
  f32x4 changes[2][8];
  if (blocks->symmetric)
    rate_symmetric_tables(fit, halves, changes);
  else
    for (int half = 0; half < 2; half++)
      rate_tables(&fit->halves[half], &halves[half], blocks, changes[half]);
  fit->error = choose_table(&fit->halves[0], &halves[0], changes[0]) +
               choose_table(&fit->halves[1], &halves[1], changes[1]);
}

// The chosen table's steps, and the brightness at which each takes over from the one before.
static inline void find_bends(const HalfFit *fit, const Blocks *blocks, f32x4 steps[4],
                              f32x4 bends[3]) {
  i32x4 small, large;
  for (int lane = 0; lane < 4; lane++) {
    small[lane] = etc_steps[fit->table[lane]][0];
    large[lane] = etc_steps[fit->table[lane]][1];
  }
  reachable_steps(fit, lanes_to_float(small) * blocks->small_scale, lanes_to_float(large), steps);
  for (int i = 0; i < 3; i++)
    bends[i] = brightness_of(fit->base) + 1.5f * (steps[i] + steps[i + 1]);
}

// The best base is the mean colour less the mean of the steps that its texels take.
static f32x4 mean_step(const HalfFit *fit, const Half *half, const Blocks *blocks) {
  f32x4 steps[4], bends[3];
  find_bends(fit, blocks, steps, bends);
  f32x4 mean = steps[0];
  for (int bend = 0; bend < 3; bend++) {
    i32x4 past = {};
    for (int i = 0; i < 8; i++) past -= half->brightness[i] > bends[bend];
    mean += lanes_to_float(past) * 0.125f * (steps[bend + 1] - steps[bend]);
  }
  return mean;
}

static void take_lanes(Fit *fit, const Fit *other, i32x4 mask) {
  for (int half = 0; half < 2; half++) {
    HalfFit *to = &fit->halves[half];
    const HalfFit *from = &other->halves[half];
    for (int channel = 0; channel < 3; channel++) {
      to->codes[channel] = lanes_select(mask, from->codes[channel], to->codes[channel]);
      to->base[channel] = f32x4_select(mask, from->base[channel], to->base[channel]);
    }
    to->table = lanes_select(mask, from->table, to->table);
  }
  fit->differential = lanes_select(mask, other->differential, fit->differential);
  fit->error = f32x4_select(mask, other->error, fit->error);
}

static void try_shifts(Fit *fit, const Blocks *blocks, const Half halves[2],
                       const f32x4 shifts[2]) {
  Fit moved;
  fit_halves(&moved, blocks, halves, shifts);
  take_lanes(fit, &moved, moved.error < fit->error);
}

static void refit(Fit *fit, const Blocks *blocks, const Half halves[2]) {
  const f32x4 shifts[2] = {mean_step(&fit->halves[0], &halves[0], blocks),
                           mean_step(&fit->halves[1], &halves[1], blocks)};
  try_shifts(fit, blocks, halves, shifts);
}

// Black on white is best met from the middle, with steps that overshoot both and are clamped.
static void try_midpoints(Fit *fit, const Blocks *blocks, const Half halves[2]) {
  f32x4 shifts[2];
  for (int half = 0; half < 2; half++) {
    const f32x4 *brightness = halves[half].brightness, *mean = halves[half].mean;
    f32x4 low = brightness[0], high = low;
    for (int i = 1; i < 8; i++) {
      low = f32x4_min(brightness[i], low);
      high = f32x4_max(brightness[i], high);
    }
    shifts[half] = (brightness_of(mean) - 0.5f * (low + high)) * (1.0f / 3);
  }
  try_shifts(fit, blocks, halves, shifts);
}

// Refitting only finds the nearest minimum, so this tries a grid of brightnesses first.
static void search_widely(Fit *fit, const Blocks *blocks, const Half halves[2]) {
  static const float tried[] = {-9, -3, 3, 9};
  for (int i = 0; i < 16; i++)
    try_shifts(fit, blocks, halves,
               (f32x4[]){f32x4_splat(tried[i / 4]), f32x4_splat(tried[i % 4])});
  refit(fit, blocks, halves);
}

static i32x4 index_bits(const Fit *fit, const Blocks *blocks, const Half halves[2], i32x4 flipped) {
  u32x4 bits = {};
  for (int half = 0; half < 2; half++) {
    f32x4 steps[4], bends[3];
    find_bends(&fit->halves[half], blocks, steps, bends);
    for (int i = 0; i < 8; i++) {
      const f32x4 brightness = halves[half].brightness[i];
      const u32x4 low_bit =
          (u32x4)lanes_select(flipped, lanes_of(1 << etc_index_bit(half_texels[1][half][i])),
                              lanes_of(1 << etc_index_bit(half_texels[0][half][i])));
      bits |= low_bit & (u32x4)((brightness < bends[0]) | (brightness > bends[2]));
      bits |= low_bit << 16 & (u32x4)(brightness < bends[1]);
    }
  }
  // In a block with holes index 2 is transparent, and index 0 stands for both small steps.
  const u32x4 holes = (u32x4)blocks->holes;
  const u32x4 without_twos = bits & (bits << 16 | 0xffff);
  return lanes_select(blocks->holes != 0, (i32x4)((without_twos & ~holes) | holes << 16),
                      (i32x4)bits);
}

static u32x4 header_bits(const Fit *fit, const Blocks *blocks, i32x4 flipped) {
  const HalfFit *first = &fit->halves[0], *second = &fit->halves[1];
  u32x4 bits = (u32x4)(first->table << 5 | second->table << 2 |
                       (fit->differential & (blocks->holes == 0) & 2) | (flipped & 1));
  for (int channel = 0; channel < 3; channel++) {
    const i32x4 a = first->codes[channel], b = second->codes[channel];
    bits |= (u32x4)lanes_select(fit->differential, a << 3 | ((b - a) & 7), a << 4 | b)
            << (24 - 8 * channel);
  }
  return bits;
}

static void encode_halves(const Blocks *blocks, bool best, EtcCandidate results[4]) {
  Half halves[2][2];
  Fit fits[2];
  for (int flip = 0; flip < 2; flip++) {
    load_half(&halves[flip][0], blocks, half_texels[flip][0]);
    load_half(&halves[flip][1], blocks, half_texels[flip][1]);
    fit_halves(&fits[flip], blocks, halves[flip], (f32x4[2]){});
    if (best) search_widely(&fits[flip], blocks, halves[flip]);
  }
  const i32x4 flipped = fits[1].error < fits[0].error;
  take_lanes(&fits[0], &fits[1], flipped);
  for (int half = 0; half < 2; half++) {
    Half *to = &halves[0][half];
    const Half *from = &halves[1][half];
    for (int i = 0; i < 8; i++)
      to->brightness[i] = f32x4_select(flipped, from->brightness[i], to->brightness[i]);
    for (int i = 0; i < 3; i++) to->mean[i] = f32x4_select(flipped, from->mean[i], to->mean[i]);
  }
  if (best || !blocks->symmetric) try_midpoints(&fits[0], blocks, halves[0]);
  refit(&fits[0], blocks, halves[0]);
  const u32x4 header = header_bits(&fits[0], blocks, flipped);
  const u32x4 indices = (u32x4)index_bits(&fits[0], blocks, halves[0], flipped);
  // An error of 0 keeps the opaque modes away from a block with holes.
  const f32x4 error = (fits[0].error + blocks->energy) * blocks->small_scale;
  for (int lane = 0; lane < 4; lane++)
    results[lane] = (EtcCandidate){(uint64_t)header[lane] << 32 | indices[lane], error[lane]};
}

void etc_encode_row(const BlockImage *image, int row, EtcKind kind) {
  const int columns = block_columns(image->codec, image->width);
  const int block_bytes = image->codec->block_bytes;
  uint8_t *words = block_address(image, 0, row) + block_bytes - 8;
  for (int column = 0; column < columns; column += 4) {
    uint32_t tiles[4][16];
    for (int lane = 0; lane < 4; lane++)
      block_read_tile(image, min_int(column + lane, columns - 1), row, tiles[lane]);
    Blocks blocks;
    EtcCandidate results[4];
    load_blocks(&blocks, tiles, kind);
    encode_halves(&blocks, image->best, results);
    if (kind != ETC_ETC1) etc_try_planar(blocks.texels, results);
    for (int lane = 0; lane < min_int(4, columns - column); lane++) {
      if (kind != ETC_ETC1 && results[lane].error > (image->best ? POOR_FIT / 8.0f : POOR_FIT))
        etc_try_paint_modes(tiles[lane], &results[lane]);
      word_store_big_endian(words + (column + lane) * block_bytes, results[lane].bits);
    }
  }
}
