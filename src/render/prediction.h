// Works a probed lookup again on the CPU.
#pragma once

#include "render/probe.h"

typedef struct {
  vec4s color;
  float formula_lod; // λ from the derivatives, after bias and clamps.
  float gap;         // From what the GPU returned: the worst channel, in 255ths of its size.
  bool agrees;       // Within 2/255.
  bool on_edge;      // It took the other of two neighbours that rounding makes equally right.
} Prediction;

// The trace, which may be nullptr, is the working of the prediction. That uses the GPU's own λ
// where it could be measured, since GL lets λ be approximate.
Prediction predict(const ProbedLookup *probed, Trace *trace);
