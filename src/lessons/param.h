// A parameter is declared once, and from that come its control, its key in links, its checks and
// its uniform, u_KEY. Keys, choice names and defaults are public: tests/pins holds them.
#pragma once

#include "core/text.h"
#include "core/vector.h"

typedef enum {
  PARAM_CHOICE, // Its uniform is the index.
  PARAM_TOGGLE, // "on" or "off".
  PARAM_NUMBER,
  PARAM_INTEGER,
  PARAM_POINT, // "x,y", both within the range. An initial "off" lets it be absent.
  PARAM_TEXT,
  PARAM_PRESET, // A choice that only sets other keys, and is not stored.
} ParamType;

typedef enum { FILE_NONE, FILE_PICTURE, FILE_MODEL } FileKind;

typedef struct {
  const char *name, *label;
  const char *means; // For a preset or a rival, a state string. For a source, a recipe.
} Choice;

#define CHOICES(...) ((const Choice[]){__VA_ARGS__, {}})
// Ends the choices of a parameter that takes the user's file, whose name is then in KEY.file.
#define CHOICE_FILE {"file", "Your own file"}

typedef struct {
  const char *key; // nullptr ends a group.
  const char *label;
  ParamType type;
  const char *initial;
  const Choice *choices;
  float min, max, step; // The step only spaces the slider.
  bool logarithmic;
  FileKind file;
  const char *when;     // The control shows only when, say, "shape=cube|sphere&mode!=off".
  const char *in_truth; // For a way of approximating: the value that ground truth uses.
  bool is_guide;        // It paints over the picture, so measuring uses `in_truth` on both sides.
  bool hidden;          // It has no control, because a figure or the scene sets it.
  // For text: false, with the cause, if it is not acceptable. Optional.
  bool (*accepts)(const char *text, Error *error);
} Param;

enum { VALUE_MAX_TEXT = 512, MAX_VALUES = 80 };

typedef struct {
  const Param *param;
  vec2s number;              // x alone, except for a point. NaN for one that is absent.
  char text[VALUE_MAX_TEXT]; // Text, or a file's name.
  bool given;
} Value;

typedef struct {
  int count;
  Value all[MAX_VALUES];
} Values;

// A refusal says what is accepted, and leaves the value as it was.
bool value_parse(Value *value, const char *text, Error *error);
// Appends the form that value_parse reads.
void value_write(const Value *value, Text *out);
// nullptr unless it is a choice.
const Choice *value_choice(const Value *value);
bool value_is_file(const Value *value);
bool same_value(const Value *a, const Value *b);

// nullptr if there is no such key.
Value *values_find(const Values *values, const char *key);
// Whether a condition holds, written as `when` is. nullptr holds.
bool values_meet(const Values *values, const char *condition);
