// A lookup table for cel shading: one row of texels, from facing away to facing the light.
#include "core/color.h"
#include "makers/maker.h"

static bool cel_ramp(Step *step) {
  const int bands = query_integer(step->arguments, "bands", 4);
  const TextureShape shape = {.width = bands, .height = 1, .srgb = true};
  if (!step_replace(step, texture_create(shape, step->error))) return false;
  for (int band = 0; band < bands; band++) {
    const float share = (float)band / (float)max_int(bands - 1, 1);
    texture_set(step->texture, (TexelAt){band},
                glms_vec4_lerp(color_from_hex(0x3d4470), color_from_hex(0xfffaf0), share * share));
  }
  return true;
}

const Maker ramp_makers[] = {{"cel-ramp", cel_ramp}, {}};
