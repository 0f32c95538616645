// The opening core has no clinic or exercises. It refuses their keys, so the page loads the full
// one.
#include "app/activity.h"

const Param activity_params[] = {{}};

const char *activity_scene(const Query *, Error *) { return ""; }

bool activity_conceals(const State *) { return false; }

bool activity_explain(const State *state, Report *) { return activity_conceals(state); }
