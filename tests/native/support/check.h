// cmocka, and what every native test needs beside it.
#pragma once

#include "core/blob.h"
#include "core/vector.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **)

#define assert_near(actual, expected, tolerance)                                                   \
  check_near((actual), (expected), (tolerance), #actual, __FILE__, __LINE__)
#define assert_at_most(actual, limit) check_order((actual), (limit), #actual, __FILE__, __LINE__)
#define assert_at_least(actual, limit) check_order((limit), (actual), #actual, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains((text), (part), __FILE__, __LINE__)

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line);
void check_order(double low, double high, const char *what, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

// A file's path under the public samples, valid until the next call. Skips the test if that
// folder is absent.
const char *sample_path(const char *name);
Bytes *sample_read(const char *name);
// A copy with no spare bytes, so that ASan sees any read past its end.
uint8_t *exact_copy(const void *bytes, size_t count);
