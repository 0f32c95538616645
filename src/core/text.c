#include "core/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool make_room(Text *text, size_t extra) {
  const size_t needed = text->length + extra + 1;
  if (needed <= text->capacity) return true;
  char *grown = realloc(text->data, 2 * needed + 128);
  if (!grown) return false;
  text->data = grown;
  text->capacity = 2 * needed + 128;
  return true;
}

const char *text_string(const Text *text) { return text->length ? text->data : ""; }

void text_clear(Text *text) { text->length = 0; }

void text_release(Text *text) {
  free(text->data);
  *text = (Text){};
}

void text_add_bytes(Text *text, const char *bytes, size_t count) {
  if (!make_room(text, count)) return;
  memcpy(text->data + text->length, bytes, count);
  text->length += count;
  text->data[text->length] = '\0';
}

void text_add(Text *text, const char *string) { text_add_bytes(text, string, strlen(string)); }

void text_format_list(Text *text, const char *format, va_list arguments) {
  char usual[256];
  va_list again;
  va_copy(again, arguments);
  const size_t count = (size_t)vsnprintf(usual, sizeof usual, format, arguments);
  if (count < sizeof usual) {
    text_add_bytes(text, usual, count);
  } else if (make_room(text, count)) {
    vsnprintf(text->data + text->length, count + 1, format, again);
    text->length += count;
  }
  va_end(again);
}

void text_format(Text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text_format_list(text, format, arguments);
  va_end(arguments);
}

static void separate(Text *text) {
  if (text->length && !strchr("[{:", text->data[text->length - 1])) text_add(text, ",");
}

void json_open(Text *text, char bracket) {
  separate(text);
  text_add_bytes(text, &bracket, 1);
}

void json_close(Text *text, char bracket) { text_add_bytes(text, &bracket, 1); }

void json_string(Text *text, const char *string) {
  json_open(text, '"');
  while (*string) {
    size_t plain = 0;
    while ((unsigned char)string[plain] >= ' ' && string[plain] != '"' && string[plain] != '\\')
      plain++;
    text_add_bytes(text, string, plain);
    string += plain;
    if (*string) text_format(text, "\\u%04x", *string++);
  }
  json_close(text, '"');
}

void json_key(Text *text, const char *key) {
  json_string(text, key);
  text_add(text, ":");
}

void json_raw(Text *text, const char *json) {
  if (*json) separate(text);
  text_add(text, json);
}

void json_number(Text *text, double number) {
  separate(text);
  text_format(text, isfinite(number) ? "%.10g" : "null", number);
}

void json_numbers(Text *text, const float *numbers, int count) {
  json_open(text, '[');
  for (int i = 0; i < count; i++) json_number(text, numbers[i]);
  json_close(text, ']');
}

void json_string_field(Text *text, const char *key, const char *string) {
  json_key(text, key);
  json_string(text, string);
}

void json_number_field(Text *text, const char *key, double number) {
  json_key(text, key);
  json_number(text, number);
}

void json_numbers_field(Text *text, const char *key, const float *numbers, int count) {
  json_key(text, key);
  json_numbers(text, numbers, count);
}

void json_bool_field(Text *text, const char *key, bool value) {
  json_key(text, key);
  json_raw(text, value ? "true" : "false");
}

bool same_text(const char *a, const char *b) { return a && b && *a == *b && strcmp(a, b) == 0; }

bool file_has_extension(const char *name, const char *extension) {
  const char *dot = strrchr(name, '.');
  return dot && strcasecmp(dot + 1, extension) == 0;
}
