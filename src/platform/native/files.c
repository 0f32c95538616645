#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)
#include "platform/native/files.h"

#include "core/embedded.h"
#include "makers/file_finder.h"
#include "makers/host.h"
#include "makers/maker.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_OFFERED = 4096 };

extern const Embedded embedded_assets[];
static char *offered[MAX_OFFERED];
static int offered_count;

static bool system_failure(Error *error) {
  return FAIL(error, errno == ENOENT ? ERROR_MISSING : ERROR_BAD_FILE, "%s", strerror(errno));
}

static bool measure(const char *path, size_t limit, size_t *size, Error *error) {
  struct stat status;
  if (stat(path, &status) != 0) return system_failure(error);
  if (!S_ISREG(status.st_mode)) return FAIL(error, ERROR_BAD_FILE, "it is not a regular file");
  *size = (size_t)status.st_size;
  return host_size_fits(*size, limit, error);
}

Bytes *file_read(const char *path, size_t limit, Error *error) {
  size_t size = 0;
  Bytes *bytes = measure(path, limit, &size, error) ? bytes_create(nullptr, size, error) : nullptr;
  if (!bytes) return nullptr;
  FILE *file = fopen(path, "rb");
  const bool read = (file && fread(bytes->data, 1, size, file) == size) || system_failure(error);
  if (file) fclose(file);
  if (read) return bytes;
  free(bytes);
  return nullptr;
}

static bool write_whole(const char *path, const char *mode, const void *bytes, size_t count) {
  FILE *file = fopen(path, mode);
  if (!file) return false;
  const bool written = fwrite(bytes, 1, count, file) == count;
  return fclose(file) == 0 && written;
}

bool file_write(const char *path, const void *bytes, size_t count, Error *error) {
  struct stat old;
  const bool exists = stat(path, &old) == 0;
  // Renaming over a pipe or a device would replace it.
  if (exists && !S_ISREG(old.st_mode))
    return write_whole(path, "wb", bytes, count) || system_failure(error);
  if (exists && access(path, W_OK) != 0) return system_failure(error);
  char *resolved = realpath(path, nullptr);
  if (resolved) path = resolved;
  Text draft = {};
  text_format(&draft, "%s.%d.part", path, (int)getpid());
  const bool written =
      (write_whole(text_string(&draft), "wbx", bytes, count) &&
       (!exists || chmod(draft.data, old.st_mode) == 0) && rename(draft.data, path) == 0) ||
      system_failure(error);
  if (!written) remove(text_string(&draft));
  text_release(&draft);
  free(resolved);
  return written;
}

bool file_is_offered(const char *path) {
  for (int i = 0; i < offered_count; i++)
    if (same_text(offered[i], path)) return true;
  return false;
}

static int offer_entry(const char *path, const struct stat *, int kind, struct FTW *place) {
  if (kind != FTW_F || (place->level && is_hidden_file(path)) || file_is_offered(path)) return 0;
  if (offered_count == MAX_OFFERED) return 1;
  offered[offered_count] = strdup(path);
  return offered[offered_count++] ? 0 : -1;
}

static int by_path(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

bool files_offer(const char *path, Error *error) {
  recipe_forget_kept();
  const int first = offered_count;
  const int result = nftw(path, offer_entry, 8, 0);
  // A folder's own order differs from one disk to the next.
  qsort((void *)(offered + first), (size_t)(offered_count - first), sizeof *offered, by_path);
  if (result > 0) return FAIL(error, ERROR_LIMIT, "more than %d files are open", MAX_OFFERED);
  return result == 0 || system_failure(error);
}

void files_withdraw_all() {
  recipe_forget_kept();
  while (offered_count) free(offered[--offered_count]);
}

const char *host_file_name(int index) { return index < offered_count ? offered[index] : nullptr; }

Bytes *host_read_file(const char *name, size_t limit, Error *error) {
  if (file_is_offered(name)) return file_read(name, limit, error);
  error_set(error, ERROR_MISSING, "this file is not open");
  return nullptr;
}

Bytes *host_read_asset(const char *name, Error *error) {
  const Embedded *asset = embedded_find(embedded_assets, name);
  if (!asset) error_set(error, ERROR_MISSING, "there is no built-in file %s", name);
  return asset ? bytes_create(asset->bytes, asset->count, error) : nullptr;
}

void host_progress(float) {}
