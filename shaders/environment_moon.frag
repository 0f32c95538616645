// A painted ball, lit from above, with a glaze that reflects the surroundings.
#include "lib/environment.glsl"

uniform vec3 u_color, u_eye;

in vec3 v_position, v_normal;
out vec4 color;

void main() {
  vec3 normal = normalize(v_normal), incident = normalize(v_position - u_eye);
  float glaze = mix(0.04, 1.0, pow(1.0 - min(abs(dot(incident, normal)), 1.0), 5.0));
  vec3 glint = tone_map(u_tone, glaze * environment(reflect(incident, normal)));
  color = vec4(mix(u_color * (0.55 + 0.45 * normal.z), vec3(1.0), glint), 1.0);
}
