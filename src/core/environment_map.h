// Three ways to keep a colour for every direction: Greene's cube (1986), Williams's mirrored ball
// (1983), and Blinn and Newell's latitude and longitude (1976). Directions are the world's, with z
// up. shaders/lib/environment.glsl has the same functions.
#pragma once

#include "core/vector.h"

typedef enum { ENVIRONMENT_CUBE, ENVIRONMENT_SPHERE, ENVIRONMENT_LAT_LONG } EnvironmentLayout;

// GL's faces are upright and unmirrored from inside only for axes that are left-handed with y up.
// Swapping y and z gives both, and is its own inverse.
vec3s cube_axes(vec3s direction);

// These take a unit vector. The ball is seen from -y, and +y is in the middle of the panorama.
vec2s mirror_ball_st(vec3s direction);
vec2s lat_long_st(vec3s direction);

// What a sampler of the layout is given for a unit vector.
vec3s environment_coordinates(EnvironmentLayout layout, vec3s direction);
// The unit vector that a place in the map holds. Outside the ball it is that of the rim.
vec3s environment_direction(EnvironmentLayout layout, int face, vec2s st);
