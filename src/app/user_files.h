// The names of the files that the user has opened. Their bytes stay with the host.
#pragma once

#include "app/state.h"

// By its extension alone: whatever is not an OBJ or an MTL is tried as a picture.
FileKind user_file_kind(const char *name);
void user_files_add(const char *name);
void user_files_clear();
// The nth of a kind, or nullptr.
const char *user_file_at(FileKind kind, int index);

// Points each slot that asks for a file at an open one. A slot whose file is not open goes back to
// its default, and that is the error.
bool user_files_resolve(Values *values, const Lesson *lesson, Error *error);
// Appends the keys that put the file in the lesson's first slot of its kind, if there is one.
void user_file_patch(const State *state, const char *name, Text *patch);
// Appends the keys that carry this state's files over to another lesson's.
void user_files_carry(const State *from, const State *to, Text *patch);
