#include "platform/web/exported.h"

Error last_error;

Text *reply_begin() {
  static Text reply;
  text_clear(&reply);
  return &reply;
}

EXPORTED const char *texelscope_error() { return last_error.message; }
EXPORTED ErrorCode texelscope_error_code() { return last_error.code; }
