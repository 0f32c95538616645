#include "platform/web/exported.h"

Error last_error;

Text *reply_begin(void) {
  static Text reply;
  text_clear(&reply);
  return &reply;
}

EXPORTED const char *texelscope_error(void) { return last_error.message; }
EXPORTED ErrorCode texelscope_error_code(void) { return last_error.code; }
