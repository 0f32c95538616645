// Cube faces, from table 3.21 of OpenGL ES 3.0. Faces run +X, -X, +Y, -Y, +Z, -Z.
#pragma once

#include "core/vector.h"

int cube_face(vec3s direction);
// (sc, tc, |ma|) for a direction in the frame of a face.
vec3s cube_to_face(int face, vec3s direction);
vec2s cube_face_st(int face, vec3s direction);
// Not normalised.
vec3s cube_direction(int face, vec2s st);
const char *cube_face_name(int face);
