#include "app/state.h"

#include "app/activity.h"
#include "app/common_params.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

const Lesson *lesson_named(const char *id) {
  const Lesson *const *lesson = lessons;
  while (*lesson && strcasecmp((*lesson)->id, id) != 0) lesson++;
  return *lesson;
}

static bool group_holds(const Param *group, const Param *param) {
  while (group->key && group != param) group++;
  return group->key;
}

bool param_is_shared(const Param *param) {
  return group_holds(screen_params, param) || group_holds(measure_params, param) ||
         group_holds(activity_params, param);
}

void values_copy(Values *to, const Values *from) {
  to->count = from->count;
  memcpy(to->all, from->all, (size_t)from->count * sizeof *from->all);
}

static bool refuse_key(const Values *values, Error *error) {
  Text keys = {};
  for (int i = 0; i < values->count; i++) text_format(&keys, ", %s", values->all[i].param->key);
  error_set(error, ERROR_BAD_STATE, "this lesson has no such key. Its keys are lesson%s",
            text_string(&keys));
  text_release(&keys);
  return false;
}

static bool set_file_name(Values *values, const char *key, const char *name, Error *error) {
  for (Value *value = values->all; value < values->all + values->count; value++) {
    const size_t length = strlen(value->param->key);
    if (!value->param->file || strncmp(key, value->param->key, length) != 0 ||
        !same_text(key + length, ".file"))
      continue;
    if (strlen(name) >= sizeof value->text)
      return FAIL(error, ERROR_BAD_STATE, "it accepts at most %d characters", VALUE_MAX_TEXT - 1);
    memcpy(value->text, name, strlen(name) + 1);
    value->given = true;
    return value_parse(value, "file", error);
  }
  return refuse_key(values, error);
}

static bool set_value(Values *values, const char *key, const char *text, Error *error) {
  Value *value = values_find(values, key);
  if (!value) return set_file_name(values, key, text, error);
  if (!value_parse(value, text, error)) return false;
  value->given = value->param->type != PARAM_PRESET;
  return value->given || values_apply(values, value_choice(value)->means, error);
}

// Control characters would break the message's one line.
bool name_the_pair(const QueryPair *pair, Error *error) {
  Text subject = {};
  text_format(&subject, "%.60s=%.60s", pair->key, pair->value);
  for (size_t i = 0; i < subject.length; i++)
    if ((unsigned char)subject.data[i] < ' ') subject.data[i] = '?';
  error_prefix(error, text_string(&subject));
  text_release(&subject);
  return false;
}

static bool is_for_b(const char *key) { return key[0] == 'b' && key[1] == '.'; }

bool values_apply(Values *values, const char *text, Error *error) {
  Query query;
  if (!query_parse(&query, text, strlen(text), error)) return false;
  for (const QueryPair *pair = query.pairs; pair < query.pairs + query.count; pair++)
    if (!is_for_b(pair->key) && !same_text(pair->key, "lesson") &&
        !set_value(values, pair->key, pair->value, error))
      return name_the_pair(pair, error);
  return true;
}

const Choice *values_preset(const Values *values, const Param *preset) {
  const Choice *choice = preset->choices;
  while (choice->name && !values_meet(values, choice->means)) choice++;
  return choice->name ? choice : nullptr;
}

static void add_group(Values *values, const Param *group) {
  for (const Param *param = group; param && param->key; param++) {
    assert(values->count < MAX_VALUES && !values_find(values, param->key));
    Value *value = &values->all[values->count++];
    *value = (Value){param};
    const bool valid = !param->initial || value_parse(value, param->initial, &(Error){});
    assert(valid);
  }
}

// Starts side B from side A.
static void inherit(State *state) {
  values_copy(&state->sides[1], &state->sides[0]);
  for (int i = 0; i < state->sides[1].count; i++) state->sides[1].all[i].given = false;
  Value *truth = values_find(&state->sides[1], "truth");
  if (truth) truth->number.x = 0;
}

// Makes the keys of a state that we wrote into defaults, which links then leave out.
static void adopt_defaults(Values *values, const char *text) {
  const bool valid = !text || values_apply(values, text, &(Error){});
  assert(valid);
  for (int i = 0; i < values->count; i++) values->all[i].given = false;
}

void state_open(State *state, const Lesson *lesson) {
  Values *values = &state->sides[0];
  state->lesson = lesson;
  values->count = 0;
  for (int i = 0; i < LESSON_MAX_GROUPS; i++) add_group(values, lesson->groups[i]);
  add_group(values, side_params);
  add_group(values, screen_params);
  add_group(values, activity_params);
  if (lesson->has_truth) {
    add_group(values, truth_params);
    add_group(values, measure_params);
  }
  adopt_defaults(values, lesson->opening);
  inherit(state);
}

static bool apply_side_b(State *state, const Query *query, Error *error) {
  Values *values = &state->sides[1];
  for (const QueryPair *pair = query->pairs; pair < query->pairs + query->count; pair++) {
    if (!is_for_b(pair->key)) continue;
    const Value *value = values_find(values, pair->key + 2);
    if ((value && param_is_shared(value->param)) || same_text(pair->key, "b.lesson"))
      error_set(error, ERROR_BAD_STATE, "both sides share this key, so it takes no \"b.\"");
    else if (set_value(values, pair->key + 2, pair->value, error))
      continue;
    return name_the_pair(pair, error);
  }
  // An empty file name is as good as none, and none means side A's.
  for (int i = 0; i < values->count; i++)
    if (values->all[i].param->file && !*values->all[i].text)
      memcpy(values->all[i].text, state->sides[0].all[i].text, VALUE_MAX_TEXT);
  return !values_meet(values, "truth=on") || !values_meet(&state->sides[0], "truth=on") ||
         FAIL(error, ERROR_BAD_STATE, "b.truth=on: only one side can be the ground truth");
}

static bool refuse_lesson(const char *id, Error *error) {
  Text ids = {};
  for (const Lesson *const *lesson = lessons; *lesson; lesson++)
    text_format(&ids, "%s%s", lesson == lessons ? "" : ", ", (*lesson)->id);
  error_set(error, ERROR_BAD_STATE, "it accepts %s", text_string(&ids));
  text_release(&ids);
  return name_the_pair(&(QueryPair){"lesson", id}, error);
}

bool state_parse(State *state, const char *text, Error *error) {
  static Query query, scene_query;
  static State parsed;
  // A whole link may be pasted. No key or escaped value holds a '#'.
  const char *fragment = strchr(text, '#');
  if (fragment && (fragment == text || strcspn(text, "=") > strcspn(text, ":")))
    text = fragment + 1;
  if (!query_parse(&query, text, strlen(text), error)) return false;
  const char *id = query_text(&query, "lesson", "filtering");
  if (!lesson_named(id)) return refuse_lesson(id, error);
  const char *scene = activity_scene(&query, error);
  if (!scene || !query_parse(&scene_query, scene, strlen(scene), error)) return false;
  state_open(&parsed, lesson_named(query_text(&scene_query, "lesson", id)));
  adopt_defaults(&parsed.sides[0], scene);
  if (!values_apply(&parsed.sides[0], text, error)) return false;
  inherit(&parsed);
  if (!apply_side_b(&parsed, &query, error)) return false;
  state->lesson = parsed.lesson;
  for (int side = 0; side < 2; side++) values_copy(&state->sides[side], &parsed.sides[side]);
  return true;
}

static bool is_removed(const Query *patch, int side, const char *key) {
  for (int i = 0; patch && i < patch->count; i++) {
    const char *removed = patch->pairs[i].key;
    if (*removed++ != '-' || is_for_b(removed) != side) continue;
    if (same_text(removed + 2 * side, key) || same_text(removed + 2 * side, "*")) return true;
  }
  return false;
}

static void write_without(const State *state, const Query *patch, Text *out) {
  Text text = {};
  text_format(out, "lesson=%s", state->lesson->id);
  for (int side = 0; side < 2; side++) {
    const Values *values = &state->sides[side];
    for (const Value *value = values->all; value < values->all + values->count; value++) {
      const char *key = value->param->key;
      if (!value->given || is_removed(patch, side, key)) continue;
      text_clear(&text);
      value_write(value, &text);
      text_format(out, "&%s%s=", side ? "b." : "", key);
      query_escape(out, text_string(&text));
      if (!value_is_file(value) || !*value->text) continue;
      text_format(out, "&%s%s.file=", side ? "b." : "", key);
      query_escape(out, value->text);
    }
  }
  text_release(&text);
}

void state_write(const State *state, Text *out) { write_without(state, nullptr, out); }

bool state_patch(State *state, const char *patch, Error *error) {
  static Query query;
  if (!query_parse(&query, patch, strlen(patch), error)) return false;
  Text text = {};
  write_without(state, &query, &text);
  for (const QueryPair *pair = query.pairs; pair < query.pairs + query.count; pair++)
    if (*pair->key != '-') patch_text(&text, pair->key, pair->value);
  const bool patched = state_parse(state, text_string(&text), error);
  text_release(&text);
  return patched;
}

void state_set_number(State *state, const char *key, vec2s number) {
  Value *a = values_find(&state->sides[0], key);
  Value *b = values_find(&state->sides[1], key);
  a->number = number;
  a->given = true;
  if (!b->given) b->number = number;
}

float state_number(const State *state, const char *key) {
  const Value *value = values_find(&state->sides[0], key);
  return value ? value->number.x : 0;
}
