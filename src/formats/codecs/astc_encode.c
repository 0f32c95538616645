// An ASTC encoder (Nystad and others, "Adaptive Scalable Texture Compression", 2012). It fits lines
// through a block's colours, estimates the error of every way to share the bits between grid size,
// weights and endpoints, and works out only the likeliest.
#include "formats/codecs/astc_plan.h"

typedef struct {
  const AstcPlan *plan;
  f32x4 texels[BLOCK_MAX_TEXELS];
  bool grey, opaque, best;
  AstcBits bits; // The best encoding so far, and its squared error.
  float error;
} Block;

// One way to describe the block: one line through colour space, or two.
typedef struct {
  int partition_count, plane_count;
  unsigned seed;
  int second_plane_channel;
  uint8_t owners[BLOCK_MAX_TEXELS];
  f32x4 plane_channels[2]; // 1 for each channel that the plane decides.
  f32x4 ends[2][2];        // By partition.
  AstcMatrix ideal[2];     // Each texel's place along its line, by plane.
  const AstcChoice *choice;
  uint8_t weight_integers[ASTC_MAX_WEIGHTS], color_integers[16];
  uint8_t weights[2][BLOCK_MAX_TEXELS];
} Trial;

typedef struct {
  f32x4 mean, covariance[4];
  float count;
} Spread;

static int endpoint_mode_of(const Block *block) {
  return (block->grey ? 0 : 8) + !block->opaque * 4;
}

static AstcSequence colors_of(const Block *block, const Trial *trial) {
  return (AstcSequence){
      .first_bit = trial->partition_count > 1 ? ASTC_PARTITIONED_HEADER : ASTC_ONE_PARTITION_HEADER,
      .count = trial->partition_count * astc_color_value_count(endpoint_mode_of(block))};
}

// The bits that colours and weights share.
static int shared_bits(const Block *block, const Trial *trial) {
  return 128 - colors_of(block, trial).first_bit - 2 * (trial->plane_count - 1);
}

static Spread spread_of(const Block *block, const uint8_t *owners, int partition) {
  // Counting from one of the texels keeps the sums small enough to be exact.
  const f32x4 origin = block->texels[0];
  Spread spread = {};
  for (int i = 0; i < block->plan->texel_count; i++) {
    if (owners[i] != partition) continue;
    const f32x4 offset = block->texels[i] - origin;
    spread.mean += offset;
    for (int row = 0; row < 4; row++) spread.covariance[row] += offset * offset[row];
    spread.count++;
  }
  for (int row = 0; row < 4; row++)
    spread.covariance[row] -= spread.mean * (spread.mean[row] / spread.count);
  spread.mean = origin + spread.mean / spread.count;
  return spread;
}

static f32x4 variances_of(const Spread *spread) {
  const f32x4 *rows = spread->covariance;
  return (f32x4){rows[0][0], rows[1][1], rows[2][2], rows[3][3]};
}

static f32x4 times_covariance(const Spread *spread, f32x4 vector) {
  const f32x4 *rows = spread->covariance;
  return rows[0] * vector[0] + rows[1] * vector[1] + rows[2] * vector[2] + rows[3] * vector[3];
}

static int largest_lane(f32x4 value) {
  int largest = 0;
  for (int lane = 1; lane < 4; lane++)
    if (value[lane] > value[largest]) largest = lane;
  return largest;
}

// By power iteration. It points towards brighter colours, and is zero if they do not vary.
static f32x4 principal_axis(const Spread *spread, f32x4 channels) {
  const f32x4 variances = variances_of(spread) * channels;
  const float total = lanes_sum(variances);
  if (total < 0.25f) return f32x4_splat(0);
  const f32x4 scale = channels / total;
  f32x4 axis = spread->covariance[largest_lane(variances)] * scale;
  for (int i = 0; i < 3; i++) axis = times_covariance(spread, axis) * scale;
  return axis * (copysignf(1, axis[0] + axis[1] + axis[2]) / sqrtf(lanes_dot(axis, axis)));
}

// Takes the spread along the axis out, and leaves what a line cannot describe.
static void remove_axis(Spread *spread, f32x4 axis) {
  const f32x4 scaled = axis * lanes_dot(axis, times_covariance(spread, axis));
  for (int row = 0; row < 4; row++) spread->covariance[row] -= scaled * axis[row];
}

static void project_texels(const Block *block, Trial *trial, int plane) {
  f32x4 directions[2];
  for (int i = 0; i < trial->partition_count; i++) {
    const f32x4 rise = (trial->ends[i][1] - trial->ends[i][0]) * trial->plane_channels[plane];
    directions[i] = rise / (lanes_dot(rise, rise) + 1e-3f);
  }
  const int width = block->plan->codec->block_width, height = block->plan->codec->block_height;
  for (int y = 0, i = 0; y < height; y++)
    for (int x = 0; x < width; x++, i++)
      trial->ideal[plane].at[y][x] = lanes_dot(block->texels[i] - trial->ends[trial->owners[i]][0],
                                               directions[trial->owners[i]]);
}

// The mean squared error of rounding each weight to 0 or 1, which every range holds.
static float two_tone_noise(const BlockCodec *codec, const AstcMatrix *weights) {
  float total = 0;
  for (int y = 0; y < codec->block_height; y++)
    for (int x = 0; x < codec->block_width; x++) {
      const float gap = 0.5f - fabsf(weights->at[y][x] - 0.5f);
      total += gap * gap;
    }
  return total / (float)(codec->block_width * codec->block_height);
}

// Draws the lines and picks the block mode. Returns the squared error that it expects.
static float sketch(const Block *block, Trial *trial, const Spread *spreads) {
  const AstcPlan *plan = block->plan;
  float off_line = 0, lengths[2] = {}; // Squared, and summed over the texels.
  for (int partition = 0; partition < trial->partition_count; partition++) {
    const Spread *spread = &spreads[partition];
    f32x4 *ends = trial->ends[partition];
    ends[0] = ends[1] = spread->mean;
    off_line += lanes_sum(variances_of(spread));
    for (int plane = 0; plane < trial->plane_count; plane++) {
      const f32x4 axis = principal_axis(spread, trial->plane_channels[plane]);
      f32x4 low = {}, high = {};
      for (int i = 0; i < plan->texel_count; i++) {
        if (trial->owners[i] != partition) continue;
        const f32x4 place = f32x4_splat(lanes_dot(block->texels[i] - spread->mean, axis));
        low = f32x4_min(place, low);
        high = f32x4_max(place, high);
      }
      ends[0] += axis * low;
      ends[1] += axis * high;
      lengths[plane] += spread->count * (high[0] - low[0]) * (high[0] - low[0]);
      off_line -= lanes_dot(axis, times_covariance(spread, axis));
    }
  }
  if (off_line >= block->error) return INFINITY;
  AstcMatrix losses = {};
  float two_tone = 0; // It bounds the noise of a grid with a weight for each texel.
  for (int plane = 0; plane < trial->plane_count; plane++) {
    project_texels(block, trial, plane);
    astc_add_grid_losses(plan, &trial->ideal[plane], lengths[plane] / (float)plan->texel_count,
                         &losses);
    two_tone += lengths[plane] * two_tone_noise(plan->codec, &trial->ideal[plane]);
  }
  const float *color_noise = plan->color_noise[colors_of(block, trial).count / 2];
  const float channel_count = (float)(plan->texel_count * (block->opaque ? 3 : 4));
  const int bits = shared_bits(block, trial), list = trial->plane_count - 1;
  float least = INFINITY;
  // NOLINTNEXTLINE(*ArrayBound): a trial has one plane or two.
  for (int i = 0; i < plan->choice_counts[list]; i++) {
    const AstcChoice *choice = &plan->choices[list][i];
    float noise = (lengths[0] + lengths[1]) * choice->noise;
    if (choice->grid.width * choice->grid.height == plan->texel_count && noise > two_tone)
      noise = two_tone;
    const float error = losses.at[choice->grid.height - 1][choice->grid.width - 1] + noise +
                        channel_count * color_noise[bits - choice->grid.bit_count];
    if (error >= least) continue;
    least = error;
    trial->choice = choice;
  }
  return off_line + least;
}

// `stretch` spreads the weights over their whole range, for the endpoints to be refitted after.
static void choose_weights(const Block *block, Trial *trial, int plane, bool stretch) {
  const AstcGrid *grid = &trial->choice->grid;
  AstcMatrix fitted;
  astc_fit_grid(block->plan, grid, &trial->ideal[plane], &fitted);
  f32x4 low = f32x4_splat(stretch ? 1 : 0), high = 1 - low;
  for (int y = 0; stretch && y < grid->height; y++)
    for (int x = 0; x < grid->width; x++) {
      low = f32x4_min(f32x4_splat(fitted.at[y][x]), low);
      high = f32x4_max(f32x4_splat(fitted.at[y][x]), high);
    }
  low = lanes_clamp_float(low, 0, 1);
  const f32x4 gain = 64 / lanes_clamp_float(lanes_clamp_float(high, 0, 1) - low, 0.01f, 1);
  const AstcScale *scale = astc_weight_scale(grid->range);
  uint8_t weights[ASTC_MAX_WEIGHTS];
  for (int y = 0, i = 0; y < grid->height; y++) {
    int32_t wanted[ASTC_MAX_SIDE];
    for (int x = 0; x < grid->width; x += 4)
      *(i32x4 *)&wanted[x] = f32x4_round_positive(
          lanes_clamp_float((*(const f32x4 *)&fitted.at[y][x] - low) * gain, 0, 64));
    for (int x = 0; x < grid->width; x++, i++) {
      const uint8_t integer = scale->nearest_integer[wanted[x]];
      trial->weight_integers[i * grid->planes + plane] = integer;
      weights[i] = scale->value_of[integer];
    }
  }
  astc_infill(block->plan->codec, grid, weights, trial->weights[plane]);
}

// The fraction of the way along its line, for each channel of a texel.
static inline f32x4 texel_weights(const Trial *trial, int texel) {
  const i32x4 first = lanes_of(trial->weights[0][texel]);
  const i32x4 second = lanes_of(trial->weights[trial->plane_count - 1][texel]);
  return lanes_to_float(lanes_select(trial->plane_channels[0] > 0, first, second)) * (1.0f / 64);
}

static void store_endpoints(const Block *block, Trial *trial, int partition, int range) {
  const AstcScale *scale = astc_color_scale(range);
  const int mode = endpoint_mode_of(block), count = astc_color_value_count(mode);
  uint8_t *integers = trial->color_integers + partition * count, values[8];
  f32x4 *ends = trial->ends[partition];
  for (int apart = 0;; apart += 1 + apart / 2) {
    const f32x4 nudge = lanes_to_float((i32x4){apart, apart, apart, 0});
    const i32x4 low = f32x4_round_positive(lanes_clamp_float(ends[0] - nudge, 0, 255));
    const i32x4 high = f32x4_round_positive(lanes_clamp_float(ends[1] + nudge, 0, 255));
    for (int i = 0; i < count; i++) {
      const int channel = block->grey && i >= 2 ? 3 : i / 2;
      integers[i] = scale->nearest_integer[(i % 2 ? high : low)[channel]];
      values[i] = scale->value_of[integers[i]];
    }
    // A brighter first endpoint would ask for blue contraction.
    if (count < 6 || values[0] + values[2] + values[4] <= values[1] + values[3] + values[5]) break;
  }
  i32x4 decoded[2];
  astc_unpack_endpoints(mode, values, decoded);
  for (int end = 0; end < 2; end++) ends[end] = lanes_to_float(decoded[end]);
}

// Regresses each channel on its weights.
static void refit_endpoints(const Block *block, Trial *trial, const Spread *spreads, int range) {
  for (int partition = 0; partition < trial->partition_count; partition++) {
    const Spread *spread = &spreads[partition];
    f32x4 sum = {}, squares = {}, products = {};
    for (int i = 0; i < block->plan->texel_count; i++) {
      if (trial->owners[i] != partition) continue;
      const f32x4 weights = texel_weights(trial, i);
      sum += weights;
      squares += weights * weights;
      products += weights * (block->texels[i] - spread->mean);
    }
    const f32x4 mean_weight = sum / spread->count;
    const f32x4 rise = products / (squares - sum * mean_weight + 1e-3f);
    trial->ends[partition][0] = spread->mean - rise * mean_weight;
    trial->ends[partition][1] = trial->ends[partition][0] + rise;
    store_endpoints(block, trial, partition, range);
  }
}

static float error_of(const Block *block, const Trial *trial) {
  f32x4 squares = {};
  for (int i = 0; i < block->plan->texel_count; i++) {
    const f32x4 *ends = trial->ends[trial->owners[i]];
    const f32x4 gap = ends[0] + (ends[1] - ends[0]) * texel_weights(trial, i) - block->texels[i];
    squares += gap * gap;
  }
  return lanes_sum(squares);
}

static AstcBits pack(const Block *block, const Trial *trial, AstcSequence colors) {
  const AstcGrid *grid = &trial->choice->grid;
  AstcBits weights = {.reversed = true};
  astc_write_sequence(
      &weights, (AstcSequence){.count = grid->width * grid->height * grid->planes, grid->range},
      trial->weight_integers);
  AstcBits bits = astc_reverse(&weights);
  astc_put(&bits, 0, ASTC_MODE_BITS, trial->choice->block_mode);
  astc_put(&bits, ASTC_MODE_BITS, 2, (unsigned)trial->partition_count - 1);
  astc_put(&bits, ASTC_MODE_BITS + 2, ASTC_SEED_BITS, trial->seed);
  astc_put(&bits, colors.first_bit - 4, 4, (unsigned)endpoint_mode_of(block));
  astc_put(&bits, 126 - grid->bit_count, 2, (unsigned)trial->second_plane_channel);
  astc_write_sequence(&bits, colors, trial->color_integers);
  return bits;
}

// Fits weights and endpoints in turn, and keeps the result if it is the best so far.
static void try_trial(Block *block, Trial *trial, const Spread *spreads) {
  if (!(sketch(block, trial, spreads) < block->error * (block->best ? 1.3f : 1))) return;
  AstcSequence colors = colors_of(block, trial);
  colors.range =
      astc_color_range(colors.count, shared_bits(block, trial) - trial->choice->grid.bit_count);
  for (int plane = 0; plane < trial->plane_count; plane++)
    choose_weights(block, trial, plane, true);
  for (int round = 0; round < (block->best ? 4 : 1); round++) {
    refit_endpoints(block, trial, spreads, colors.range);
    for (int plane = 0; plane < trial->plane_count; plane++) {
      project_texels(block, trial, plane);
      choose_weights(block, trial, plane, false);
    }
    const float error = error_of(block, trial);
    if (error >= block->error) continue;
    block->error = error;
    block->bits = pack(block, trial, colors);
  }
}

static void start_trial(Trial *trial) {
  trial->partition_count = trial->plane_count = 1;
  trial->seed = 0;
  trial->second_plane_channel = 0;
  trial->plane_channels[0] = f32x4_splat(1);
  memset(trial->owners, 0, sizeof trial->owners);
}

static void try_two_planes(Block *block, Trial *trial, const Spread *whole, int channel) {
  start_trial(trial);
  trial->plane_count = 2;
  trial->second_plane_channel = channel;
  trial->plane_channels[0][channel] = 0;
  trial->plane_channels[1] = 1 - trial->plane_channels[0];
  try_trial(block, trial, whole);
}

// Splits the texels across the axis, as nearly as a partition pattern can.
static void try_two_partitions(Block *block, Trial *trial, f32x4 middle, f32x4 axis) {
  AstcTexelSet beyond = {};
  for (int i = 0; i < block->plan->texel_count; i++)
    beyond.words[i / 64] |= (uint64_t)(lanes_dot(block->texels[i] - middle, axis) > 0) << i % 64;
  start_trial(trial);
  trial->partition_count = 2;
  trial->seed = astc_nearest_pattern(block->plan, &beyond);
  astc_partition(block->plan->codec, 2, trial->seed, trial->owners);
  const Spread spreads[2] = {spread_of(block, trial->owners, 0),
                             spread_of(block, trial->owners, 1)};
  try_trial(block, trial, spreads);
}

static void store_one_color(Block *block, const Spread *whole) {
  const i32x4 color = f32x4_round_positive(whole->mean);
  const f32x4 gap = lanes_to_float(color) - whole->mean;
  block->error = lanes_sum(variances_of(whole) + whole->count * gap * gap);
  // An extent of all ones promises nothing about the blocks around.
  const uint64_t header = ~UINT64_C(0x3ff) | ASTC_VOID_EXTENT;
  block->bits = (AstcBits){};
  memcpy(block->bits.bytes, &header, sizeof header);
  for (int channel = 0; channel < 4; channel++)
    astc_put(&block->bits, 64 + 16 * channel, 16, (unsigned)color[channel] * 257);
}

static void encode_block(Block *block, Trial *trial) {
  start_trial(trial);
  const Spread whole = spread_of(block, trial->owners, 0);
  store_one_color(block, &whole);
  if (block->error == 0) return;
  try_trial(block, trial, &whole);
  // Below this squared error for each texel, a second line is seldom worth the search.
  if (block->error < whole.count * (block->best ? 1.0f : 12.0f)) return;
  const f32x4 every_channel = f32x4_splat(1), axis = principal_axis(&whole, every_channel);
  Spread rest = whole;
  remove_axis(&rest, axis);
  if (!block->opaque) try_two_planes(block, trial, &whole, 3);
  if (!block->grey)
    try_two_planes(block, trial, &whole, largest_lane(variances_of(&rest) * (f32x4){1, 1, 1, 0}));
  try_two_partitions(block, trial, whole.mean, axis);
  if (block->best)
    try_two_partitions(block, trial, whole.mean, principal_axis(&rest, every_channel));
}

void astc_encode_row(const BlockImage *image, int row) {
  Block block = {.plan = astc_plan(image->codec), .best = image->best};
  Trial trial = {};
  for (int column = 0; column < block_columns(image->codec, image->width); column++) {
    uint32_t tile[BLOCK_MAX_TEXELS], common = UINT32_MAX, tints = 0;
    block_read_tile(image, column, row, tile);
    for (int i = 0; i < block.plan->texel_count; i++) {
      block.texels[i] = lanes_to_float(texel_unpack(tile[i]));
      common &= tile[i];
      tints |= (tile[i] ^ tile[i] >> 8) & 0xffff;
    }
    block.opaque = common >> 24 == 255;
    block.grey = !tints;
    encode_block(&block, &trial);
    memcpy(block_address(image, column, row), block.bits.bytes, 16);
  }
}
