// Blinn-Phong lighting from a warm sun, under a cool sky that occlusion can hide.
uniform vec3 u_light_direction, u_eye;

struct Material {
  vec3 albedo;
  float specular;  // How bright the highlight is.
  float shininess; // How small it is.
  float occlusion; // The share of the sky that reaches this point.
};

// `sunlit` is 0 in shadow.
vec3 shade(Material material, vec3 normal, vec3 position, float sunlit) {
  const vec3 SUN = vec3(1.3, 1.2, 1.05), SKY = vec3(0.27, 0.31, 0.38), GROUND = vec3(0.13, 0.11, 0.1);
  vec3 halfway = normalize(u_light_direction + normalize(u_eye - position));
  float facing = max(dot(normal, u_light_direction), 0.0);
  float highlight = pow(max(dot(normal, halfway), 1e-6), material.shininess);
  vec3 ambient = material.occlusion * mix(GROUND, SKY, 0.5 + 0.5 * normal.z);
  return material.albedo * ambient +
         sunlit * facing * SUN * (material.albedo + material.specular * highlight);
}
