// The opening core has no clinic or exercises. It refuses their keys, so the page loads the full
// one.
#include "app/activity.h"

const Param activity_params[] = {{0}};

bool activity_expand(const char *text, Text *out, Error *error) {
  (void)error;
  text_add(out, text);
  return true;
}

void activity_explain(const State *state, Report *report) { (void)state, (void)report; }
