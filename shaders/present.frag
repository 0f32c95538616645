// Puts the two sides on the screen, pixel for pixel.
uniform sampler2D side_a, side_b;
uniform int u_mode; // Single, wipe, pair, difference.
uniform int u_split, u_shift;
uniform float u_gain;

out vec4 color;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  bool left = pixel.x < u_split;
  pixel.x += left ? u_shift : -u_shift;
  vec3 a = texelFetch(side_a, pixel, 0).rgb;
  if (u_mode == 0) {
    color = vec4(a, 1.0);
    return;
  }
  vec3 b = texelFetch(side_b, pixel, 0).rgb;
  // A difference is a number rather than light, so undo the encoding that follows.
  color = vec4(u_mode == 3 ? srgb_decode(min(u_gain * abs(a - b), 1.0)) : left ? a : b, 1.0);
}
