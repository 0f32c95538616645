// Every BC format stores a line through colour space and a step along it for each texel. This finds
// the line: it starts on the texels' principal axis, then alternates between picking the nearest
// steps and solving for the endpoints by least squares.
#pragma once

#include "formats/codecs/bc_quad.h"

typedef enum { P_BITS_NONE, P_BITS_SHARED, P_BITS_APART, P_BITS_SET } PBits;

typedef struct {
  const QuadChannel *channels;
  int channel_count;    // 1, 3 or 4.
  const i32x4 *members; // A mask for each texel, or nullptr to fit all 16.
  int steps;            // From one endpoint to the other: one less than the colours.
  // Endpoints are bytes cut to this many bits, P-bit included. With no bits they are whole numbers
  // up to `top`.
  int bits[4];
  float top;
  PBits p_bits;
  int refits;
  bool careful; // Keep the best refit, not the last.
  bool as_bc7;  // Measure errors with BC7's own weights and rounding.
} LineProblem;

typedef struct {
  i32x4 codes[2][4]; // As stored, with any P-bit as bit 0.
  f32x4 values[2][4];
} LineEnds;

typedef struct {
  LineEnds ends;
  i32x4 indices[16]; // Steps from the first endpoint. Zero for a texel that is no member.
  f32x4 error;       // The sum of squares.
} LineFit;

void line_fit(const LineProblem *problem, LineFit *fit);
// Gives the indices and error for the values already in `fit`. For three channels and no members.
void line_fit_indices(const LineProblem *problem, LineFit *fit);
// The texels' coordinates about their mean, along their two main axes. For 3 or 4 channels.
void project_on_main_axes(const QuadChannel *channels, int channel_count, QuadChannel plane[2]);
