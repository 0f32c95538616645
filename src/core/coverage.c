#include "core/coverage.h"

#include "core/color.h"

#include <stdlib.h>

enum { CODES = 256 };

int coverage_code(float threshold) {
  return clamp_int((int)ceilf(threshold * 255 - 1e-3f), 1, CODES - 1);
}

// Fills in, for each code, the share of texels whose alpha is at least that.
static void passing_shares(const Texture *texture, int level, float *shares) {
  const size_t count = (size_t)mip_side(texture->shape.width, level) *
                       (size_t)mip_side(texture->shape.height, level);
  const void *texels = texture_texels(texture, level, 0);
  uint32_t counts[CODES] = {};
  for (size_t i = 0; i < count; i++)
    counts[texture->shape.floats ? unorm_to_byte(((const float *)texels)[4 * i + 3])
                                 : ((const uint8_t *)texels)[4 * i + 3]]++;
  uint32_t passing = 0;
  for (int code = CODES - 1; code >= 0; code--) {
    passing += counts[code];
    shares[code] = (float)passing / (float)count;
  }
}

float coverage_of_level(const Texture *texture, int level, int code) {
  float shares[CODES];
  passing_shares(texture, level, shares);
  return shares[code];
}

// The threshold that would let the wanted share through. Of equals, the nearest to `code`.
static int best_cut(const Texture *texture, int level, int code, float wanted) {
  float shares[CODES];
  passing_shares(texture, level, shares);
  int best = code;
  for (int cut = 1; cut < CODES; cut++) {
    const float gain = fabsf(shares[best] - wanted) - fabsf(shares[cut] - wanted);
    if (gain > 0 || (gain == 0 && abs(cut - code) < abs(best - code))) best = cut;
  }
  return best;
}

void coverage_preserve(Texture *texture, int code) {
  const float wanted = coverage_of_level(texture, 0, code);
  for (int level = 1; level < texture->shape.levels; level++) {
    const int cut = best_cut(texture, level, code, wanted);
    const int width = mip_side(texture->shape.width, level);
    for (int i = 0; cut != code && i < width * mip_side(texture->shape.height, level); i++) {
      const TexelAt at = {i % width, i / width, 0, level};
      vec4s texel = texture_get(texture, at);
      // Rounding down keeps every alpha below the cut from reaching the code.
      const int scaled = min_int(unorm_to_byte(texel.w) * code / cut, CODES - 1);
      const float alpha = (float)scaled / 255;
      if (texture->premultiplied && texel.w > 0) texel = glms_vec4_scale(texel, alpha / texel.w);
      texel.w = alpha;
      texture_set(texture, at, texel);
    }
  }
}
