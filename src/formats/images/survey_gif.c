// Graphics Interchange Format, version 89a.
#include "formats/images/survey.h"

enum { HEADER_BYTES = 13, BACKGROUND_AT = 11 };
enum { EXTENSION = 0x21, FRAME = 0x2c, GRAPHIC_CONTROL = 0xf9 };

static uint32_t palette_bytes(uint32_t flags) { return flags & 128 ? 6U << (flags & 7) : 0; }

bool survey_gif(Survey *survey) {
  const ByteView file = survey->file;
  if (!survey_need(survey, 0, HEADER_BYTES) ||
      !survey_set_size(survey, view_number(file, 6, 2), view_number(file, 8, 2)))
    return false;
  bool has_frame = false;
  uint64_t at = HEADER_BYTES + palette_bytes(file.bytes[10]);
  for (uint32_t tag; (tag = view_number(file, at, 1)) == EXTENSION || tag == FRAME; at++) {
    if (tag == EXTENSION && !has_frame && view_number(file, at + 1, 1) == GRAPHIC_CONTROL)
      survey->facts.channels = 3 + (int)(view_number(file, at + 3, 1) & 1);
    has_frame |= tag == FRAME;
    at += tag == FRAME ? 11 + palette_bytes(view_number(file, at + 9, 1)) : 2;
    while (view_number(file, at, 1)) at += 1 + file.bytes[at];
  }
  // Some programs leave out the closing byte.
  if (!survey_need(survey, at, !has_frame)) return false;
  if (!has_frame) return survey_damaged(survey, "it has no pixels");

  // Browsers leave clear what the first frame does not cover, and stb_image does for background 0.
  survey->color =
      (Splice){.head = bytes_create(file.bytes, HEADER_BYTES, survey->error), .rest = HEADER_BYTES};
  if (survey->color.head) survey->color.head->data[BACKGROUND_AT] = 0;
  return survey->color.head != nullptr;
}
