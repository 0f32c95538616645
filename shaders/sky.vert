// Covers the screen behind everything else, and gives each pixel the direction it looks in.
layout(location = 0) in vec3 a_position;

uniform mat4 u_view, u_projection;

out vec3 v_direction;

void main() {
  vec4 near = inverse(u_projection) * vec4(a_position.xy, -1.0, 1.0);
  v_direction = transpose(mat3(u_view)) * (near.xyz / near.w);
  gl_Position = vec4(a_position.xy, 1.0, 1.0);
}
