// The weights that shrink one axis of a picture.
#pragma once

#include "core/error.h"

typedef enum { KERNEL_BOX, KERNEL_KAISER, KERNEL_LANCZOS } Kernel;

// Output i is the sum over k < taps of weights[i * taps + k] * input[first[i] + k].
typedef struct {
  int from, to, taps;
  int *first;
  float *weights;
} AxisWeights;

// The kernel's height at x, in output texels from its centre.
double kernel_at(Kernel kernel, double x);

// The box weighs each input by the area that it shares with the output, so an odd size loses no
// row. The wider kernels are mirrored at the edges. False if memory runs out.
bool axis_weights_create(AxisWeights *axis, Kernel kernel, int from, int to);
void axis_weights_release(AxisWeights *axis);
