// One mesh drawn two ways: at its positions, or flat at its texture coordinates.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_st;
layout(location = 4) in vec4 a_extra; // A vertex colour, or the second coordinate set.

uniform mat4 u_view_projection;
uniform bool u_unwrapped, u_has_colors;
uniform int u_sash;

out vec3 v_position, v_normal, v_color;
out vec2 v_st, v_sash_st;

void main() {
  const int SECOND_SET = 1;
  v_position = a_position;
  v_normal = a_normal;
  v_color = u_has_colors ? a_extra.rgb : vec3(1.0);
  v_st = a_st;
  v_sash_st = u_sash == SECOND_SET ? a_extra.st : a_st;
  // Where islands overlap, the front of the model lies on top.
  vec3 flattened = vec3(v_sash_st, -a_position.y);
  gl_Position = u_view_projection * vec4(u_unwrapped ? flattened : a_position, 1.0);
}
