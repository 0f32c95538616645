// Reads what a student typed, and finds the first step that is wrong.
#pragma once

#include "app/exercises/question.h"

typedef enum {
  VERDICT_RIGHT,
  VERDICT_UNFINISHED, // Nothing is wrong, and the step is the first with an empty field.
  VERDICT_WRONG,
  VERDICT_UNREADABLE,
} Verdict;

typedef struct {
  Verdict verdict;
  int step, part;   // The field that the verdict is about, unless all is right.
  unsigned correct; // A bit for each step found to be right.
  const char *advice;
} Mark;

// "0.75", "0,75", "−3/4", "1 1/2" or "75%". False for anything else.
bool answer_read(const char *text, double *number);
// The answers are a line for each field, in order. Steps that are left empty are passed over.
Mark question_mark(const Question *question, const char *answers);
// JSON, which web/features/class/activities.ts describes.
void mark_write(Mark mark, Text *out);
