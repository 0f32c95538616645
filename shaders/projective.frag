#include "lib/projector_depth.glsl"

uniform sampler2D slide, depths;
uniform mat4 u_texture_matrix;
uniform vec3 u_projector, u_light_direction;
uniform int u_use, u_divide, u_behind;
uniform bool u_shadows;

in vec3 v_position, v_normal;
in vec4 v_strq;
in vec2 v_divided_early;
out vec4 color;

// Whether the projector sees something nearer. Stepping off the surface stops it hiding itself.
bool is_hidden(vec3 normal) {
  vec4 strq = u_texture_matrix * vec4(v_position + 0.02 * normal, 1.0);
  return strq.q > 0.0 && unpack_depth(lookup_lod(depths, strq.st / strq.q, 0.0).rg) < strq.q - 0.01;
}

void main() {
  const int LIGHT = 0, DECAL = 1, PER_FRAGMENT = 0, REJECTED = 0;
  vec2 st = u_divide == PER_FRAGMENT ? v_strq.st / v_strq.q : v_divided_early;
  vec2 dx = dFdx(st), dy = dFdy(st);
  watch("position", v_position);
  watch("strq", v_strq);

  vec3 normal = normalize(v_normal);
  float facing = dot(normal, normalize(u_projector - v_position));
  bool in_frame = all(lessThanEqual(abs(st - 0.5), vec2(0.5)));
  // Behind the projector s, t and q are all negative, and the division hides it.
  bool in_front = v_strq.q > 0.0 || u_behind != REJECTED;
  vec4 projected = vec4(0.0);
  if (in_frame && in_front && facing > 0.0 && !(u_shadows && is_hidden(normal)))
    projected = lookup_grad(slide, st, dx, dy);

  const vec3 PLASTER = vec3(0.8, 0.77, 0.72), DUSK = vec3(0.1, 0.115, 0.17);
  float daylight = 0.55 + 0.45 * dot(normal, u_light_direction);
  vec3 shade;
  if (u_use == LIGHT) // The slide colours a lamp, whose light adds to the room's.
    shade = PLASTER * (DUSK * daylight + 1.6 * facing * projected.rgb);
  else if (u_use == DECAL) // It is paint, which the room's light then shades.
    shade = daylight * (projected.rgb + (1.0 - projected.a) * PLASTER);
  else // A photograph has its lighting in it already.
    shade = projected.rgb + (1.0 - projected.a) * 0.25 * daylight * PLASTER;
  color = vec4(shade, 1.0);
}
