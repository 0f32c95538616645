// The footprint of the elliptical weighted average: Greene and Heckbert (1986), with the unit
// reconstruction filter of Heckbert's thesis (1989). shaders/lib/software.glsl mirrors it.
#pragma once

#include "core/vector.h"

enum { EWA_MAX_RATIO = 16, EWA_MAX_REACH = 40 };

// A symmetric matrix in texels squared. Its eigenvalues are the squares of the semi-axes.
typedef struct {
  float ss, st, tt;
} Ellipse;

// From one pixel's two steps, in texels. One thinner than EWA_MAX_RATIO is widened, which bounds
// the number of texels read.
Ellipse ewa_ellipse(vec2s dx, vec2s dy);
float ellipse_minor(Ellipse ellipse);
// Scaled to a level's texels, and grown so that it always holds a texel centre.
Ellipse ellipse_at_level(Ellipse ellipse, vec2s shrink);
// A Gaussian that reaches zero at the rim.
float ewa_weight(Ellipse ellipse, vec2s offset);
