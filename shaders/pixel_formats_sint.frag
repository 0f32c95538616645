#include "lib/stored_numbers.glsl"

uniform isampler2D picture;

in vec2 v_st;
out vec4 color;

void main() {
  // An isampler2D gives the whole numbers themselves, so the shader must scale them.
  vec4 numbers = vec4(lookup(picture, v_st)) / 127.0;
  color = shown(numbers, v_st, textureSize(picture, 0));
}
