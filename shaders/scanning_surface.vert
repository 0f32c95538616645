// Bends the unit square into a quarter cylinder of radius 1.
layout(location = 2) in vec2 a_st;

uniform mat4 u_model, u_view_projection;

out vec2 v_uv;

void main() {
  v_uv = a_st * vec2(PI / 2.0, 1.0);
  gl_Position = u_view_projection * u_model * vec4(cos(v_uv.x), sin(v_uv.x), v_uv.y, 1.0);
}
