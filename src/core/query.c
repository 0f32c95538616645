#include "core/query.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Returns the byte after the terminator that it writes. Space around a field is dropped.
static char *unescape(char *out, const char *from, const char *to) {
  while (from < to && isspace((unsigned char)*from)) from++;
  while (from < to && isspace((unsigned char)to[-1])) to--;
  while (from < to) {
    if (*from == '%' && to - from >= 3 && isxdigit((unsigned char)from[1]) &&
        isxdigit((unsigned char)from[2]) && (from[1] != '0' || from[2] != '0')) {
      *out++ = (char)strtol((char[]){from[1], from[2], '\0'}, nullptr, 16);
      from += 3;
    } else {
      *out++ = (char)(*from == '+' ? ' ' : *from);
      from++;
    }
  }
  *out++ = '\0';
  return out;
}

bool query_parse(Query *query, const char *text, size_t length, Error *error) {
  query->count = 0;
  if (length > QUERY_MAX_BYTES)
    return FAIL(error, ERROR_LIMIT, "the state is longer than %d characters", QUERY_MAX_BYTES);
  char *out = query->storage;
  for (size_t start = 0, end = 0; start < length; start = ++end) {
    while (end < length && text[end] != '&') end++;
    if (query->count == QUERY_MAX_PAIRS)
      return FAIL(error, ERROR_LIMIT, "the state has more than %d keys", QUERY_MAX_PAIRS);
    const char *equals = memchr(text + start, '=', end - start);
    char *value = unescape(out, text + start, equals ? equals : text + end);
    char *next = unescape(value, equals ? equals + 1 : text + end, text + end);
    if (!*out && !*value) continue;
    query->pairs[query->count++] = (QueryPair){out, value};
    out = next;
  }
  return true;
}

const char *query_text(const Query *query, const char *key, const char *fallback) {
  for (int i = query->count - 1; i >= 0; i--)
    if (same_text(query->pairs[i].key, key)) return query->pairs[i].value;
  return fallback;
}

double query_number(const Query *query, const char *key, double fallback) {
  const char *value = query_text(query, key, nullptr);
  return value ? strtod(value, nullptr) : fallback;
}

int query_integer(const Query *query, const char *key, int fallback) {
  return (int)query_number(query, key, fallback);
}

void query_escape(Text *text, const char *value) {
  for (; *value; value++) {
    const unsigned char byte = (unsigned char)*value;
    if (isalnum(byte) || strchr("-_.,/:", byte))
      text_add_bytes(text, value, 1);
    else
      text_format(text, "%%%02X", byte);
  }
}
