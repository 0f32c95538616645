// Moves each vertex along its normal, by the height that it reads.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_st;
layout(location = 3) in vec4 a_tangent;

uniform sampler2D heights;
uniform float u_amplitude, u_midlevel; // The midlevel is the height that stays where it is.
uniform float u_level;                 // A vertex has no derivatives, so it must name a mip level.
uniform float u_towards_eye;           // Keeps the wireframe in front of its own triangles.
uniform vec2 u_tiling;
uniform vec3 u_eye;
uniform mat4 u_model, u_view_projection;
uniform mat3 u_normal_matrix;

out vec3 v_position, v_normal;
out vec2 v_st;
out vec4 v_tangent;

void main() {
  v_st = a_st * u_tiling;
  float height = lookup_lod(heights, v_st, u_level).r;
  vec3 moved = a_position + u_amplitude * (height - u_midlevel) * a_normal;
  v_position = (u_model * vec4(moved, 1.0)).xyz;
  v_normal = u_normal_matrix * a_normal;
  v_tangent = vec4(mat3(u_model) * a_tangent.xyz, a_tangent.w);
  gl_Position = u_view_projection * vec4(mix(v_position, u_eye, u_towards_eye), 1.0);
}
