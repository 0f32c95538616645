// A clear sky, palest at the horizon.
#include "lib/haze.glsl"

in vec3 v_direction;
out vec4 color;

void main() {
  float height = max(normalize(v_direction).z, 0.0);
  color = vec4(mix(vec3(0.13, 0.36, 0.85), HAZE, exp(-4.5 * height)), 1.0);
}
