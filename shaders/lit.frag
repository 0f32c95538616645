// A texture under a light.
#include "lib/phong.glsl"

uniform sampler2D picture;

in vec3 v_position, v_normal;
in vec2 v_st;
out vec4 color;

void main() {
  vec4 material = lookup(picture, v_st);
  color = vec4(phong(material.rgb, v_normal, v_position), 1.0);
}
