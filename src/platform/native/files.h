// Files on disk. files.c also defines makers/host.h for native programs.
#pragma once

#include "core/blob.h"

// Errors give the cause, and leave it to the caller to name the file.
Bytes *file_read(const char *path, size_t limit, Error *error);
// On failure an existing file stays as it was.
bool file_write(const char *path, const void *bytes, size_t count, Error *error);

// Lets makers read a file, under its path. A folder offers every file in it.
bool files_offer(const char *path, Error *error);
bool file_is_offered(const char *path);
void files_withdraw_all();
