// The light that comes from a direction. src/core/environment_map.c has the same mappings.
#include "lib/sphere_map.glsl"
#include "lib/tone.glsl"

uniform samplerCube cube_map;
uniform sampler2D flat_map;
uniform int u_map, u_axes, u_tone;

// GL's faces read correctly from inside only for axes that are left-handed, with y up. Swapping y
// and z gives both. A rotation brings y up too, but leaves the axes right-handed.
vec3 cube_axes(vec3 direction) {
  const int ROTATED = 1;
  return u_axes == ROTATED ? vec3(-direction.x, direction.zy) : direction.xzy;
}

// The normal of a mirrored ball, seen from -y, where it reflects this direction.
vec2 mirror_ball_st(vec3 direction) {
  vec3 halfway = direction + vec3(0.0, -1.0, 0.0);
  return length(halfway) < 1e-6 ? vec2(1.0, 0.5) : 0.5 + 0.5 * normalize(halfway).xz;
}

vec2 lat_long_st(vec3 direction) { return sphere_st(vec3(direction.yx, -direction.z)); }

vec3 environment(vec3 direction) {
  const int CUBE = 0, SPHERE = 1;
  if (u_map == CUBE) return lookup(cube_map, cube_axes(direction)).rgb;
  if (u_map == SPHERE) return lookup(flat_map, mirror_ball_st(direction)).rgb;
  // At the seam s jumps by 1, which must not count towards the mip level.
  vec2 st = lat_long_st(direction), dx = dFdx(st), dy = dFdy(st);
  return lookup_grad(flat_map, st, dx - vec2(round(dx.x), 0.0), dy - vec2(round(dy.x), 0.0)).rgb;
}
