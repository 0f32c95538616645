#include "lib/environment.glsl"

uniform vec3 u_eye;
uniform int u_material;
uniform float u_index;

in vec3 v_position, v_normal;
out vec4 color;

void main() {
  const int MIRROR = 0, REFRACTING = 1;
  vec3 incident = normalize(v_position - u_eye);
  vec3 normal = normalize(v_normal);
  normal = faceforward(normal, incident, normal);
  vec3 reflected = reflect(incident, normal);
  vec3 refracted = refract(incident, normal, 1.0 / u_index);
  watch("position", v_position);
  watch("normal", normal);
  watch("incident", incident);

  // The share that is reflected. For glass it is Schlick's fit to Fresnel's equations.
  float head_on = pow((u_index - 1.0) / (u_index + 1.0), 2.0);
  float share = mix(head_on, 1.0, pow(max(1.0 + dot(incident, normal), 0.0), 5.0));
  share = u_material == MIRROR ? 1.0 : u_material == REFRACTING ? 0.0 : share;
  watch("reflectance", share);

  // Only a direction goes into the lookup: where the surface is plays no part.
  vec3 light = vec3(0.0);
  if (u_material != REFRACTING) {
    watch("reflected", reflected);
    light += share * environment(reflected);
  }
  if (u_material != MIRROR) {
    watch("refracted", refracted);
    light += (1.0 - share) * environment(refracted);
  }
  color = vec4(tone_map(u_tone, light), 1.0);
}
