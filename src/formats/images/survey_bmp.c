// Microsoft's BITMAPCOREHEADER to BITMAPV5HEADER. stb_image misreads several of them and has no
// run-length decoder, so it is always given a version 4 header and plain rows.
#include "formats/images/survey.h"

#include <stdlib.h>

enum { FILE_HEADER = 14, CORE_HEADER = 12, INFO_HEADER = 40, V3_HEADER = 56, V4_HEADER = 108 };
enum { PLAIN = 0, RUNS_8 = 1, RUNS_4 = 2, BIT_FIELDS = 3, ALPHA_BIT_FIELDS = 6 };
enum { MASKS_AT = FILE_HEADER + INFO_HEADER, PALETTE_AT = FILE_HEADER + V4_HEADER };

typedef struct {
  uint32_t header_bytes, pixels_at, bits, packing;
  int32_t width, height; // A negative height means that the top row is first.
} Bitmap;

static Bitmap read_header(ByteView file) {
  Bitmap bitmap = {.pixels_at = view_number(file, 10, 4), .header_bytes = view_number(file, 14, 4)};
  const int side_bytes = bitmap.header_bytes == CORE_HEADER ? 2 : 4;
  bitmap.width = (int32_t)view_number(file, 18, side_bytes);
  bitmap.height = (int32_t)view_number(file, 18 + side_bytes, side_bytes);
  bitmap.bits = view_number(file, 20 + 2 * side_bytes, 2);
  if (bitmap.header_bytes >= INFO_HEADER) bitmap.packing = view_number(file, 30, 4);
  return bitmap;
}

static size_t row_stride(int width, uint32_t bits) { return ((size_t)width * bits + 31) / 32 * 4; }

static void put_number(uint8_t *bytes, uint32_t number) {
  for (int i = 0; i < 4; i++) bytes[i] = (uint8_t)(number >> 8 * i);
}

static void copy_masks(Survey *survey, const Bitmap *bitmap, uint8_t *head) {
  const bool has_alpha = bitmap->header_bytes >= V3_HEADER || bitmap->packing == ALPHA_BIT_FIELDS;
  put_number(head + 30, BIT_FIELDS);
  for (int channel = 0; channel < 3 + has_alpha; channel++) {
    uint32_t mask = view_number(survey->file, MASKS_AT + 4 * channel, 4);
    while (__builtin_popcount(mask) > 8) mask &= mask - 1;
    put_number(head + MASKS_AT + 4 * channel, mask);
    if (mask) survey->facts.channels = channel + 1;
  }
}

static void copy_palette(ByteView file, const Bitmap *bitmap, uint8_t *palette) {
  const int step = bitmap->header_bytes == CORE_HEADER ? 3 : 4;
  uint64_t at = FILE_HEADER + (uint64_t)bitmap->header_bytes;
  for (int index = 0; index < 256 && at + step <= bitmap->pixels_at; index++, at += step)
    put_number(palette + 4 * index, view_number(file, at, 3));
}

// To a byte a pixel. Pixels that the runs skip keep index 0.
static bool expand_runs(const Survey *survey, const Bitmap *bitmap, uint8_t *rows) {
  enum { END_OF_ROW, END_OF_BITMAP, MOVE };
  const size_t stride = row_stride(survey->width, 8);
  uint64_t at = bitmap->pixels_at;
  for (int x = 0, y = 0; y < survey->height;) {
    if (!survey_need(survey, at, 2)) return false;
    const uint8_t *code = survey->file.bytes + at;
    const bool repeats = code[0] != 0;
    const int count = repeats ? code[0] : code[1];
    at += 2;
    if (repeats || count > MOVE) {
      const size_t literal_bytes = repeats ? 0 : (count * bitmap->bits + 15) / 16 * 2;
      if (!survey_need(survey, at, literal_bytes)) return false;
      for (int i = 0; i < count && x < survey->width; i++, x++) {
        const int byte = repeats ? code[1] : code[2 + i * bitmap->bits / 8];
        rows[y * stride + x] = bitmap->bits == 8 ? byte : i % 2 ? byte & 15 : byte >> 4;
      }
      at += literal_bytes;
    } else if (count == MOVE) {
      x = min_int(x + (int)view_number(survey->file, at++, 1), survey->width);
      y += (int)view_number(survey->file, at++, 1);
    } else {
      x = 0;
      y = count == END_OF_ROW ? y + 1 : survey->height;
    }
  }
  return true;
}

static bool rewrite(Survey *survey, const Bitmap *bitmap, bool runs) {
  const size_t pixels_at = PALETTE_AT + (bitmap->bits <= 8 ? 4 * 256 : 0);
  const size_t size = pixels_at + (runs ? row_stride(survey->width, 8) * survey->height : 0);
  survey->color = (Splice){.head = bytes_create(nullptr, size, survey->error),
                           .rest = runs ? survey->file.count : bitmap->pixels_at};
  if (!survey->color.head) return false;
  uint8_t *head = memset(survey->color.head->data, 0, size);
  memcpy(head, survey->file.bytes, 2);
  put_number(head + 10, (uint32_t)pixels_at);
  put_number(head + 14, V4_HEADER);
  put_number(head + 18, (uint32_t)bitmap->width);
  put_number(head + 22, (uint32_t)bitmap->height);
  put_number(head + 26, 1 | (runs ? 8 : bitmap->bits) << 16); // One plane.
  if (bitmap->bits <= 8) copy_palette(survey->file, bitmap, head + PALETTE_AT);
  if (runs) return expand_runs(survey, bitmap, head + pixels_at);
  if (bitmap->packing != PLAIN) copy_masks(survey, bitmap, head);
  return true;
}

bool survey_bmp(Survey *survey) {
  if (!survey_need(survey, 0, FILE_HEADER + CORE_HEADER)) return false;
  const Bitmap bitmap = read_header(survey->file);
  const uint32_t bits = bitmap.bits;
  if (bitmap.header_bytes < CORE_HEADER ||
      bitmap.pixels_at < FILE_HEADER + (uint64_t)bitmap.header_bytes)
    return survey_damaged(survey, "its header is not valid");
  if (!survey_need(survey, 0, bitmap.pixels_at) ||
      !survey_set_size(survey, bitmap.width, llabs(bitmap.height)))
    return false;
  if (bitmap.packing == RUNS_8 && bits == 8) return rewrite(survey, &bitmap, true);
  if (bitmap.packing == RUNS_4 && bits == 4) return rewrite(survey, &bitmap, true);
  const bool masks = bitmap.packing == BIT_FIELDS || bitmap.packing == ALPHA_BIT_FIELDS;
  const bool plain = bitmap.packing == PLAIN && (bits == 1 || bits == 4 || bits == 8 || bits == 24);
  if (!plain && !((masks || bitmap.packing == PLAIN) && (bits == 16 || bits == 32)))
    return survey_unsupported(survey, "this compression or depth");
  // Some programs leave out the last row's padding.
  const uint64_t size = (uint64_t)row_stride(survey->width, bits) * (survey->height - 1) +
                        (survey->width * bits + 7) / 8;
  return survey_need(survey, bitmap.pixels_at, size) && rewrite(survey, &bitmap, false);
}
