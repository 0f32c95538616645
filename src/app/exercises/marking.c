#include "app/exercises/marking.h"

#include <stdio.h>
#include <string.h>

enum { ANSWER_MAX_BYTES = 64 };

static bool is_digit(char character) { return character >= '0' && character <= '9'; }

static bool take(const char **text, const char *word) {
  const bool found = strncmp(*text, word, strlen(word)) == 0;
  if (found) *text += strlen(word);
  return found;
}

// Text pasted from a document may hold no-break and thin spaces.
static bool take_space(const char **text) {
  return take(text, " ") || take(text, "\t") || take(text, "\u00a0") || take(text, "\u2009") ||
         take(text, "\u202f");
}

static void skip_spaces(const char **text) {
  while (take_space(text)) continue;
}

// A hyphen, a minus sign or the dash that word processors put for one.
static double take_sign(const char **text) {
  skip_spaces(text);
  const bool negative = take(text, "-") || take(text, "\u2212") || take(text, "\u2013");
  if (!negative) take(text, "+");
  skip_spaces(text);
  return negative ? -1 : 1;
}

// Appends them to the number, and returns how many there were.
static int take_digits(const char **text, double *number) {
  int count = 0;
  for (; is_digit(**text); ++*text, count++) *number = 10 * *number + (**text - '0');
  return count;
}

// NaN if there is none.
static double take_decimal(const char **text) {
  double number = 0;
  const int digits = take_digits(text, &number);
  const int decimals = take(text, ".") || take(text, ",") ? take_digits(text, &number) : 0;
  skip_spaces(text);
  return digits + decimals ? number / pow(10, decimals) : NAN;
}

static bool take_slash(const char **text) { return take(text, "/") || take(text, "\u2044"); }

bool answer_read(const char *text, double *number) {
  const double sign = take_sign(&text);
  double whole = 0;
  double size = take_decimal(&text);
  const bool mixed = is_digit(*text);
  if (mixed) {
    whole = size;
    size = take_decimal(&text);
  }
  if (take_slash(&text)) {
    size *= take_sign(&text);
    size /= take_decimal(&text);
  } else if (mixed) {
    return false;
  } else if (take(&text, "%")) {
    size /= 100;
  }
  skip_spaces(&text);
  *number = sign * (whole + size);
  return !*text && isfinite(*number);
}

// "1,398,100", "1.398.100" or "1 398 100".
static bool read_grouped(const char *text, double *number) {
  double grouped = 0;
  skip_spaces(&text);
  const int leading = take_digits(&text, &grouped);
  if (leading > 3 || grouped == 0) return false;
  for (const char *next = text; take(&next, ",") || take(&next, ".") || take_space(&next);) {
    if (!is_digit(*next)) break;
    if (take_digits(&next, &grouped) != 3) return false;
    text = next;
  }
  skip_spaces(&text);
  if (!*text) *number = grouped;
  return !*text;
}

// "5,000" is five or five thousand. Where a whole number is due, it is whichever is right.
static bool read_field(const Step *step, int part, const char *text, double *number) {
  const bool read = answer_read(text, number);
  if (!step->whole || (read && *number == step->values.raw[part])) return read;
  return read_grouped(text, number) || read;
}

// The first field that is filled in and further than the tolerance from its value, or -1.
static int first_miss(const Step *step, const double *entered, vec4s values, double tolerance) {
  for (int i = 0; i < step_part_count(step); i++)
    if (fabs(entered[i] - values.raw[i]) > tolerance) return i;
  return -1;
}

static const char *advice_for(const Step *step, const double *entered) {
  for (const Slip *slip = step->slips; slip < step->slips + STEP_MAX_SLIPS && slip->advice; slip++)
    if (first_miss(step, entered, slip->values, step->tolerance) < 0) return slip->advice;
  if (!step->whole && first_miss(step, entered, step->values, 0.01) < 0)
    return "It is close. Keep three decimals at every step.";
  return "";
}

// Moves past the step's lines. An empty field reads as NaN. Returns the unreadable one, or -1.
static int read_step(const Step *step, const char **answers, double *entered) {
  for (int i = 0; i < step_part_count(step); i++) {
    const size_t length = strcspn(*answers, "\n");
    if (length >= ANSWER_MAX_BYTES) return i;
    char line[ANSWER_MAX_BYTES];
    snprintf(line, sizeof line, "%.*s", (int)length, *answers);
    *answers += length + ((*answers)[length] == '\n');
    const char *text = line;
    skip_spaces(&text);
    entered[i] = NAN;
    if (*text && !read_field(step, i, text, &entered[i])) return i;
  }
  return -1;
}

Mark question_mark(const Question *question, const char *answers) {
  Mark mark = {VERDICT_RIGHT, .advice = ""};
  for (int i = 0; i < question->step_count; i++) {
    const Step *step = &question->steps[i];
    double entered[STEP_MAX_PARTS] = {};
    const int unreadable = read_step(step, &answers, entered);
    if (unreadable >= 0)
      return (Mark){VERDICT_UNREADABLE, i, unreadable, mark.correct,
                    "Write one number in each field, such as 0.75, 0,75 or 3/4."};
    const int miss = first_miss(step, entered, step->values, step->tolerance);
    if (miss >= 0) return (Mark){VERDICT_WRONG, i, miss, mark.correct, advice_for(step, entered)};
    int filled = 0;
    while (filled < step_part_count(step) && !isnan(entered[filled])) filled++;
    if (filled == step_part_count(step))
      mark.correct |= 1U << i;
    else if (mark.verdict == VERDICT_RIGHT)
      mark = (Mark){VERDICT_UNFINISHED, i, filled, mark.correct, ""};
  }
  return mark;
}

void mark_write(Mark mark, Text *out) {
  static const char *const verdicts[] = {"right", "unfinished", "wrong", "unreadable"};
  json_open(out, '{');
  json_string_field(out, "verdict", verdicts[mark.verdict]);
  json_number_field(out, "step", mark.step);
  json_number_field(out, "part", mark.part);
  json_number_field(out, "correct", mark.correct);
  json_string_field(out, "advice", mark.advice);
  json_close(out, '}');
}
