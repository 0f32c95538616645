// Rings that get finer outwards. Whatever a filter fails to remove shows as false rings.
#include "makers/maker.h"

enum { SIDE = 512 };

// In light it is a pure cosine, whose period falls to three texels in the corners.
static bool zone_plate(Step *step) {
  const TextureShape shape = {.width = SIDE, .height = SIDE, .srgb = true};
  if (!step_replace(step, texture_create(shape, step->error))) return false;
  const float corner = SIDE / GLM_SQRT2f;
  for (int y = 0; y < SIDE; y++) {
    for (int x = 0; x < SIDE; x++) {
      const vec2s offset = glms_vec2_subs(v2((float)x, (float)y), (SIDE - 1) / 2.0f);
      const float light = 0.5f + 0.5f * cosf(GLM_PIf * glms_vec2_norm2(offset) / (3 * corner));
      texture_set(step->texture, (TexelAt){x, y}, v4(light, light, light, 1));
    }
  }
  return true;
}

const Maker zone_plate_makers[] = {{"zone-plate", zone_plate}, {}};
