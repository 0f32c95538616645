// Peak signal-to-noise ratio: how closely one picture's stored values match another's.
#pragma once

#include <stddef.h>

typedef struct {
  const void *original, *decoded; // RGBA texels.
  size_t texel_count;
  int channels; // How many of R, G, B and A count.
  bool floats;  // Otherwise bytes, which count as 0 to 1.
} TexelComparison;

// The mean over texels and channels, of which it skips any that is not finite in the original.
// Zero if none is left.
double mean_squared_error(TexelComparison comparison);
// In decibels. `peak` is the span of the values: 1, or 2 for -1 to 1. Infinite for no error.
double psnr_decibels(double squared_error, double peak);
