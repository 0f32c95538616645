// Portable Network Graphics, third edition: sections 5 and 11.
#include "formats/images/exif.h"
#include "formats/images/survey.h"

enum { CHUNK_FRAME = 12, DEFLATE_BEST_RATIO = 1032 };

// CRC-32, eight bytes a step: Kounavis and Berry (2005).
static uint32_t checksum(const uint8_t *bytes, size_t count) {
  static uint32_t tables[8][256];
  for (uint32_t byte = 0; !tables[7][255]; byte++) {
    uint32_t remainder = byte;
    for (int bit = 0; bit < 64; bit++) {
      remainder = remainder >> 1 ^ (remainder & 1 ? 0xedb88320 : 0);
      tables[bit / 8][byte] = remainder;
    }
  }
  uint32_t sum = UINT32_MAX;
  for (; count >= 8; count -= 8, bytes += 8)
    sum = tables[3][bytes[4]] ^ tables[2][bytes[5]] ^ tables[1][bytes[6]] ^ tables[0][bytes[7]] ^
          tables[7][bytes[0] ^ (sum & 255)] ^ tables[6][bytes[1] ^ (sum >> 8 & 255)] ^
          tables[5][bytes[2] ^ (sum >> 16 & 255)] ^ tables[4][bytes[3] ^ sum >> 24];
  while (count--) sum = sum >> 8 ^ tables[0][(sum ^ *bytes++) & 255];
  return ~sum;
}

static bool walk_chunks(Survey *survey, uint64_t *packed_bytes) {
  const ByteView file = survey->file;
  for (uint64_t at = 8;;) {
    const uint64_t length = view_number(file, at, 4);
    if (!survey_need(survey, at, length + CHUNK_FRAME)) return false;
    if (view_matches(file, at + 4, "IEND")) return true;
    const bool critical = !(file.bytes[at + 4] & 0x20);
    if (critical &&
        checksum(file.bytes + at + 4, length + 4) != view_number(file, at + 8 + length, 4))
      return survey_damaged(survey, "a chunk does not match its checksum");
    if (view_matches(file, at + 4, "IDAT")) *packed_bytes += length;
    if (view_matches(file, at + 4, "tRNS")) survey->facts.channels += survey->facts.channels % 2;
    if (view_matches(file, at + 4, "eXIf"))
      survey->facts.orientation = exif_orientation(file.bytes + at + 8, length);
    at += length + CHUNK_FRAME;
  }
}

bool survey_png(Survey *survey) {
  enum { HAS_PALETTE = 1, HAS_COLOR = 2, HAS_ALPHA = 4 };
  survey->file.big_endian = true;
  const ByteView file = survey->file;
  if (!survey_need(survey, 0, 26)) return false;
  if (!view_matches(file, 4, "\r\n\x1a\n"))
    return survey_damaged(survey, "its line endings were changed, as if it were text");
  if (view_matches(file, 12, "CgBI")) return survey_unsupported(survey, "Apple's CgBI packing");
  if (!view_matches(file, 12, "IHDR")) return survey_damaged(survey, "it has no header");
  if (!survey_set_size(survey, view_number(file, 16, 4), view_number(file, 20, 4))) return false;
  const int type = file.bytes[25];
  survey->facts.bits = file.bytes[24];
  survey->facts.channels = (type & HAS_COLOR ? 3 : 1) + (type & HAS_ALPHA ? 1 : 0);
  const int pixel_bits = survey->facts.bits * (type & HAS_PALETTE ? 1 : survey->facts.channels);
  if (type & HAS_PALETTE) survey->facts.bits = 8;

  uint64_t packed_bytes = 0;
  if (!walk_chunks(survey, &packed_bytes)) return false;
  const uint64_t unpacked_bytes = (uint64_t)survey->width * survey->height * pixel_bits / 8;
  return packed_bytes * DEFLATE_BEST_RATIO >= unpacked_bytes ||
         survey_damaged(survey, "it holds too little data for its size");
}
