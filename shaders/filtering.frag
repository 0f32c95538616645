#include "lib/tint.glsl"

uniform sampler2D picture;

in vec2 v_st;
out vec4 color;

void main() {
  // The shader is the same for every filter: filtering is the sampler's work.
  color = lookup(picture, v_st);
  color = tinted(color, v_st, textureSize(picture, 0));
}
