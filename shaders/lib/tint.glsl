// Shows how a lookup is filtered. Each level of `levels` has its own colour and number.
uniform sampler2D levels;
uniform int u_tint;

vec4 tinted(vec4 surface, vec2 st, ivec2 size) {
  const int BY_LEVEL = 1, BY_SCALE = 2;
  const vec4 MAGNIFIED = vec4(0.0, 0.168, 0.445, 1.0), MINIFIED = vec4(0.791, 0.347, 0.0, 1.0);
  // The surface only shades the level's colour, so nothing shows through the black numbers.
  float shade = 0.7 + 0.3 * min(dot(surface.rgb, vec3(0.2126, 0.7152, 0.0722)), 1.0);
  if (u_tint == BY_LEVEL) return vec4(shade * lookup(levels, st).rgb, 1.0);
  if (u_tint != BY_SCALE) return surface;
  float rho = max(length(dFdx(st) * vec2(size)), length(dFdy(st) * vec2(size)));
  return mix(rho <= 1.0 ? MAGNIFIED : MINIFIED, surface, 0.22);
}
