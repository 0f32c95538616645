// One set of values, turned into a scene and a frame.
#pragma once

#include "app/state.h"

typedef struct {
  Values values;
  Scene scene;
  Frame frame;
} Side;

// Call once the values are in place. It starts from the same description each time.
void side_describe(Side *side, const Lesson *lesson, int width, int height);
// Asks for what the frame needs. False while any of it is waiting or has failed.
bool side_is_ready(Side *side);

// Sets aside the guides, and for the truth every way of approximating too.
void values_set_aside(Values *values, bool for_truth);
// Appends text that is the same whenever a lesson's picture is.
void values_write_identity(const Values *values, Text *out);
