// Six ways to choose the normal that lights a pixel. None of them moves the surface.
#include "lib/material.glsl"
#include "lib/normal_map.glsl"

uniform sampler2D albedo, heights, object_normals;
uniform int u_method, u_show;
uniform float u_depth; // Of a height of 1, in tile widths.
uniform vec2 u_tiling;
uniform mat3 u_normal_matrix;

in vec3 v_position, v_normal;
in vec2 v_st;
in vec4 v_tangent;
out vec4 color;

const int FLAT = 0, SMOOTH = 1, RAISIN = 2, ORANGE = 3, GRADIENT = 4, TANGENT = 5, OBJECT = 6;

// Waves in scattered directions, folded into creases.
float raisin(vec2 st) {
  float waves = 0.0;
  for (float i = 1.0; i <= 9.0; i++) {
    vec2 cycles = round((2.5 + 0.7 * i) * vec2(cos(2.4 * i), 0.7 * sin(2.4 * i)));
    waves += sin(2.0 * PI * dot(cycles, st) + i * i + waves) / (1.0 + 0.5 * i);
  }
  return 0.026 * sqrt(waves * waves + 0.01);
}

// The same dimple, over and over.
float orange(vec2 st) {
  vec2 angle = 2.0 * PI * st * vec2(16.0, 9.0);
  return -0.0009 * exp(0.5 * (cos(angle.x + angle.y) + cos(angle.x - angle.y) + cos(2.0 * angle.y)));
}

// The bump function b(u, v), in tile widths.
float bump(vec2 st) {
  if (u_method == GRADIENT) return u_depth * lookup(heights, st).r;
  return u_method == RAISIN ? raisin(st) : orange(st);
}

// Blinn's perturbed normal. Lengths are in tile widths, so Pu and Pv are the unit vectors T and B.
vec3 perturbed(mat3 frame, vec2 st) {
  vec2 texel = u_method == GRADIENT ? 1.0 / vec2(textureSize(heights, 0)) : vec2(0.0005);
  vec2 reach = max(texel, 0.5 * fwidth(st));
  vec2 du = vec2(reach.x, 0.0), dv = vec2(0.0, reach.y);
  vec2 b = u_strength * vec2(bump(st + du) - bump(st - du), bump(st + dv) - bump(st - dv)) / (2.0 * reach);
  watch("slopes", b);
  vec3 Pu = frame[0], Pv = frame[1], n = frame[2], N = cross(Pu, Pv);
  vec3 bent = N + b.x * cross(n, Pv) + b.y * cross(Pu, n);
  return normalize(bent) * sign(dot(N, n)); // Mirrored coordinates make Pu × Pv point inwards.
}

void main() {
  vec2 st = v_st * u_tiling;
  mat3 frame = facing_the_eye(tangent_frame(v_normal, chosen_tangent(v_tangent)));
  vec3 normal = frame[2], texel = vec3(0.5, 0.5, 1.0);
  if (u_method == FLAT) {
    normal = normalize(cross(dFdx(v_position), dFdy(v_position)));
  } else if (u_method == TANGENT) {
    normal = frame * read_normal(st, texel);
  } else if (u_method == OBJECT) {
    texel = lookup(object_normals, v_st).rgb;
    normal = normalize(u_normal_matrix * (2.0 * texel - 1.0));
    if (!gl_FrontFacing) normal = reflect(normal, frame[2]);
  } else if (u_method != SMOOTH) {
    normal = perturbed(frame, st);
  }
  watch("position", v_position);
  watch("T", frame[0]);
  watch("B", frame[1]);
  watch("N", frame[2]);
  watch("normal", normal);

  Material material = Material(lookup(albedo, st).rgb, 0.12, 40.0, 1.0);
  if (u_method == RAISIN) material = Material(vec3(0.11, 0.03, 0.028), 0.3, 50.0, 1.0);
  if (u_method == ORANGE) material = Material(vec3(0.72, 0.2, 0.01), 0.35, 60.0, 1.0);
  const int LIT = 0, WORLD_NORMAL = 1;
  vec3 codes = u_show == WORLD_NORMAL ? 0.5 * normal + 0.5
               : u_method == OBJECT   ? texel
                                      : 0.5 * (normal * frame) + 0.5;
  color = vec4(u_show == LIT ? shade(material, normal, v_position, 1.0) : srgb_decode(codes), 1.0);
}
