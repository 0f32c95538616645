// Ward, "Real Pixels" (1991), and the picture format of "Radiance File Formats".
#include "formats/images/survey.h"

#include <stdio.h>
#include <stdlib.h>

enum { LINE_BYTES = 64, SHORTEST_RUN_ROW = 8 };

// Keeps as much of the line as fits, without its ending.
static bool read_line(const Survey *survey, size_t *at, char line[LINE_BYTES]) {
  for (int length = 0; survey_need(survey, *at, 1);) {
    const char letter = (char)survey->file.bytes[(*at)++];
    line[length] = 0;
    if (letter == '\n') return true;
    if (letter != '\r' && length + 1 < LINE_BYTES) line[length++] = letter;
  }
  return false;
}

static bool read_header(Survey *survey, size_t *at) {
  char line[LINE_BYTES];
  do {
    if (!read_line(survey, at, line)) return false;
    if (strstr(line, "FORMAT=32-bit_rle_xyze")) return survey_unsupported(survey, "XYZ colours");
  } while (*line);
  if (!read_line(survey, at, line)) return false;
  const bool upward = *line == '+';
  if (!*line || strncmp(line + 1, "Y ", 2) != 0)
    return survey_unsupported(survey, "a size line other than \"±Y height ±X width\"");
  char *rest = nullptr;
  const int64_t height = strtoll(line + 3, &rest, 10);
  rest += strspn(rest, " ");
  const bool leftward = *rest == '-';
  if (!*rest || strncmp(rest + 1, "X ", 2) != 0) return survey_damaged(survey, "it has no width");
  survey->facts.orientation = upward ? 4 - leftward : 1 + leftward;
  return survey_set_size(survey, strtoll(rest + 3, nullptr, 10), height);
}

// stb_image never returns from a row that is cut short.
static bool walk_runs(const Survey *survey, size_t at) {
  const ByteView file = survey->file;
  for (int y = 0; y < survey->height; y++) {
    if (!survey_need(survey, at, 4)) return false;
    if (view_number(file, at, 4) != (0x02020000U | (uint32_t)survey->width))
      return survey_damaged(survey, "a row has the wrong length");
    at += 4;
    for (int left = 4 * survey->width; left > 0;) {
      const int code = (int)view_number(file, at, 1);
      const size_t size = code > 128 ? 2 : 1 + (size_t)code;
      if (!survey_need(survey, at, size)) return false;
      left -= code > 128 ? code - 128 : code;
      at += size;
    }
  }
  return true;
}

static bool walk_flat(const Survey *survey, size_t at) {
  const size_t size = 4 * (size_t)survey->width * survey->height;
  for (size_t done = 0; done < size && at + done < survey->file.count; done += 4)
    if (view_matches(survey->file, at + done, "\1\1\1"))
      return survey_unsupported(survey, "the run lengths of before 1991");
  return survey_need(survey, at, size);
}

bool survey_hdr(Survey *survey) {
  survey->file.big_endian = true;
  survey->floats = true;
  survey->facts.bits = 32;
  size_t at = 0;
  if (!read_header(survey, &at)) return false;
  const bool runs =
      survey->width >= SHORTEST_RUN_ROW && view_number(survey->file, at, 4) >> 15 == 0x0202 << 1;
  if (!(runs ? walk_runs : walk_flat)(survey, at)) return false;

  // The one spelling of the header that stb_image reads.
  char head[2 * LINE_BYTES];
  const int length =
      snprintf(head, sizeof head, "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y %d +X %d\n",
               survey->height, survey->width);
  survey->color = (Splice){.head = bytes_create(head, (size_t)length, survey->error), .rest = at};
  return survey->color.head != nullptr;
}
