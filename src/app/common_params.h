// The keys that lessons do not declare for themselves.
#pragma once

#include "lessons/param.h"

extern const Param side_params[];   // The camera, time, and a headerless file's layout.
extern const Param screen_params[]; // How the sides are shown, and the probe.
extern const Param truth_params[];  // These two only where a lesson has ground truth.
extern const Param measure_params[];
