// GL sampler objects, so that two sides can read one texture in different ways.
#pragma once

#include "core/sampler.h"

void gpu_sampler_bind(int unit, const Sampler *sampler);
void gpu_samplers_release(void);
