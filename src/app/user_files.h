// The names of the files that the user has opened. Their bytes stay with the host.
#pragma once

#include "app/state.h"

// By its extension alone: whatever is not an OBJ or an MTL is tried as a picture.
FileKind user_file_kind(const char *name);
void user_files_add(const char *name);
void user_files_clear();
// The nth of a kind, or nullptr.
const char *user_file_at(FileKind kind, int index);
// Always false.
bool refuse_lone_library(const char *name, Error *error);

// Points each slot that asks for a file at an open one. A slot whose file is not open goes back to
// its default, and that is the error.
bool user_files_resolve(Values *values, const Lesson *lesson, Error *error);
// The lesson's main slot of a kind, or nullptr.
const Value *user_file_slot(const State *state, FileKind kind);
// The open file that is in that slot, or nullptr.
const char *user_file_shown(const State *state, FileKind kind);
// For a slot that asks for a file: the open one that it gets or nullptr, and whether a name suits.
const char *user_file_of(const Value *slot);
bool user_file_matches(const Value *slot, const char *name);

// Appends the keys that put the file in the slot. A model also takes its own materials.
void user_file_fill(const State *state, const Param *slot, const char *name, Text *patch);
// The same for the main slot of the file's kind, if there is one, which it brings into use.
void user_file_patch(const State *state, const char *name, Text *patch);
