// The clinic and the exercises. web/features/class/activities.ts has these functions' types.
#include "app/activity.h"
#include "app/clinic/clinic.h"
#include "app/exercises/exercise.h"
#include "app/exercises/marking.h"
#include "app/stage.h"
#include "platform/web/exported.h"

static Question question;

EXPORTED const char *texelscope_cases() {
  Text *reply = reply_begin();
  clinic_write_cases(reply);
  return text_string(reply);
}

EXPORTED bool texelscope_conceals() { return activity_conceals(&stage.state); }

EXPORTED const char *texelscope_question(const char *name, uint32_t seed) {
  if (!exercise_pose(name, seed, &question, &last_error)) return nullptr;
  Text *reply = reply_begin();
  question_write(&question, reply);
  return text_string(reply);
}

EXPORTED const char *texelscope_mark(const char *name, uint32_t seed, const char *answers) {
  if (!exercise_pose(name, seed, &question, &last_error)) return nullptr;
  Text *reply = reply_begin();
  mark_write(question_mark(&question, answers), reply);
  return text_string(reply);
}
