// A PVRTC encoder, after Fenney, "Texture Compression using Low-Frequency Signal Modulation"
// (2003). A word's colours reach into its neighbours, so it makes several passes over the picture:
// a first guess, least-squares refits of each word in turn, and then the modulation.
#include "formats/codecs/pvrtc.h"

enum { WINDOW_WIDTH = 16, WINDOW_HEIGHT = 7 };

// A block's texels and some around them, with pictures A and B as they stand.
typedef struct {
  int width, height;
  f32x4 offsets[WINDOW_HEIGHT][WINDOW_WIDTH]; // From A to the texel.
  f32x4 rises[WINDOW_HEIGHT][WINDOW_WIDTH];   // From A to B.
  int indices[WINDOW_HEIGHT][WINDOW_WIDTH];   // The nearest standard modulation.
} Window;

static void store_word(const BlockImage *image, int column, int row, uint64_t word) {
  memcpy(pvrtc_word_address(image, column, row), &word, sizeof word);
}

static uint64_t color_bits(f32x4 color, int end) {
  color = lanes_clamp_float(color, 0, 255);
  // Translucent alpha goes in steps of 34, up to 238.
  const bool opaque = color[3] > 246;
  const uint64_t *masks = pvrtc_color_bits[end][opaque];
  f32x4 steps = {0, 0, 0, 7.0f / 238};
  for (int channel = 0; channel < 3; channel++)
    steps[channel] = (float)word_gather(UINT64_MAX, masks[channel]) / 255;
  const i32x4 codes = f32x4_round_positive(color * steps);
  uint64_t bits = opaque ? PVRTC_OPAQUE_BIT(end) : 0;
  for (int channel = 0; channel < 4; channel++)
    bits |= word_scatter((uint64_t)codes[channel], masks[channel]);
  return bits;
}

// The darkest and the brightest texel, so that A and B mean much the same from word to word.
static void guess_colors(const BlockImage *image, int column, int row) {
  uint32_t tile[32];
  block_read_tile(image, column, row, tile);
  int least = INT32_MAX, greatest = 0;
  for (int i = 0; i < 4 * image->codec->block_width; i++) {
    const i32x4 texel = texel_unpack(tile[i]);
    const int rank = (2 * texel[0] + 3 * texel[1] + texel[2] + 6 * texel[3]) << 5 | i;
    least = min_int(least, rank);
    greatest = max_int(greatest, rank);
  }
  store_word(image, column, row,
             color_bits(lanes_to_float(texel_unpack(tile[least & 31])), 0) |
                 color_bits(lanes_to_float(texel_unpack(tile[greatest & 31])), 1));
}

static int wrap_texel(int place, int side) {
  return place >= 0 && place < side ? place : (place + 16 * side) % side;
}

// The window starts `margin` texels left of the block and one above it.
static void load_window(const BlockImage *image, const PvrtcPatch *patch, int column, int row,
                        int margin, Window *window) {
  int sources[WINDOW_WIDTH];
  for (int x = 0; x < window->width; x++)
    sources[x] = wrap_texel(column * patch->block_width - margin + x, image->width);
  for (int y = 0; y < window->height; y++) {
    const uint32_t *texels = (const uint32_t *)image->texels +
                             (size_t)wrap_texel(4 * row - 1 + y, image->height) * image->width;
    i32x4 ends[WINDOW_WIDTH][2];
    pvrtc_enlarge_row(patch, -margin, y - 1, window->width, ends);
    for (int x = 0; x < window->width; x++) {
      const f32x4 offset = lanes_to_float(texel_unpack(texels[sources[x]]) - ends[x][0]);
      const f32x4 rise = lanes_to_float(ends[x][1] - ends[x][0]);
      const float along = 16 * lanes_dot(offset, rise), length = lanes_dot(rise, rise);
      window->offsets[y][x] = offset;
      window->rises[y][x] = rise;
      window->indices[y][x] = (along > 3 * length) + (along > 8 * length) + (along > 13 * length);
    }
  }
}

static f32x4 residual(const Window *window, int x, int y, int weight) {
  return window->offsets[y][x] - window->rises[y][x] * ((float)weight / 8);
}

static float error_at(const Window *window, int x, int y, int weight) {
  const f32x4 gap = residual(window, x, y, weight);
  return lanes_dot(gap, gap);
}

// What a 2-bit word would fill in. At the window's edge, the far neighbour stands for both.
static int filled_weight(const Window *window, uint64_t word, int x, int y) {
  const int left = x ? x - 1 : 1, right = x + 1 < window->width ? x + 1 : left;
  const int above = y ? y - 1 : 1, below = y + 1 < window->height ? y + 1 : above;
  return pvrtc_2_fill_in(word, (int[]){pvrtc_weights[window->indices[y][left]],
                                       pvrtc_weights[window->indices[y][right]],
                                       pvrtc_weights[window->indices[above][x]],
                                       pvrtc_weights[window->indices[below][x]]});
}

// The weights that the window is likely to end with. At 2 bits a texel, one mode stands for all
// the words that it covers.
static void expect_weights(const Window *window, bool two_bits, int weights[][WINDOW_WIDTH]) {
  f32x4 direct_gain = {};
  for (int y = 0; y < window->height; y++)
    for (int x = 0; x < window->width; x++) {
      const int index = window->indices[y][x];
      weights[y][x] =
          two_bits && ((x ^ y) & 1) ? filled_weight(window, 0, x, y) : pvrtc_weights[index];
      if (!two_bits) continue;
      const f32x4 interpolated = residual(window, x, y, weights[y][x]);
      const f32x4 direct = residual(window, x, y, index / 2 * 8);
      direct_gain += interpolated * interpolated - direct * direct;
    }
  if (lanes_sum(direct_gain) <= 0) return;
  for (int y = 0; y < window->height; y++)
    for (int x = 0; x < window->width; x++) weights[y][x] = window->indices[y][x] / 2 * 8;
}

// A word's share in a texel along one axis. With one block across, it is its own neighbour.
static float share_of(int place, int block_side, int side) {
  return side <= block_side
             ? 1
             : (float)min_int(place + 1, 2 * block_side - 1 - place) / (float)block_side;
}

// Moves one word's A and B to lessen the squared error of every texel that they reach.
static void refit_colors(const BlockImage *image, int column, int row) {
  const int width = image->codec->block_width;
  PvrtcPatch patch;
  pvrtc_load_patch(image, column, row, &patch);
  Window window;
  window.width = 2 * width - 1;
  window.height = 7;
  load_window(image, &patch, column, row, width / 2 - 1, &window);
  int weights[WINDOW_HEIGHT][WINDOW_WIDTH];
  expect_weights(&window, width == 8, weights);
  float shares[WINDOW_WIDTH];
  for (int x = 0; x < window.width; x++) shares[x] = share_of(x, width, image->width);
  // A little damping holds still a colour that no texel uses.
  float aa = 0.05f, ab = 0, bb = 0.05f;
  f32x4 pull_a = {}, pull_b = {};
  for (int y = 0; y < window.height; y++) {
    const float row_share = share_of(y, 4, image->height);
    for (int x = 0; x < window.width; x++) {
      const int weight = weights[y][x];
      const float share = row_share * shares[x], b = share * (float)weight / 8, a = share - b;
      const f32x4 gap = residual(&window, x, y, weight);
      aa += a * a;
      ab += a * b;
      bb += b * b;
      pull_a += a * gap;
      pull_b += b * gap;
    }
  }
  const float inverse = 1 / (aa * bb - ab * ab);
  const f32x4 moves[2] = {(pull_a * bb - pull_b * ab) * inverse,
                          (pull_b * aa - pull_a * ab) * inverse};
  const f32x4 to_bytes = {255.0f / 31, 255.0f / 31, 255.0f / 31, 17};
  uint64_t word = 0;
  for (int end = 0; end < 2; end++)
    word |= color_bits(lanes_to_float(patch.colors[end][1][1]) * to_bytes + moves[end], end);
  store_word(image, column, row, word);
}

// In these two the window has a margin of one texel. Each returns the squared error, and adds the
// modulation to a word that holds only its mode.
static float modulate_4(const Window *window, const uint32_t *tile, uint64_t *word) {
  const bool punch_through = *word & PVRTC_MODE_BIT;
  float total = 0;
  for (int texel = 0; texel < 16; texel++) {
    const int x = texel % 4 + 1, y = texel / 4 + 1;
    int index = window->indices[y][x];
    float error = error_at(window, x, y, pvrtc_weights[index]);
    if (punch_through && (index == 1 || index == 2)) {
      index = 1;
      error = error_at(window, x, y, 4);
    }
    // A hole's colour is never seen.
    const float alpha = (float)(int)(tile[texel] >> 24);
    if (punch_through && alpha < 128 && alpha * alpha < error) {
      index = 2;
      error = alpha * alpha;
    }
    *word |= (uint64_t)index << 2 * texel;
    total += error;
  }
  return total;
}

static float modulate_2(const Window *window, uint64_t *word) {
  const uint64_t mode = *word;
  float total = 0;
  for (int y = 1; y <= 4; y++)
    for (int x = 1; x <= 8; x++) {
      const uint64_t mask = pvrtc_2_modulation_bits(mode, x - 1, y - 1);
      const int index = mask & (mask - 1) ? window->indices[y][x] : window->indices[y][x] / 2 * 3;
      *word |= (mask & -mask) * (uint64_t)index & mask;
      total +=
          error_at(window, x, y, mask ? pvrtc_weights[index] : filled_weight(window, mode, x, y));
    }
  return total;
}

static void choose_modulation(const BlockImage *image, int column, int row) {
  static const uint64_t modes[] = {0, PVRTC_MODE_BIT, PVRTC_MODE_BIT | PVRTC_ONE_AXIS_BIT,
                                   PVRTC_MODE_BIT | PVRTC_ONE_AXIS_BIT | PVRTC_VERTICAL_BIT};
  const int width = image->codec->block_width;
  PvrtcPatch patch;
  pvrtc_load_patch(image, column, row, &patch);
  Window window;
  window.width = width + 2;
  window.height = 6;
  load_window(image, &patch, column, row, 1, &window);
  uint32_t tile[32];
  block_read_tile(image, column, row, tile);
  uint64_t best = 0;
  float least = INFINITY;
  for (int i = 0; i < (width == 4 ? 2 : 4); i++) {
    uint64_t word = modes[i];
    const float error = width == 4 ? modulate_4(&window, tile, &word) : modulate_2(&window, &word);
    if (error >= least) continue;
    least = error;
    best = word;
  }
  store_word(image, column, row, patch.words[1][1] | best);
}

static void run_pass(const BlockImage *image, int pass, int pass_count, int row) {
  const int last_column = (image->width - 1) / image->codec->block_width;
  const int last_row = (image->height - 1) / 4;
  for (int column = 0; column < block_columns(image->codec, image->width); column++) {
    // Older GPUs blend with the padding words, so those repeat the real ones.
    if (column > last_column || row > last_row)
      memcpy(pvrtc_word_address(image, column, row),
             pvrtc_word_address(image, min_int(column, last_column), min_int(row, last_row)), 8);
    else if (pass == 0)
      guess_colors(image, column, row);
    else if (pass < pass_count - 1)
      refit_colors(image, column, row);
    else
      choose_modulation(image, column, row);
  }
}

// Each call does an equal share of all the passes, so the words are final only after the last.
void pvrtc_encode_row(const BlockImage *image, int row) {
  const int rows = block_rows(image->codec, image->height), pass_count = image->best ? 10 : 4;
  for (int step = row * pass_count; step < (row + 1) * pass_count; step++)
    run_pass(image, step / rows, pass_count, step % rows);
}
