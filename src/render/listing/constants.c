// The names of GL's constants, and the WebGL extensions that hold those beyond the core.
#include "render/listing/writer.h"

#define CORE(name) {GL_##name, #name}
#define CHANNELS(suffix) CORE(R##suffix), CORE(RG##suffix), CORE(RGB##suffix), CORE(RGBA##suffix)
#define COMPRESSED(name, extension) {GL_COMPRESSED_##name, "COMPRESSED_" #name, extension}
#define S3TC(name) COMPRESSED(name##_EXT, "WEBGL_compressed_texture_s3tc")
#define S3TC_SRGB(name) COMPRESSED(name##_EXT, "WEBGL_compressed_texture_s3tc_srgb")
#define RGTC(name) COMPRESSED(name##_EXT, "EXT_texture_compression_rgtc")
#define BPTC(name) COMPRESSED(name##_EXT, "EXT_texture_compression_bptc")
#define ETC(name) COMPRESSED(name, "WEBGL_compressed_texture_etc")
#define PVRTC(name) COMPRESSED(name##_IMG, "WEBGL_compressed_texture_pvrtc")
#define ASTC(block)                                                                                \
  COMPRESSED(RGBA_ASTC_##block##_KHR, "WEBGL_compressed_texture_astc"),                            \
      COMPRESSED(SRGB8_ALPHA8_ASTC_##block##_KHR, "WEBGL_compressed_texture_astc")

static const struct {
  GLenum value;
  const char *name, *extension;
} constants[] = {
    // clang-format off
    CORE(ZERO), CORE(ONE), CORE(SRC_ALPHA), CORE(ONE_MINUS_SRC_ALPHA), CORE(ONE_MINUS_DST_ALPHA),
    CORE(TEXTURE_2D), CORE(TEXTURE_CUBE_MAP), CORE(TEXTURE_2D_ARRAY), CORE(TEXTURE_3D),
    CORE(TEXTURE_MIN_FILTER), CORE(TEXTURE_MAG_FILTER), CORE(TEXTURE_WRAP_S), CORE(TEXTURE_WRAP_T),
    CORE(TEXTURE_WRAP_R), CORE(TEXTURE_MIN_LOD), CORE(TEXTURE_MAX_LOD), CORE(NEAREST), CORE(LINEAR),
    CORE(NEAREST_MIPMAP_NEAREST), CORE(LINEAR_MIPMAP_NEAREST), CORE(NEAREST_MIPMAP_LINEAR),
    CORE(LINEAR_MIPMAP_LINEAR), CORE(REPEAT), CORE(MIRRORED_REPEAT), CORE(CLAMP_TO_EDGE), CORE(RED),
    CORE(RG), CORE(RGB), CORE(RGBA), CORE(RED_INTEGER), CORE(RG_INTEGER), CORE(RGB_INTEGER),
    CORE(RGBA_INTEGER), CORE(ALPHA), CORE(LUMINANCE), CORE(LUMINANCE_ALPHA), CORE(BYTE),
    CORE(UNSIGNED_BYTE), CORE(SHORT), CORE(UNSIGNED_SHORT), CORE(INT), CORE(UNSIGNED_INT),
    CORE(HALF_FLOAT), CORE(FLOAT), CORE(UNSIGNED_SHORT_5_6_5), CORE(UNSIGNED_SHORT_4_4_4_4),
    CORE(UNSIGNED_SHORT_5_5_5_1), CORE(UNSIGNED_INT_2_10_10_10_REV),
    CORE(UNSIGNED_INT_10F_11F_11F_REV), CORE(UNSIGNED_INT_5_9_9_9_REV), CORE(SRGB8),
    CORE(SRGB8_ALPHA8), CORE(RGB565), CORE(RGBA4), CORE(RGB5_A1), CORE(RGB10_A2), CORE(RGB10_A2UI),
    CORE(R11F_G11F_B10F), CORE(RGB9_E5), CHANNELS(8), CHANNELS(8_SNORM), CHANNELS(8I),
    CHANNELS(8UI), CHANNELS(16I), CHANNELS(16UI), CHANNELS(32I), CHANNELS(32UI), CHANNELS(16F),
    CHANNELS(32F), S3TC(RGB_S3TC_DXT1), S3TC(RGBA_S3TC_DXT1), S3TC(RGBA_S3TC_DXT3),
    S3TC(RGBA_S3TC_DXT5), S3TC_SRGB(SRGB_S3TC_DXT1), S3TC_SRGB(SRGB_ALPHA_S3TC_DXT1),
    S3TC_SRGB(SRGB_ALPHA_S3TC_DXT3), S3TC_SRGB(SRGB_ALPHA_S3TC_DXT5), RGTC(RED_RGTC1),
    RGTC(SIGNED_RED_RGTC1), RGTC(RED_GREEN_RGTC2), RGTC(SIGNED_RED_GREEN_RGTC2),
    BPTC(RGBA_BPTC_UNORM), BPTC(SRGB_ALPHA_BPTC_UNORM), BPTC(RGB_BPTC_SIGNED_FLOAT),
    BPTC(RGB_BPTC_UNSIGNED_FLOAT), ETC(R11_EAC), ETC(SIGNED_R11_EAC), ETC(RG11_EAC),
    ETC(SIGNED_RG11_EAC), ETC(RGB8_ETC2), ETC(SRGB8_ETC2), ETC(RGB8_PUNCHTHROUGH_ALPHA1_ETC2),
    ETC(SRGB8_PUNCHTHROUGH_ALPHA1_ETC2), ETC(RGBA8_ETC2_EAC), ETC(SRGB8_ALPHA8_ETC2_EAC),
    PVRTC(RGB_PVRTC_4BPPV1), PVRTC(RGB_PVRTC_2BPPV1), PVRTC(RGBA_PVRTC_4BPPV1),
    PVRTC(RGBA_PVRTC_2BPPV1), ASTC(4x4), ASTC(5x4), ASTC(5x5), ASTC(6x5), ASTC(6x6), ASTC(8x5),
    ASTC(8x6), ASTC(8x8), ASTC(10x5), ASTC(10x6), ASTC(10x8), ASTC(10x10), ASTC(12x10), ASTC(12x12),
    // clang-format on
    {GL_TEXTURE_MAX_ANISOTROPY_EXT, "TEXTURE_MAX_ANISOTROPY_EXT", "EXT_texture_filter_anisotropic"},
};

Snippet constant_snippet(const Writer *writer, GLenum value) {
  for (size_t i = 0; i < sizeof constants / sizeof *constants; i++) {
    if (constants[i].value != value) continue;
    return constants[i].extension && writer->dialect == DIALECT_WEBGL
               ? snippet("gl.getExtension(\"%s\").%s", constants[i].extension, constants[i].name)
               : snippet("GL_%s", constants[i].name);
  }
  return snippet("0x%04X", value);
}
