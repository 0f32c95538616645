// The relief lies under the polygon. Each method guesses where the eye's ray would meet it, and
// reads the other maps there. Heights run from 0, the deepest, to 1, the polygon itself.
#include "lib/material.glsl"
#include "lib/tangent_space.glsl"

uniform sampler2D albedo, heights, normals, occlusion;
uniform int u_method, u_steps;
uniform bool u_shadows, u_limit;
uniform float u_scale, u_bias, u_strength;
uniform vec2 u_tiling;

in vec3 v_position, v_normal;
in vec2 v_st;
in vec4 v_tangent;
out vec4 color;

const int NONE = 0, OFFSET = 1, STEEP = 2, OCCLUSION = 3;

// Neighbouring pixels leave a loop at different times, so derivatives are taken once, before it.
vec2 dx, dy;
float height_at(vec2 st) { return lookup_grad(heights, st, dx, dy).r; }

// Steps down the ray until it is under the surface. Returns how far it fell, from 0 to 1.
float march(vec2 st, vec2 reach) {
  float stride = 1.0 / float(u_steps), clearance_before = 0.0;
  for (int i = 0; i <= u_steps; i++) {
    float fall = float(i) * stride;
    float clearance = 1.0 - fall - height_at(st + fall * reach);
    if (clearance <= 0.0) {
      if (u_method == STEEP || i == 0) return fall;
      return fall + stride * clearance / (clearance_before - clearance); // Where the lines cross.
    }
    clearance_before = clearance;
  }
  return 1.0;
}

// A second march, up towards the light. The deeper it cuts into the relief, the darker the shadow.
float sunlit_at(vec2 st, vec3 to_light) {
  if (to_light.z <= 0.0) return 0.0;
  float start = height_at(st), deepest = 0.0;
  for (int i = 1; i <= u_steps / 2 + 1; i++) {
    float climb = (1.0 - start) * float(i) / float(u_steps / 2 + 1);
    deepest = max(deepest, height_at(st + climb * u_scale * to_light.xy / to_light.z) - start - climb);
  }
  return 1.0 - smoothstep(0.01, 0.08, deepest);
}

void main() {
  vec2 st = v_st * u_tiling;
  dx = dFdx(st);
  dy = dFdy(st);
  mat3 frame = facing_the_eye(tangent_frame(v_normal, v_tangent));
  vec3 to_eye = normalize(u_eye - v_position) * frame; // By the transpose, into tangent space.
  vec2 reach = -u_scale * to_eye.xy / max(to_eye.z, 0.02); // How far s,t move over the whole depth.

  float fall = 0.0;
  if (u_method == OFFSET) fall = -(height_at(st) + u_bias) * (u_limit ? max(to_eye.z, 0.02) : 1.0);
  if (u_method >= STEEP) fall = march(st, reach);
  vec2 hit = st + fall * reach;
  watch("entry", st);
  watch("reach", reach);
  watch("fall", fall);
  watch("hit", hit);

  vec3 normal = frame * decode_normal(lookup_grad(normals, hit, dx, dy).rgb, u_strength);
  Material material = Material(lookup_grad(albedo, hit, dx, dy).rgb, 0.12, 40.0,
                               lookup_grad(occlusion, hit, dx, dy).r);
  float sunlit = u_shadows && u_method >= STEEP ? sunlit_at(hit, u_light_direction * frame) : 1.0;
  watch("sunlit", sunlit);
  color = vec4(shade(material, normal, v_position, sunlit), 1.0);
}
