// 3D textures.
#include "core/color.h"
#include "core/noise.h"
#include "makers/maker.h"

// Shells of colour round a hollow of crystals, bent by noise.
static vec4s agate_color(vec3s point) {
  static const uint32_t shells[] = {0xfdf4ff, 0xc58af0, 0x5f27a8, 0xf4f0ff, 0x1b6fc2,
                                    0x7fd8e8, 0x0d3f80, 0xfff6e0, 0xf59f2c, 0xb8380f,
                                    0xffd9a0, 0x7a2a14, 0xd98a4a, 0x4a2c20, 0x8a7566};
  const float bend = noise_fbm(glms_vec3_scale(point, 1.4f), 256, 2, 3);
  const float depth =
      glm_clamp(9 * (glms_vec3_norm(point) + 0.22f * bend), 0, COUNT_OF(shells) - 1.001f);
  const int shell = (int)depth;
  return glms_vec4_lerp(color_from_hex(shells[shell]), color_from_hex(shells[shell + 1]),
                        glm_smoothstep(0, 1, depth - (float)shell));
}

// Red follows s, green t and blue r.
static vec4s coordinate_color(vec3s point) {
  vec4s color = {.w = 1};
  for (int i = 0; i < 3; i++) color.raw[i] = srgb_decode(0.5f + point.raw[i] * 2 / 3);
  return color;
}

static bool fill_volume(Step *step, int side, vec4s (*color_at)(vec3s point)) {
  const TextureShape shape = {TEXTURE_3D, side, side, side, .srgb = true};
  if (!step_replace(step, texture_create(shape, step->error))) return false;
  for (int z = 0; z < side; z++)
    for (int y = 0; y < side; y++)
      for (int x = 0; x < side; x++) {
        const vec3s centre = glms_vec3_adds(v3((float)x, (float)(side - 1 - y), (float)z), 0.5f);
        const vec3s point = glms_vec3_subs(glms_vec3_scale(centre, 2 / (float)side), 1);
        texture_set(step->texture, (TexelAt){x, y, z}, color_at(point));
      }
  return true;
}

static bool agate(Step *step) { return fill_volume(step, 64, agate_color); }
static bool color_cube(Step *step) { return fill_volume(step, 4, coordinate_color); }

const Maker volume_makers[] = {
    {.name = "agate", .make = agate, .heavy = true},
    {.name = "color-cube", .make = color_cube},
    {},
};
