// Runs recipes in the worker. web/worker.ts supplies the host's side.
#include "makers/host.h"
#include "makers/maker.h"
#include "platform/web/exported.h"

#include <stdlib.h>
#include <string.h>

// clang-format off
EM_JS(double, source_size, (const char *name, bool asset), {
  return Module["host"].size(UTF8ToString(name), asset);
})
EM_JS(bool, source_read, (const char *name, bool asset, uint8_t *into), {
  return Module["host"].read(UTF8ToString(name), asset, into);
})
EM_JS(void, post_progress, (float fraction), { Module["host"].progress(fraction); })
// clang-format on

enum { MAX_FILES = 4096 };

static char *names[MAX_FILES];
static int name_count;

const char *host_file_name(int index) { return index < name_count ? names[index] : nullptr; }

static Bytes *read_source(const char *name, bool asset, size_t limit, Error *error) {
  const double size = source_size(name, asset);
  if (size < 0) error_set(error, ERROR_MISSING, "this file is not open");
  if (size < 0 || !host_size_fits((uint64_t)size, limit, error)) return nullptr;
  Bytes *bytes = bytes_create(nullptr, (uint64_t)size, error);
  if (!bytes || source_read(name, asset, bytes->data)) return bytes;
  free(bytes);
  error_set(error, ERROR_BAD_FILE, "it has changed or moved since it was opened: open it again");
  return nullptr;
}

Bytes *host_read_file(const char *name, size_t limit, Error *error) {
  return read_source(name, false, limit, error);
}

Bytes *host_read_asset(const char *name, Error *error) {
  return read_source(name, true, SIZE_MAX, error);
}

void host_progress(float fraction) { post_progress(fraction); }

// Lists one more file. An empty name starts the list again.
EXPORTED void texelscope_worker_list(const char *name) {
  recipe_forget_kept();
  while (!*name && name_count) free(names[--name_count]);
  char *copy = *name && name_count < MAX_FILES ? malloc(strlen(name) + 1) : nullptr;
  if (copy) names[name_count++] = memcpy(copy, name, strlen(name) + 1);
}

EXPORTED Blob *texelscope_worker_run(const char *recipe) { return recipe_run(recipe, &last_error); }
EXPORTED int texelscope_bytes_offset() { return sizeof(Bytes); }
