// Questions on filtering and mip chains. The answers are read from the CPU sampler's trace.
#include "app/exercises/exercise.h"
#include "core/sampler.h"

#include <stdlib.h>
#include <string.h>

static Trace trace;

// All black. nullptr if memory runs out.
static Texture *blank_texture(TextureShape shape, Error *error) {
  Texture *texture = texture_create(shape, error);
  if (!texture) return nullptr;
  const size_t texels = texture_texels_before(&texture->shape, texture->shape.levels);
  memset(texture->data, 0, texels * texture_texel_bytes(&shape));
  return texture;
}

typedef struct {
  vec2s size, st;
  vec4s colors[4]; // Lower left, lower right, upper left, upper right; and so are the weights.
  vec2s corner;
  vec4s weights, result;
} Bilinear;

// A first lookup finds the four texels, and a second reads them once they have their colours.
static bool filter_bilinear(Bilinear *sample, Error *error) {
  const TextureShape shape = {
      .width = (int)sample->size.x, .height = (int)sample->size.y, .floats = true};
  Texture *texture = blank_texture(shape, error);
  if (!texture) return false;
  const Sampler sampler = {.min = FILTER_LINEAR, .mag = FILTER_LINEAR};
  const Lookup lookup = {v3(sample->st.x, sample->st.y, 0)};
  sampler_sample(texture, &sampler, lookup, &trace);
  TexelAt corner = trace.taps[0].at;
  for (const Tap *tap = trace.taps; tap < trace.taps + trace.tap_count; tap++)
    corner = (TexelAt){min_int(corner.x, tap->at.x), min_int(corner.y, tap->at.y)};
  for (const Tap *tap = trace.taps; tap < trace.taps + trace.tap_count; tap++) {
    const int place = (tap->at.x > corner.x) + 2 * (tap->at.y > corner.y);
    sample->weights.raw[place] = tap->weight;
    texture_set(texture, tap->at, sample->colors[place]);
  }
  sample->corner = v2((float)corner.x, (float)corner.y);
  sample->result = sampler_sample(texture, &sampler, lookup, nullptr);
  free(texture);
  return true;
}

static void ask_bilinear(Question *question, const Bilinear *sample) {
  const vec2s scaled = glms_vec2_mul(sample->st, sample->size);
  const vec2s shifted = glms_vec2_subs(scaled, 0.5f);
  const vec2s share = glms_vec2_sub(shifted, sample->corner);
  const vec4s weights = sample->weights;
  vec4s mean = {};
  for (int i = 0; i < 4; i++) mean = glms_vec4_muladds(sample->colors[i], 0.25f, mean);
  question_ask(
      question,
      (Step){"The place in texels, from the centre of texel 0, 0",
             {"u", "v"},
             two(shifted),
             .slips = {{two(scaled), "Texel centres are at i + 0.5, so take away a half."},
                       {two(glms_vec2_adds(scaled, 0.5f)), "Take the half away; do not add it."},
                       {two(glms_vec2_sub(scaled, sample->st)),
                        "Multiply by the size, not the size less one, and take away a half."}}},
      "%g × %g − 0.5 and %g × %g − 0.5", sample->st.x, sample->size.x, sample->st.y,
      sample->size.y);
  question_ask(question,
               (Step){"The lower left texel",
                      {"i", "j"},
                      two(sample->corner),
                      .whole = true,
                      .slips = {{two(v2(roundf(shifted.x), roundf(shifted.y))),
                                 "That is the nearest texel. Round u and v down."}}},
               "⌊%.2f⌋ and ⌊%.2f⌋", shifted.x, shifted.y);
  question_ask(
      question,
      (Step){"The weights",
             {"i, j", "i+1, j", "i, j+1", "i+1, j+1"},
             weights,
             .slips = {{v4(weights.w, weights.z, weights.y, weights.x),
                        "Those are back to front: the nearer a texel is, the more it weighs."},
                       {v4(weights.x, weights.z, weights.y, weights.w),
                        "The middle two are swapped: u decides between i and i + 1."}}},
      "The fractions are %.2f and %.2f, so %.2f × %.2f, %.2f × %.2f, %.2f × %.2f and %.2f × %.2f",
      share.x, share.y, 1 - share.x, 1 - share.y, share.x, 1 - share.y, 1 - share.x, share.y,
      share.x, share.y);
  question_ask(question,
               (Step){"The colour",
                      {"R", "G", "B"},
                      sample->result,
                      .tolerance = 0.003f,
                      .slips = {{mean, "That is the plain average. Use the weights."}}},
               "Red is %.4f × %g + %.4f × %g + %.4f × %g + %.4f × %g, and likewise green and blue",
               weights.x, sample->colors[0].x, weights.y, sample->colors[1].x, weights.z,
               sample->colors[2].x, weights.w, sample->colors[3].x);
}

bool pose_bilinear(Setter *setter) {
  static const char *const places[] = {"Texel i, j", "Texel i+1, j", "Texel i, j+1",
                                       "Texel i+1, j+1"};
  Question *question = setter->question;
  Bilinear sample = {};
  for (int axis = 0; axis < 2; axis++) {
    sample.size.raw[axis] = (float)(4 << draw_between(setter, 0, 2));
    // No whole hundredth falls on a texel's centre at these sizes, so all four texels count.
    sample.st.raw[axis] = (float)draw_between(setter, 15, 85) / 100;
  }
  question->task = "A texture is read with LINEAR. Find the four texels round the point, their "
                   "weights and the result. The colours are in linear light.";
  question_give(question, "Size", "%g × %g texels", sample.size.x, sample.size.y);
  question_give(question, "s, t", "%g, %g", sample.st.x, sample.st.y);
  for (int i = 0; i < 4; i++) {
    const vec4s color = sample.colors[i] = draw_color(setter);
    question_give(question, places[i], "%g, %g, %g", color.x, color.y, color.z);
  }
  if (!filter_bilinear(&sample, setter->error)) return false;
  ask_bilinear(question, &sample);
  return true;
}

// Minified, and far enough from a whole λ that rounding cannot change the levels.
static bool is_between_levels(int64_t rho_squared_millionths) {
  for (int64_t power = 1000000; power < rho_squared_millionths; power *= 4)
    if (10 * rho_squared_millionths > 11 * power && 10 * rho_squared_millionths < 36 * power)
      return true;
  return false;
}

static Lookup draw_derivatives(Setter *setter, const TextureShape *shape) {
  for (;;) {
    const int reach = 8 << draw_between(setter, 0, 3);
    vec3s steps[2] = {};
    int64_t squares[2] = {};
    for (int i = 0; i < 4; i++) {
      const int thousandths = draw_signed(setter, 1, reach);
      const int64_t length = (int64_t)thousandths * (i % 2 ? shape->height : shape->width);
      steps[i / 2].raw[i % 2] = (float)thousandths / 1000;
      squares[i / 2] += length * length;
    }
    if (is_between_levels(squares[squares[1] > squares[0]]))
      return (Lookup){v3(0.5f, 0.5f, 0), steps[0], steps[1]};
  }
}

static void ask_lod(Question *question, Lookup lookup, vec2s size) {
  const vec4s given = v4(lookup.dx.x, lookup.dx.y, lookup.dy.x, lookup.dy.y);
  const vec4s steps = v4(trace.dx.x, trace.dx.y, trace.dy.x, trace.dy.y);
  const vec2s lengths = v2(glms_vec3_norm(trace.dx), glms_vec3_norm(trace.dy));
  const vec2s levels = v2((float)trace.levels[0], (float)trace.levels[1]);
  const float rho = trace.rho;
  question_ask(
      question,
      (Step){
          "The derivatives in texels",
          {"∂u/∂x", "∂v/∂x", "∂u/∂y", "∂v/∂y"},
          steps,
          .slips = {{given, "Multiply by the texture's size."},
                    {glms_vec4_mul(given, v4(size.x, size.x, size.y, size.y)),
                     "The width goes with s and the height with t, whether the step is in x or y."},
                    {v4(fabsf(steps.x), fabsf(steps.y), fabsf(steps.z), fabsf(steps.w)),
                     "Keep the signs for now."}}},
      "Each ∂s times %g, and each ∂t times %g", size.x, size.y);
  question_ask(
      question,
      (Step){"The length of each step",
             {"In x", "In y"},
             two(lengths),
             .slips = {{two(glms_vec2_mul(lengths, lengths)),
                        "Those are the squares. Take their roots."},
                       {two(v2(hypotf(steps.x, steps.z), hypotf(steps.y, steps.w))),
                        "The step in x is (∂u/∂x, ∂v/∂x). You paired the two ∂u."},
                       {two(v2(fabsf(steps.x) + fabsf(steps.y), fabsf(steps.z) + fabsf(steps.w))),
                        "A length is the root of the sum of squares."}}},
      "√(%.3f² + %.3f²) and √(%.3f² + %.3f²)", fabsf(steps.x), fabsf(steps.y), fabsf(steps.z),
      fabsf(steps.w));
  question_ask(
      question,
      (Step){"ρ", .values = one(rho),
             .slips = {{one(fminf(lengths.x, lengths.y)),
                        "ρ is the longer step. The shorter would alias."},
                       {one((lengths.x + lengths.y) / 2), "ρ is the longer step, not the mean."}}},
      "The greater of %.3f and %.3f", lengths.x, lengths.y);
  question_ask(question,
               (Step){"λ", .values = one(trace.lambda),
                      .slips = {{one(logf(rho)), "That is the natural logarithm. Use base 2."},
                                {one(log10f(rho)), "That is the logarithm to base 10. Use base 2."},
                                {one(2 * trace.lambda), "That is log₂ of ρ². Halve it."},
                                {one(levels.x), "Keep λ's fraction: it blends the two levels."}}},
               "log₂ %.3f", rho);
  question_ask(question,
               (Step){"The two levels",
                      {"Finer", "Coarser"},
                      two(levels),
                      .whole = true,
                      .slips = {{two(v2(levels.y, levels.x)), "Level 0 is the finest."}}},
               "⌊λ⌋ and ⌊λ⌋ + 1");
  question_ask(
      question,
      (Step){"The coarser level's weight", .values = one(trace.upper_weight),
             .slips = {{one(1 - trace.upper_weight), "That is the finer level's weight."}}},
      "λ − ⌊λ⌋ = %.3f − %g", trace.lambda, levels.x);
}

bool pose_lod(Setter *setter) {
  Question *question = setter->question;
  TextureShape shape = {};
  shape.width = 128 << draw_between(setter, 0, 2);
  shape.height = 128 << draw_between(setter, 0, 2);
  shape.levels = mip_level_count(shape.width, shape.height, 1);
  const Lookup lookup = draw_derivatives(setter, &shape);
  Texture *texture = blank_texture(shape, setter->error);
  if (!texture) return false;
  sampler_sample(texture, &SAMPLER_TRILINEAR, lookup, &trace);
  free(texture);

  question->task = "From one pixel to the next, s and t change as below. Find λ, and the levels "
                   "that LINEAR_MIPMAP_LINEAR blends. There is no bias or anisotropic filtering.";
  question_give(question, "Size", "%d × %d texels", shape.width, shape.height);
  question_give(question, "∂s/∂x, ∂t/∂x", "%g, %g", lookup.dx.x, lookup.dx.y);
  question_give(question, "∂s/∂y, ∂t/∂y", "%g, %g", lookup.dy.x, lookup.dy.y);
  ask_lod(question, lookup, v2((float)shape.width, (float)shape.height));
  return true;
}

static void ask_chain_texels(Question *question, const TextureShape *shape, float texels) {
  const float base = (float)(shape->width * shape->height);
  Text sum = {};
  for (int level = 0; level < shape->levels; level++)
    text_format(&sum, "%s%d×%d", level ? " + " : "", mip_side(shape->width, level),
                mip_side(shape->height, level));
  const char *const estimate = "A third more is only an estimate. Add the levels up.";
  question_ask(question,
               (Step){"Texels in the whole chain", .values = one(texels), .whole = true,
                      .slips = {{one(floorf(base * 4 / 3)), estimate},
                                {one(ceilf(base * 4 / 3)), estimate},
                                {one(texels - base), "Count level 0 too."},
                                {one(texels - 1), "The chain ends with a 1×1 level."}}},
               "%s", text_string(&sum));
  text_release(&sum);
}

bool pose_mip_memory(Setter *setter) {
  static const struct {
    const char *name;
    int bytes;
  } formats[] = {{"RG8", 2}, {"RGBA8", 4}, {"RGBA16F", 8}, {"RGBA32F", 16}};
  Question *question = setter->question;
  TextureShape shape = {.depth = 1};
  shape.width = 10 * draw_between(setter, 7, 60);
  shape.height = 4 * draw_between(setter, 5, 60);
  shape.levels = mip_level_count(shape.width, shape.height, 1);
  const int format = draw_between(setter, 0, COUNT_OF(formats) - 1);
  const int level = draw_between(setter, 3, 5);
  const int longest = max_int(shape.width, shape.height);
  const float levels = (float)shape.levels;
  const float texels = (float)texture_texels_before(&shape, shape.levels);
  const float bytes = texels * (float)formats[format].bytes;
  const vec2s exact = v2(ldexpf((float)shape.width, -level), ldexpf((float)shape.height, -level));

  question->task = "A texture has a complete mip chain. Count its levels, find the size of level "
                   "n, and add up its memory, with no padding.";
  question_give(question, "Level 0", "%d × %d texels", shape.width, shape.height);
  question_give(question, "Format", "%s", formats[format].name);
  question_give(question, "n", "%d", level);
  question_ask(
      question,
      (Step){
          "The number of levels", .values = one(levels), .whole = true,
          .slips =
              {{one(levels - 1),
                "That is the last level's number. Count level 0 too, and go by the longer side."},
               {one(levels + 1), "Round the logarithm down before adding 1."},
               {one((float)mip_level_count(min_int(shape.width, shape.height), 1, 1)),
                "The chain goes on until the longer side is 1."}}},
      "⌊log₂ %d⌋ + 1", longest);
  question_ask(
      question,
      (Step){"The size of level n",
             {"Width", "Height"},
             two(v2((float)mip_side(shape.width, level), (float)mip_side(shape.height, level))),
             .whole = true,
             .slips = {{two(v2(floorf(exact.x), floorf(exact.y))), "No side is ever less than 1."},
                       {two(v2(ceilf(exact.x), ceilf(exact.y))),
                        "Odd sides round down when they are halved."},
                       {two(v2(floorf(2 * exact.x), floorf(2 * exact.y))),
                        "Levels count from 0, so halve n times."}}},
      "max(1, ⌊%d / %d⌋) and max(1, ⌊%d / %d⌋)", shape.width, 1 << level, shape.height, 1 << level);
  ask_chain_texels(question, &shape, texels);
  question_ask(
      question,
      (Step){
          "Bytes in the whole chain", .values = one(bytes), .whole = true,
          .slips =
              {{one(8 * bytes), "Those are bits."},
               {one(4 * texels),
                "Only some formats take 4 bytes. The number in the name is each channel's bits."}}},
      "%.0f texels × %d bytes", texels, formats[format].bytes);
  return true;
}
