#include "core/kernel.h"

#include "core/vector.h"

#include <stdlib.h>
#include <string.h>

enum { WINDOW_RADIUS = 3, KAISER_ALPHA = 4 };

static double sinc(double x) { return x == 0 ? 1 : sin(GLM_PI * x) / (GLM_PI * x); }

// The modified Bessel function I0, by its power series.
static double bessel_i0(double x) {
  double sum = 1;
  double term = 1;
  for (int k = 1; k < 16; k++) {
    term *= x * x / (4.0 * k * k);
    sum += term;
  }
  return sum;
}

double kernel_at(Kernel kernel, double x) {
  if (kernel == KERNEL_BOX) return fabs(x) <= 0.5;
  const double across = x / WINDOW_RADIUS;
  if (fabs(across) >= 1) return 0;
  if (kernel == KERNEL_LANCZOS) return sinc(x) * sinc(across);
  return sinc(x) * bessel_i0(KAISER_ALPHA * sqrt(1 - across * across)) / bessel_i0(KAISER_ALPHA);
}

static int mirrored(int index, int size) {
  const int folded = (index % (2 * size) + 2 * size) % (2 * size);
  return folded < size ? folded : 2 * size - 1 - folded;
}

typedef struct {
  int low, high;
} Span;

static Span inputs_of(Kernel kernel, int output, int from, int to) {
  if (kernel == KERNEL_BOX) return (Span){output * from / to, ((output + 1) * from - 1) / to};
  const double centre = (output + 0.5) * from / to - 0.5;
  const double reach = WINDOW_RADIUS * (double)max_int(from, to) / to;
  return (Span){(int)floor(centre - reach) + 1, (int)ceil(centre + reach) - 1};
}

static double weight_of(Kernel kernel, int input, int output, int from, int to) {
  if (kernel == KERNEL_BOX)
    return min_int((input + 1) * to, (output + 1) * from) - max_int(input * to, output * from);
  const double ratio = (double)from / to;
  return kernel_at(kernel, (input + 0.5 - (output + 0.5) * ratio) / fmax(ratio, 1));
}

bool axis_weights_create(AxisWeights *axis, Kernel kernel, int from, int to) {
  if (from == to) kernel = KERNEL_BOX;
  int taps = 1;
  // At a whole ratio, every output has as many inputs as the first.
  for (int output = 0; output < (from % to ? to : 1); output++) {
    const Span span = inputs_of(kernel, output, from, to);
    taps = max_int(taps, min_int(span.high - span.low + 1, from));
  }
  *axis = (AxisWeights){.from = from, .to = to, .taps = taps};
  axis->first = calloc((unsigned)to, sizeof(int));
  axis->weights = calloc((unsigned)to, (unsigned)taps * sizeof(float));
  if (!axis->first || !axis->weights) return false;

  for (int output = 0; output < to; output++) {
    const Span span = inputs_of(kernel, output, from, to);
    float *weights = axis->weights + (size_t)output * (size_t)taps;
    axis->first[output] = clamp_int(span.low, 0, from - taps);
    // At a whole ratio, all outputs clear of the edges have the same weights.
    if (from % to == 0 && span.low >= from / to && span.high < from) {
      memcpy(weights, weights - taps, (size_t)taps * sizeof(float));
      continue;
    }
    double total = 0;
    for (int input = span.low; input <= span.high; input++) {
      const double weight = weight_of(kernel, input, output, from, to);
      weights[mirrored(input, from) - axis->first[output]] += (float)weight;
      total += weight;
    }
    for (int tap = 0; tap < taps; tap++) weights[tap] = (float)(weights[tap] / total);
  }
  return true;
}

void axis_weights_release(AxisWeights *axis) {
  free(axis->first);
  free(axis->weights);
}
