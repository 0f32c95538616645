#include "core/random.h"
#include "render/executor.h"
#include "render/truth_target.h"

#include <stdlib.h>

enum { QUARTERS = 4, BLOCK = 16, MOST_AT_ONCE = 32 };

static Target quarters[QUARTERS], spare, sample, moved_sample;
static Text aimed_at;
static int sample_count;
static GLsync fence;
static int batch = 1;
static bool kept_waiting;

void truth_aim(const char *picture) {
  if (same_text(text_string(&aimed_at), picture)) return;
  text_clear(&aimed_at);
  text_add(&aimed_at, picture);
  sample_count = 0;
  batch = 1;
}

int truth_sample_count() { return sample_count; }

// Sobol's first two dimensions, scrambled per quarter, so that every prefix is evenly spread.
static vec2s sample_offset(int number) {
  const unsigned quarter = (unsigned)number % QUARTERS;
  unsigned x = random_hash(2 * quarter + 1) & 63;
  unsigned y = random_hash(2 * quarter + 2) & 63;
  for (unsigned index = (unsigned)number / QUARTERS, bit = 32, direction = 32; index;
       index >>= 1, bit >>= 1, direction ^= direction >> 1) {
    x ^= index & 1 ? bit : 0;
    y ^= index & 1 ? direction : 0;
  }
  return v2(((float)(x + 64 * (quarter & 1)) + 0.5f) / 128 - 0.5f,
            ((float)(y + 64 * (quarter >> 1)) + 0.5f) / 128 - 0.5f);
}

static bool sum_into(Target *target, TargetFormat format, GpuTexture *const *textures,
                     vec4s weights, Error *error) {
  const TargetShape shape = {
      .width = sample.shape.width, .height = sample.shape.height, .format = format};
  if (!target_ensure(target, shape, error)) return false;
  target_begin(target, 0, false);
  const Uniform uniforms[] = {uniform_vec4("u_weights", weights), {}};
  const DrawSetting setting = {nullptr, shape.width, shape.height, .extras = uniforms};
  return draw_fullscreen("weighted_sum.frag", textures, setting, error);
}

static bool add_sample(Frame *frame, Error *error) {
  frame->offset = sample_offset(sample_count);
  if (!executor_draw_into(frame, &sample, error)) return false;
  Target *quarter = &quarters[sample_count % QUARTERS];
  const int earlier = sample_count / QUARTERS;
  const float share = 1 / (float)(earlier + 1);
  GpuTexture *const textures[] = {earlier ? &quarter->texture : nullptr, &sample.texture, nullptr,
                                  nullptr};
  if (!sum_into(&spare, TARGET_FLOAT, textures, v4(1 - share, share, 0, 0), error)) return false;
  const Target mean = spare;
  spare = *quarter;
  *quarter = mean;
  sample_count++;
  return true;
}

// Doubles the batch while the GPU finishes each by the next call, and halves it otherwise.
static int paced_batch() {
  if (!fence || !sample_count) return batch;
  GLint status = GL_SIGNALED;
  glGetSynciv(fence, GL_SYNC_STATUS, 1, nullptr, &status);
  const bool was_waiting = kept_waiting;
  kept_waiting = status != GL_SIGNALED;
  if (kept_waiting) return 0;
  batch = clamp_int(was_waiting ? batch / 2 : 2 * batch, 2, MOST_AT_ONCE);
  return batch;
}

bool truth_advance(Frame *frame, bool paced, Error *error) {
  const int end = min_int(paced ? sample_count + paced_batch() : TRUTH_SAMPLES, TRUTH_SAMPLES);
  if (sample_count == end) return true;
  while (sample_count < end)
    if (!add_sample(frame, error)) return false;
  if (fence) glDeleteSync(fence);
  fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
  glFlush();
  return true;
}

bool truth_draw_into(Target *target, Error *error) {
  GpuTexture *textures[QUARTERS] = {};
  vec4s weights = {};
  for (int i = 0; i < min_int(sample_count, QUARTERS); i++) {
    textures[i] = &quarters[i].texture;
    weights.raw[i] = 1 / (float)min_int(sample_count, QUARTERS);
  }
  return sum_into(target, TARGET_SRGB, textures, weights, error);
}

static bool add_up(Target *sums, Score *score, Error *error) {
  const Texture *blocks = gpu_texture_texels(&sums->texture, error);
  if (!blocks) return false;
  double totals[4] = {};
  const float *numbers = texture_texels(blocks, 0, 0);
  for (int i = 0; i < 4 * sums->shape.width * sums->shape.height; i++) totals[i % 4] += numbers[i];
  *score = (Score){sqrt(totals[0] / totals[1]), sqrt(totals[2] / fmax(totals[3], 1))};
  return true;
}

bool truth_score(Frame *frame, Score *score, Error *error) {
  frame->offset = v2(0.5f, 0.5f);
  const bool moved = executor_draw_into(frame, &moved_sample, error);
  frame->offset = v2(0, 0);
  const TargetShape shape = {.width = (frame->width + BLOCK - 1) / BLOCK,
                             .height = (frame->height + BLOCK - 1) / BLOCK,
                             .format = TARGET_FLOAT};
  Target sums = {};
  if (!moved || !executor_draw_into(frame, &sample, error) || !target_ensure(&sums, shape, error))
    return false;
  target_begin(&sums, 0, false);
  GpuTexture *const textures[] = {&quarters[0].texture, &quarters[1].texture,
                                  &quarters[2].texture, &quarters[3].texture,
                                  &sample.texture,      &moved_sample.texture};
  const DrawSetting setting = {nullptr, shape.width, shape.height};
  const bool scored =
      draw_fullscreen("error_sums.frag", textures, setting, error) && add_up(&sums, score, error);
  target_release(&sums);
  return scored;
}

double score_psnr(Score score) { return -20 * log10(fmax(score.rmse, 1e-6)); }

void truth_release() {
  for (int i = 0; i < QUARTERS; i++) target_release(&quarters[i]);
  target_release(&spare);
  target_release(&sample);
  target_release(&moved_sample);
  text_release(&aimed_at);
  if (fence) glDeleteSync(fence);
  fence = nullptr;
  sample_count = 0;
}
