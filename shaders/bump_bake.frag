// Turns a tangent-space normal map into an object-space one for this mesh.
#include "lib/normal_map.glsl"

uniform vec2 u_tiling;

in vec3 v_normal;
in vec2 v_st;
in vec4 v_tangent;
out vec4 color;

void main() {
  vec3 texel;
  vec3 n = tangent_frame(v_normal, chosen_tangent(v_tangent)) * read_normal(v_st * u_tiling, texel);
  color = vec4(0.5 * n + 0.5, 1.0);
}
