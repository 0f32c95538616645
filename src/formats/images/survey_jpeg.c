// ITU-T T.81, annex B.
#include "formats/images/exif.h"
#include "formats/images/survey.h"

enum {
  FRAME_BASELINE = 0xc0,
  FRAME_PROGRESSIVE = 0xc2,
  HUFFMAN_TABLES = 0xc4,
  FRAME_LAST = 0xcf,
  RESTART_FIRST = 0xd0,
  RESTART_LAST = 0xd7,
  END_OF_IMAGE = 0xd9,
  START_OF_SCAN = 0xda,
  APPLICATION_1 = 0xe1,
};

// The offset of the next marker's code, past any coded data. The file's size if there is none.
static size_t next_marker(ByteView file, size_t at) {
  for (const uint8_t *found; (found = memchr(file.bytes + at, 0xff, file.count - at));) {
    at = (size_t)(found - file.bytes) + 1;
    const uint32_t code = view_number(file, at, 1);
    if (code != 0 && code != 0xff && (code < RESTART_FIRST || code > RESTART_LAST)) return at;
  }
  return file.count;
}

static bool read_frame(Survey *survey, int marker, ByteView segment) {
  if (marker > FRAME_PROGRESSIVE)
    return survey_unsupported(survey, "arithmetic or lossless coding");
  if (view_number(segment, 0, 1) == 12) return survey_unsupported(survey, "12 bits a channel");
  if (survey->width) return survey_damaged(survey, "it has two frame headers");
  survey->facts.channels = (int)view_number(segment, 5, 1);
  return survey_set_size(survey, view_number(segment, 3, 2), view_number(segment, 1, 2));
}

// stb_image 2.27 overruns its tables unless this holds.
static bool huffman_tables_fit(ByteView segment) {
  for (size_t at = 0; at < segment.count;) {
    uint32_t codes = 0;
    for (int length = 1; length <= 16; length++) codes += view_number(segment, at + length, 1);
    if (codes > 256 || !view_holds(segment, at, 17 + codes)) return false;
    at += 17 + codes;
  }
  return true;
}

bool survey_jpeg(Survey *survey) {
  survey->file.big_endian = true;
  const ByteView file = survey->file;
  bool has_tables = false;
  size_t first_scan = 0;
  size_t at = next_marker(file, 2);
  while (view_number(file, at, 1) != END_OF_IMAGE) {
    const int marker = (int)view_number(file, at, 1);
    const size_t length = (size_t)max_int((int)view_number(file, at + 1, 2), 2);
    if (!survey_need(survey, at + 1, length)) return false;
    const ByteView segment = {
        .bytes = file.bytes + at + 3, .count = length - 2, .big_endian = true};
    if (marker == HUFFMAN_TABLES) {
      has_tables = huffman_tables_fit(segment);
      if (!has_tables) return survey_damaged(survey, "a Huffman table is too long");
    } else if (marker >= FRAME_BASELINE && marker <= FRAME_LAST) {
      if (!read_frame(survey, marker, segment)) return false;
    } else if (marker == START_OF_SCAN && !first_scan) {
      if (!has_tables) return survey_unsupported(survey, "no Huffman tables (a Motion JPEG frame)");
      first_scan = at;
    } else if (marker == APPLICATION_1 && view_matches(segment, 0, "Exif") && segment.count > 6 &&
               survey->facts.orientation == 1) {
      survey->facts.orientation = exif_orientation(segment.bytes + 6, segment.count - 6);
    }
    at = next_marker(file, at + 1 + length);
  }
  if (!survey->width || !first_scan) return survey_damaged(survey, "it has no pixels");
  // Every 8×8 block takes a bit at the least.
  return at - first_scan >= (size_t)survey->width * survey->height / 64 / 8 ||
         survey_damaged(survey, "it holds too little data for its size");
}
