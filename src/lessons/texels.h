// What the parts of the texels lesson share.
#pragma once

#include "lessons/lesson.h"

// How the program fills its array, and how it tells GL to read it.
typedef struct {
  const Texture *image;    // As painted.
  const Texture *uploaded; // Its stored form is the array.
  const char *order;       // Of a texel's bytes in the array, such as "bgr".
  int channels, alignment; // What GL is told.
  int written_stride, read_stride;
  bool flipped;
} Upload;

// `texel` is a column and a row of the uploaded texture.
void texels_explain_texel(const Upload *upload, TexelAt texel, Report *report);
void texels_explain_call(const Upload *upload, Report *report);
void texels_explain_bytes(const Upload *upload, TexelAt texel, Report *report);
