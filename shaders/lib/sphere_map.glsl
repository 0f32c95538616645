// The sphere's parametric coordinates. src/core/sphere_map.c has the same two functions.
vec2 sphere_st(vec3 position) {
  // GLSL leaves atan(0, 0) undefined, and some GPUs' acos is coarse, so both angles use atan.
  float from_axis = length(position.xy);
  float phi = from_axis > 0.0 ? atan(position.y, position.x) : 0.0;
  float theta = atan(from_axis, position.z); // The same as acos(z / R).
  return vec2((phi + PI) / (2.0 * PI), theta / PI);
}

vec3 sphere_position(vec2 st) {
  float phi = 2.0 * PI * st.x - PI, theta = PI * st.y;
  return vec3(sin(theta) * cos(phi), sin(theta) * sin(phi), cos(theta));
}
