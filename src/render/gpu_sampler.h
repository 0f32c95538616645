// GL sampler objects, so that two sides can read one texture in different ways.
#pragma once

#include "core/sampler.h"
#include "render/gl.h"

enum { SAMPLER_SETTING_COUNT = 8 };

typedef struct {
  float values[SAMPLER_SETTING_COUNT];
} SamplerSettings;

extern const GLenum SAMPLER_SETTING_NAMES[SAMPLER_SETTING_COUNT];
extern const float SAMPLER_DEFAULTS[SAMPLER_SETTING_COUNT];

SamplerSettings gpu_sampler_settings(const Sampler *sampler);
void gpu_sampler_bind(int unit, const Sampler *sampler);
void gpu_samplers_release();
