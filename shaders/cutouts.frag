// The alpha test: a fragment is either kept whole or thrown away.
#include "lib/haze.glsl"

uniform sampler2D picture;
uniform int u_edges;
uniform float u_threshold;

in vec3 v_position;
in vec2 v_st;
in float v_tint;
out vec4 color;

void main() {
  const int TEST = 0, BLEND = 2, IGNORE = 3;
  vec4 texel = lookup(picture, v_st);
  watch("alpha", texel.a);
  if (u_edges == TEST && texel.a < u_threshold) discard;

  // The texels are premultiplied, so divide to get the leaf's own colour.
  vec3 leaf = texel.rgb / max(texel.a, 1e-4) * vec3(1.0 + 0.6 * v_tint, 1.0, 1.0 - 0.3 * v_tint);
  color = vec4(mix(HAZE, leaf, clearness(v_position)), 1.0);
  if (u_edges == BLEND) color *= texel.a;
  else if (u_edges != TEST && u_edges != IGNORE) color.a = texel.a; // The share of samples to cover.
}
