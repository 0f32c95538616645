// Encoders for the modes that ETC2 adds (Ström and Pettersson, "ETC2: Texture Compression using
// Invalid Combinations", 2007).
#include "formats/codecs/etc.h"

// Sets a mode's spare bits so that its own channel overflows, and no earlier one does.
static uint64_t signal_mode(uint64_t bits, EtcMode mode) {
  for (int channel = 0; channel <= (int)mode; channel++) {
    const uint64_t spare = etc_fields[mode].overflow & WORD_BITS(7, 0) << (56 - 8 * channel);
    uint64_t tried = spare;
    while (tried && etc_overflows(bits | tried, channel) != (channel == (int)mode))
      tried = (tried - 1) & spare;
    bits |= tried;
  }
  return bits | ETC_DIFFERENTIAL_BIT;
}

// Fits a plane to one channel by least squares. Returns its squared error as it will be decoded.
static f32x4 fit_plane(const f32x4 texels[16][3], int channel, i32x4 codes[3]) {
  f32x4 mean = {}, slope_x = {}, slope_y = {};
  for (int y = 0; y < 4; y++)
    for (int x = 0; x < 4; x++) {
      const f32x4 value = texels[4 * y + x][channel];
      mean += value * (1.0f / 16);
      slope_x += value * (((float)x - 1.5f) / 20);
      slope_y += value * (((float)y - 1.5f) / 20);
    }
  const f32x4 origin = mean - 1.5f * (slope_x + slope_y);
  const f32x4 wanted[3] = {origin, origin + 4 * slope_x, origin + 4 * slope_y};
  const int bits = channel == 1 ? 7 : 6;
  i32x4 corners[3];
  for (int i = 0; i < 3; i++) {
    codes[i] = f32x4_round_positive(lanes_clamp_float(wanted[i], 0, 255) *
                                    ((float)((1 << bits) - 1) / 255));
    corners[i] = codes[i] << (8 - bits) | codes[i] >> (2 * bits - 8);
  }
  f32x4 error = {};
  for (int y = 0; y < 4; y++) {
    i32x4 quarters = 4 * corners[0] + y * (corners[2] - corners[0]) + 2;
    for (int x = 0; x < 4; x++, quarters += corners[1] - corners[0]) {
      const f32x4 gap = lanes_to_float(quarters >> 2) - texels[4 * y + x][channel];
      error += gap * gap;
    }
  }
  return error;
}

void etc_try_planar(const f32x4 texels[16][3], EtcCandidate best[4]) {
  i32x4 codes[3][3];
  f32x4 error = {};
  for (int channel = 0; channel < 3; channel++) error += fit_plane(texels, channel, codes[channel]);
  for (int lane = 0; lane < 4; lane++) {
    if (error[lane] >= best[lane].error) continue;
    uint64_t bits = 0;
    for (int corner = 0; corner < 3; corner++)
      for (int channel = 0; channel < 3; channel++)
        bits |= word_scatter((uint64_t)codes[channel][corner][lane],
                             etc_fields[ETC_PLANAR].colors[corner][channel]);
    best[lane] = (EtcCandidate){signal_mode(bits, ETC_PLANAR), error[lane]};
  }
}

// Two-means clustering that plays down brightness, which the distance can supply. Gives 4-bit
// colours, widened.
static void find_two_hues(const uint32_t tile[16], i32x4 colors[2]) {
  f32x4 texels[16], hues[16], mean = {};
  for (int i = 0; i < 16; i++) {
    texels[i] = lanes_to_float(texel_unpack(tile[i] & 0xffffff));
    hues[i] = texels[i] - lanes_sum(texels[i]) * (f32x4){0.25f, 0.25f, 0.25f, 0};
    mean += hues[i] * (1.0f / 16);
  }
  f32x4 axis = {}, middle = mean;
  for (int i = 0; i < 16; i++)
    if (lanes_dot(hues[i] - mean, hues[i] - mean) > lanes_dot(axis, axis)) axis = hues[i] - mean;
  for (int pass = 0; pass < 2; pass++) {
    f32x4 hue_sums[2] = {}, sums[2] = {};
    int counts[2] = {};
    for (int i = 0; i < 16; i++) {
      const bool side = lanes_dot(hues[i] - middle, axis) > 0;
      hue_sums[side] += hues[i];
      sums[side] += texels[i];
      counts[side]++;
    }
    for (int side = 0; side < 2; side++) {
      const float count = (float)max_int(counts[side], 1);
      hue_sums[side] /= count;
      colors[side] = 17 * f32x4_round_positive(sums[side] / (17 * count));
    }
    axis = hue_sums[1] - hue_sums[0];
    middle = 0.5f * (hue_sums[0] + hue_sums[1]);
  }
}

// For a row of texels: four times the squared error of the nearest paint, plus that paint's index.
static f32x4 nearest_paints(const f32x4 row[3], i32x4 paints) {
  f32x4 nearest = f32x4_splat(INFINITY);
  for (int index = 0; index < 4; index++) {
    f32x4 squares = {};
    for (int channel = 0; channel < 3; channel++) {
      const f32x4 gap = row[channel] - lanes_to_float(paints >> 8 * channel & 255)[index];
      squares += gap * gap;
    }
    nearest = f32x4_min(4 * squares + (float)index, nearest);
  }
  return nearest;
}

// Returns the squared error.
static float try_paints(const f32x4 rows[4][3], EtcMode mode, const i32x4 colors[2], int distance,
                        EtcCandidate *best) {
  const i32x4 paints = etc_paint_colors(mode, colors, distance);
  i32x4 nearest[4], errors = {};
  for (int y = 0; y < 4; y++) {
    nearest[y] = f32x4_round_positive(nearest_paints(rows[y], paints));
    errors += nearest[y] >> 2;
  }
  const float error = lanes_sum(lanes_to_float(errors));
  if (error >= best->error) return error;
  if (mode == ETC_H && etc_colors_descend(colors) != (distance & 1)) return error;
  const EtcFields *fields = &etc_fields[mode];
  uint64_t bits = word_scatter((uint64_t)distance >> (mode == ETC_H), fields->distance);
  for (int i = 0; i < 2; i++)
    for (int channel = 0; channel < 3; channel++)
      bits |= word_scatter((uint64_t)colors[i][channel] >> 4, fields->colors[i][channel]);
  for (int texel = 0; texel < 16; texel++) {
    const uint64_t index = (uint64_t)nearest[texel / 4][texel % 4] & 3;
    bits |= ((index & 1) | (index >> 1) << 16) << etc_index_bit(texel);
  }
  *best = (EtcCandidate){signal_mode(bits, mode), error};
  return error;
}

void etc_try_paint_modes(const uint32_t tile[16], EtcCandidate *best) {
  f32x4 rows[4][3];
  for (int y = 0; y < 4; y++)
    for (int channel = 0; channel < 3; channel++)
      rows[y][channel] = lanes_to_float(((const i32x4 *)tile)[y] >> 8 * channel & 255);
  i32x4 hues[2];
  find_two_hues(tile, hues);
  // T mode either way round, and then H mode, where the distance decides the order.
  for (int trial = 0; trial < 3; trial++) {
    const EtcMode mode = trial < 2 ? ETC_T : ETC_H;
    float previous = INFINITY;
    for (int distance = 0; distance < 8; distance++) {
      const int first = mode == ETC_T ? trial : etc_colors_descend(hues) != (distance & 1);
      const float error =
          try_paints(rows, mode, (i32x4[]){hues[first], hues[!first]}, distance, best);
      if (error > previous) break;
      previous = error;
    }
  }
}
