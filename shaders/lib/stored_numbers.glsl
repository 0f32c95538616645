// From the numbers in a texel to a colour on screen.
uniform bool u_is_signed;    // They run from -1 to 1.
uniform bool u_decodes_srgb; // They are sRGB codes, and the format is not one that the GPU decodes.
uniform float u_exposure;

vec4 shown(vec4 numbers, vec2 st, ivec2 size) {
  if (u_is_signed) numbers = 0.5 * numbers + 0.5;
  if (u_decodes_srgb) numbers.rgb = srgb_decode(numbers.rgb);
  watch("light", numbers);
  vec2 square = floor(st * vec2(size) / float(max(size.x, size.y)) * 96.0);
  vec3 behind = vec3(mod(square.x + square.y, 2.0) < 1.0 ? 0.1 : 0.2);
  return vec4(mix(behind, numbers.rgb * exp2(u_exposure), numbers.a), 1.0);
}
