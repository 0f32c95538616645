#include "formats/wavefront_text.h"

#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
enum { END_OF_DOS_FILE = 0x1A };

const char *scan_start(Scanner *scanner, const Bytes *file, Error *error) {
  const char *text = (const char *)file->data;
  const size_t count = bytes_count(file);
  *scanner = (Scanner){.end = text + count, .line = 1, .error = error};
  const bool marked = count >= 2 && (!memcmp(text, "\xFF\xFE", 2) || !memcmp(text, "\xFE\xFF", 2));
  if (marked || (count >= 4 && ((!text[0] && text[1] && !text[2] && text[3]) ||
                                (text[0] && !text[1] && text[2] && !text[3])))) {
    error_set(error, ERROR_UNSUPPORTED, "its text is UTF-16: save it again as UTF-8");
    return nullptr;
  }
  while (scanner->end > text && (!scanner->end[-1] || scanner->end[-1] == END_OF_DOS_FILE))
    scanner->end--;
  return strncmp(text, BYTE_ORDER_MARK, 3) == 0 ? text + 3 : text;
}

void scan_error(Scanner *scanner, ErrorCode code, const char *format, ...) {
  char cause[512];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(cause, sizeof cause, format, arguments);
  va_end(arguments);
  // A quoted word may hold anything, and the message may go to a terminal.
  for (char *letter = cause; *letter; letter++)
    if ((unsigned char)*letter < ' ') *letter = '?';
  error_set(scanner->error, code, "line %d: %s", scanner->line, cause);
}

static const char *after_line_end(Scanner *scanner, const char *at) {
  scanner->line++;
  // A file converted to CRLF twice has CR CR LF.
  if (at[0] == '\r' && at[1] == '\r' && at[2] == '\n') return at + 3;
  return at + (at[0] == '\r' && at[1] == '\n' ? 2 : 1);
}

const char *scan_blanks(Scanner *scanner, const char *at) {
  for (;;) {
    while (is_blank(*at)) at++;
    if (*at != '\\') return at;
    const char *after = at + 1;
    while (is_blank(*after)) after++;
    if (!is_line_end(*after)) return at;
    at = *after ? after_line_end(scanner, after) : after;
  }
}

const char *scan_next_line(Scanner *scanner, const char *at) {
  while (!ends_statement(*at)) {
    const char *after = scan_blanks(scanner, at);
    at = after == at ? at + 1 : after;
  }
  while (!is_line_end(*at)) at++;
  if (at >= scanner->end) return at;
  if (!*at) return SCAN_FAIL(scanner, ERROR_BAD_FILE, "it holds a zero byte, so it is not text");
  at = after_line_end(scanner, at);
  // Files joined end to end keep their marks.
  return strncmp(at, BYTE_ORDER_MARK, 3) == 0 ? at + 3 : at;
}

const char *scan_word(Scanner *scanner, const char *at, Name *word) {
  const char *start = at = scan_blanks(scanner, at);
  at += *at == '\\';
  while (!ends_word(*at)) at++;
  *word = (Name){start, (int)(at - start)};
  return at;
}

const char *scan_name(Scanner *scanner, const char *at, Name *name) {
  const char *start = at = scan_blanks(scanner, at), *end = start;
  while (!is_line_end(*at)) {
    const char *after = scan_blanks(scanner, at);
    if (after == at) {
      end = ++at;
      continue;
    }
    at = after;
    if (at[0] == '#' && !is_digit(at[1])) break; // 3ds Max has names such as "Material #25".
  }
  *name = (Name){start, (int)(end - start)};
  return at;
}

static const char *refuse_number(Scanner *scanner, const char *at, const char *stop) {
  Name word;
  scan_word(scanner, at, &word);
  if (stop[0] == ',' && is_digit(stop[1]))
    return SCAN_FAIL(scanner, ERROR_BAD_FILE,
                     "\"%.*s\" has a decimal comma: export it again with decimal points",
                     NAME_ARGUMENTS(word));
  return SCAN_FAIL(scanner, ERROR_BAD_FILE, "\"%.*s\" is not a finite number",
                   NAME_ARGUMENTS(word));
}

const char *scan_number(Scanner *scanner, const char *at, double *number) {
  char *stop = (char *)at;
  // On its own, strtod would take hexadecimal and skip line ends.
  const size_t length = strspn(at, "0123456789+-.eE");
  *number = length ? strtod(at, &stop) : 0;
  // Older Microsoft libraries print infinity as 1.#INF, which is no comment.
  const bool not_finite = !(fabs(*number) <= FLT_MAX) ||
                          (stop > at && stop[-1] == '.' && stop[0] == '#' && stop[1] > ' ');
  const bool whole = length && stop == at + length && ends_word(*stop);
  return whole && !not_finite ? stop : refuse_number(scanner, at, stop);
}

Name name_without_quotes(Name name) {
  const bool quoted = name.length >= 2 && name.text[0] == '"' && name.text[name.length - 1] == '"';
  return quoted ? (Name){name.text + 1, name.length - 2} : name;
}
