// From a stored colour to the screen in three steps: decode, light, encode.
#include "lib/display.glsl"

uniform sampler2D picture;
uniform vec3 u_light_direction;
uniform bool u_lighting;

in vec3 v_normal;
in vec2 v_st;
out vec4 color;

void main() {
  // 1. The sampler decodes, if the texture's format is SRGB8_ALPHA8 and not RGBA8.
  vec3 sampled = lookup(picture, v_st).rgb;
  watch("sampled", sampled);

  // 2. Lambert's law is about amounts of light, so it holds only for linear numbers.
  const float AMBIENT = 0.02;
  float facing = max(dot(normalize(v_normal), u_light_direction), 0.0);
  float light = u_lighting ? mix(AMBIENT, 1.0, facing) : 1.0;
  watch("light", light);
  watch("lit", sampled * light);

  // 3. Encode for the screen.
  color = displayed(sampled * light);
}
