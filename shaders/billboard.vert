// All four corners of a card arrive at its foot. Here they spread along `right` and `up`.
layout(location = 0) in vec3 a_position;
layout(location = 2) in vec2 a_st;
layout(location = 4) in vec4 a_extra; // Height, angle, tint.

uniform mat4 u_model, u_view, u_view_projection;
uniform int u_facing;
uniform float u_turn, u_aspect;

out vec3 v_position;
out vec2 v_st;
out float v_tint;

void main() {
  const int UPRIGHT = 0, SCREEN = 1;
  mat3 camera_axes = transpose(mat3(u_view));
  float angle = a_extra.y + u_turn;
  vec3 right = u_facing <= SCREEN ? camera_axes[0] : vec3(cos(angle), sin(angle), 0.0);
  vec3 up = u_facing == SCREEN ? camera_axes[1] : vec3(0.0, 0.0, 1.0);
  vec3 foot = (u_model * vec4(a_position, 1.0)).xyz;
  v_position = foot + a_extra.x * ((a_st.x - 0.5) * u_aspect * right + a_st.y * up);
  v_st = a_st;
  v_tint = a_extra.z;
  gl_Position = u_view_projection * vec4(v_position, 1.0);
}
