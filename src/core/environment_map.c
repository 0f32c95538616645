#include "core/environment_map.h"

#include "core/cube_map.h"
#include "core/sphere_map.h"

vec3s cube_axes(vec3s direction) { return v3(direction.x, direction.z, direction.y); }

// The panorama is seen from inside the sphere, so its longitude runs the other way from a globe's.
static vec3s from_inside(vec3s direction) { return v3(direction.y, direction.x, -direction.z); }

vec2s mirror_ball_st(vec3s direction) {
  const vec3s halfway = glms_vec3_add(direction, v3(0, -1, 0));
  const float length = glms_vec3_norm(halfway);
  if (length < 1e-6f) return v2(1, 0.5f);
  return v2(0.5f + 0.5f * halfway.x / length, 0.5f + 0.5f * halfway.z / length);
}

vec2s lat_long_st(vec3s direction) { return sphere_st(from_inside(direction)); }

vec3s environment_coordinates(EnvironmentLayout layout, vec3s direction) {
  if (layout == ENVIRONMENT_CUBE) return cube_axes(direction);
  const vec2s st =
      layout == ENVIRONMENT_SPHERE ? mirror_ball_st(direction) : lat_long_st(direction);
  return v3(st.x, st.y, 0);
}

vec3s environment_direction(EnvironmentLayout layout, int face, vec2s st) {
  if (layout == ENVIRONMENT_CUBE) return glms_vec3_normalize(cube_axes(cube_direction(face, st)));
  if (layout == ENVIRONMENT_LAT_LONG) return from_inside(sphere_position(st));
  const vec2s across = v2(2 * st.x - 1, 2 * st.y - 1);
  const float facing = sqrtf(fmaxf(1 - glms_vec2_norm2(across), 0));
  return v3(2 * facing * across.x, 1 - 2 * facing * facing, 2 * facing * across.y);
}
