// Every input of the lighting can come from a map. One that is switched off is a single texel.
#include "lib/material.glsl"
#include "lib/tangent_space.glsl"

uniform sampler2D albedo, normals, specular, roughness, occlusion, opacity;
uniform sampler2D detail_albedo, detail_normals;
uniform int u_show;
uniform float u_specular_scale, u_roughness_scale, u_detail_repeats;
uniform bool u_see_through;
uniform vec2 u_tiling;

in vec3 v_position, v_normal;
in vec2 v_st;
in vec4 v_tangent;
out vec4 color;

void main() {
  vec2 st = v_st * u_tiling, fine = st * u_detail_repeats;
  vec4 base = lookup(albedo, st);
  vec3 detail = lookup(detail_albedo, fine).rgb;
  float rough = clamp(u_roughness_scale * lookup(roughness, st).r, 0.1, 1.0);
  float alpha = u_see_through ? base.a * lookup(opacity, st).r : 1.0;

  Material material;
  material.albedo = base.rgb * detail / srgb_decode(vec3(128.0 / 255.0)); // Mid-grey changes nothing.
  material.specular = u_specular_scale * lookup(specular, st).r;
  material.shininess = 2.0 / pow(rough, 4.0) - 2.0;
  material.occlusion = lookup(occlusion, st).r;

  // Slopes add, and a normal's slope is its xy over its z.
  vec3 broad = decode_normal(lookup(normals, st).rgb, 1.0);
  vec3 small = decode_normal(lookup(detail_normals, fine).rgb, 1.0);
  vec3 bent = normalize(vec3(broad.xy * small.z + small.xy * broad.z, broad.z * small.z));
  vec3 normal = facing_the_eye(tangent_frame(v_normal, v_tangent)) * bent;
  watch("albedo", material.albedo);
  watch("specular", material.specular);
  watch("roughness", rough);
  watch("shininess", material.shininess);
  watch("occlusion", material.occlusion);
  watch("opacity", alpha);

  // A map of numbers is shown as a paint program would show its codes.
  const int LIT = 0, ALBEDO = 1, NORMALS = 2, SPECULAR = 3, ROUGHNESS = 4, OCCLUSION = 5, OPACITY = 6;
  vec3 shown = detail;
  if (u_show == LIT) shown = shade(material, normal, v_position, 1.0);
  if (u_show == ALBEDO) shown = material.albedo;
  if (u_show == NORMALS) shown = srgb_decode(0.5 * bent + 0.5);
  if (u_show == SPECULAR) shown = srgb_decode(vec3(material.specular));
  if (u_show == ROUGHNESS) shown = srgb_decode(vec3(rough));
  if (u_show == OCCLUSION) shown = srgb_decode(vec3(material.occlusion));
  if (u_show == OPACITY) shown = srgb_decode(vec3(alpha));
  if (u_show != LIT) alpha = 1.0;
  if (alpha < 0.01) discard; // Or a hole would still write its depth.
  color = vec4(min(shown, 1.0) * alpha, alpha);
}
