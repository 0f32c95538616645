// All levels are built in one sweep down the picture. Each finished row goes straight on to the
// next level while it is still in cache, so the extra memory is a few rows a level.
#include "core/mips.h"

#include "core/linear_rows.h"

#include <stdlib.h>

// Turns rows of one size into rows of another.
typedef struct {
  int from_width, width, height;
  bool halves; // Plain 2×2 means.
  AxisWeights across, down;
  f32x4 *recent; // The last down.taps input rows, then two scratch rows.
  int rows_in, rows_out;
  uint8_t *texels;
} Stage;

typedef struct {
  RowFormat format;
  size_t texel_bytes;
  Stage stages[TEXTURE_MAX_LEVELS];
  int count;
} Cascade;

static bool add_stage(Cascade *cascade, Kernel kernel, const int from[2], const int to[2]) {
  Stage *stage = &cascade->stages[cascade->count++];
  *stage = (Stage){.from_width = from[0], .width = to[0], .height = to[1]};
  stage->halves = kernel == KERNEL_BOX && from[0] == 2 * to[0] && from[1] == 2 * to[1];
  stage->down.taps = 2;
  if (!stage->halves && (!axis_weights_create(&stage->across, kernel, from[0], to[0]) ||
                         !axis_weights_create(&stage->down, kernel, from[1], to[1])))
    return false;
  stage->recent = malloc(((size_t)(stage->down.taps + 1) * from[0] + to[0]) * sizeof(f32x4));
  return stage->recent != NULL;
}

static void cascade_release(Cascade *cascade) {
  for (int i = 0; i < cascade->count; i++) {
    axis_weights_release(&cascade->stages[i].across);
    axis_weights_release(&cascade->stages[i].down);
    free(cascade->stages[i].recent);
  }
}

static f32x4 *input_row(const Stage *stage, int y) {
  return stage->recent + (size_t)(y % stage->down.taps) * stage->from_width;
}

static f32x4 *scratch_row(const Stage *stage, int which) {
  return stage->recent + (size_t)(stage->down.taps + which) * stage->from_width;
}

static void halve(const Stage *stage, f32x4 *out) {
  const f32x4 *upper = input_row(stage, 0);
  const f32x4 *lower = input_row(stage, 1);
  for (const f32x4 *end = out + stage->width; out < end; out++, upper += 2, lower += 2)
    *out = (upper[0] + upper[1] + (lower[0] + lower[1])) * 0.25f;
}

static void convolve(const Stage *stage, f32x4 *out) {
  const int count = stage->from_width;
  f32x4 *column_sums = scratch_row(stage, 0);
  const float *weights = stage->down.weights + (size_t)stage->rows_out * stage->down.taps;
  for (int tap = 0; tap < stage->down.taps; tap++) {
    const f32x4 *row = input_row(stage, stage->down.first[stage->rows_out] + tap);
    const f32x4 weight = f32x4_splat(weights[tap]);
    if (tap == 0)
      for (int x = 0; x < count; x++) column_sums[x] = row[x] * weight;
    else
      for (int x = 0; x < count; x++) column_sums[x] += row[x] * weight;
  }
  const int taps = stage->across.taps;
  weights = stage->across.weights;
  for (int x = 0; x < stage->width; x++, weights += taps) {
    const f32x4 *inputs = column_sums + stage->across.first[x];
    f32x4 sum = inputs[0] * weights[0];
    for (int tap = 1; tap < taps; tap++) sum += inputs[tap] * weights[tap];
    out[x] = sum;
  }
}

static bool can_emit(const Stage *stage) {
  if (stage->rows_out == stage->height) return false;
  const int first = stage->halves ? 2 * stage->rows_out : stage->down.first[stage->rows_out];
  return first + stage->down.taps <= stage->rows_in;
}

// Where a stage's next row goes: into the following stage, if there is one.
static f32x4 *claim_output(Cascade *cascade, int index) {
  if (index + 1 == cascade->count) return scratch_row(&cascade->stages[index], 1);
  Stage *next = &cascade->stages[index + 1];
  return input_row(next, next->rows_in++);
}

static uint8_t *claim_texels(const Cascade *cascade, Stage *stage) {
  return stage->texels + (size_t)stage->rows_out++ * stage->width * cascade->texel_bytes;
}

// Emits every row that stages from `top` on have the inputs for, deepest first.
static void drain(Cascade *cascade, int top) {
  for (int index = top; index >= top;) {
    if (index == cascade->count || !can_emit(&cascade->stages[index])) {
      index--;
      continue;
    }
    Stage *stage = &cascade->stages[index];
    f32x4 *row = claim_output(cascade, index++);
    (stage->halves ? halve : convolve)(stage, row);
    row_encode(cascade->format, row, claim_texels(cascade, stage), stage->width);
  }
}

// The stages write to consecutive levels of `to`, ending with its last.
static void run(Cascade *cascade, const Texture *from, Texture *to) {
  Stage *first = &cascade->stages[0];
  const size_t row_bytes = (size_t)from->shape.width * cascade->texel_bytes;
  for (int slice = 0; slice < from->shape.depth; slice++) {
    for (int i = 0; i < cascade->count; i++) {
      Stage *stage = &cascade->stages[i];
      stage->rows_in = stage->rows_out = 0;
      stage->texels = texture_texels(to, to->shape.levels - cascade->count + i, slice);
    }
    const uint8_t *texels = texture_texels(from, 0, slice);
    if (first->halves && !cascade->format.floats) {
      for (int y = 0; y < first->height; y++, texels += 2 * row_bytes) {
        row_halve_bytes(cascade->format, texels, claim_output(cascade, 0),
                        claim_texels(cascade, first), first->width);
        drain(cascade, 1);
      }
    } else {
      for (int y = 0; y < from->shape.height; y++, texels += row_bytes) {
        row_decode(cascade->format, texels, input_row(first, first->rows_in++), first->from_width);
        drain(cascade, 0);
      }
    }
  }
}

// Shrinks `from` to each level of `to` in turn, from `first_level` on.
static bool resample(const Texture *from, Texture *to, int first_level, MipOptions options) {
  Cascade cascade = {.format = row_format(from, options),
                     .texel_bytes = texture_texel_bytes(&from->shape)};
  int size[2] = {from->shape.width, from->shape.height};
  bool ready = true;
  for (int level = first_level; ready && level < to->shape.levels; level++) {
    const int next[2] = {mip_side(to->shape.width, level), mip_side(to->shape.height, level)};
    ready = add_stage(&cascade, options.kernel, size, next);
    size[0] = next[0];
    size[1] = next[1];
  }
  if (ready && cascade.count) run(&cascade, from, to);
  cascade_release(&cascade);
  return ready;
}

// Blends the slices of `flat`, whose level is already shrunk across and down, into the volume's.
static bool merge_slices(Texture *volume, const Texture *flat, int level, RowFormat format) {
  const int count = mip_side(flat->shape.width, level) * mip_side(flat->shape.height, level);
  const int depth = texture_level_depth(&volume->shape, level);
  AxisWeights through;
  f32x4 *sum = malloc(2 * (size_t)count * sizeof(f32x4));
  const bool ready = axis_weights_create(&through, KERNEL_BOX, flat->shape.depth, depth) && sum;
  for (int z = 0; ready && z < depth; z++) {
    f32x4 *slice = sum + count;
    for (int i = 0; i < count; i++) sum[i] = f32x4_splat(0);
    for (int tap = 0; tap < through.taps; tap++) {
      row_decode(format, texture_texels(flat, level, through.first[z] + tap), slice, count);
      for (int i = 0; i < count; i++) sum[i] += slice[i] * through.weights[z * through.taps + tap];
    }
    row_encode(format, sum, texture_texels(volume, level, z), count);
  }
  axis_weights_release(&through);
  free(sum);
  return ready;
}

static bool build_volume(Texture *volume, MipOptions options, Error *error) {
  TextureShape shape = volume->shape;
  shape.kind = TEXTURE_ARRAY;
  Texture *flat = texture_create(shape, error);
  options.kernel = KERNEL_BOX;
  // A volume deeper than it is wide has more levels than its slices do.
  bool built =
      flat && texture_set_levels(&flat, shape.levels, error) && resample(volume, flat, 1, options);
  for (int level = 1; built && level < shape.levels; level++)
    built = merge_slices(volume, flat, level, row_format(volume, options));
  free(flat);
  return built;
}

bool mips_build(Texture **texture, MipOptions options, Error *error) {
  if (!texture_set_levels(texture, texture_full_levels(&(*texture)->shape), error)) return false;
  if ((*texture)->shape.kind == TEXTURE_3D ? build_volume(*texture, options, error)
                                           : resample(*texture, *texture, 1, options))
    return true;
  texture_set_levels(texture, 1, error);
  return FAIL(error, ERROR_MEMORY, "out of memory while building mip levels");
}

Texture *texture_resize(const Texture *texture, int width, int height, MipOptions options,
                        Error *error) {
  TextureShape shape = texture->shape;
  shape.width = width;
  shape.height = height;
  shape.levels = 1;
  Texture *resized = texture_create(shape, error);
  if (!resized) return NULL;
  resized->bottom_first = texture->bottom_first;
  resized->premultiplied = texture->premultiplied;
  if (resample(texture, resized, 0, options)) return resized;
  free(resized);
  error_set(error, ERROR_MEMORY, "out of memory while resizing");
  return NULL;
}
