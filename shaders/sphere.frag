#include "lib/phong.glsl"
#include "lib/sphere_map.glsl"

uniform sampler2D picture;
uniform int u_coordinates, u_seam;
uniform bool u_lighting;

in vec3 v_object, v_position, v_normal;
in vec2 v_st;
out vec4 color;

void main() {
  const int PER_FRAGMENT = 0, CURED = 0;
  // The position before the model matrix, so that the picture moves with the sphere.
  watch("position", v_object);
  vec2 st = u_coordinates == PER_FRAGMENT ? sphere_st(v_object) : v_st;

  vec4 k_m;
  if (u_coordinates == PER_FRAGMENT && u_seam == CURED) {
    // At the seam s jumps by a whole turn, which is no distance at all. Take that out.
    vec2 dx = dFdx(st), dy = dFdy(st);
    dx.s -= round(dx.s);
    dy.s -= round(dy.s);
    k_m = lookup_grad(picture, st, dx, dy);
  } else {
    k_m = lookup(picture, st);
  }
  color = vec4(u_lighting ? phong(k_m.rgb, v_normal, v_position) : k_m.rgb, 1.0);
}
