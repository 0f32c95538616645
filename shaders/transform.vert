// The texture matrix moves the coordinates, as the other matrices move the position.
layout(location = 0) in vec3 a_position;
layout(location = 2) in vec2 a_st;

uniform mat4 u_view_projection;
uniform mat3 u_texture_matrix;
uniform int u_divide;
const int AT_EACH_VERTEX = 1;

out vec3 v_stq;

void main() {
  gl_Position = u_view_projection * vec4(a_position, 1.0);
  v_stq = u_texture_matrix * vec3(a_st, 1.0);
  if (u_divide == AT_EACH_VERTEX) v_stq /= max(abs(v_stq.z), 1e-6); // Too early.
}
