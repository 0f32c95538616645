// Stretches the square onto four corners. Alpha edges need a margin, so they get a box instead.
layout(location = 0) in vec2 a_position;

uniform mat4 u_view_projection;
uniform vec2 u_corners[4];
uniform float u_margin;

out vec2 v_point;

void main() {
  vec2 low = min(min(u_corners[0], u_corners[1]), min(u_corners[2], u_corners[3])) - u_margin;
  vec2 high = max(max(u_corners[0], u_corners[1]), max(u_corners[2], u_corners[3])) + u_margin;
  int corner = a_position.y < 0.0 ? int(a_position.x > 0.0) : 3 - int(a_position.x > 0.0);
  v_point = u_margin > 0.0 ? mix(low, high, 0.5 + 0.5 * a_position) : u_corners[corner];
  gl_Position = u_view_projection * vec4(v_point, 0.0, 1.0);
}
