#include "core/blob.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *blob_resize(Blob *blob, uint64_t size, Error *error) {
  Blob *resized = size <= INT32_MAX ? realloc(blob, (size_t)size) : nullptr;
  if (resized)
    resized->size = (uint32_t)size;
  else
    error_set(error, ERROR_MEMORY, "out of memory: %.0f MB more were needed", (double)size / 1e6);
  return resized;
}

void *blob_create(BlobKind kind, size_t header, uint64_t size, Error *error) {
  Blob *blob = blob_resize(nullptr, size, error);
  if (!blob) return nullptr;
  memset(blob, 0, header);
  blob->size = (uint32_t)size;
  blob->kind = kind;
  return blob;
}

Blob *blob_copy(const Blob *blob, Error *error) {
  Blob *copy = blob_resize(nullptr, blob->size, error);
  return copy ? memcpy(copy, blob, blob->size) : nullptr;
}

void blob_add_note(Blob *blob, const char *format, ...) {
  size_t used = strlen(blob->note);
  if (used && used + 1 < sizeof blob->note) blob->note[used++] = ' ';
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(blob->note + used, sizeof blob->note - used, format, arguments);
  va_end(arguments);
}

Bytes *bytes_create(const void *data, uint64_t count, Error *error) {
  Bytes *bytes = blob_create(BLOB_BYTES, sizeof(Bytes), sizeof(Bytes) + count + 1, error);
  if (!bytes) return nullptr;
  if (data) memcpy(bytes->data, data, (size_t)count);
  bytes->data[count] = 0;
  return bytes;
}

size_t bytes_count(const Bytes *bytes) { return bytes->blob.size - sizeof(Bytes) - 1; }
