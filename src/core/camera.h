// The world is right-handed, with z up.
#pragma once

#include "core/vector.h"

typedef struct {
  mat4s view, projection;
  vec3s eye;
} Camera;

typedef struct {
  float yaw, pitch; // Degrees. At yaw 0 the eye is towards -y.
  float distance;
} Orbit;

// In fractions of the picture, from its top left.
typedef struct {
  float x, y, width, height;
} Rect;

// The unit vector from the origin towards the eye.
vec3s orbit_direction(float yaw, float pitch);
// 40° across the picture's shorter side, with no far plane.
Camera camera_orbit(Orbit orbit, float aspect);
// `field` is the vertical angle in degrees.
Camera camera_looking(vec3s eye, vec3s target, vec3s up, float field, float aspect);
// Looks down on the x-y plane, with ±half_size at the picture's edges.
Camera camera_flat(vec2s half_size);
// Squeezes the camera's whole picture into part of the screen.
Camera camera_inset(Camera camera, Rect rect);

// Where a point appears, in fractions from the top left. z is its depth: negative behind the eye.
vec3s camera_project(const Camera *camera, vec3s point);

typedef struct {
  vec3s origin, direction;
} Ray;

// The ray through a place given in fractions from the top left. Its direction is a unit vector.
Ray camera_ray(const Camera *camera, vec2s place);
