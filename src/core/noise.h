// Perlin's gradient noise, through stb_perlin.
#pragma once

#include "core/vector.h"

// About -1...1. It repeats after `period` on each axis: a power of two, up to 256.
float noise_at(vec3s point, int period, int seed);
// Octaves of doubling frequency and halving amplitude. It repeats like its first octave.
float noise_fbm(vec3s point, int period, int octaves, int seed);
