// Interpolation across a triangle, as in OpenGL ES 3.0 §3.6.1.
#pragma once

#include "core/vector.h"

// The shares of a, b and c that make the point, or its projection on their plane. They sum to 1,
// and one is negative outside the triangle. NaN for a triangle with no area.
vec3s barycentric_weights(vec3s point, vec3s a, vec3s b, vec3s c);
// Turns weights measured on the screen into weights on the surface. `w` is each corner's clip w.
vec3s barycentric_correct(vec3s on_screen, vec3s w);
vec2s barycentric_mix(vec3s weights, vec2s a, vec2s b, vec2s c);

// The q of each corner, the first being 1, that makes (sq, tq, q) linear across a whole flat quad.
// False, with every q 1, if that would take q through zero: when only one of the quads is convex.
bool projective_quad_q(const vec2s positions[4], const vec2s st[4], float q[4]);
