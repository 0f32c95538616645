#include "core/noise.h"

#include <stb/stb_perlin.h>

float noise_at(vec3s point, int period, int seed) {
  return stb_perlin_noise3_seed(point.x, point.y, point.z, period, period, period, seed);
}

float noise_fbm(vec3s point, int period, int octaves, int seed) {
  float sum = 0;
  for (int octave = 0; octave < octaves; octave++) {
    const float frequency = (float)(1 << octave);
    const int repeat = min_int(period << octave, 256);
    sum += noise_at(glms_vec3_scale(point, frequency), repeat, seed + octave) / frequency;
  }
  return sum;
}
