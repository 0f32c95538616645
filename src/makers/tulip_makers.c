// Rows of flowers between rows of leaves: stripes, which alias well.
#include "core/color.h"
#include "core/paint.h"
#include "makers/maker.h"

static bool tulip_rows(Step *step) {
  static const uint32_t flowers[] = {0xe8283c, 0xffd028, 0xf56fb0, 0xff8420};
  const TextureShape shape = {.width = 256, .height = 4, .srgb = true};
  if (!step_replace(step, texture_create(shape, step->error))) return false;
  const Canvas canvas = {step->texture};
  paint_fill(canvas, color_from_hex(0x24602c));
  for (int row = 0; row < 8; row++)
    paint_rect(canvas, v2(32 * (float)row, 0), v2(32 * (float)row + 20, 4),
               color_from_hex(flowers[row / 2]));
  return true;
}

const Maker tulip_makers[] = {{"tulip-rows", tulip_rows}, {}};
