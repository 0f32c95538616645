#include "lib/stored_numbers.glsl"

uniform usampler2D picture;

in vec2 v_st;
out vec4 color;

void main() {
  // A usampler2D gives the whole numbers themselves, so the shader must scale them.
  vec4 numbers = vec4(lookup(picture, v_st)) / 255.0;
  color = shown(numbers, v_st, textureSize(picture, 0));
}
