// Phong's lighting, with the texture as the material's colour k_m.
uniform vec3 u_light_direction, u_eye;

vec3 phong(vec3 k_m, vec3 normal, vec3 position) {
  const float AMBIENT = 0.22, DIFFUSE = 0.78, SPECULAR = 0.2, SHININESS = 40.0;
  vec3 to_eye = normalize(u_eye - position);
  vec3 n = normalize(gl_FrontFacing ? normal : -normal);
  float facing = max(dot(n, u_light_direction), 0.0);
  float glint = pow(max(dot(reflect(-u_light_direction, n), to_eye), 0.0), SHININESS);
  return k_m * (AMBIENT + DIFFUSE * facing) + (facing > 0.0 ? SPECULAR * glint : 0.0);
}
