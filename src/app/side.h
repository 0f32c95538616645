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

// Takes the values, with every way of approximating set aside.
void side_take_as_truth(Side *side, const Values *values);
// Appends text that is the same whenever the picture is.
void side_write_identity(const Side *side, const Lesson *lesson, Text *out);
