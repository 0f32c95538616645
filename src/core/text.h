// A string that grows. Start from {}. If memory runs out, it keeps what it had.
#pragma once

#include "core/error.h"

#include <stdarg.h>
#include <stddef.h>

typedef struct {
  char *data;
  size_t length, capacity;
} Text;

const char *text_string(const Text *text);
void text_clear(Text *text);
void text_release(Text *text);
void text_add_bytes(Text *text, const char *bytes, size_t count);
void text_add(Text *text, const char *string);
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2);
void text_format_list(Text *text, const char *format, va_list arguments);

// JSON values. Each of these adds the comma that is due before it.
void json_open(Text *text, char bracket);
void json_close(Text *text, char bracket);
void json_key(Text *text, const char *key);
void json_string(Text *text, const char *string);
// A number that is not finite becomes null.
void json_number(Text *text, double number);
void json_numbers(Text *text, const float *numbers, int count);
void json_raw(Text *text, const char *json);
void json_string_field(Text *text, const char *key, const char *string);
void json_number_field(Text *text, const char *key, double number);
void json_numbers_field(Text *text, const char *key, const float *numbers, int count);
void json_bool_field(Text *text, const char *key, bool value);

bool same_text(const char *a, const char *b);
// Whether a name ends in a dot and the extension, in either letter case.
bool file_has_extension(const char *name, const char *extension);
