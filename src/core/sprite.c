#include "core/sprite.h"

#include "core/color.h"

#include <ctype.h>
#include <string.h>

static const char LETTERS[] = SPRITE_LETTERS;

bool sprite_parse(Sprite *sprite, const char *text, Error *error) {
  *sprite = (Sprite){};
  memset(sprite->letters, LETTERS[0], sizeof sprite->letters);
  for (int column = 0; *text; text++) {
    const char letter = (char)tolower((unsigned char)*text);
    if (strchr("\r\n/", letter)) column = 0;
    if (strchr("\r\n/ \t", letter)) continue;
    if (column == 0) sprite->height++;
    if (!strchr(LETTERS, letter))
      return FAIL(error, ERROR_BAD_STATE,
                  "texel %d of row %d is not a colour: it accepts a full stop and the letters %s",
                  column + 1, sprite->height, LETTERS + 1);
    if (column == SPRITE_MAX_SIDE || sprite->height > SPRITE_MAX_SIDE)
      return FAIL(error, ERROR_BAD_STATE, "it accepts at most %d rows of %d letters",
                  SPRITE_MAX_SIDE, SPRITE_MAX_SIDE);
    sprite->letters[sprite->height - 1][column++] = letter;
    sprite->width = max_int(sprite->width, column);
  }
  return sprite->height || FAIL(error, ERROR_BAD_STATE, "it needs a letter or more, as in rg/by");
}

void sprite_write(const Sprite *sprite, Text *out) {
  for (int row = 0; row < sprite->height; row++) {
    if (row) text_add(out, "\n");
    text_add_bytes(out, sprite->letters[row], (size_t)sprite->width);
  }
}

vec4s sprite_color(char letter) {
  static const uint32_t colors[] = {0xaaddff, 0x000000, 0xffffff, 0xee2222, 0xff8800,
                                    0xffdd00, 0x22aa44, 0x2266dd, 0x9944cc};
  return color_from_hex(colors[strchr(LETTERS, letter) - LETTERS]);
}
