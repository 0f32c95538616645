// The sRGB curve. Every shader has these, and src/core/color.c has the same two functions.
vec3 srgb_decode(vec3 encoded) {
  vec3 curve = pow((max(encoded, 0.0) + 0.055) / 1.055, vec3(2.4));
  return mix(curve, encoded / 12.92, lessThanEqual(encoded, vec3(0.04045)));
}

vec3 srgb_encode(vec3 linear) {
  vec3 curve = 1.055 * pow(max(linear, 0.0), vec3(1.0 / 2.4)) - 0.055;
  return mix(curve, linear * 12.92, lessThanEqual(linear, vec3(0.0031308)));
}
