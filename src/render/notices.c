#include "render/notices.h"

#include "core/text.h"

#include <string.h>

static Text notices;

void notice(const char *format, ...) {
  Text line = {};
  va_list arguments;
  va_start(arguments, format);
  text_format_list(&line, format, arguments);
  va_end(arguments);
  if (!strstr(text_string(&notices), text_string(&line))) text_format(&notices, "%s\n", line.data);
  text_release(&line);
}

void notices_clear() { text_clear(&notices); }

const char *notices_text() { return text_string(&notices); }
