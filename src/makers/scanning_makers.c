// Texture scanning, which a GPU does not do, as the picture that it leaves on a small screen.
#include "core/color.h"
#include "core/paint.h"
#include "core/scanning.h"
#include "makers/maker.h"

static Scan scan_of(const Query *arguments) {
  const int texels = clamp_int(query_integer(arguments, "texels", 1), 1, UINT8_MAX);
  return (Scan){.map = {(float)query_number(arguments, "a", GLM_PI_2),
                        (float)query_number(arguments, "b", 0),
                        (float)query_number(arguments, "c", 0)},
                .texels = texels,
                .screen = clamp_int(query_integer(arguments, "screen", 1), 1, SCAN_MAX_SCREEN),
                .rows_done = texels};
}

static vec4s texel_color(const Texture *source, Scan scan, Landing landing) {
  const int height = source->shape.height;
  const int y = landing.row * height / scan.texels;
  const TexelAt at = {landing.column * source->shape.width / scan.texels,
                      source->bottom_first ? y : height - 1 - y};
  return glms_vec4(glms_vec3(texture_get(source, at)), 1);
}

// With a source it gives each pixel's colour. Without, red is the number of writes, up to 255, and
// green marks the pixels that the texture covers.
static bool make_screen(Step *step, const Texture *source) {
  const Scan scan = scan_of(step->arguments);
  Landing landings[SCAN_MAX_SCREEN * SCAN_MAX_SCREEN];
  scan_texture(scan, landings);
  const TextureShape shape = {.width = scan.screen, .height = scan.screen, .srgb = source};
  Texture *screen = texture_create(shape, step->error);
  if (!screen) return false;
  screen->bottom_first = true;
  for (int i = 0; i < scan.screen * scan.screen; i++) {
    const TexelAt at = {i % scan.screen, i / scan.screen};
    const Landing landing = landings[i];
    vec4s color = v4(0, 0, 0, 0);
    if (!source)
      color = v4((float)landing.writes / 255, scan_covers(scan.map, scan.screen, at.x, at.y), 0, 1);
    else if (landing.writes)
      color = texel_color(source, scan, landing);
    texture_set(screen, at, color);
  }
  return step_replace(step, screen);
}

static bool scan_colors(Step *step) { return make_screen(step, step->texture); }
static bool scan_writes(Step *step) { return make_screen(step, nullptr); }

// Bold enough to read at a few dozen texels, with no colour like the marks of holes.
static bool letter_card(Step *step) {
  const TextureShape shape = {.width = 128, .height = 128, .srgb = true};
  if (!step_replace(step, texture_create(shape, step->error))) return false;
  const Canvas canvas = {step->texture};
  for (int i = 0; i < 128 * 128; i++)
    texture_set(step->texture, (TexelAt){i % 128, i / 128},
                color_from_hex((i % 128 / 16 + i / 128 / 16) % 2 ? 0x74c0fc : 0xa5d8ff));
  paint_disc(canvas, v2(64, 64), 54, color_from_hex(0x1864ab));
  paint_disc(canvas, v2(64, 64), 48, color_from_hex(0xfff3bf));
  paint_text(canvas, "R", v2(65, 64), 56, (Pen){color_from_hex(0x212529), 11});
  return true;
}

const Maker scanning_makers[] = {
    {"letter-card", letter_card},
    {"scan-colors", scan_colors, BLOB_TEXTURE},
    {"scan-writes", scan_writes},
    {},
};
