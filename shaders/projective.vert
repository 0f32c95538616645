// The projector is a second camera. Its matrix gives each vertex homogeneous coordinates (s, t, r, q).
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;

uniform mat4 u_model, u_view_projection, u_texture_matrix;
uniform mat3 u_normal_matrix;

out vec3 v_position, v_normal;
out vec4 v_strq;
out vec2 v_divided_early;

void main() {
  vec4 position = u_model * vec4(a_position, 1.0);
  v_position = position.xyz;
  v_normal = u_normal_matrix * a_normal;
  v_strq = u_texture_matrix * position;
  // The wrong way: s / q is not linear across a triangle, so it cannot be interpolated.
  v_divided_early = v_strq.st / (v_strq.q == 0.0 ? 1e-6 : v_strq.q);
  gl_Position = u_view_projection * position;
}
