// The sphere's parametric coordinates. src/core/sphere_map.c has the same two functions.
vec2 sphere_st(vec3 position) {
  // The same angle as acos(z / R), without its loss of precision at the poles.
  float theta = atan(length(position.xy), position.z);
  return vec2((atan(position.y, position.x) + PI) / (2.0 * PI), theta / PI);
}

vec3 sphere_position(vec2 st) {
  float phi = (2.0 * st.s - 1.0) * PI, theta = st.t * PI;
  return vec3(max(sin(theta), 0.0) * vec2(cos(phi), sin(phi)), cos(theta));
}
