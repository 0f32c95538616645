// Lays each triangle out at its texture coordinates, so that drawing the mesh fills its map.
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_st;
layout(location = 3) in vec4 a_tangent;

out vec3 v_normal;
out vec2 v_st;
out vec4 v_tangent;

void main() {
  v_normal = a_normal;
  v_tangent = a_tangent;
  v_st = a_st;
  gl_Position = vec4(2.0 * a_st - 1.0, 0.0, 1.0);
}
