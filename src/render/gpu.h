// What this GPU can do.
#pragma once

#include "core/texture.h"

typedef enum {
  FEATURE_ANISOTROPY,
  FEATURE_FLOAT_TARGETS,
  FEATURE_FLOAT_FILTERING,
  FEATURE_S3TC,
  FEATURE_S3TC_SRGB,
  FEATURE_RGTC,
  FEATURE_BPTC,
  FEATURE_ETC,
  FEATURE_ASTC,
  FEATURE_PVRTC,
  FEATURE_COUNT,
} Feature;

typedef struct {
  int texture_side, volume_side, cube_side, layers, units, samples;
} GpuLimits;

// Each platform defines this. It turns on the extension that it knows by one of these names.
bool gpu_enable_extension(const char *webgl_name, const char *es_name);

// Each platform defines this too.
bool gpu_is_llvmpipe();

// Call once a context is current, and again for each new one.
void gpu_begin();
const GpuLimits *gpu_limits();
// The greatest width or height of such a texture.
int gpu_side_limit(TextureKind kind);
bool gpu_has(Feature feature);
// Like gpu_has, and a lack becomes a notice that ends with the consequence.
bool gpu_needs(Feature feature, const char *consequence);
const char *gpu_feature_name(Feature feature);
// 1 if the GPU has no anisotropic filter that can be relied on. The shader then does the work.
int gpu_max_anisotropy();
// Why the texture's stored form cannot go up as it is, or nullptr if it can.
const char *gpu_refuses_stored(const Texture *texture);
// Fails if GL has recorded an error. It waits for the GPU, so frames on the page skip it.
bool gpu_check(Error *error);
