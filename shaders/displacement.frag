// Moving a vertex does not turn its normal, so the lighting still needs a new one.
#include "lib/material.glsl"
#include "lib/tangent_space.glsl"

uniform sampler2D albedo, normals, occlusion;
uniform int u_shading;
uniform float u_strength;
uniform bool u_marks_inside; // So that a crack in a closed shape shows.

in vec3 v_position, v_normal;
in vec2 v_st;
in vec4 v_tangent;
out vec4 color;

void main() {
  const int NORMAL_MAP = 0, TRIANGLES = 1;
  mat3 frame = facing_the_eye(tangent_frame(v_normal, v_tangent));
  vec3 normal = frame[2];
  if (u_shading == NORMAL_MAP) normal = frame * decode_normal(lookup(normals, v_st).rgb, u_strength);
  if (u_shading == TRIANGLES) normal = normalize(cross(dFdx(v_position), dFdy(v_position)));
  watch("position", v_position);
  Material material = Material(lookup(albedo, v_st).rgb, 0.08, 40.0, lookup(occlusion, v_st).r);
  color = vec4(shade(material, normal, v_position, 1.0), 1.0);
  if (u_marks_inside && !gl_FrontFacing) color = vec4(1.0, 0.02, 0.02, 1.0);
}
