// The GPU side of the cache, for src/render alone.
#pragma once

#include "core/text.h"
#include "render/gpu_mesh.h"
#include "render/gpu_texture.h"

typedef struct {
  Text recipe;
  Blob *blob;
  Error *failure;
  unsigned last_frame;
  GpuTexture texture;
  GpuMesh mesh;
} CacheEntry;

// nullptr unless the blob is ready and of that kind.
CacheEntry *cache_entry(const char *recipe, BlobKind kind);
