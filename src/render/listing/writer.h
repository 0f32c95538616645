// Writes lines of GL code. Callers write C, and the WebGL2 dialect respells it as the WebGL 2.0
// specification does: glBindTexture is gl.bindTexture, and GL_LINEAR is gl.LINEAR.
#pragma once

#include "core/text.h"
#include "render/gl.h"

typedef enum { DIALECT_C, DIALECT_WEBGL } Dialect;

typedef struct {
  Text *out;
  Dialect dialect;
  bool exact; // Numbers keep every bit.
  bool muted;
  int depth;
} Writer;

// A short string by value, which lasts to the end of the statement that makes it.
typedef struct {
  char text[112];
} Snippet;

Snippet snippet(const char *format, ...) PRINTF_LIKE(1);
// For the few places where the dialects differ in more than spelling.
const char *either(const Writer *writer, const char *in_c, const char *in_webgl);
Snippet number_snippet(const Writer *writer, float number);
// A constant's name, through its extension where WebGL keeps it there.
Snippet constant_snippet(const Writer *writer, GLenum value);

// Both wrap long lines. A line that ends in { indents those up to its }.
void write_line(Writer *writer, const char *format, ...) PRINTF_LIKE(2);
void write_comment(Writer *writer, const char *format, ...) PRINTF_LIKE(2);
// At most one empty line.
void write_gap(Writer *writer);
// Makes a GL object of a kind such as "Texture".
void write_create(Writer *writer, const char *kind, const char *name);

// The length of the identifier or number that starts here.
size_t identifier_length(const char *at);
