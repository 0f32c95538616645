// After Lottes, "FXAA" (2009): find the edge's ends, then shift one bilinear lookup across it.
#include "lib/edges.glsl"

out vec4 color;

// How far the edge runs, and how the brightness changes where it ends.
vec2 follow(vec2 start, vec2 along, float on_edge, float contrast) {
  vec2 end = vec2(0.0);
  while (end.x < 16.0 && abs(end.y) < 0.25 * contrast) {
    end.x++;
    end.y = luma(start + end.x * along) - on_edge;
  }
  return end;
}

void main() {
  const vec2 X = vec2(1.0, 0.0), Y = vec2(0.0, 1.0);
  float here = luma(vec2(0.0));
  vec2 before = vec2(luma(-X), luma(-Y)), after = vec2(luma(X), luma(Y));
  vec2 bend = 2.0 * abs(before + after - 2.0 * here);
  for (float side = -1.0; side <= 1.0; side += 2.0)
    bend += abs(vec2(luma(side * Y - X) + luma(side * Y + X) - 2.0 * luma(side * Y),
                     luma(side * X - Y) + luma(side * X + Y) - 2.0 * luma(side * X)));
  vec2 across = bend.y >= bend.x ? Y : X, along = across.yx;
  if (abs(dot(before, across) - here) > abs(dot(after, across) - here)) across = -across;

  float other = luma(across), contrast = abs(other - here), shift = 0.0;
  if (contrast > 0.06) {
    float on_edge = (here + other) / 2.0;
    vec2 back = follow(across / 2.0, -along, on_edge, contrast);
    vec2 forth = follow(across / 2.0, along, on_edge, contrast);
    vec2 nearer = back.x < forth.x ? back : forth;
    if ((nearer.y < 0.0) != (here < on_edge)) shift = 0.5 - (nearer.x - 0.5) / (back.x + forth.x - 1.0);
  }
  watch("shift", shift);
  color = lookup_lod(picture, v_st + shift * across / u_resolution, 0.0);
}
