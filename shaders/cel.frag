// Cel shading: the coordinate is not a place on the surface, but how squarely it faces the light.
#include "lib/tangent_space.glsl"

uniform sampler2D albedo, normals, ramp;
uniform vec2 u_tiling;
uniform vec3 u_light_direction;

in vec3 v_normal;
in vec2 v_st;
in vec4 v_tangent;
out vec4 color;

void main() {
  vec2 st = v_st * u_tiling;
  mat3 frame = facing_the_eye(tangent_frame(v_normal, v_tangent));
  float facing = dot(frame * decode_normal(lookup(normals, st).rgb, 1.0), u_light_direction);
  watch("n·l", facing);
  vec3 light = lookup_lod(ramp, vec2(0.5 + 0.5 * facing, 0.5), 0.0).rgb;
  color = vec4(lookup(albedo, st).rgb * light, 1.0);
}
