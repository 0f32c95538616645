#include "lib/tint.glsl"

uniform sampler2D picture;

in vec2 v_st;
out vec4 color;

void main() {
  // Pixels are shaded in 2×2 quads. The GPU subtracts the neighbours' v_st to find ρ, and reads
  // the levels on either side of λ = log2(ρ) + bias.
  color = lookup(picture, v_st);
  color = tinted(color, v_st, textureSize(picture, 0));
}
