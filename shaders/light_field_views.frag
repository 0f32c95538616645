// The stored views side by side, as their cameras stand.
uniform sampler2DArray views;
uniform int u_grid;

in vec2 v_st;
out vec4 color;

void main() {
  vec2 tiles = v_st * float(u_grid), camera = min(floor(tiles), float(u_grid - 1));
  vec3 at = vec3(tiles - camera, camera.y * float(u_grid) + camera.x);
  vec4 view = lookup_grad(views, at, dFdx(tiles), dFdy(tiles));
  bool in_gap = any(lessThan(at.st, 1.5 * fwidth(tiles)));
  color = in_gap ? vec4(0.0, 0.0, 0.0, 1.0) : view;
}
