// Clinic cases and exercises: lesson states with something more to do.
#pragma once

#include "app/state.h"

extern const Param activity_params[];

// Appends the state text, after the keys that its clinic case or exercise stands for.
bool activity_expand(const char *text, Text *out, Error *error);
// Adds the cards of the state's case or exercise, before the lesson's own.
void activity_explain(const State *state, Report *report);
