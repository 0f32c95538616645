#include "app/exercises/question.h"

#include <assert.h>
#include <stdio.h>

// Half a unit of the third decimal, and as much again for each of three rounded inputs.
static const float THREE_DECIMALS = 0.002f;

void question_give(Question *question, const char *label, const char *format, ...) {
  assert(question->given_count < QUESTION_MAX_GIVENS);
  Given *given = &question->givens[question->given_count++];
  given->label = label;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(given->text, sizeof given->text, format, arguments);
  va_end(arguments);
}

void question_ask(Question *question, Step step, const char *format, ...) {
  assert(question->step_count < QUESTION_MAX_STEPS);
  if (!step.whole && step.tolerance == 0) step.tolerance = THREE_DECIMALS;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(step.working, sizeof step.working, format, arguments);
  va_end(arguments);
  question->steps[question->step_count++] = step;
}

int step_part_count(const Step *step) {
  int count = 1;
  while (count < STEP_MAX_PARTS && step->parts[count]) count++;
  return count;
}

// With a true minus sign before each negative number.
static void write_typeset(Text *out, const char *key, const char *plain) {
  Text text = {};
  for (; *plain; plain++) {
    if (plain[0] == '-' && plain[1] >= '0' && plain[1] <= '9')
      text_add(&text, "−");
    else
      text_add_bytes(&text, plain, 1);
  }
  json_string_field(out, key, text_string(&text));
  text_release(&text);
}

// A half goes away from zero, even when a float falls just short of it. Adding 0 turns -0 into 0.
static double to_three_decimals(double value) {
  return round(value * 1000 + copysign(0.001, value)) / 1000 + 0.0;
}

static void write_answer(const Step *step, Text *out) {
  Text answer = {};
  for (int i = 0; i < step_part_count(step); i++) {
    const double value = step->values.raw[i];
    if (i) text_add(&answer, ", ");
    if (step->options)
      text_add(&answer, step->options[(int)value]);
    else
      text_format(&answer, "%.10g", to_three_decimals(value));
  }
  write_typeset(out, "answer", text_string(&answer));
  text_release(&answer);
}

static void write_step(const Step *step, Text *out) {
  json_open(out, '{');
  json_string_field(out, "label", step->label);
  json_key(out, "parts");
  json_open(out, '[');
  for (int i = 0; i < step_part_count(step); i++)
    json_string(out, step->parts[i] ? step->parts[i] : "");
  json_close(out, ']');
  json_key(out, "options");
  json_open(out, '[');
  for (int i = 0; step->options && step->options[i]; i++) json_string(out, step->options[i]);
  json_close(out, ']');
  write_typeset(out, "working", step->working);
  write_answer(step, out);
  json_close(out, '}');
}

void question_write(const Question *question, Text *out) {
  json_open(out, '{');
  json_string_field(out, "task", question->task);
  bool whole = true;
  for (int i = 0; i < question->step_count; i++) whole &= question->steps[i].whole;
  json_string_field(out, "precision",
                    whole ? "Every answer is a whole number."
                          : "Keep three decimals, or use fractions.");
  json_key(out, "givens");
  json_open(out, '[');
  for (int i = 0; i < question->given_count; i++) {
    json_open(out, '{');
    json_string_field(out, "label", question->givens[i].label);
    write_typeset(out, "text", question->givens[i].text);
    json_close(out, '}');
  }
  json_close(out, ']');
  json_key(out, "steps");
  json_open(out, '[');
  for (int i = 0; i < question->step_count; i++) write_step(&question->steps[i], out);
  text_add(out, "]}");
}
