#include "app/user_files.h"

#include <stdio.h>
#include <string.h>

// Each name with its terminator.
static Text names;

FileKind user_file_kind(const char *name) {
  if (file_has_extension(name, "obj")) return FILE_MODEL;
  return file_has_extension(name, "mtl") ? FILE_NONE : FILE_PICTURE;
}

static const char *next_name(const char *name) {
  name = name ? name + strlen(name) + 1 : names.data;
  return name && name < names.data + names.length ? name : nullptr;
}

void user_files_add(const char *name) {
  for (const char *open = next_name(nullptr); open; open = next_name(open))
    if (same_text(open, name)) return;
  text_add_bytes(&names, name, strlen(name) + 1);
}

void user_files_clear() { text_release(&names); }

const char *user_file_at(FileKind kind, int index) {
  for (const char *name = next_name(nullptr); name; name = next_name(name))
    if (user_file_kind(name) == kind && index-- == 0) return name;
  return nullptr;
}

bool refuse_lone_library(const char *name, Error *error) {
  return FAIL(error, ERROR_MISSING, "%s: an MTL holds only materials, so open its OBJ too", name);
}

static const char *base_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

// A link made on another machine has the same file under another folder.
bool user_file_matches(const Value *slot, const char *name) {
  return same_text(base_name(name), base_name(slot->text));
}

const char *user_file_of(const Value *slot) {
  const char *similar = nullptr;
  for (const char *name = next_name(nullptr); name; name = next_name(name)) {
    if (same_text(name, slot->text)) return name;
    if (!similar && user_file_matches(slot, name)) similar = name;
  }
  return *slot->text ? similar : user_file_at(slot->param->file, 0);
}

bool user_files_resolve(Values *values, const Lesson *lesson, Error *error) {
  static State defaults;
  bool resolved = true;
  for (Value *slot = values->all; slot < values->all + values->count; slot++) {
    if (!value_is_file(slot)) continue;
    const char *name = user_file_of(slot);
    if (name) {
      snprintf(slot->text, sizeof slot->text, "%s", name);
      continue;
    }
    const char *kind = slot->param->file == FILE_MODEL ? "model" : "picture";
    resolved = FAIL(error, ERROR_MISSING, "%s=file needs the %s%s%s, which is not open",
                    slot->param->key, kind, *slot->text ? " " : " file", slot->text);
    state_open(&defaults, lesson);
    *slot = defaults.sides[0].all[slot - values->all];
  }
  return resolved;
}

// Slots that are in use come first, and among those the one with the usual key.
const Value *user_file_slot(const State *state, FileKind kind) {
  const Values *values = &state->sides[0];
  const Value *best = nullptr;
  int best_rank = -1;
  for (const Value *slot = values->all; slot < values->all + values->count; slot++) {
    if (slot->param->file != kind) continue;
    const int rank = 2 * values_meet(values, slot->param->when) +
                     same_text(slot->param->key, kind == FILE_MODEL ? "shape" : "texture");
    if (rank <= best_rank) continue;
    best = slot;
    best_rank = rank;
  }
  return best;
}

// Appends the first option of each of the slot's conditions, so that the file is seen.
static void bring_into_use(const Values *values, const Value *slot, Text *patch) {
  if (values_meet(values, slot->param->when)) return;
  for (const char *clause = slot->param->when; clause; clause = strchr(clause, '&')) {
    clause += *clause == '&';
    if (clause[strcspn(clause, "!=")] == '=')
      text_format(patch, "&%.*s", (int)strcspn(clause, "|&"), clause);
  }
}

const char *user_file_shown(const State *state, FileKind kind) {
  const Value *slot = user_file_slot(state, kind);
  return slot && value_is_file(slot) ? user_file_of(slot) : nullptr;
}

void user_file_fill(const State *state, const Param *slot, const char *name, Text *patch) {
  char key[64];
  snprintf(key, sizeof key, "%s.file", slot->key);
  patch_text(patch, key, name);
  const Value *texture = user_file_slot(state, FILE_PICTURE);
  if (slot->file != FILE_MODEL || !texture) return;
  for (const Choice *choice = texture->param->choices; choice->name; choice++)
    if (same_text(choice->name, "own")) patch_text(patch, texture->param->key, "own");
}

void user_file_patch(const State *state, const char *name, Text *patch) {
  const FileKind kind = user_file_kind(name);
  const Value *slot = kind ? user_file_slot(state, kind) : nullptr;
  if (!slot) return;
  user_file_fill(state, slot->param, name, patch);
  bring_into_use(&state->sides[0], slot, patch);
}
