// The flat map, which goes the other way: from s,t to a point of the sphere.
#include "lib/sphere_map.glsl"

uniform sampler2D picture;

in vec2 v_st;
out vec4 color;

void main() {
  vec2 st = vec2(v_st.s, 1.0 - v_st.t); // t runs down from the north pole.
  watch("position", sphere_position(st));
  color = vec4(lookup(picture, st).rgb, 1.0);
}
