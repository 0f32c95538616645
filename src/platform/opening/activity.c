// The opening core has no clinic or exercises. It refuses their keys, so the page loads the full
// one.
#include "app/activity.h"

const Param activity_params[] = {{0}};

const char *activity_scene(const Query *query, Error *error) {
  (void)query, (void)error;
  return "";
}

bool activity_conceals(const State *state) {
  (void)state;
  return false;
}

bool activity_explain(const State *state, Report *report) {
  (void)report;
  return activity_conceals(state);
}
