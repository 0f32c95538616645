// What makers need from outside. Each platform defines these.
#pragma once

#include "core/blob.h"

// The user's files, by the names that they were opened under. A name may include folders. nullptr
// past the last.
const char *host_file_name(int index);
// Refuses a file of more than `limit` bytes before reading any of it.
Bytes *host_read_file(const char *name, size_t limit, Error *error);
// A file of assets/, or one that a script in tools/assets/ makes.
Bytes *host_read_asset(const char *name, Error *error);
// How much of a long step is done, from 0 to 1.
void host_progress(float fraction);

static inline bool host_size_fits(uint64_t size, size_t limit, Error *error) {
  return size <= limit || FAIL(error, ERROR_LIMIT, "its %u MB are over the limit of %u MB",
                               (unsigned)((size - 1) >> 20) + 1, (unsigned)(limit >> 20));
}
