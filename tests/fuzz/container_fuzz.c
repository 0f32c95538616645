// Listing a header's fields and reading the file must reach the same verdict.
#include "formats/container.h"

#include <stdlib.h>

static void check_field(void *count, const HeaderField *field) {
  if ((uint64_t)field->offset + field->size > *(const size_t *)count) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
  Error error;
  ContainerFacts facts;
  const ContainerFile listed = {bytes, count, .on_field = check_field, .context = &count};
  const bool described = container_describe(&listed, &facts, &error);
  Texture *texture = container_read(&(ContainerFile){bytes, count}, &facts, &error);
  if (texture && !described) abort();
  free(texture);
  return 0;
}
