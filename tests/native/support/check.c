#include "support/check.h"

#include "platform/native/files.h"

#include <sys/stat.h>

// LeakSanitizer's scan crashes on the thread-local storage of Mesa's workers otherwise.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
const char *__asan_default_options() { return "intercept_tls_get_addr=0"; }
// Mesa 22 loses the records of some textures after they are deleted.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
const char *__lsan_default_suppressions() { return "leak:swrast_dri.so"; }

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line) {
  if (fabs(actual - expected) <= tolerance) return;
  print_error("%s is %.7g, not %.7g ± %g\n", what, actual, expected, tolerance);
  _fail(file, line);
}

void check_order(double low, double high, const char *what, const char *file, int line) {
  if (low <= high) return;
  print_error("%s: %.7g is above %.7g\n", what, low, high);
  _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
  if (strstr(text, part)) return;
  print_error("\"%s\" is not in \"%.2000s\"\n", part, text);
  _fail(file, line);
}

const char *sample_path(const char *name) {
  static char path[1024];
  const char *folder = getenv("SAMPLES");
  if (!folder || stat(folder, &(struct stat){}) != 0) skip();
  snprintf(path, sizeof path, "%s/%s", folder, name);
  return path;
}

Bytes *sample_read(const char *name) {
  Error error;
  Bytes *bytes = file_read(sample_path(name), SIZE_MAX, &error);
  if (!bytes) fail_msg("%s: %s", name, error.message);
  return bytes;
}

uint8_t *exact_copy(const void *bytes, size_t count) {
  uint8_t *copy = malloc(count ? count : 1);
  return copy ? memcpy(copy, bytes, count) : nullptr;
}
