// Tables for the ASTC encoder. The format is in the Khronos Data Format Specification.
#include "formats/codecs/astc_plan.h"

// Columns are done four at a time, so up to three more than asked for are written.
static void multiply(const AstcMatrix *left, const AstcMatrix *right, int rows, int inner,
                     int columns, AstcMatrix *product) {
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column += 4) {
      f32x4 sum = {};
      for (int i = 0; i < inner; i++)
        sum += left->at[row][i] * *(const f32x4 *)&right->at[i][column];
      *(f32x4 *)&product->at[row][column] = sum;
    }
}

static AstcMatrix transpose(const AstcMatrix *matrix) {
  AstcMatrix result;
  for (int row = 0; row < ASTC_MAX_SIDE; row++)
    for (int column = 0; column < ASTC_MAX_SIDE; column++)
      result.at[column][row] = matrix->at[row][column];
  return result;
}

// The least-squares inverse of interpolation along one side, by Gauss-Jordan elimination.
static AstcMatrix fit_matrix(int block_side, int grid_side) {
  AstcMatrix fit = {}, normal = {};
  for (int texel = 0; texel < block_side; texel++) {
    const int position = astc_grid_position(texel, block_side, grid_side);
    const float fraction = (float)(position & 15) / 16;
    fit.at[position >> 4][texel] = 1 - fraction;
    if (position & 15) fit.at[(position >> 4) + 1][texel] = fraction;
  }
  const AstcMatrix interpolation = transpose(&fit);
  multiply(&fit, &interpolation, grid_side, block_side, grid_side, &normal);
  for (int pivot = 0; pivot < grid_side; pivot++)
    for (int row = 0; row < grid_side; row++) {
      const float factor =
          (normal.at[row][pivot] - (float)(row == pivot)) / normal.at[pivot][pivot];
      for (int column = 0; column < ASTC_MAX_SIDE; column++) {
        normal.at[row][column] -= factor * normal.at[pivot][column];
        fit.at[row][column] -= factor * fit.at[pivot][column];
      }
    }
  return fit;
}

// The orthonormal DCT-II.
static AstcMatrix cosine_matrix(int side) {
  AstcMatrix cosines = {};
  for (int wave = 0; wave < side; wave++)
    for (int texel = 0; texel < side; texel++)
      cosines.at[wave][texel] = sqrtf((wave ? 2.0f : 1.0f) / (float)side) *
                                cosf(GLM_PIf * (float)wave * ((float)texel + 0.5f) / (float)side);
  return cosines;
}

static void list_choices(AstcPlan *plan) {
  const BlockCodec *codec = plan->codec;
  for (unsigned mode = 0; mode < 1 << ASTC_MODE_BITS; mode++) {
    AstcGrid grid;
    if (astc_read_grid(codec, mode, &grid)) continue;
    // Refitted endpoints shorten the steps, and interpolation averages some of the noise away.
    const float steps = (float)astc_levels(grid.range) - 0.6f;
    const float kept = (grid.width < codec->block_width ? 0.7f : 1) *
                       (grid.height < codec->block_height ? 0.7f : 1);
    plan->choices[grid.planes - 1][plan->choice_counts[grid.planes - 1]++] =
        (AstcChoice){grid, mode, kept / (12 * steps * steps)};
  }
  for (int pairs = 1; pairs < COUNT_OF(plan->color_noise); pairs++)
    for (int bits = 0; bits < 128; bits++) {
      const int range = astc_color_range(2 * pairs, bits);
      const float step = range < 0 ? INFINITY : 255.0f / (float)(astc_levels(range) - 1);
      plan->color_noise[pairs][bits] = 0.55f * step * step / 12;
    }
}

static void list_patterns(AstcPlan *plan) {
  for (unsigned seed = 0; seed < 1 << ASTC_SEED_BITS; seed++) {
    uint8_t owners[BLOCK_MAX_TEXELS];
    astc_partition(plan->codec, 2, seed, owners);
    AstcTexelSet set = {};
    for (int texel = 0; texel < plan->texel_count; texel++)
      set.words[texel / 64] |= (uint64_t)(owners[texel] != owners[0]) << texel % 64;
    bool useful = set.words[0] | set.words[1] | set.words[2];
    for (int i = 0; useful && i < plan->pattern_count; i++)
      useful = plan->patterns[i].words[0] != set.words[0] ||
               memcmp(&plan->patterns[i], &set, sizeof set) != 0;
    if (!useful) continue;
    plan->patterns[plan->pattern_count] = set;
    plan->seeds[plan->pattern_count++] = (uint16_t)seed;
  }
}

const AstcPlan *astc_plan(const BlockCodec *codec) {
  static AstcPlan plan;
  if (plan.codec == codec) return &plan;
  memset(&plan, 0, sizeof plan);
  plan.codec = codec;
  plan.texel_count = codec->block_width * codec->block_height;
  const AstcMatrix across = cosine_matrix(codec->block_width);
  plan.cosines[0] = transpose(&across);
  plan.cosines[1] = cosine_matrix(codec->block_height);
  for (int side = 2; side <= codec->block_width; side++) {
    const AstcMatrix fit = fit_matrix(codec->block_width, side);
    plan.fits[0][side] = transpose(&fit);
  }
  for (int side = 2; side <= codec->block_height; side++)
    plan.fits[1][side] = fit_matrix(codec->block_height, side);
  list_choices(&plan);
  list_patterns(&plan);
  return &plan;
}

void astc_add_grid_losses(const AstcPlan *plan, const AstcMatrix *weights, float scale,
                          AstcMatrix *losses) {
  const int width = plan->codec->block_width, height = plan->codec->block_height;
  AstcMatrix halfway, waves;
  multiply(&plan->cosines[1], weights, height, height, width, &halfway);
  multiply(&halfway, &plan->cosines[0], height, width, width, &waves);
  waves.at[0][0] = 0;
  // Each entry becomes the energy of the waves up to it.
  for (int y = 0; y < height; y++) {
    float row_energy = 0;
    for (int x = 0; x < width; x++) {
      row_energy += waves.at[y][x] * waves.at[y][x];
      waves.at[y][x] = row_energy + (y ? waves.at[y - 1][x] : 0);
    }
  }
  // NOLINTNEXTLINE(*ArrayBound): a block is never empty.
  const float total = waves.at[height - 1][width - 1];
  for (int y = 1; y < height; y++)
    for (int x = 0; x < width; x += 4)
      *(f32x4 *)&losses->at[y][x] += scale * (total - *(const f32x4 *)&waves.at[y][x]);
}

void astc_fit_grid(const AstcPlan *plan, const AstcGrid *grid, const AstcMatrix *weights,
                   AstcMatrix *fitted) {
  const int width = plan->codec->block_width, height = plan->codec->block_height;
  AstcMatrix halfway;
  multiply(&plan->fits[1][grid->height], weights, grid->height, height, width, &halfway);
  multiply(&halfway, &plan->fits[0][grid->width], grid->height, width, grid->width, fitted);
}

unsigned astc_nearest_pattern(const AstcPlan *plan, const AstcTexelSet *set) {
  const int count = plan->texel_count;
  int nearest = 0, least = count;
  for (int i = 0; i < plan->pattern_count; i++) {
    const uint64_t *words = plan->patterns[i].words;
    int differing = __builtin_popcountll(words[0] ^ set->words[0]);
    if (count > 64)
      differing += __builtin_popcountll(words[1] ^ set->words[1]) +
                   __builtin_popcountll(words[2] ^ set->words[2]);
    if (differing >= least && count - differing >= least) continue;
    least = min_int(differing, count - differing);
    nearest = i;
  }
  return plan->seeds[nearest];
}
