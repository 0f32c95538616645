// All levels are built in one sweep down the picture. Each finished row goes straight on to the
// next level while it is still in cache, so the extra memory is a few rows a level.
#include "core/mips.h"

#include "core/convolve.h"
#include "core/linear_rows.h"

#include <stdlib.h>
#include <string.h>

// Turns rows of one size into rows of another.
typedef struct {
  int width, height;
  bool halves; // Plain 2×2 means.
  AxisWeights across, down;
  RowRing inputs; // Unless it halves, already at the new width, so that they stay in cache.
  f32x4 *wide_input, *last_output; // One row each, in the ring's allocation.
  int rows_in, rows_out;
  uint8_t *texels;
} Stage;

typedef struct {
  RowFormat input, output;
  size_t output_texel_bytes;
  Stage stages[TEXTURE_MAX_LEVELS];
  int count;
} Cascade;

static bool add_stage(Cascade *cascade, Kernel kernel, const int from[2], const int to[2]) {
  Stage *stage = &cascade->stages[cascade->count++];
  *stage = (Stage){.width = to[0], .height = to[1]};
  stage->halves = kernel == KERNEL_BOX && from[0] == 2 * to[0] && from[1] == 2 * to[1];
  stage->down.taps = 2;
  if (!stage->halves && (!axis_weights_create(&stage->across, kernel, from[0], to[0]) ||
                         !axis_weights_create(&stage->down, kernel, from[1], to[1])))
    return false;
  const int width = stage->halves ? from[0] : to[0];
  const size_t stride = (size_t)padded_width(width);
  const size_t size = ((stage->down.taps + 1) * stride + padded_width(from[0])) * sizeof(f32x4);
  f32x4 *texels = aligned_alloc(sizeof(f32x4), size);
  if (!texels) return false;
  stage->inputs =
      (RowRing){.texels = memset(texels, 0, size), .width = width, .rows = stage->down.taps};
  stage->last_output = texels + stage->down.taps * stride;
  stage->wide_input = stage->last_output + stride;
  return true;
}

static void cascade_release(Cascade *cascade) {
  for (int i = 0; i < cascade->count; i++) {
    axis_weights_release(&cascade->stages[i].across);
    axis_weights_release(&cascade->stages[i].down);
    free(cascade->stages[i].inputs.texels);
  }
}

static void halve(const Stage *stage, f32x4 *out) {
  const f32x4 *upper = ring_row(stage->inputs, 0);
  const f32x4 *lower = ring_row(stage->inputs, 1);
  for (const f32x4 *end = out + stage->width; out < end; out++, upper += 2, lower += 2)
    *out = (upper[0] + upper[1] + (lower[0] + lower[1])) * 0.25f;
}

// Where to write a stage's next row, before calling take_input.
static f32x4 *next_input(const Stage *stage) {
  return stage->halves ? ring_row(stage->inputs, stage->rows_in) : stage->wide_input;
}

static void take_input(Stage *stage) {
  if (!stage->halves)
    convolve_across(&stage->across, stage->wide_input, ring_row(stage->inputs, stage->rows_in));
  stage->rows_in++;
}

static bool can_emit(const Stage *stage) {
  if (stage->rows_out == stage->height) return false;
  const int first = stage->halves ? 2 * stage->rows_out : stage->down.first[stage->rows_out];
  return first + stage->down.taps <= stage->rows_in;
}

// Where a stage's next row goes: into the following stage, if there is one.
static f32x4 *next_output(const Cascade *cascade, int index) {
  const Stage *stage = &cascade->stages[index];
  return index + 1 == cascade->count ? stage->last_output : next_input(stage + 1);
}

// Stores the row that was written there, and hands it on.
static void give_output(Cascade *cascade, int index) {
  Stage *stage = &cascade->stages[index];
  const size_t before = (size_t)stage->rows_out++ * stage->width * cascade->output_texel_bytes;
  row_encode(cascade->output, next_output(cascade, index), stage->texels + before, stage->width);
  if (index + 1 < cascade->count) take_input(stage + 1);
}

// Emits every row that stages from `top` on have the inputs for, deepest first.
static void drain(Cascade *cascade, int top) {
  for (int index = top; index >= top;) {
    if (index == cascade->count || !can_emit(&cascade->stages[index])) {
      index--;
      continue;
    }
    const Stage *stage = &cascade->stages[index];
    f32x4 *row = next_output(cascade, index);
    if (stage->halves)
      halve(stage, row);
    else
      convolve_down(&stage->down, stage->rows_out, stage->inputs, row);
    give_output(cascade, index++);
  }
}

// The stages write to consecutive levels of `to`, ending with its last.
static void run(Cascade *cascade, const Texture *from, Texture *to) {
  Stage *first = &cascade->stages[0];
  const size_t row_bytes = (size_t)from->shape.width * texture_texel_bytes(&from->shape);
  for (int slice = 0; slice < from->shape.depth; slice++) {
    for (int i = 0; i < cascade->count; i++) {
      Stage *stage = &cascade->stages[i];
      stage->rows_in = stage->rows_out = 0;
      stage->texels = texture_texels(to, to->shape.levels - cascade->count + i, slice);
    }
    const uint8_t *texels = texture_texels(from, 0, slice);
    if (first->halves && !cascade->input.floats) {
      for (int y = 0; y < first->height; y++, texels += 2 * row_bytes) {
        row_decode_halved(cascade->input, texels, next_output(cascade, 0), first->width);
        give_output(cascade, 0);
        drain(cascade, 1);
      }
    } else {
      for (int y = 0; y < from->shape.height; y++, texels += row_bytes) {
        row_decode(cascade->input, texels, next_input(first), from->shape.width);
        take_input(first);
        drain(cascade, 0);
      }
    }
  }
}

// Shrinks `from` to each level of `to` in turn, from `first_level` on.
static bool resample(const Texture *from, Texture *to, int first_level, MipOptions options) {
  Cascade cascade = {.input = row_format(from, options),
                     .output = row_format(to, options),
                     .output_texel_bytes = texture_texel_bytes(&to->shape)};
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

// Fills a level of the volume from level - 1 of `flat`, which is already shrunk across and down.
static bool merge_slices(Texture *volume, const Texture *flat, int level, RowFormat format) {
  const int count = mip_side(volume->shape.width, level) * mip_side(volume->shape.height, level);
  const int depth = texture_level_depth(&volume->shape, level);
  AxisWeights through;
  f32x4 *sum = malloc((size_t)count * sizeof(f32x4));
  const bool ready = axis_weights_create(&through, KERNEL_BOX, flat->shape.depth, depth) && sum;
  for (int z = 0; ready && z < depth; z++) {
    for (int i = 0; i < count; i++) sum[i] = f32x4_splat(0);
    for (int tap = 0; tap < through.taps; tap++) {
      const f32x4 *slice = texture_texels(flat, level - 1, through.first[z] + tap);
      for (int i = 0; i < count; i++) sum[i] += slice[i] * through.weights[z * through.taps + tap];
    }
    row_encode(format, sum, texture_texels(volume, level, z), count);
  }
  axis_weights_release(&through);
  free(sum);
  return ready;
}

static bool build_volume(Texture *volume, MipOptions options, Error *error) {
  const TextureShape shape = volume->shape;
  if (shape.levels == 1) return true;
  // Premultiplied floats, so that nothing is rounded twice.
  Texture *flat = texture_create((TextureShape){.kind = TEXTURE_ARRAY,
                                                .width = mip_side(shape.width, 1),
                                                .height = mip_side(shape.height, 1),
                                                .depth = shape.depth,
                                                .floats = true},
                                 error);
  if (flat) flat->premultiplied = true;
  options.kernel = KERNEL_BOX;
  // A volume deeper than it is wide has more levels than its slices do.
  bool built = flat && texture_set_levels(&flat, shape.levels - 1, error) &&
               resample(volume, flat, 0, options);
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
  if (!resized) return nullptr;
  resized->bottom_first = texture->bottom_first;
  resized->premultiplied = texture->premultiplied;
  if (resample(texture, resized, 0, options)) return resized;
  free(resized);
  error_set(error, ERROR_MEMORY, "out of memory while resizing");
  return nullptr;
}
