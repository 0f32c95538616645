#include "core/error.h"

#include <stdarg.h>
#include <stdio.h>

void error_set(Error *error, ErrorCode code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(error->message, sizeof error->message, format, arguments);
  va_end(arguments);
  error->code = code;
}

void error_prefix(Error *error, const char *subject) {
  const Error cause = *error;
  error_set(error, cause.code, "%s: %s", subject, cause.message);
}
