#include "core/psnr.h"

#include <math.h>
#include <stdint.h>

static double value_at(const void *texels, size_t index, bool floats) {
  return floats ? (double)((const float *)texels)[index] : (double)((const uint8_t *)texels)[index];
}

double mean_squared_error(TexelComparison comparison) {
  double sum = 0;
  size_t count = 0;
  for (size_t texel = 0; texel < 4 * comparison.texel_count; texel += 4)
    for (size_t i = texel; i < texel + (size_t)comparison.channels; i++) {
      const double original = value_at(comparison.original, i, comparison.floats);
      if (!isfinite(original)) continue;
      const double difference = original - value_at(comparison.decoded, i, comparison.floats);
      sum += difference * difference;
      count++;
    }
  return count ? sum / (double)count / (comparison.floats ? 1 : 255 * 255) : 0;
}

double psnr_decibels(double squared_error, double peak) {
  return squared_error == 0 ? INFINITY : 10 * log10(peak * peak / squared_error);
}
