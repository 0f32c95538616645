// Going to a lesson or a guided step, with the user's files still in use.
#pragma once

#include "core/error.h"

// Loads the state, with the user's files in the slots that it leaves to their defaults. A file that
// one state has no place for comes back at the next, unless the user has chosen something else.
bool visit(const char *state, Error *error);
