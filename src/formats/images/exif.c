#include "formats/images/exif.h"

#include "formats/images/byte_view.h"

enum { ENTRY_BYTES = 12, TAG_ORIENTATION = 0x112, TYPE_LONG = 4 };

int exif_orientation(const uint8_t *bytes, size_t count) {
  const ByteView tiff = {.bytes = bytes, .count = count, .big_endian = count && *bytes == 'M'};
  if (view_number(tiff, 2, 2) != 42) return 1;
  const uint64_t directory = view_number(tiff, 4, 4);
  uint64_t entry = directory + 2;
  for (uint32_t left = view_number(tiff, directory, 2); left > 0; left--, entry += ENTRY_BYTES) {
    if (view_number(tiff, entry, 2) != TAG_ORIENTATION) continue;
    const int size = view_number(tiff, entry + 2, 2) == TYPE_LONG ? 4 : 2;
    const uint32_t value = view_number(tiff, entry + 8, size);
    return value >= 1 && value <= 8 ? (int)value : 1;
  }
  return 1;
}
