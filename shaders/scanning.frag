// Pixel-order scanning. This runs once for each pixel of the small screen, so none is missed.
#include "lib/quarter_cylinder.glsl"

uniform sampler2D picture;
uniform int u_average;
uniform float u_screen;

in vec2 v_st; // The pixel's centre, (x, y).
out vec4 color;

// The colour at a place on the screen: nothing, where the surface is bare.
vec4 back_project(vec2 place) {
  vec2 st = scan_uv_to_st(scan_screen_to_uv(place));
  return st.s < 0.0 || st.s > 1.0 ? vec4(0.0) : vec4(lookup_lod(picture, st, 0.0).rgb, 1.0);
}

void main() {
  const int CENTRE = 0, PYRAMID = 2;
  // The box covers the pixel, and the pyramid reaches its neighbours' centres.
  float width = u_average == PYRAMID ? 2.0 : 1.0;
  float count = u_average == CENTRE ? 1.0 : 16.0 * width;
  vec4 sum = vec4(0.0);
  float total = 0.0;
  for (float row = 0.5; row < count; row++) {
    for (float column = 0.5; column < count; column++) {
      vec2 offset = width * (vec2(column, row) / count - 0.5);
      float weight = u_average == PYRAMID ? (1.0 - abs(offset.x)) * (1.0 - abs(offset.y)) : 1.0;
      sum += weight * back_project(v_st + offset / u_screen);
      total += weight;
    }
  }
  color = sum / total;
}
