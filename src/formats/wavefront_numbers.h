// Inline forms of the scanner for the statements that make up nearly all of an OBJ. Each handles
// the usual spelling itself and leaves any other to wavefront_text.h.
#pragma once

#include "formats/wavefront_text.h"

#include <string.h>

// Moves over blanks. False at the end of the statement.
static inline bool scan_to_word(Scanner *scanner, const char **at) {
  const char *next = *at + (**at == ' ');
  *at = next;
  if (*next > '#' && *next != '\\') return true;
  if (is_line_end(*next)) return false;
  *at = scan_blanks(scanner, next);
  return !ends_statement(**at);
}

static inline const char *scan_next_line_quickly(Scanner *scanner, const char *at) {
  const char *feed = at + (*at == '\r');
  if (*feed != '\n' || (uint8_t)feed[1] > 127) return scan_next_line(scanner, at);
  scanner->line++;
  return feed + 1;
}

// Appends the digits to `value`, which wraps round after 19 of them.
static inline const char *scan_each_digit(const char *at, uint64_t *value) {
  uint64_t sum = *value;
  for (unsigned digit; (digit = (unsigned)(*at - '0')) < 10; at++) sum = sum * 10 + digit;
  *value = sum;
  return at;
}

// The same, but up to seven are converted at once, in pairs and then fours (Lemire, "Number Parsing
// at a Gigabyte per Second", 2021).
static inline const char *scan_digits(const Scanner *scanner, const char *at, uint64_t *value) {
  static const uint32_t tens[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000};
  const uint64_t each = 0x0101010101010101U;
  uint64_t word = 0;
  if (scanner->end - at >= 8) {
    memcpy(&word, at, 8);
    word ^= '0' * each;
  }
  const uint64_t others = (word | (word + 0x76 * each)) & 0x80 * each;
  if (others) {
    const int count = __builtin_ctzll(others) / 8;
    word = word << 8 << (56 - 8 * count);
    word = (word * (10 << 8 | 1)) >> 8 & 0x00ff00ff00ff00ffU;
    word = (word * (100 << 16 | 1)) >> 16 & 0x0000ffff0000ffffU;
    *value = *value * tens[count] + ((word * (10000ULL << 32 | 1)) >> 32);
    return at + count;
  }
  return scan_each_digit(at, value);
}

// Within two units in a double's last place, which is far finer than the float that is kept.
static inline const char *scan_number_quickly(Scanner *scanner, const char *start, double *number) {
  enum { MAX_DIGITS = 18, MAX_PLACES = 39 };
  static const double tenths[MAX_PLACES + 1] = {
      1,     1e-1,  1e-2,  1e-3,  1e-4,  1e-5,  1e-6,  1e-7,  1e-8,  1e-9,
      1e-10, 1e-11, 1e-12, 1e-13, 1e-14, 1e-15, 1e-16, 1e-17, 1e-18, 1e-19,
      1e-20, 1e-21, 1e-22, 1e-23, 1e-24, 1e-25, 1e-26, 1e-27, 1e-28, 1e-29,
      1e-30, 1e-31, 1e-32, 1e-33, 1e-34, 1e-35, 1e-36, 1e-37, 1e-38, 1e-39};
  static const double signs[] = {1, -1};
  const bool negative = *start == '-';
  const char *first = start + negative;
  uint64_t digits = 0;
  const char *at = scan_each_digit(first, &digits);
  long count = at - first, places = 0;
  if (*at == '.') {
    const char *fraction = at + 1;
    at = scan_digits(scanner, fraction, &digits);
    count += places = at - fraction;
    // Digits past those that fit are too fine to matter, unless zeros lead.
    if (count > MAX_DIGITS && count - places < MAX_DIGITS) {
      places -= count - MAX_DIGITS;
      digits = 0;
      scan_each_digit(first, &digits);
      for (long i = 0; i < places; i++) digits = digits * 10 + (unsigned)(fraction[i] - '0');
      count = digits > 1000000000000U ? MAX_DIGITS : 0;
    }
  }
  if ((*at | 0x20) == 'e' && (at[1] == '-' || at[1] == '+') && is_digit(at[2])) {
    uint64_t exponent = 0;
    const char *end = scan_each_digit(at + 2, &exponent);
    if (end - at > 5) return scan_number(scanner, start, number);
    places += at[1] == '-' ? (long)exponent : -(long)exponent;
    at = end;
  }
  if (count < 1 || count > MAX_DIGITS || places < 0 || places > MAX_PLACES ||
      !(is_blank(*at) || is_line_end(*at)))
    return scan_number(scanner, start, number);
  *number = (double)(int64_t)digits * tenths[places] * signs[negative];
  return at;
}
