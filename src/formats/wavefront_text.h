// The lines, words and numbers that OBJ and MTL share (Wavefront's Advanced Visualizer manual,
// appendix B1). Each function takes a place in the text and returns the place after what it read,
// or nullptr on failure. The zero byte that follows every Bytes stops them all.
#pragma once

#include "core/blob.h"
#include "formats/names.h"

typedef struct {
  const char *end;
  int line;
  Error *error;
} Scanner;

// Refuses UTF-16, and steps over a byte-order mark.
const char *scan_start(Scanner *scanner, const Bytes *file, Error *error);
// Sets an error that begins with the line's number.
void scan_error(Scanner *scanner, ErrorCode code, const char *format, ...) PRINTF_LIKE(3);
#define SCAN_FAIL(...) (scan_error(__VA_ARGS__), nullptr)

static inline bool is_digit(char letter) { return (unsigned)(letter - '0') < 10; }
static inline bool is_blank(char letter) { return letter == ' ' || letter == '\t'; }
static inline bool is_line_end(char letter) { return letter == '\n' || letter == '\r' || !letter; }
static inline bool ends_statement(char letter) { return is_line_end(letter) || letter == '#'; }
static inline bool ends_word(char letter) {
  return is_blank(letter) || ends_statement(letter) || letter == '\\';
}

// Blanks, and any backslash that continues the statement on the next line. Never fails.
const char *scan_blanks(Scanner *scanner, const char *at);
// Skips the rest of the statement, any comment and the line's end. Fails if that is not text.
const char *scan_next_line(Scanner *scanner, const char *at);
// Never fails. The word is empty at the end of a statement.
const char *scan_word(Scanner *scanner, const char *at, Name *word);
// The rest of the statement, blanks and all, without a trailing comment. Never fails.
const char *scan_name(Scanner *scanner, const char *at, Name *name);
// Fails unless the whole word is a number that a float can hold.
const char *scan_number(Scanner *scanner, const char *at, double *number);

Name name_without_quotes(Name name);
