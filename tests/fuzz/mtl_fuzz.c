#include "formats/mtl.h"

#include <stdlib.h>

static void check_color(const MtlMaterial *material, void *) {
  if (material->has_color && !glms_vec3_isvalid(material->color)) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
  Error error;
  Bytes *file = bytes_create(bytes, count, &error);
  mtl_read(file, check_color, nullptr, &error);
  free(file);
  return 0;
}
