// The vertex shader that most lessons share. Each output is interpolated across the triangle.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_st;
layout(location = 3) in vec4 a_tangent;
layout(location = 4) in vec4 a_extra;

uniform mat4 u_model, u_view_projection;
uniform mat3 u_normal_matrix;

out vec3 v_object, v_position, v_normal;
out vec2 v_st;
out vec4 v_tangent, v_extra;

void main() {
  v_object = a_position;
  v_position = (u_model * vec4(a_position, 1.0)).xyz;
  v_normal = u_normal_matrix * a_normal;
  v_tangent = vec4(mat3(u_model) * a_tangent.xyz, a_tangent.w);
  v_st = a_st;
  v_extra = a_extra;
  gl_Position = u_view_projection * vec4(v_position, 1.0);
}
