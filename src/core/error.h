#pragma once

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

typedef enum {
  ERROR_NONE,
  ERROR_BAD_STATE,
  ERROR_BAD_FILE,
  ERROR_UNSUPPORTED,
  ERROR_LIMIT,
  ERROR_MEMORY,
  ERROR_MISSING,
  ERROR_GPU,
  ERROR_USAGE,
} ErrorCode;

// A code for tests and one sentence for the user.
typedef struct {
  ErrorCode code;
  char message[1024];
} Error;

void error_set(Error *error, ErrorCode code, const char *format, ...) PRINTF_LIKE(3);
// Puts "subject: " before the message.
void error_prefix(Error *error, const char *subject);

// For `return FAIL(...)`. A macro, so that the static analyser sees that it is false.
#define FAIL(...) (error_set(__VA_ARGS__), false)
