// Texture coordinates are a vertex attribute, just as the position is.
layout(location = 0) in vec3 a_position;
layout(location = 2) in vec2 a_st;
layout(location = 4) in float a_q; // 1, unless the quad is being mended.

uniform mat4 u_view_projection;
uniform int u_interpolation;
const int AFFINE = 1;

out vec3 v_stq;

void main() {
  gl_Position = u_view_projection * vec4(a_position, 1.0);
  v_stq = vec3(a_st, 1.0) * a_q;
  // The rasteriser divides every output by w. Multiplying by w first undoes its correction.
  if (u_interpolation == AFFINE) v_stq *= gl_Position.w;
}
