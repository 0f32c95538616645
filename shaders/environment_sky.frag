// The skybox: the same map, read along the ray from the eye.
#include "lib/environment.glsl"

in vec3 v_direction;
out vec4 color;

void main() {
  vec3 direction = normalize(v_direction);
  watch("direction", direction);
  color = vec4(tone_map(u_tone, environment(direction)), 1.0);
}
