// Reads a tangent-space normal map, rightly or with the usual mistakes.
#include "lib/tangent_space.glsl"

uniform sampler2D normals;
uniform float u_strength;
uniform int u_green, u_handedness;

vec4 chosen_tangent(vec4 tangent) {
  const int IGNORED = 1;
  return u_handedness == IGNORED ? vec4(tangent.xyz, 1.0) : tangent;
}

vec3 read_normal(vec2 st, out vec3 texel) {
  const int DOWN = 1;
  texel = lookup(normals, st).rgb;
  vec3 n = decode_normal(texel, u_strength);
  if (u_green == DOWN) n.y = -n.y;
  return n;
}
