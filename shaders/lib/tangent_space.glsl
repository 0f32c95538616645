// The columns are T, B and N, so this matrix takes tangent space to the space of its arguments.
// The tangent's w is -1 where the coordinates are mirrored.
mat3 tangent_frame(vec3 normal, vec4 tangent) {
  vec3 n = normalize(normal);
  vec3 t = normalize(tangent.xyz - n * dot(n, tangent.xyz));
  return mat3(t, cross(n, t) * (tangent.w < 0.0 ? -1.0 : 1.0), n);
}

// From behind, a surface shows the same relief.
mat3 facing_the_eye(mat3 frame) {
  return mat3(frame[0], frame[1], gl_FrontFacing ? frame[2] : -frame[2]);
}

// A texel holds (n + 1) / 2. Scaling x and y scales the slope.
vec3 decode_normal(vec3 texel, float strength) {
  vec3 n = 2.0 * texel - 1.0;
  if (texel.b == 0.0) n.z = sqrt(max(1.0 - dot(n.xy, n.xy), 0.0)); // Two channels, as in BC5.
  return normalize(vec3(n.xy * strength, max(n.z, 0.001)));
}
