// Pictures with alpha, and what may be hidden under their transparent texels.
#include "core/color.h"
#include "core/paint.h"
#include "makers/maker.h"

enum { PANE_SIDE = 512, DAISY_SIDE = 72 };

static bool begin_clear(Step *step, int side) {
  const TextureShape shape = {.width = side, .height = side, .srgb = true};
  if (!step_replace(step, texture_create(shape, step->error))) return false;
  paint_fill((Canvas){step->texture}, v4(0, 0, 0, 0));
  return true;
}

// A round pane of tinted glass, with a rosette of pale lines, a rim and a letter.
static bool glass_pane(Step *step) {
  if (!begin_clear(step, PANE_SIDE)) return false;
  const Canvas canvas = {step->texture};
  const vec4s tint = color_from_hex((uint32_t)query_integer(step->arguments, "tint", 0));
  const vec4s pale = glms_vec4_lerp(tint, v4(1, 1, 1, 1), 0.55f);
  const float half = PANE_SIDE / 2.0f;
  const float radius = half - 6;
  for (int i = 0; i < PANE_SIDE * PANE_SIDE; i++) {
    const int x = i % PANE_SIDE;
    const int y = i / PANE_SIDE;
    const vec2s at = v2((float)x + 0.5f - half, (float)y + 0.5f - half);
    const float out = glms_vec2_norm(at);
    if (out > radius + 1) continue;
    const float scallop = radius * (0.74f + 0.14f * fabsf(cosf(8 * atan2f(at.y, at.x))));
    const float to_line = fminf(fabsf(out - scallop), fabsf(out - radius + 9) - 1.5f);
    const vec4s color = glms_vec4_lerp(tint, pale, glm_clamp_zo(2.2f - to_line));
    paint_texel(canvas, x, y, color, radius + 0.5f - out);
  }
  const float side = (float)query_number(step->arguments, "side", 0);
  const vec2s label = v2(half + 0.46f * half * sinf(side), half - 0.46f * half * cosf(side));
  paint_text(canvas, query_text(step->arguments, "letter", ""), label, 62,
             (Pen){v4(1, 1, 1, 1), 11});
  return true;
}

// Every texel is opaque or transparent black, as in a sprite cut out with a mask.
static bool daisy(Step *step) {
  enum { PETALS = 11 };
  if (!begin_clear(step, DAISY_SIDE)) return false;
  const float half = DAISY_SIDE / 2.0f;
  for (int i = 0; i < DAISY_SIDE * DAISY_SIDE; i++) {
    const TexelAt texel = {i % DAISY_SIDE, i / DAISY_SIDE};
    const vec2s at = v2(((float)texel.x + 0.5f) / half - 1, ((float)texel.y + 0.5f) / half - 1);
    const float out = glms_vec2_norm(at);
    const float turn = remainderf(atan2f(at.y, at.x), 2 * GLM_PIf / PETALS);
    const vec2s in_petal = v2((out * cosf(turn) - 0.56f) / 0.39f, out * sinf(turn) / 0.125f);
    const float sunny = glm_clamp_zo(0.6f - 2 * (at.x + at.y));
    if (out < 0.24f)
      texture_set(step->texture, texel,
                  glms_vec4_lerp(color_from_hex(0xf08c00), color_from_hex(0xffd43b), sunny));
    else if (glms_vec2_norm2(in_petal) < 1)
      texture_set(
          step->texture, texel,
          glms_vec4_lerp(color_from_hex(0xffc9de), v4(1, 1, 1, 1), glm_clamp_zo(3 * out - 0.8f)));
  }
  return true;
}

// One ring of neighbours is all that a bilinear lookup can reach.
static vec4s color_beside(const Texture *texture, TexelAt at) {
  const int width = mip_side(texture->shape.width, at.level);
  const int height = mip_side(texture->shape.height, at.level);
  vec4s sum = {};
  for (int i = 0; i < 9; i++) {
    const TexelAt beside = {clamp_int(at.x + i % 3 - 1, 0, width - 1),
                            clamp_int(at.y + i / 3 - 1, 0, height - 1), 0, at.level};
    sum = glms_vec4_add(sum, color_premultiply(texture_get(texture, beside)));
  }
  return sum.w > 0 ? v4(sum.x / sum.w, sum.y / sum.w, sum.z / sum.w, 0) : sum;
}

// Gives each transparent texel magenta, or with bleed=1 the colour of its visible neighbours.
static bool hidden_color(Step *step) {
  if (!texture_set_levels(&step->texture, step->texture->shape.levels, step->error)) return false;
  Texture *texture = step->texture;
  const bool bleeds = query_integer(step->arguments, "bleed", 0);
  for (int level = 0; level < texture->shape.levels && !texture->premultiplied; level++) {
    const int width = mip_side(texture->shape.width, level);
    for (int i = 0; i < width * mip_side(texture->shape.height, level); i++) {
      const TexelAt at = {i % width, i / width, 0, level};
      if (texture_get(texture, at).w == 0)
        texture_set(texture, at, bleeds ? color_beside(texture, at) : v4(1, 0, 1, 0));
    }
  }
  return true;
}

const Maker sprite_makers[] = {
    {"glass-pane", glass_pane, .heavy = true},
    {"daisy", daisy},
    {"hidden-color", hidden_color, BLOB_TEXTURE},
    {},
};
