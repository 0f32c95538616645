#include "formats/image.h"

#include "formats/images/orientation.h"
#include "formats/images/stb_decode.h"

#include <stdlib.h>

static size_t texel_count(const Texture *texture) {
  return (size_t)texture_texels_before(&texture->shape, 1);
}

static void make_opaque_if_clear(Texture *texture) {
  const size_t count = texel_count(texture);
  for (size_t i = 0; i < count; i++)
    if (texture->data[4 * i + 3]) return;
  for (size_t i = 0; i < count; i++) texture->data[4 * i + 3] = 255;
}

static bool add_alpha(const Survey *survey, Texture *texture) {
  Texture *alpha = stb_decode(survey, survey->alpha);
  if (!alpha) return false;
  const size_t count = texel_count(texture);
  for (size_t i = 0; i < count; i++) texture->data[4 * i + 3] = alpha->data[4 * i];
  free(alpha);
  return true;
}

static Texture *decode(const Survey *survey) {
  Texture *texture = stb_decode(survey, survey->color);
  if (!texture) return nullptr;
  if (survey->alpha_in_doubt) make_opaque_if_clear(texture);
  if ((!survey->alpha.head || add_alpha(survey, texture)) &&
      orientation_apply(texture, survey->facts.orientation, survey->error))
    return texture;
  free(texture);
  return nullptr;
}

Texture *image_read(const uint8_t *bytes, size_t count, ImageFacts *facts, Error *error) {
  Survey survey = {.file = {.bytes = bytes, .count = count}, .error = error};
  Texture *texture = survey_image(&survey) ? decode(&survey) : nullptr;
  if (texture && facts) *facts = survey.facts;
  survey_release(&survey);
  return texture;
}
