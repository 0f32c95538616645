#include "app/activity.h"

const Param activity_params[] = {{0}};

const char *activity_scene(const Query *query, Error *error) {
  (void)query, (void)error;
  return "";
}

bool activity_explain(const State *state, Report *report) {
  (void)state, (void)report;
  return false;
}
