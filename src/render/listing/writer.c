#include "render/listing/writer.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 84 };

Snippet snippet(const char *format, ...) {
  Snippet made;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(made.text, sizeof made.text, format, arguments);
  va_end(arguments);
  return made;
}

const char *either(const Writer *writer, const char *in_c, const char *in_webgl) {
  return writer->dialect == DIALECT_C ? in_c : in_webgl;
}

Snippet number_snippet(const Writer *writer, float number) {
  if (isnan(number)) return snippet("NAN");
  if (isinf(number)) return snippet("%sINFINITY", number < 0 ? "-" : "");
  if (number == 0 || (!writer->exact && fabsf(number) < 1e-6f)) return snippet("0");
  Snippet made = snippet("%.*g", fabsf(number) < 100 ? 4 : 7, number);
  for (int digits = 5; writer->exact && strtof(made.text, nullptr) != number; digits++)
    made = snippet("%.*g", digits, number);
  return made;
}

size_t identifier_length(const char *at) {
  size_t length = 0;
  while (isalnum((unsigned char)at[length]) || at[length] == '_') length++;
  return length;
}

static void respell_word(const char *word, int length, Text *out) {
  static const char *const words[][2] = {
      {"GL_TRUE", "true"},  {"GL_FALSE", "false"}, {"NULL", "null"}, {"GLuint", "const"},
      {"fmax", "Math.max"}, {"NAN", "NaN"},        {"int", "let"},   {"INFINITY", "Infinity"}};
  for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
    if (strncmp(word, words[i][0], (size_t)length) != 0 || words[i][0][length]) continue;
    text_add(out, words[i][1]);
    return;
  }
  if (strncmp(word, "GL_", 3) == 0)
    text_format(out, "gl.%.*s", length - 3, word + 3);
  else if (strncmp(word, "gl", 2) == 0 && isupper((unsigned char)word[2]))
    text_format(out, "gl.%c%.*s", tolower(word[2]), length - 3, word + 3);
  else
    text_add_bytes(out, word, (size_t)length);
}

// The user's names reach comments, so nothing that ends a line in either language gets through.
static void respell(const Writer *writer, const char *at, Text *out) {
  for (bool quoted = false; *at;) {
    const size_t length = identifier_length(at);
    if (length && !quoted && writer->dialect == DIALECT_WEBGL) {
      respell_word(at, (int)length, out);
      at += length;
    } else if (strncmp(at, "\u2028", 3) == 0 || strncmp(at, "\u2029", 3) == 0) {
      at += 3;
    } else {
      quoted ^= *at == '"';
      text_add_bytes(out, (unsigned char)*at < ' ' || *at == '\\' ? " " : at, 1);
      at++;
    }
  }
}

// How much of the line to keep: up to the last separator that fits, or else the first there is.
static int wrap_length(const char *line, int room, const char *separator) {
  if ((int)strlen(line) <= room) return (int)strlen(line);
  const char *end = strstr(line + 1, separator);
  if (!end) return (int)strlen(line);
  for (const char *next = end; next && next - line < room; next = strstr(next + 1, separator))
    end = next;
  return (int)(end - line + (ptrdiff_t)strlen(separator)) - 1;
}

static void write_wrapped(Writer *writer, bool comment, const char *format, va_list arguments) {
  if (writer->muted) return;
  Text given = {};
  Text line = {};
  text_format_list(&given, format, arguments);
  respell(writer, text_string(&given), &line);
  const char *at = text_string(&line);
  writer->depth -= !comment && *at == '}' && !at[1];
  for (const char *lead = comment ? "// " : ""; *at; lead = comment ? lead : "    ") {
    const int indent = 2 * writer->depth;
    const int length = wrap_length(at, COLUMNS - indent - (int)strlen(lead), comment ? " " : ", ");
    text_format(writer->out, "%*s%s%.*s\n", indent, "", lead, length, at);
    at += length + (at[length] == ' ');
  }
  writer->depth += !comment && line.length > 2 && same_text(at - 2, " {");
  text_release(&given);
  text_release(&line);
}

void write_line(Writer *writer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  write_wrapped(writer, false, format, arguments);
  va_end(arguments);
}

void write_comment(Writer *writer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  write_wrapped(writer, true, format, arguments);
  va_end(arguments);
}

void write_gap(Writer *writer) {
  const Text *out = writer->out;
  if (!writer->muted && out->length > 1 && out->data[out->length - 2] != '\n')
    text_add(writer->out, "\n");
}

void write_create(Writer *writer, const char *kind, const char *name) {
  if (writer->dialect == DIALECT_WEBGL) {
    write_line(writer, "const %s = gl.create%s();", name, kind);
    return;
  }
  write_line(writer, "GLuint %s;", name);
  write_line(writer, "glGen%ss(1, &%s);", kind, name);
}
