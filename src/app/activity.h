// Clinic cases and exercises: lesson states with something more to do.
#pragma once

#include "app/state.h"
#include "core/query.h"

extern const Param activity_params[];

// The state that the query's case or exercise opens on, or "" if it names neither. It fixes the
// lesson, and replaces that lesson's defaults. NULL if a name is not known.
const char *activity_scene(const Query *query, Error *error);
// Adds the card of the state's case. True if the lesson's own cards would give an answer away.
bool activity_explain(const State *state, Report *report);
