#include "formats/images/exif.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
  const int orientation = exif_orientation(bytes, count);
  if (orientation < 1 || orientation > 8) abort();
  return 0;
}
