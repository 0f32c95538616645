#include "lib/phong.glsl"

uniform sampler2D picture, sash;
uniform bool u_unwrapped;
uniform int u_show, u_sash;
uniform float u_st_per_area;

in vec3 v_position, v_normal, v_color;
in vec2 v_st, v_sash_st;
out vec4 color;

// Blue at -1, through white, to orange at 1.
vec3 heat(float value) {
  vec3 end = value < 0.0 ? vec3(0.01, 0.17, 0.75) : vec3(0.85, 0.2, 0.0);
  return srgb_decode(mix(srgb_encode(vec3(0.9)), srgb_encode(end), min(abs(value), 1.0)));
}

void main() {
  const int STRETCH = 1, DENSITY = 2;
  vec3 k_m = lookup(picture, v_st).rgb * v_color;
  if (u_sash != 0) {
    vec4 band = lookup(sash, v_sash_st);
    k_m = band.rgb + (1.0 - band.a) * k_m;
  }

  // One texel lands on the surface as a parallelogram with these two sides.
  vec2 size = vec2(textureSize(picture, 0));
  mat2x3 sides = mat2x3(dFdx(v_position), dFdy(v_position)) *
                 inverse(mat2(dFdx(v_st) * size, dFdy(v_st) * size));
  float area = length(cross(sides[0], sides[1]));
  float skew = max((dot(sides[0], sides[0]) + dot(sides[1], sides[1])) / (2.0 * area), 1.0);
  float stretch = skew + sqrt(skew * skew - 1.0); // A circle's long axis over its short one.
  float density = inversesqrt(area * size.x * size.y * u_st_per_area); // 1 is the model's average.
  if (!(area > 0.0 && area < 1e9)) stretch = 1e3, density = 1e-3; // The face has no area in s,t.
  if (u_show == STRETCH) k_m = heat(log2(stretch));
  if (u_show == DENSITY) k_m = heat(log2(density));

  watch("position", v_position);
  watch("st", v_st);
  watch("stretch", stretch);
  watch("density", density);
  color = vec4(u_unwrapped ? k_m : phong(k_m, v_normal, v_position), 1.0);
}
