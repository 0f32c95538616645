// What recipes make. A blob is one allocation that holds no pointers, so it crosses from the
// worker to the page as plain bytes. Release it with free().
#pragma once

#include "core/error.h"

#include <stddef.h>
#include <stdint.h>

typedef enum { BLOB_NOTHING, BLOB_BYTES, BLOB_TEXTURE, BLOB_MESH } BlobKind;

typedef struct {
  uint32_t size; // Of the whole allocation. The page reads this field, so it stays first.
  BlobKind kind;
  char note[504]; // Anything that the user should be told about it.
} Blob;

typedef struct {
  Blob blob;
  uint8_t data[]; // Followed by a zero byte that bytes_count leaves out.
} Bytes;

// The first `header` bytes are zeroed and the rest is not. nullptr if memory runs out.
void *blob_create(BlobKind kind, size_t header, uint64_t size, Error *error);
// On failure returns nullptr and leaves the blob as it was.
void *blob_resize(Blob *blob, uint64_t size, Error *error);
Blob *blob_copy(const Blob *blob, Error *error);
void blob_add_note(Blob *blob, const char *format, ...) PRINTF_LIKE(2);

// Copies `data` unless it is nullptr.
Bytes *bytes_create(const void *data, uint64_t count, Error *error);
size_t bytes_count(const Bytes *bytes);
