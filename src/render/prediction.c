#include "render/prediction.h"

static const float TOLERANCE = 2;
// Rasterisers keep at least 16 fractional bits of a coordinate, and 6 of λ.
static const float COORDINATE_SLACK = 0x1p-16f;
static const float LOD_SLACK = 0x1p-6f;

static float gap_between(vec4s predicted, vec4s measured) {
  float gap = 0;
  for (int i = 0; i < 4; i++)
    gap = fmaxf(gap, fabsf(predicted.raw[i] - measured.raw[i]) / fmaxf(fabsf(measured.raw[i]), 1));
  return 255 * gap;
}

// `choice` counts in base 3: none, up or down for each coordinate and for λ.
static Lookup nudged(Lookup lookup, int choice) {
  static const float signs[] = {0, 1, -1};
  for (int axis = 0; axis < 3; axis++, choice /= 3)
    lookup.at.raw[axis] +=
        signs[choice % 3] * fmaxf(COORDINATE_SLACK, fabsf(lookup.at.raw[axis]) * 0x1p-22f);
  lookup.lod += signs[choice] * LOD_SLACK;
  return lookup;
}

static bool has_hard_edges(const Sampler *sampler) {
  return sampler->min != FILTER_LINEAR_MIPMAP_LINEAR || sampler->mag != FILTER_LINEAR;
}

Prediction predict(const ProbedLookup *probed, Trace *trace) {
  static Trace working;
  if (!trace) trace = &working;
  const Texture *texture = probed->texture;
  const Sampler *sampler = &probed->sampler;
  Prediction prediction = {.color = v4(0, 0, 0, 1)};
  Lookup lookup = probed->lookup;
  if (texture) {
    prediction.color = sampler_sample(texture, sampler, lookup, trace);
    prediction.formula_lod = trace->lambda;
    if (trace->method == METHOD_SPECIFIED && probed->has_gpu_lod) {
      lookup.has_lod = true;
      lookup.lod = probed->gpu_lod;
      prediction.color = sampler_sample(texture, sampler, lookup, trace);
    }
  } else {
    *trace = (Trace){.incomplete = true};
  }
  prediction.gap = gap_between(prediction.color, probed->measured);
  const bool may_nudge = texture && trace->method == METHOD_SPECIFIED && has_hard_edges(sampler);
  for (int choice = 1; may_nudge && prediction.gap > TOLERANCE && choice < 81; choice++) {
    const Lookup near = nudged(lookup, choice);
    const float gap =
        gap_between(sampler_sample(texture, sampler, near, nullptr), probed->measured);
    if (gap > TOLERANCE) continue;
    prediction.color = sampler_sample(texture, sampler, near, trace);
    prediction.gap = gap;
    prediction.on_edge = true;
  }
  prediction.agrees = prediction.gap <= TOLERANCE;
  return prediction;
}
