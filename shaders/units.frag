// Two textures on one surface. Each sampler uniform holds the number of a unit.
#include "lib/phong.glsl"

uniform sampler2D wall;
uniform sampler2D badge;

in vec3 v_position, v_normal;
in vec2 v_st;
out vec4 color;

void main() {
  vec3 outside = lookup(wall, v_st).rgb;
  vec3 inside = lookup(badge, v_st).rgb;
  float radius = distance(v_st, vec2(0.5));
  vec3 material = mix(inside, outside, step(0.41, radius));
  if (abs(radius - 0.41) < 0.01) material = vec3(1.0); // A white rim.
  color = vec4(phong(material, v_normal, v_position), 1.0);
}
