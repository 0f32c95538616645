// A case as the student meets it: the symptom, then a guess, and only then the cure.
#pragma once

#include "app/clinic/cases.h"
#include "app/state.h"

// Whether the state has a case whose cause has not been named.
bool clinic_is_unsolved(const State *state);
// Adds nothing to a state that has no case.
void clinic_explain(const State *state, Report *report);
// A JSON array, which web/features/class/activities.ts describes.
void clinic_write_cases(Text *out);
