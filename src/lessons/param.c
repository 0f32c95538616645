#include "lessons/param.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const Choice toggle_choices[] = {{"off", "off"}, {"on", "on"}, {}};

static const Choice *choices_of(const Param *param) {
  return param->type == PARAM_TOGGLE ? toggle_choices : param->choices;
}

static bool parse_choice(Value *value, const char *text, Error *error) {
  const Choice *choices = choices_of(value->param);
  for (const Choice *choice = choices; choice->name; choice++) {
    if (strcasecmp(choice->name, text) != 0) continue;
    value->number.x = (float)(choice - choices);
    return true;
  }
  Text names = {};
  for (const Choice *choice = choices; choice->name; choice++)
    text_format(&names, "%s%s",
                choice == choices ? ""
                : choice[1].name  ? ", "
                                  : " or ",
                choice->name);
  error_set(error, ERROR_BAD_STATE, "it accepts %s", text_string(&names));
  text_release(&names);
  return false;
}

// Moves past a number within the parameter's range, and the character that must end it.
static bool take_number(const Param *param, const char **text, char ending, float *number) {
  char *end;
  *number = strtof(*text, &end) + 0.0f; // Adding zero turns -0 into 0.
  const bool taken =
      end > *text && *end == ending && *number >= param->min && *number <= param->max;
  *text = end + (*end != '\0');
  return taken && (param->type != PARAM_INTEGER || *number == floorf(*number));
}

static bool parse_numbers(Value *value, const char *text, Error *error) {
  const Param *param = value->param;
  const bool point = param->type == PARAM_POINT;
  const bool optional = same_text(param->initial, "off");
  vec2s number = {};
  if (optional && strcasecmp(text, "off") == 0)
    number = v2(NAN, NAN);
  else if (!take_number(param, &text, point ? ',' : '\0', &number.x) ||
           (point && !take_number(param, &text, '\0', &number.y)))
    return FAIL(error, ERROR_BAD_STATE, "it accepts %s%s from %g to %g", optional ? "off, or " : "",
                point                          ? "two numbers, x,y, each"
                : param->type == PARAM_INTEGER ? "a whole number"
                                               : "a number",
                param->min, param->max);
  value->number = number;
  return true;
}

bool value_parse(Value *value, const char *text, Error *error) {
  const Param *param = value->param;
  if (choices_of(param)) return parse_choice(value, text, error);
  if (param->type != PARAM_TEXT) return parse_numbers(value, text, error);
  if (strlen(text) >= sizeof value->text)
    return FAIL(error, ERROR_BAD_STATE, "it accepts at most %d characters", VALUE_MAX_TEXT - 1);
  if (param->accepts && !param->accepts(text, error)) return false;
  memcpy(value->text, text, strlen(text) + 1);
  return true;
}

// With as few digits as read back the same.
static void write_number(float number, Text *out) {
  char digits[24];
  for (int count = 6; count <= 9; count++) {
    snprintf(digits, sizeof digits, "%.*g", count, number);
    if (strtof(digits, nullptr) == number) break;
  }
  text_add(out, digits);
}

void value_write(const Value *value, Text *out) {
  const Choice *choice = value_choice(value);
  if (choice || value->param->type == PARAM_TEXT || isnan(value->number.x)) {
    text_add(out, choice ? choice->name : isnan(value->number.x) ? "off" : value->text);
    return;
  }
  write_number(value->number.x, out);
  if (value->param->type != PARAM_POINT) return;
  text_add(out, ",");
  write_number(value->number.y, out);
}

const Choice *value_choice(const Value *value) {
  const Choice *choices = choices_of(value->param);
  return choices ? &choices[(int)value->number.x] : nullptr;
}

bool value_is_file(const Value *value) {
  return value->param->file && same_text(value_choice(value)->name, "file");
}

bool same_value(const Value *a, const Value *b) {
  const bool absent = isnan(a->number.x) && isnan(b->number.x);
  const bool has_text = a->param->type == PARAM_TEXT || value_is_file(a);
  return (absent || glms_vec2_eqv(a->number, b->number)) &&
         (!has_text || strcmp(a->text, b->text) == 0);
}

Value *values_find(const Values *values, const char *key) {
  for (const Value *value = values->all; value < values->all + values->count; value++)
    if (same_text(value->param->key, key)) return (Value *)value;
  return nullptr;
}

static bool clause_holds(const Values *values, const char *clause) {
  char key[48];
  snprintf(key, sizeof key, "%.*s", (int)strcspn(clause, "!="), clause);
  const bool negated = clause[strlen(key)] == '!';
  const Value *value = values_find(values, key);
  Text actual = {};
  if (value) value_write(value, &actual);
  bool matches = false;
  for (const char *option = strchr(clause, '='); option && (*option == '=' || *option == '|');) {
    const size_t length = strcspn(++option, "|&");
    matches |= length == actual.length && strncmp(option, text_string(&actual), length) == 0;
    option += length;
  }
  text_release(&actual);
  return matches != negated;
}

bool values_meet(const Values *values, const char *condition) {
  for (const char *clause = condition; clause; clause = strchr(clause, '&')) {
    clause += *clause == '&';
    if (!clause_holds(values, clause)) return false;
  }
  return true;
}
