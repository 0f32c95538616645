// Files that are opened together: which of them to read first, and what the scene then shows.
#pragma once

#include "core/error.h"

// Hidden files, such as the "._" copies that macOS leaves, are false and stay out.
bool file_batch_add(const char *name, Error *error);
// The next file that must be read before it is accepted, or nullptr. Add them all first.
const char *file_batch_next();
// The file that file_batch_next gave is bad.
void file_batch_refuse();
// False if nothing in it can be shown, so that what was open should stay.
bool file_batch_is_usable();
// Opens and shows it. A picture goes to the slot with that key, or for "" to the main one.
bool file_batch_open(const char *slot, Error *error);
void file_batch_clear();
