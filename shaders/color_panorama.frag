// The same shader draws the HDR panorama and its 8-bit copy.
#include "lib/tone.glsl"

uniform sampler2D picture;
uniform float u_exposure;
uniform int u_tone;

in vec2 v_st;
out vec4 color;

void main() {
  vec3 sampled = lookup(picture, v_st).rgb;
  vec3 exposed = sampled * exp2(u_exposure); // Each stop doubles the light.
  watch("sampled", sampled);
  watch("exposed", exposed);
  color = vec4(tone_map(u_tone, exposed), 1.0);
}
