// Truevision TGA File Format Specification, version 2.0.
#include "formats/images/survey.h"

enum { HEADER_BYTES = 18 };
enum { MAPPED = 1, TRUE_COLOR = 2, GRAY = 3, WITH_RUNS = 8 };
enum { ALPHA_BITS = 15, RIGHT_TO_LEFT = 16, RESERVED = 192 };

static bool is_depth(int bits) {
  return bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

bool survey_is_tga(ByteView file) {
  if (file.count < HEADER_BYTES) return false;
  const uint8_t *header = file.bytes;
  const int type = header[2] & ~WITH_RUNS;
  const bool palette_fits = header[1] == 1 ? is_depth(header[7]) : header[1] == 0 && type != MAPPED;
  return type >= MAPPED && type <= GRAY && palette_fits && is_depth(header[16]) &&
         !(header[17] & RESERVED) && view_number(file, 12, 2) && view_number(file, 14, 2);
}

static bool walk_runs(const Survey *survey, uint64_t at, int pixel_bytes) {
  for (int left = survey->width * survey->height; left > 0 && at <= survey->file.count;) {
    const uint32_t packet = view_number(survey->file, at, 1);
    const int count = min_int((int)(packet & 127) + 1, left);
    at += 1 + (packet & 128 ? 1 : count) * pixel_bytes;
    left -= count;
  }
  return survey_need(survey, 0, at);
}

bool survey_tga(Survey *survey) {
  const ByteView file = survey->file;
  const uint8_t *header = file.bytes;
  if (!survey_set_size(survey, view_number(file, 12, 2), view_number(file, 14, 2))) return false;
  const int type = header[2] & ~WITH_RUNS;
  const int color_bytes = (header[type == MAPPED ? 7 : 16] + 7) / 8;
  survey->facts.channels = color_bytes == 2 && type != GRAY ? 3 : color_bytes;
  survey->facts.orientation = header[17] & RIGHT_TO_LEFT ? 2 : 1;
  survey->alpha_in_doubt = color_bytes == 4 && !(header[17] & ALPHA_BITS);
  if (type == MAPPED && view_number(file, 3, 2))
    return survey_unsupported(survey, "a palette that does not start at 0");

  const size_t palette_bytes = header[1] * view_number(file, 5, 2) * ((header[7] + 7) / 8);
  const size_t pixels_at = HEADER_BYTES + header[0] + palette_bytes;
  if (header[1] && type != MAPPED) { // stb_image refuses a palette that the pixels do not use.
    survey->color =
        (Splice){.head = bytes_create(header, HEADER_BYTES, survey->error), .rest = pixels_at};
    if (!survey->color.head) return false;
    memset(survey->color.head->data, 0, 2);
  }
  const int pixel_bytes = (header[16] + 7) / 8;
  if (header[2] & WITH_RUNS) return walk_runs(survey, pixels_at, pixel_bytes);
  return survey_need(survey, pixels_at, (uint64_t)survey->width * survey->height * pixel_bytes);
}
