// A compressed texture is read like any other: the GPU finds the block and decodes it. The rest of
// this shader only makes the two pictures comparable.
uniform sampler2D original, compressed, flipped;
uniform vec4 u_window;       // The part of the picture on show, in texels: corner and size.
uniform vec4 u_flipped_area; // Where flipped bits have a say: two corners.
uniform vec2 u_flipped_corner;
uniform vec3 u_original_is, u_compressed_is; // Light, stretched to -1...1, premultiplied.
uniform int u_pane, u_channels;
uniform bool u_tone_mapped;
uniform float u_exposure, u_error_gain;

in vec2 v_st;
out vec4 color;

const int COMPRESSED = 0, ORIGINAL = 1, ERROR = 2, ALPHA = 3;

// The codes that a screen would show, over black.
vec3 shown(vec3 value, vec3 is, float coverage) {
  if (is.y > 0.0) value = 0.5 * value + 0.5;
  if (u_original_is.x > is.x) value = srgb_decode(value);
  if (is.z == 0.0) value *= coverage;
  value = u_channels == 1 ? value.rrr : u_channels == 2 ? vec3(value.rg, 0.0) : value;
  if (u_original_is.x == 0.0) return value;
  value = max(value, 0.0) * exp2(u_exposure);
  return srgb_encode(u_tone_mapped ? value / (1.0 + value) : value);
}

// Black, through red and yellow, to white.
vec3 heat(float amount) { return clamp(3.0 * amount - vec3(0, 1, 2), 0.0, 1.0); }

void main() {
  vec2 texel = u_window.xy + vec2(v_st.x, 1.0 - v_st.y) * u_window.zw;
  vec2 st = texel / vec2(textureSize(compressed, 0));
  vec4 before = lookup(original, st);
  vec4 after = lookup(compressed, st);
  if (all(greaterThanEqual(texel, u_flipped_area.xy)) && all(lessThan(texel, u_flipped_area.zw)))
    after = lookup_lod(flipped, (texel - u_flipped_corner) / vec2(textureSize(flipped, 0)), 0.0);
  if (st != clamp(st, 0.0, 1.0)) discard;

  vec3 wanted = shown(before.rgb, u_original_is, before.a);
  vec3 given = shown(after.rgb, u_compressed_is, u_channels == 4 ? after.a : before.a);
  vec4 gap = abs(vec4(given - wanted, u_channels == 4 ? after.a - before.a : 0.0));
  float error = max(max(gap.r, gap.g), max(gap.b, gap.a));
  watch("error, of 255", 255.0 * error);

  vec4 codes = vec4(shown(after.rgb, u_compressed_is, after.a), after.a);
  if (u_pane == ORIGINAL) codes = vec4(wanted, before.a);
  if (u_pane == ERROR) codes = vec4(heat(u_error_gain * error), 1.0);
  if (u_pane == ALPHA) codes = vec4(after.aaa, 1.0);
  ivec2 square = ivec2(v_st * u_window.zw / u_window.w * 24.0);
  float backdrop = (square.x + square.y) % 2 == 0 ? 0.75 : 0.5;
  color = vec4(srgb_decode(codes.rgb) + backdrop * (1.0 - codes.a), 1.0);
}
