// Scores the stage's sides, and the lesson's rival methods, against the ground truth.
#pragma once

#include "app/side.h"
#include "render/truth.h"

enum { MAX_RIVALS = 16 };

typedef struct {
  bool active;
  bool comparable[2];                // Whether the truth is of the scene that the side shows.
  const Choice *methods[MAX_RIVALS]; // The lesson's rivals that draw this same scene.
  Score sides[2], rivals[MAX_RIVALS];
  int scored; // Sides first, then rivals.
  int wanted;
} Measurement;

extern Measurement measurement;

// Turns a side's `truth` off, with a notice, if this GPU cannot make it.
void measure_check_side(Side *side);
// Call once the sides are described. False while the truth's frame is not ready.
bool measure_begin();
// Does a frame's worth of the remaining work.
bool measure_advance(Error *error);
bool measure_is_done();
void measure_explain(Report *report);
