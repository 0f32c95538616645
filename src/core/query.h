// URL query strings: the one grammar of links, guided steps and recipe arguments.
#pragma once

#include "core/text.h"

enum { QUERY_MAX_PAIRS = 192, QUERY_MAX_BYTES = 8192 };

typedef struct {
  const char *key, *value;
} QueryPair;

typedef struct {
  QueryPair pairs[QUERY_MAX_PAIRS];
  int count;
  char storage[QUERY_MAX_BYTES + 2 * QUERY_MAX_PAIRS];
} Query;

// Fails only past the limits above.
bool query_parse(Query *query, const char *text, size_t length, Error *error);
// The last value given for the key, or the fallback.
const char *query_text(const Query *query, const char *key, const char *fallback);
double query_number(const Query *query, const char *key, double fallback);
int query_integer(const Query *query, const char *key, int fallback);
// Appends the value with percent escapes.
void query_escape(Text *text, const char *value);
