// A tiny picture typed as rows of letters, one letter a texel, top row first.
#pragma once

#include "core/text.h"
#include "core/vector.h"

enum { SPRITE_MAX_SIDE = 16 };

// The palette. The first letter also fills out short rows.
#define SPRITE_LETTERS ".kwroygbp"

typedef struct {
  int width, height;
  char letters[SPRITE_MAX_SIDE][SPRITE_MAX_SIDE];
} Sprite;

// Rows end at a newline or '/'. Case, spaces and empty rows do not matter. False, with the cause,
// for an unknown letter, no texels or too many.
bool sprite_parse(Sprite *sprite, const char *text, Error *error);
void sprite_write(const Sprite *sprite, Text *out);
// Linear light, for one of SPRITE_LETTERS.
vec4s sprite_color(char letter);
