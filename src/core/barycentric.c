#include "core/barycentric.h"

vec3s barycentric_weights(vec3s point, vec3s a, vec3s b, vec3s c) {
  const vec3s to_b = glms_vec3_sub(b, a);
  const vec3s to_c = glms_vec3_sub(c, a);
  const vec3s to_point = glms_vec3_sub(point, a);
  const vec3s normal = glms_vec3_cross(to_b, to_c);
  const float whole = glms_vec3_norm2(normal);
  const float of_b = glms_vec3_dot(glms_vec3_cross(to_point, to_c), normal) / whole;
  const float of_c = glms_vec3_dot(glms_vec3_cross(to_b, to_point), normal) / whole;
  return v3(1 - of_b - of_c, of_b, of_c);
}

vec3s barycentric_correct(vec3s on_screen, vec3s w) {
  const vec3s divided = glms_vec3_div(on_screen, w);
  return glms_vec3_divs(divided, divided.x + divided.y + divided.z);
}

vec2s barycentric_mix(vec3s weights, vec2s a, vec2s b, vec2s c) {
  return glms_vec2_muladds(c, weights.z,
                           glms_vec2_muladds(b, weights.y, glms_vec2_scale(a, weights.x)));
}

// Twice the signed area of the triangle that the other three corners make.
static float area_without(const vec2s corners[4], int left_out) {
  const vec2s first = corners[(left_out + 1) % 4];
  return glms_vec2_cross(glms_vec2_sub(corners[(left_out + 2) % 4], first),
                         glms_vec2_sub(corners[(left_out + 3) % 4], first));
}

// Weighted by those areas, with alternating signs, any linear function's four values cancel. For
// (sq, tq, q) to cancel under the positions' areas, q must be the ratio of the two sets of areas.
bool projective_quad_q(const vec2s positions[4], const vec2s st[4], float q[4]) {
  const float first = area_without(st, 0) / area_without(positions, 0);
  bool positive = true;
  for (int i = 0; i < 4; i++) {
    q[i] = area_without(st, i) / area_without(positions, i) / first;
    positive &= q[i] > 1e-4f && q[i] < 1e4f;
  }
  for (int i = 0; !positive && i < 4; i++) q[i] = 1;
  return positive;
}
