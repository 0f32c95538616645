#include "render/gpu.h"

#include "render/gl.h"
#include "render/notices.h"

#include <string.h>

static const char *const extensions[FEATURE_COUNT][2] = {
    {"EXT_texture_filter_anisotropic", "EXT_texture_filter_anisotropic"},
    {"EXT_color_buffer_float", "EXT_color_buffer_float"},
    {"OES_texture_float_linear", "OES_texture_float_linear"},
    {"WEBGL_compressed_texture_s3tc", "EXT_texture_compression_s3tc"},
    {"WEBGL_compressed_texture_s3tc_srgb", "EXT_texture_compression_s3tc_srgb"},
    {"EXT_texture_compression_rgtc", "EXT_texture_compression_rgtc"},
    {"EXT_texture_compression_bptc", "EXT_texture_compression_bptc"},
    {"WEBGL_compressed_texture_etc", "OES_compressed_ETC1_RGB8_texture"},
    {"WEBGL_compressed_texture_astc", "KHR_texture_compression_astc_ldr"},
    {"WEBGL_compressed_texture_pvrtc", "IMG_texture_compression_pvrtc"},
};

// Until a context says otherwise, the least that OpenGL ES 3.0 allows.
static GpuLimits limits = {2048, 256, 2048, 256, 16, 4};
static enum { UNASKED, PRESENT, ABSENT } features[FEATURE_COUNT];
static int max_anisotropy;

void gpu_begin() {
  memset(features, 0, sizeof features);
  max_anisotropy = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limits.texture_side);
  glGetIntegerv(GL_MAX_3D_TEXTURE_SIZE, &limits.volume_side);
  glGetIntegerv(GL_MAX_CUBE_MAP_TEXTURE_SIZE, &limits.cube_side);
  glGetIntegerv(GL_MAX_ARRAY_TEXTURE_LAYERS, &limits.layers);
  glGetIntegerv(GL_MAX_TEXTURE_IMAGE_UNITS, &limits.units);
  glGetIntegerv(GL_MAX_SAMPLES, &limits.samples);
  glDisable(GL_DITHER);
  glDepthFunc(GL_LEQUAL);
}

const GpuLimits *gpu_limits() { return &limits; }

int gpu_side_limit(TextureKind kind) {
  return kind == TEXTURE_3D     ? limits.volume_side
         : kind == TEXTURE_CUBE ? limits.cube_side
                                : limits.texture_side;
}

const char *gpu_feature_name(Feature feature) { return extensions[feature][0]; }

bool gpu_has(Feature feature) {
  if (features[feature] == UNASKED)
    features[feature] =
        gpu_enable_extension(extensions[feature][0], extensions[feature][1]) ? PRESENT : ABSENT;
  return features[feature] == PRESENT;
}

bool gpu_needs(Feature feature, const char *consequence) {
  if (gpu_has(feature)) return true;
  notice("This GPU lacks %s, so %s.", gpu_feature_name(feature), consequence);
  return false;
}

int gpu_max_anisotropy() {
  if (max_anisotropy) return max_anisotropy;
  max_anisotropy = 1;
  // llvmpipe treats it as on or off, and can take minutes over a horizon.
  if (gpu_has(FEATURE_ANISOTROPY) && !gpu_is_llvmpipe())
    glGetIntegerv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &max_anisotropy);
  return max_anisotropy;
}

static Feature feature_for(uint32_t format) {
  static const struct {
    uint16_t first, last;
    Feature feature;
  } ranges[] = {
      {GL_COMPRESSED_RGB_S3TC_DXT1_EXT, GL_COMPRESSED_RGBA_S3TC_DXT5_EXT, FEATURE_S3TC},
      {GL_COMPRESSED_SRGB_S3TC_DXT1_EXT, GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT, FEATURE_S3TC_SRGB},
      {GL_COMPRESSED_RED_RGTC1_EXT, GL_COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT, FEATURE_RGTC},
      {GL_COMPRESSED_RGBA_BPTC_UNORM_EXT, GL_COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT, FEATURE_BPTC},
      {GL_COMPRESSED_R11_EAC, GL_COMPRESSED_SRGB8_ALPHA8_ETC2_EAC, FEATURE_ETC},
      {GL_COMPRESSED_RGBA_ASTC_4x4_KHR, GL_COMPRESSED_SRGB8_ALPHA8_ASTC_12x12_KHR, FEATURE_ASTC},
      {GL_COMPRESSED_RGB_PVRTC_4BPPV1_IMG, GL_COMPRESSED_RGBA_PVRTC_2BPPV1_IMG, FEATURE_PVRTC},
  };
  for (int i = 0; i < COUNT_OF(ranges); i++)
    if (format >= ranges[i].first && format <= ranges[i].last) return ranges[i].feature;
  return FEATURE_COUNT;
}

const char *gpu_refuses_stored(const Texture *texture) {
  const TextureShape *shape = &texture->shape;
  const Stored *stored = &texture->stored;
  const uint32_t format =
      shape->srgb ? stored->gl_srgb_internal_format : stored->gl_internal_format;
  if (!stored->gl_internal_format) return "WebGL2 has no such format";
  if (!format) return "WebGL2 has no sRGB form of this format";
  if (stored->gl_format) {
    const bool filters = stored->gl_type != GL_FLOAT || gpu_has(FEATURE_FLOAT_FILTERING);
    return filters ? nullptr : "this GPU cannot filter 32-bit floats";
  }
  const Feature feature = feature_for(format);
  if (feature == FEATURE_COUNT || !gpu_has(feature)) return "this GPU lacks the format";
  if (shape->kind == TEXTURE_3D) return "WebGL2 takes few compressed volumes";
  if (feature <= FEATURE_BPTC && (shape->width % 4 || shape->height % 4))
    return "WebGL2 takes BC formats only when both sides are multiples of 4";
  if (feature == FEATURE_PVRTC && (shape->width != shape->height || shape->kind == TEXTURE_ARRAY))
    return "GPUs take PVRTC only as squares";
  return nullptr;
}

bool gpu_check(Error *error) {
  const GLenum code = glGetError();
  if (code == GL_OUT_OF_MEMORY) return FAIL(error, ERROR_MEMORY, "the GPU is out of memory");
  return code == GL_NO_ERROR || FAIL(error, ERROR_GPU, "GL reported error 0x%04x", code);
}
