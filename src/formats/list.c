#include "formats/list.h"

#include <stdint.h>
#include <stdlib.h>

static void report_no_memory(double bytes, Error *error) {
  error_set(error, ERROR_MEMORY, "out of memory: %.0f MB more were needed", bytes / 1e6);
}

void *list_grow(void *items, size_t item_size, int *capacity, Error *error) {
  const uint64_t wanted = *capacity ? 2 * (uint64_t)*capacity : 64, bytes = wanted * item_size;
  void *grown = bytes <= INT32_MAX ? realloc(items, (size_t)bytes) : nullptr;
  if (!grown) {
    report_no_memory((double)bytes, error);
    return items;
  }
  *capacity = (int)wanted;
  return grown;
}

void *array_create(size_t count, size_t item_size, Error *error) {
  void *array = calloc(count ? count : 1, item_size);
  if (!array) report_no_memory((double)count * (double)item_size, error);
  return array;
}
