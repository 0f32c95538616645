#include "lib/stored_numbers.glsl"

uniform sampler2D picture;

in vec2 v_st;
out vec4 color;

void main() {
  // Whatever the format, a sampler2D gives four floats. Absent channels are 0, and alpha is 1.
  vec4 numbers = lookup(picture, v_st);
  color = shown(numbers, v_st, textureSize(picture, 0));
}
