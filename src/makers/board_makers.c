// The chessboard and the other test patterns.
#include "core/color.h"
#include "core/paint.h"
#include "makers/maker.h"

#include <string.h>

enum { SQUARE = 64, BOARD = 8 * SQUARE, TONES = 1024, MAX_CORNERS = 16, KINDS = 6 };

// Outlines within a square, with x from its middle. All but the knight are mirrored.
static const struct {
  int8_t corners[2 * MAX_CORNERS];
  int8_t ball_y, ball_radius;
} pieces[KINDS] = {
    {{-20, 54, 14, 54, 14, 50, 8, 44, 4, 32, 9, 30, 9, 27, -20, 27}, 20, 8},
    {{-20, 54, 16, 54, 16, 49, 11, 45, 9, 25, 14, 21, 14, 11, 8, 11, 8, 17, 3, 17, 3, 11, -20, 11}},
    {{-14, 54,  17, 54,  16, 36,  12, 22, 4,  14, 1,  8,  -2, 14,  -8,
      18,  -18, 32, -16, 37, -11, 37, -6, 32, 0,  30, -3, 38, -12, 46}},
    {{-20, 54, 15, 54, 15, 50, 7, 45, 5, 38, 9, 35, 11, 28, 8, 21, 0, 13, -20, 13}, 11, 4},
    {{-20, 54, 16, 54, 16, 50, 11, 44, 21, 17, 11, 30, 11, 12, 3, 28, 1, 12, -20, 12}, 11, 3},
    {{-20, 54, 16, 54, 16, 50, 11, 44, 17, 31, 15, 25, 9,   23,
      3,   25, 3,  18, 7,  18, 7,  12, 3,  12, 3,  7,  -20, 7}},
};
static const char KIND_LETTERS[] = "prnbqk";
// White's half. Black's is its mirror image in opposite tones, which puts the board's mean at 1/2.
static const char *const RANKS[] = {"r bqk  r", "ppp  ppp", "  np n  ", "  b p   "};

typedef float Tile[SQUARE * SQUARE];

static void trace_piece(int kind, float *distances) {
  vec2s corners[MAX_CORNERS];
  int count = 0;
  for (const int8_t *pair = pieces[kind].corners; count < MAX_CORNERS && pair[1]; pair += 2)
    corners[count++] = v2(pair[0], pair[1]);
  for (int y = 0; y < SQUARE; y++) {
    for (int x = SQUARE - 1; x >= 0; x--) {
      const vec2s point = v2((float)x + 0.5f - SQUARE / 2.0f, (float)y + 0.5f);
      float *distance = &distances[y * SQUARE + x];
      if (point.x < 0 && KIND_LETTERS[kind] != 'n') {
        *distance = distances[y * SQUARE + SQUARE - 1 - x];
        continue;
      }
      *distance =
          fminf(distance_to_polygon(point, corners, count),
                glms_vec2_distance(point, v2(0, pieces[kind].ball_y - 20 * !pieces[kind].ball_y)) -
                    (float)pieces[kind].ball_radius);
    }
  }
}

// How far each texel's tone moves from its square's towards the other.
static void trace_grain(float *grain) {
  for (int i = 0; i < SQUARE * SQUARE; i++) {
    const float ring = hypotf((float)(i % SQUARE) + 30, 0.35f * ((float)(i >> 6) - 20));
    const float wave = 2 * fabsf(ring * 0.19f - floorf(ring * 0.19f) - 0.5f);
    grain[i] = 0.008f + 0.035f * wave * wave * wave;
  }
}

// Ivory and ebony, whose mean is neutral.
static vec4s tone_color(float tone) {
  const float warmth = 4 * fabsf(tone - 0.5f) * (tone - 0.5f) * (tone > 0.5f ? 1 - tone : tone);
  return v4(tone + 0.5f * warmth, tone, tone - 0.9f * warmth, 1);
}

static void paint_square(Texture *board, int file, int rank, const uint32_t *palette, Tile *tiles) {
  const bool light = (file + rank) % 2;
  const bool white = rank < 4;
  const char *letter = strchr(KIND_LETTERS, RANKS[white ? rank : 7 - rank][file]);
  const float *distances = letter ? tiles[letter - KIND_LETTERS] : nullptr;
  uint32_t *texels = (uint32_t *)board->data + ((7 - rank) * BOARD + file) * SQUARE;
  for (int i = 0; i < SQUARE * SQUARE; i++) {
    float tone = light ? 1 - tiles[KINDS][i] : tiles[KINDS][i];
    if (distances && distances[i] < 2.5f) {
      tone = glm_lerp(tone, !white, glm_clamp_zo(2.5f - distances[i]));
      tone = glm_lerp(tone, white, glm_clamp_zo(0.5f - distances[i]));
    }
    texels[i / SQUARE * BOARD + i % SQUARE] = palette[(int)(tone * (TONES - 1))];
  }
  const char label[] = {(char)('A' + file), (char)('1' + rank), '\0'};
  const vec2s corner = v2((float)(file * SQUARE), (float)((7 - rank) * SQUARE));
  paint_text((Canvas){board}, label, glms_vec2_add(corner, letter ? v2(9, 7) : v2(32, 32)),
             letter ? 7 : 18, (Pen){tone_color(!light), letter ? 1.2f : 2.4f});
}

static bool create(Step *step, int side) {
  const TextureShape shape = {.width = side, .height = side, .srgb = true};
  return step_replace(step, texture_create(shape, step->error));
}

static bool chessboard(Step *step) {
  static Tile tiles[KINDS + 1];
  static uint32_t palette[TONES];
  if (!create(step, BOARD)) return false;
  for (int kind = 0; kind < KINDS; kind++) trace_piece(kind, tiles[kind]);
  trace_grain(tiles[KINDS]);
  for (int tone = 0; tone < TONES; tone++) {
    texture_set(step->texture, (TexelAt){}, tone_color((float)tone / (TONES - 1)));
    memcpy(&palette[tone], step->texture->data, sizeof *palette);
  }
  for (int square = 0; square < 64; square++)
    paint_square(step->texture, square % 8, square / 8, palette, tiles);
  return true;
}

// Black at the bottom left.
static bool checker(Step *step) {
  const int side = query_integer(step->arguments, "size", BOARD);
  const int squares = query_integer(step->arguments, "squares", 8);
  if (!create(step, side)) return false;
  uint8_t *texel = step->texture->data;
  for (int y = side - 1; y >= 0; y--) {
    for (int x = 0; x < side; x++, texel += 4) {
      memset(texel, (x * squares / side + y * squares / side) % 2 ? 255 : 0, 3);
      texel[3] = 255;
    }
  }
  return true;
}

// Letters run with s and numbers with t, from A1 at the bottom left.
static bool lettered_grid(Step *step) {
  static const uint32_t hues[] = {0xf03e3e, 0xf76707, 0xf5b400, 0x66a80f,
                                  0x0ca678, 0x1098ad, 0x3b6ee8, 0x9c4ddc};
  if (!create(step, BOARD)) return false;
  uint32_t *texels = (uint32_t *)step->texture->data;
  for (int square = 0; square < 64; square++) {
    const int column = square % 8;
    const int row = square / 8;
    const int left = column * SQUARE;
    const int top = (7 - row) * SQUARE;
    const bool pale = (column + row) % 2;
    const vec4s white = v4(1, 1, 1, 1);
    const vec4s hue = color_from_hex(hues[column]);
    texture_set(step->texture, (TexelAt){left, top},
                pale ? glms_vec4_lerp(hue, white, 0.5f + 0.04f * (float)row)
                     : glms_vec4_lerp(v4(0, 0, 0, 1), hue, 0.35f + 0.08f * (float)row));
    for (int i = 1; i < SQUARE * SQUARE; i++)
      texels[(top + i / SQUARE) * BOARD + left + i % SQUARE] = texels[top * BOARD + left];
    const char label[] = {(char)('A' + column), (char)('1' + row), '\0'};
    paint_text((Canvas){step->texture}, label, v2((float)left + 32, (float)top + 32), 24,
               (Pen){pale ? v4(0.01f, 0.01f, 0.02f, 1) : white, 3.6f});
  }
  return true;
}

const Maker board_makers[] = {
    {"chessboard", chessboard},
    {"checker", checker},
    {"lettered-grid", lettered_grid},
    {},
};
