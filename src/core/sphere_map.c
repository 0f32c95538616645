#include "core/sphere_map.h"

vec2s sphere_st(vec3s position) {
  // The same angle as acos(z / R), without its loss of precision at the poles.
  const float from_axis = hypotf(position.x, position.y);
  const float theta = atan2f(from_axis, position.z);
  const float phi = from_axis > 0 ? atan2f(position.y, position.x) : 0;
  return v2((phi + GLM_PIf) / (2 * GLM_PIf), theta / GLM_PIf);
}

vec3s sphere_position(vec2s st) {
  const float phi = (2 * st.x - 1) * GLM_PIf;
  const float theta = st.y * GLM_PIf;
  const float ring = fmaxf(sinf(theta), 0);
  return v3(ring * cosf(phi), ring * sinf(phi), cosf(theta));
}
