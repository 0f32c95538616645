// Two pictures for the first lessons: one whose four edges all differ, and one that tiles.
#include "core/color.h"
#include "core/paint.h"
#include "makers/maker.h"

enum { SIDE = 256, HORIZON = 168, PEBBLES_ACROSS = 4 };

static bool create(Step *step) {
  const TextureShape shape = {.width = SIDE, .height = SIDE, .srgb = true};
  return step_replace(step, texture_create(shape, step->error));
}

static void paint_sky_and_sea(Texture *texture) {
  uint32_t *texels = (uint32_t *)texture->data;
  for (int y = 0; y < SIDE; y++) {
    const vec4s color =
        y < HORIZON
            ? glms_vec4_lerp(color_from_hex(0xfff0c2), color_from_hex(0xff9a62), (float)y / HORIZON)
            : glms_vec4_lerp(color_from_hex(0x1c8fc7), color_from_hex(0x0b2f6b),
                             (float)(y - HORIZON) / (SIDE - HORIZON));
    texture_set(texture, (TexelAt){0, y}, color);
    for (int x = 1; x < SIDE; x++) texels[y * SIDE + x] = texels[y * SIDE];
  }
}

static bool sailing_boat(Step *step) {
  static const vec2s waves[] = {{{22, 190}}, {{200, 224}}, {{40, 228}}, {{118, 238}}};
  if (!create(step)) return false;
  const Canvas canvas = {step->texture};
  const vec4s timber = color_from_hex(0x4a2511);
  const vec4s red = color_from_hex(0xd92b2b);
  paint_sky_and_sea(step->texture);
  paint_disc(canvas, v2(48, 50), 27, color_from_hex(0xff7b1c));
  paint_polygon(canvas, (vec2s[]){v2(204, HORIZON), v2(240, 128), v2(270, 118), v2(270, HORIZON)},
                4, color_from_hex(0x2b8a3e));
  for (int i = 0; i < COUNT_OF(waves); i++)
    paint_line(canvas, waves[i], v2(waves[i].x + 30, waves[i].y),
               (Pen){color_from_hex(0xa5e1ff), 3});
  paint_polygon(canvas, (vec2s[]){v2(134, 46), v2(134, 172), v2(62, 172)}, 3, v4(1, 1, 1, 1));
  paint_polygon(canvas, (vec2s[]){v2(143, 66), v2(196, 172), v2(143, 172)}, 3, red);
  paint_polygon(canvas, (vec2s[]){v2(138, 20), v2(168, 29), v2(138, 38)}, 3, red);
  paint_line(canvas, v2(138, 20), v2(138, 184), (Pen){timber, 4});
  paint_polygon(canvas, (vec2s[]){v2(60, 181), v2(210, 178), v2(180, 210), v2(74, 210)}, 4, timber);
  paint_text(canvas, "42", v2(111, 144), 24, (Pen){color_from_hex(0x0b2f6b), 4});
  return true;
}

static void paint_pebble(Canvas canvas, vec2s centre, float radius, vec4s color) {
  paint_disc(canvas, v2(centre.x + 2, centre.y + 3), radius + 1, v4(0, 0, 0, 0.55f));
  paint_disc(canvas, centre, radius, color);
  paint_disc(canvas, glms_vec2_subs(centre, 0.3f * radius), 0.35f * radius, v4(1, 1, 1, 0.16f));
}

// Irrational steps scatter the pebbles evenly, with no two alike.
static float scatter(int index, float step) { return fmodf((float)index * step, 1); }

// When it is seamless, a pebble that leaves by one edge comes back by the opposite one.
static bool pebbles(Step *step) {
  static const uint32_t colors[] = {0xe9dcc3, 0x7fa6b8, 0xd08c60, 0x9aa587,
                                    0xf4f1ea, 0x5f7384, 0xe0b66b};
  if (!create(step)) return false;
  const Canvas canvas = {step->texture};
  const int reach = query_integer(step->arguments, "seamless", 1);
  const float spacing = (float)SIDE / PEBBLES_ACROSS;
  paint_fill(canvas, color_from_hex(0x4d4238));
  for (int i = 0; i < PEBBLES_ACROSS * PEBBLES_ACROSS; i++) {
    const int row = i / PEBBLES_ACROSS;
    const vec2s cell = v2((float)(i % PEBBLES_ACROSS) + 0.5f * (float)(row % 2), (float)row);
    const vec2s nudge = v2(scatter(i, 0.7549f), scatter(i, 0.5698f));
    const vec2s centre = glms_vec2_scale(glms_vec2_muladds(nudge, 0.25f, cell), spacing);
    for (int y = -reach; y <= reach; y++)
      for (int x = -reach; x <= reach; x++)
        paint_pebble(canvas, glms_vec2_muladds(v2((float)x, (float)y), SIDE, centre),
                     spacing * (0.38f + 0.14f * scatter(i, 0.618f)),
                     color_from_hex(colors[i * 3 % COUNT_OF(colors)]));
  }
  return true;
}

const Maker seaside_makers[] = {
    {"sailing-boat", sailing_boat, .heavy = true},
    {"pebbles", pebbles, .heavy = true},
    {},
};
