#include "app/activity.h"

#include "app/clinic/clinic.h"
#include "app/exercises/exercise.h"

// The two that choose a scene come first.
const Param activity_params[] = {
    {"clinic", "Clinic case", PARAM_CHOICE, "off", case_choices, .hidden = true},
    {"exercise", "Exercise", PARAM_CHOICE, "off", exercise_choices, .hidden = true},
    {"seed", "Seed", PARAM_INTEGER, "1", .max = 9999999, .hidden = true},
    {"guess", "Guess", PARAM_INTEGER, "0", .max = CASE_SUSPECTS, .hidden = true},
    {},
};

const char *activity_scene(const Query *query, Error *error) {
  const char *scene = "";
  for (const Param *param = activity_params; param->choices; param++) {
    const QueryPair pair = {param->key, query_text(query, param->key, param->initial)};
    Value value = {param};
    bool accepted = value_parse(&value, pair.value, error);
    if (accepted && *scene && *value_choice(&value)->means)
      accepted = FAIL(error, ERROR_BAD_STATE, "it accepts only off beside a clinic case");
    if (!accepted) {
      name_the_pair(&pair, error);
      return nullptr;
    }
    if (!*scene) scene = value_choice(&value)->means;
  }
  return scene;
}

bool activity_explain(const State *state, Report *report) {
  clinic_explain(state, report);
  return activity_conceals(state);
}

bool activity_conceals(const State *state) {
  return state_number(state, "exercise") != 0 || clinic_is_unsolved(state);
}
