#include "lib/phong.glsl"
#include "lib/sphere_map.glsl"

uniform sampler2D picture;
uniform int u_method;
uniform mat3 u_to_projector;
uniform float u_repeats, u_sharpness, u_opacity;

in vec3 v_position, v_normal;
in vec2 v_st;
out vec4 color;

// The plane that faces along one axis, the right way round from the side that the normal is on.
vec2 plane_st(vec3 p, vec3 n, int axis) {
  float side = n[axis] < 0.0 ? -1.0 : 1.0;
  vec2 across = axis == 0 ? vec2(side * p.y, p.z)
              : axis == 1 ? vec2(-side * p.x, p.z) : vec2(p.x, side * p.y);
  return (across + 1.0) / 2.0;
}

// Steps come from this pixel's own plane, since its neighbour may have chosen another.
vec4 from_plane(vec3 p, vec3 n, int axis) {
  vec2 st = plane_st(p, n, axis);
  vec2 dx = plane_st(p + dFdx(p), n, axis) - st, dy = plane_st(p + dFdy(p), n, axis) - st;
  return lookup_grad(picture, u_repeats * st, u_repeats * dx, u_repeats * dy);
}

// Where s jumps from 1 back to 0, the step is taken the short way round.
vec4 from_around(vec2 st) {
  vec2 dx = dFdx(st), dy = dFdy(st);
  return lookup_grad(picture, u_repeats * st, u_repeats * (dx - round(dx)),
                     u_repeats * (dy - round(dy)));
}

void main() {
  const int PLANAR = 0, CYLINDRICAL = 1, SPHERICAL = 2, BOX = 3, TRIPLANAR = 4;
  vec3 p = u_to_projector * v_position, n = normalize(u_to_projector * v_normal);
  vec3 facing = abs(n);
  vec4 k_m;
  if (u_method == PLANAR) {
    k_m = lookup(picture, u_repeats * (p.xz + 1.0) / 2.0);
  } else if (u_method == CYLINDRICAL) {
    k_m = from_around(vec2(sphere_st(p).s, (p.z + 1.0) / 2.0));
  } else if (u_method == SPHERICAL) {
    k_m = from_around(vec2(sphere_st(p).s, 1.0 - sphere_st(p).t));
  } else if (u_method == BOX) {
    k_m = from_plane(p, n, facing.x >= max(facing.y, facing.z) ? 0 : facing.y >= facing.z ? 1 : 2);
  } else if (u_method == TRIPLANAR) {
    vec3 weights = pow(facing, vec3(u_sharpness));
    weights /= weights.x + weights.y + weights.z;
    watch("weights", weights);
    k_m = weights.x * from_plane(p, n, 0);
    k_m += weights.y * from_plane(p, n, 1);
    k_m += weights.z * from_plane(p, n, 2);
  } else {
    k_m = lookup(picture, u_repeats * v_st); // The shape's own coordinates.
  }
  watch("position", p);
  watch("normal", n);
  // The projector is drawn by this shader too: unlit, and see-through.
  color = u_opacity < 1.0 ? u_opacity * k_m : vec4(phong(k_m.rgb, v_normal, v_position), 1.0);
}
