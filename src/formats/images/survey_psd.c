// Adobe Photoshop File Formats Specification: the merged picture at the end of the file.
#include "formats/images/survey.h"

enum { HEADER_BYTES = 26, CHANNELS_AT = 12, SECTIONS = 3, MODE_RGB = 3 };

typedef struct {
  int count;
  bool runs;
  uint64_t start; // With runs, the rows' lengths come first.
} Planes;

static uint64_t plane_offset(const Survey *survey, Planes planes, int plane) {
  const uint64_t rows = (uint64_t)plane * survey->height;
  if (!planes.runs) return planes.start + rows * survey->width * survey->facts.bits / 8;
  uint64_t at = planes.start + 2 * (uint64_t)planes.count * survey->height;
  for (uint64_t row = 0; row < rows; row++)
    at += view_number(survey->file, planes.start + 2 * row, 2);
  return at;
}

// Presents some of the planes as a file of their own. stb_image skips the rows' lengths unread.
static Splice splice_planes(const Survey *survey, Planes planes, int first, int count) {
  const size_t packing_at = HEADER_BYTES + 4 * SECTIONS;
  const size_t size = packing_at + 2 + (planes.runs ? 2 * count * survey->height : 0);
  Bytes *head = bytes_create(nullptr, size, survey->error);
  if (head) {
    memcpy(memset(head->data, 0, size), survey->file.bytes, HEADER_BYTES);
    head->data[CHANNELS_AT + 1] = (uint8_t)count;
    head->data[packing_at + 1] = planes.runs;
  }
  return (Splice){.head = head, .rest = (size_t)plane_offset(survey, planes, first)};
}

// Whether the fourth plane is the layers' transparency, under which colours are blended with white.
static bool has_transparency(const Survey *survey, uint64_t layers_at) {
  if (view_number(survey->file, layers_at, 4) < 6) return false;
  // A 16-bit file keeps its layers further on, and a negative count of layers is the sign.
  if (view_number(survey->file, layers_at + 4, 4) == 0) return survey->facts.bits == 16;
  return view_number(survey->file, layers_at + 8, 2) >= 0x8000;
}

bool survey_psd(Survey *survey) {
  survey->file.big_endian = true;
  const ByteView file = survey->file;
  if (!survey_need(survey, 0, HEADER_BYTES)) return false;
  if (view_number(file, 4, 2) != 1) return survey_unsupported(survey, "the large layout (PSB)");
  if (!survey_set_size(survey, view_number(file, 18, 4), view_number(file, 14, 4))) return false;
  if (view_number(file, 24, 2) != MODE_RGB)
    return survey_unsupported(survey, "a mode other than RGB");
  const int bits = survey->facts.bits = (int)view_number(file, 22, 2);
  if (bits != 8 && bits != 16) return survey_unsupported(survey, "a depth other than 8 or 16 bits");

  uint64_t layers_at = 0;
  uint64_t at = HEADER_BYTES;
  for (int section = 0; section < SECTIONS; section++) {
    layers_at = at;
    at += 4 + (uint64_t)view_number(file, at, 4);
  }
  const uint32_t packing = view_number(file, at, 2);
  const Planes planes = {
      .count = (int)view_number(file, CHANNELS_AT, 2), .runs = packing == 1, .start = at + 2};
  if (planes.count < 3 || planes.count > 56) return survey_damaged(survey, "bad channel count");
  if (packing > 1) return survey_unsupported(survey, "ZIP compression");
  if (planes.runs && bits == 16) return survey_unsupported(survey, "compressed 16-bit channels");
  if (!survey_need(survey, 0, plane_offset(survey, planes, planes.count))) return false;

  // stb_image takes white out under any fourth plane, which would spoil a texture's alpha channel.
  const int channels = survey->facts.channels = min_int(planes.count, 4);
  const bool alpha_apart = channels == 4 && !has_transparency(survey, layers_at);
  survey->color = splice_planes(survey, planes, 0, channels - alpha_apart);
  if (alpha_apart) survey->alpha = splice_planes(survey, planes, 3, 1);
  return survey->color.head && (!alpha_apart || survey->alpha.head);
}
