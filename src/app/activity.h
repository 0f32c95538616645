// Clinic cases and exercises: lesson states with something more to do.
#pragma once

#include "app/state.h"

extern const Param activity_params[];

// The state that the query's case or exercise opens on, or "" if it names neither. It fixes the
// lesson, and replaces that lesson's defaults. nullptr if a name is not known.
const char *activity_scene(const Query *query, Error *error);
// Whether the lesson's own text, controls and cards would give an answer away.
bool activity_conceals(const State *state);
// Adds the card of the state's case, and returns activity_conceals.
bool activity_explain(const State *state, Report *report);
