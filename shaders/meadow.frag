// Grass, with the same picture read again much larger to hide its repeats.
#include "lib/haze.glsl"

uniform sampler2D grass;

in vec3 v_position;
out vec4 color;

void main() {
  vec3 near = lookup(grass, 0.45 * v_position.xy).rgb, far = lookup(grass, 0.023 * v_position.yx).rgb;
  color = vec4(mix(HAZE, mix(near, far, 0.35), clearness(v_position)), 1.0);
}
