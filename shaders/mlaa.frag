// After Reshetov, "Morphological Antialiasing" (2009): redraw each stair as a line, and blend by area.
#include "lib/edges.glsl"

out vec4 color;

bool differ(vec2 a, vec2 b) { return abs(luma(a) - luma(b)) > 0.06; }

// The pixels for which the edge goes on, and 1 if it then steps into this pixel's row.
vec2 follow(vec2 across, vec2 along) {
  for (float run = 0.0; run < 16.0; run++) {
    vec2 last = run * along, next = last + along;
    if (!differ(next, next + across))
      return vec2(run, differ(last, next) && !differ(last + across, next + across));
  }
  return vec2(16.0, 0.0);
}

// The line falls from half a pixel at the step to nothing at the middle of the stair.
float area_under(float start, float stair) {
  vec2 x = min(vec2(start, start + 1.0), stair / 2.0);
  vec2 integral = 0.5 * (x - x * x / stair);
  return integral.y - integral.x;
}

void main() {
  const vec2 SIDES[4] = vec2[](vec2(0, 1), vec2(0, -1), vec2(1, 0), vec2(-1, 0));
  vec2 towards = vec2(0.0);
  float area = 0.0, longest = 0.0;
  for (int i = 0; i < 4; i++) {
    if (!differ(vec2(0.0), SIDES[i])) continue;
    vec2 back = follow(SIDES[i], -SIDES[i].yx), forth = follow(SIDES[i], SIDES[i].yx);
    float stair = back.x + forth.x + 1.0;
    if (stair <= longest) continue;
    longest = stair;
    towards = SIDES[i];
    area = back.y * area_under(back.x, stair) + forth.y * area_under(forth.x, stair);
  }
  watch("area", area);
  color = lookup_lod(picture, v_st + area * towards / u_resolution, 0.0);
}
