// The state string: everything that a link restores.
#pragma once

#include "core/query.h"
#include "lessons/lesson.h"

// Side B holds A's values, except where `given` marks its own.
typedef struct {
  const Lesson *lesson;
  Values sides[2];
} State;

// These two apply all of the text or none of it.
bool state_parse(State *state, const char *text, Error *error);
// The keys of the patch replace the state's. "-key" returns one to its default, and "-b.*" all of
// B.
bool state_patch(State *state, const char *patch, Error *error);
void state_write(const State *state, Text *out);

void state_open(State *state, const Lesson *lesson);
// Sets side A, without the cost of parsing.
void state_set_number(State *state, const char *key, vec2s number);
float state_number(const State *state, const char *key);
// Whether a key is about the screen as a whole, so that side B cannot have its own.
bool param_is_shared(const Param *param);

// Applies keys that have no "b." to one side. It may stop half way.
bool values_apply(Values *values, const char *text, Error *error);
// The preset's choice that the values amount to, or nullptr.
const Choice *values_preset(const Values *values, const Param *preset);
void values_copy(Values *to, const Values *from);

// Puts "key=value: " before a refusal, and returns false.
bool name_the_pair(const QueryPair *pair, Error *error);

// nullptr if there is none.
const Lesson *lesson_named(const char *id);
