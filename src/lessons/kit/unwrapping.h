// A model beside its islands: where each goes on the screen, and what links the two.
#pragma once

#include "lessons/lesson.h"
#include "makers/islands.h"

typedef struct {
  const Mesh *mesh, *as_read; // They differ if the lesson misreads the file on purpose.
  const Islands *islands;
  const char *recipe, *seams;
  int part;        // The material whose islands are shown, or -1 for all of them.
  bool second_set; // The sheet shows the second coordinate set.
  StBounds bounds; // Of what the sheet shows.
  Rect model_rect, sheet_rect;
  Camera model_camera, sheet_camera;
} Unwrapping;

// From the keys shape, indices, texture, material and sash. False while the meshes are not ready.
bool unwrapping_of(const Scene *scene, Unwrapping *view);
// Labels the sheet, marks the probed face on both sides, and lists its lines of the file.
void unwrapping_explain(const Scene *scene, const Unwrapping *view, const Probe *probe,
                        Report *report);
