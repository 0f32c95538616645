// An opened file's texture as a contact sheet: the chosen slice, beside all levels and slices.
#pragma once

#include "lessons/lesson.h"
#include "makers/file_outline.h"

typedef struct {
  const FileOutline *outline; // nullptr until it is ready.
  const Texture *texture;     // Likewise, and for a file that is refused.
  Map map;
  int level, slice, slices;
} Opened;

// These need the texture to be ready.
void sheet_draw(const Scene *scene, const Opened *opened);
void sheet_explain(const Scene *scene, const Opened *opened, Report *report);
void sheet_act(const Scene *scene, const Opened *opened, Action action, Text *patch);
// "face", "layer" or "slice".
const char *slice_noun(const Opened *opened);
