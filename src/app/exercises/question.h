// A question with its worked answer, step by step.
#pragma once

#include "core/text.h"
#include "core/vector.h"

#include <stdint.h>

enum { STEP_MAX_PARTS = 4, STEP_MAX_SLIPS = 4, QUESTION_MAX_STEPS = 8, QUESTION_MAX_GIVENS = 8 };

// What a known mistake gives.
typedef struct {
  vec4s values;
  const char *advice;
} Slip;

typedef struct {
  const char *label;
  const char *parts[STEP_MAX_PARTS]; // Each has a field. Left out, there is one with no name.
  vec4s values;
  bool whole;
  float tolerance; // Left out, it is 0 for whole numbers and suits three decimals otherwise.
  const char *const *options; // If so, the value is an index into these. nullptr ends them.
  Slip slips[STEP_MAX_SLIPS];
  char working[320];
} Step;

typedef struct {
  const char *label;
  char text[128];
} Given;

// Start from {}.
typedef struct {
  const char *task;
  Given givens[QUESTION_MAX_GIVENS];
  Step steps[QUESTION_MAX_STEPS];
  int given_count, step_count;
} Question;

void question_give(Question *question, const char *label, const char *format, ...) PRINTF_LIKE(3);
// The format gives the working, which ends where the answer would follow.
void question_ask(Question *question, Step step, const char *format, ...) PRINTF_LIKE(3);
int step_part_count(const Step *step);

static inline vec4s one(float x) { return v4(x, 0, 0, 0); }
static inline vec4s two(vec2s pair) { return v4(pair.x, pair.y, 0, 0); }
static inline vec4s three(vec3s triple) { return glms_vec4(triple, 0); }

// JSON, which web/features/class/activities.ts describes.
void question_write(const Question *question, Text *out);
