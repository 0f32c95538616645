#include "lib/tint.glsl"

uniform sampler2D picture;
uniform bool u_analytic;

in vec2 v_st;
out vec4 color;

// The checker's exact mean over a box, measured in squares. Along each axis it is a square wave,
// whose integral is a triangle wave.
float checker_in_box(vec2 centre, vec2 size) {
  vec2 before = abs(fract((centre - size / 2.0) / 2.0) - 0.5);
  vec2 after = abs(fract((centre + size / 2.0) / 2.0) - 0.5);
  vec2 mean = 2.0 * (before - after) / size;
  return 0.5 - 0.5 * mean.x * mean.y;
}

// One box would be far too wide for a slanted footprint, so lay a row of them along it.
float checker_in_footprint(vec2 centre, vec2 dx, vec2 dy) {
  const float BOXES = 16.0;
  bool along_x = length(dx) > length(dy);
  vec2 along = (along_x ? dx : dy) / BOXES, across = along_x ? dy : dx;
  vec2 size = max(sqrt(along * along + across * across), 1e-3);
  float sum = 0.0;
  for (float box = 0.5; box < BOXES; box++)
    sum += checker_in_box(centre + (box - BOXES / 2.0) * along, size);
  return sum / BOXES;
}

void main() {
  // These two steps are the sides of the pixel's footprint on the texture.
  vec2 dx = dFdx(v_st), dy = dFdy(v_st);
  watch("st", v_st);
  watch("steps", vec4(dx, dy));
  if (u_analytic) {
    const float SQUARES = 8.0;
    color = vec4(vec3(checker_in_footprint(SQUARES * v_st, SQUARES * dx, SQUARES * dy)), 1.0);
  } else {
    color = lookup(picture, v_st);
    color = tinted(color, v_st, textureSize(picture, 0));
  }
}
