// How much of a picture a format keeps. Formats store one colour as different numbers, so both
// pictures are first brought to the codes that a screen would show. shaders/compression.frag does
// the same for the error map.
#pragma once

#include "formats/texture_format.h"

// What a lookup of a texture returns.
typedef struct {
  bool light;     // Linear light, rather than codes or plain numbers.
  bool stretched; // 0...1 became -1...1.
  bool premultiplied;
} Meaning;

typedef struct {
  Meaning original, encoded;
  int channels;                  // The format's. Only these count.
  bool translucent;              // The original has alpha. Colours count as far as they show.
  bool tone_mapped;              // The original exceeds 1, so light is compared as c / (1 + c).
  double color_psnr, alpha_psnr; // Of level 0, in decibels. Infinite for no error.
} EncodingScore;

// Scores what texture_encode made of the original, which is top row first and of the same size,
// and keeps the score at the end of its blob. That may move it. On failure it is as it was.
bool encoding_score_attach(Texture **encoded, const Texture *original, Error *error);
EncodingScore encoding_score_of(const Texture *scored);
