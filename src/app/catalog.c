#include "app/catalog.h"

#include "app/state.h"

static void write_choices(const Choice *choices, Text *out) {
  for (int labels = 0; labels < 2; labels++) {
    json_key(out, labels ? "labels" : "choices");
    json_open(out, '[');
    for (const Choice *choice = choices; choice->name; choice++)
      json_string(out, labels ? choice->label : choice->name);
    json_close(out, ']');
  }
}

// As it was typed, without the digits that a float adds.
static void write_bound(Text *out, const char *key, float bound) {
  json_key(out, key);
  text_format(out, "%.7g", bound);
}

static void write_default(const Values *values, const Value *value, Text *out) {
  const ParamType type = value->param->type;
  Text text = {};
  const Choice *preset = type == PARAM_PRESET ? values_preset(values, value->param) : nullptr;
  if (preset) text_add(&text, preset->name);
  if (type != PARAM_PRESET) value_write(value, &text);
  json_key(out, "default");
  if ((type == PARAM_NUMBER || type == PARAM_INTEGER) && !isnan(value->number.x))
    json_raw(out, text_string(&text));
  else
    json_string(out, text_string(&text));
  text_release(&text);
}

static void write_param(const Values *values, const Value *value, Text *out) {
  static const char *const types[] = {"choice", "toggle", "number", "integer",
                                      "point",  "text",   "preset"};
  const Param *param = value->param;
  json_open(out, '{');
  json_string_field(out, "key", param->key);
  json_string_field(out, "label", param->label);
  json_string_field(out, "type", types[param->type]);
  write_default(values, value, out);
  if (param->choices) write_choices(param->choices, out);
  if (param->max > param->min) {
    write_bound(out, "min", param->min);
    write_bound(out, "max", param->max);
  }
  if (param->step != 0) write_bound(out, "step", param->step);
  if (param->logarithmic) json_bool_field(out, "logarithmic", true);
  if (param->file) json_string_field(out, "file", param->file == FILE_MODEL ? "model" : "picture");
  if (param->when) json_string_field(out, "when", param->when);
  if (param->hidden) json_bool_field(out, "hidden", true);
  json_close(out, '}');
}

static void write_lesson(const Lesson *lesson, Text *out) {
  static const char *const chapters[] = {"Mapping",         "Sampling",         "Surfaces",
                                         "Making textures", "Colour and alpha", "Storage"};
  static const char *const steerings[] = {"orbit", "zoom", "none"};
  static State state;
  state_open(&state, lesson);
  json_open(out, '{');
  json_string_field(out, "id", lesson->id);
  json_string_field(out, "title", lesson->title);
  json_string_field(out, "chapter", chapters[lesson->chapter]);
  json_string_field(out, "controls", lesson->controls);
  json_string_field(out, "compare", lesson->compare ? lesson->compare : "");
  json_string_field(out, "steering", steerings[lesson->steering]);
  json_bool_field(out, "moves", lesson->animates || lesson->steering == STEER_ORBIT);
  json_bool_field(out, "truth", lesson->has_truth);
  json_key(out, "params");
  json_open(out, '[');
  for (int i = 0; i < state.sides[0].count; i++)
    write_param(&state.sides[0], &state.sides[0].all[i], out);
  text_add(out, "]}");
}

void catalog_write(Text *out) {
  text_add(out, "{\"lessons\":[");
  for (const Lesson *const *lesson = lessons; *lesson; lesson++) write_lesson(*lesson, out);
  text_add(out, "]}");
}
