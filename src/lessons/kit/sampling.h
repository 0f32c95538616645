// The sampler's parameters, which many lessons share.
#pragma once

#include "lessons/scene.h"

extern const Param filter_params[];     // filter, min, mag
extern const Param anisotropy_params[]; // anisotropy
extern const Param wrap_params[];       // wrap_s, wrap_t
extern const Choice wrap_choices[];
extern const Choice filter_rivals[];

// Trilinear and repeating, changed by whichever of those groups the lesson has, and by `wrap_r`.
// The border is orange.
Sampler sampler_of(const Scene *scene);

// "LINEAR_MIPMAP_LINEAR" and "CLAMP_TO_EDGE".
const char *filter_name(Filter filter);
const char *wrap_name(Wrap wrap);
