// The sphere's parametric coordinates. shaders/lib/sphere_map.glsl has the same two functions.
#pragma once

#include "core/vector.h"

// s = (atan2(y, x) + π) / 2π and t = acos(z / R) / π, so t runs down from the north pole.
// On the axis, where any s would do, it is 0.5.
vec2s sphere_st(vec3s position);
// The point of the unit sphere.
vec3s sphere_position(vec2s st);
