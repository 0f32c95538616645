#include "formats/encoding_score.h"

#include "core/color.h"
#include "core/psnr.h"

#include <string.h>

enum { RUN = 512 };

static size_t first_level_texels(const Texture *texture) {
  return (size_t)texture_texels_before(&texture->shape, 1);
}

static inline vec4s stored_texel(const Texture *texture, size_t index) {
  if (texture->shape.floats) {
    const float *floats = (const float *)texture->data + 4 * index;
    return v4(floats[0], floats[1], floats[2], floats[3]);
  }
  const uint8_t *bytes = texture->data + 4 * index;
  return v4((float)bytes[0] / 255, (float)bytes[1] / 255, (float)bytes[2] / 255,
            (float)bytes[3] / 255);
}

static EncodingScore survey(const Texture *encoded, const Texture *original) {
  const TextureFormat from = texture_format_of(original), to = texture_format_of(encoded);
  const bool from_hdr = original->shape.floats && from.hdr;
  EncodingScore score = {.original = {.light = original->shape.srgb || from_hdr,
                                      .stretched = from.is_signed && !from.hdr,
                                      .premultiplied = original->premultiplied},
                         .encoded = {.light = encoded->shape.srgb ||
                                              (original->shape.srgb && to.hdr) ||
                                              (from_hdr && to.floats),
                                     .stretched = to.is_signed && !to.hdr && !from_hdr,
                                     .premultiplied = encoded->premultiplied},
                         .channels = to.channels};
  for (size_t i = 0, count = first_level_texels(original); i < count; i++) {
    const vec4s texel = stored_texel(original, i);
    score.translucent |= texel.w < 1;
    score.tone_mapped |= texel.x > 1 || texel.y > 1 || texel.z > 1;
  }
  return score;
}

static inline vec4s shown_codes(const EncodingScore *score, const Texture *texture, Meaning meaning,
                                vec4s texel, float coverage) {
  const bool is_light = meaning.light && !texture->shape.srgb;
  const float weight = meaning.premultiplied ? 1 : coverage;
  const bool needs_light =
      is_light || (score->original.light && (weight < 1 || score->tone_mapped));
  for (int i = 0; i < min_int(score->channels, 3); i++) {
    float value = meaning.stretched ? (texel.raw[i] + 1) / 2 : texel.raw[i];
    if (needs_light && !is_light) value = srgb_decode(value);
    value *= weight;
    if (needs_light) {
      value = fmaxf(value, 0);
      value = srgb_encode(score->tone_mapped ? value / (1 + value) : value);
    }
    texel.raw[i] = value;
  }
  return texel;
}

static void measure(EncodingScore *score, const Texture *encoded, const Texture *original) {
  const size_t total = first_level_texels(original);
  double color_error = 0, alpha_error = 0;
  for (size_t first = 0; first < total; first += RUN) {
    vec4s wanted[RUN], given[RUN];
    const size_t count = total - first < RUN ? total - first : RUN;
    for (size_t i = 0; i < count; i++) {
      const vec4s before = stored_texel(original, first + i);
      const vec4s after = stored_texel(encoded, first + i);
      wanted[i] = shown_codes(score, original, score->original, before, before.w);
      given[i] = shown_codes(score, encoded, score->encoded, after,
                             score->channels == 4 ? after.w : before.w);
      alpha_error += (before.w - after.w) * (before.w - after.w);
    }
    const TexelComparison run = {wanted, given, count, min_int(score->channels, 3), .floats = true};
    color_error += mean_squared_error(run) * (double)count;
  }
  score->color_psnr = psnr_decibels(color_error / (double)total, 1);
  score->alpha_psnr = psnr_decibels(alpha_error / (double)total, 1);
}

bool encoding_score_attach(Texture **encoded, const Texture *original, Error *error) {
  if (first_level_texels(*encoded) != first_level_texels(original) || original->bottom_first)
    return FAIL(error, ERROR_BAD_FILE, "only pictures of one size and row order can be compared");
  EncodingScore score = survey(*encoded, original);
  measure(&score, *encoded, original);
  const size_t size = (*encoded)->blob.size;
  Texture *longer = blob_resize(&(*encoded)->blob, (uint64_t)size + sizeof score, error);
  if (!longer) return false;
  memcpy((uint8_t *)longer + size, &score, sizeof score);
  *encoded = longer;
  return true;
}

EncodingScore encoding_score_of(const Texture *scored) {
  EncodingScore score;
  memcpy(&score, (const uint8_t *)scored + scored->blob.size - sizeof score, sizeof score);
  return score;
}
