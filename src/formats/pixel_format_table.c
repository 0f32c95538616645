// Formats of whole bytes are named in the order of their bytes. Packed formats are named from the
// most significant bit down, except those that carry GL's name: rgb10a2, r11g11b10f and rgb9e5.
#include "core/text.h"
#include "formats/gl_pixel_enums.h"
#include "formats/pixel_format.h"

#include <string.h>

// clang-format off
#define R(n) {{0, (n)}}
#define RG(n) {{0, (n)}, {(n), (n)}}
#define RGB(n) {{0, (n)}, {(n), (n)}, {2 * (n), (n)}}
#define RGBA(n) {{0, (n)}, {(n), (n)}, {2 * (n), (n)}, {3 * (n), (n)}}
#define IN_WEBGL(format) GL_##format
#define NOT_IN_WEBGL(format) 0

// One number type in one to four channels.
#define FAMILY(name, bits, number, internal, suffix, kind, type)                                   \
  {"r" name, (bits) / 8, number, R(bits), internal(R##suffix), GL_RED##kind, type},                \
  {"rg" name, 2 * (bits) / 8, number, RG(bits), internal(RG##suffix), GL_RG##kind, type},          \
  {"rgb" name, 3 * (bits) / 8, number, RGB(bits), internal(RGB##suffix), GL_RGB##kind, type},      \
  {"rgba" name, 4 * (bits) / 8, number, RGBA(bits), internal(RGBA##suffix), GL_RGBA##kind, type}

static const PixelFormat formats[] = {
    {"r8", 1, NUMBER_UNORM, R(8), GL_R8, GL_RED, GL_UNSIGNED_BYTE},
    {"rg8", 2, NUMBER_UNORM, RG(8), GL_RG8, GL_RG, GL_UNSIGNED_BYTE},
    {"rgb8", 3, NUMBER_UNORM, RGB(8), GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE, GL_SRGB8},
    {"rgba8", 4, NUMBER_UNORM, RGBA(8), GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_SRGB8_ALPHA8},
    {"bgr8", 3, NUMBER_UNORM, {{16, 8}, {8, 8}, {0, 8}}, 0, GL_BGR, GL_UNSIGNED_BYTE},
    {"bgra8", 4, NUMBER_UNORM, {{16, 8}, {8, 8}, {0, 8}, {24, 8}}, 0, GL_BGRA,
     GL_UNSIGNED_BYTE},
    {"bgrx8", 4, NUMBER_UNORM, {{16, 8}, {8, 8}, {0, 8}}},
    {"rgbx8", 4, NUMBER_UNORM, RGB(8)},
    {"argb8", 4, NUMBER_UNORM, {{8, 8}, {16, 8}, {24, 8}, {0, 8}}},
    {"abgr8", 4, NUMBER_UNORM, {{24, 8}, {16, 8}, {8, 8}, {0, 8}}},
    {"a8", 1, NUMBER_UNORM, {[3] = {0, 8}}, 0, GL_ALPHA, GL_UNSIGNED_BYTE},
    {"l8", 1, NUMBER_UNORM, R(8), 0, GL_LUMINANCE, GL_UNSIGNED_BYTE, .luminance = true},
    {"la8", 2, NUMBER_UNORM, {{0, 8}, [3] = {8, 8}}, 0, GL_LUMINANCE_ALPHA, GL_UNSIGNED_BYTE,
     .luminance = true},
    {"l16", 2, NUMBER_UNORM, R(16), 0, GL_LUMINANCE, GL_UNSIGNED_SHORT, .luminance = true},
    FAMILY("16", 16, NUMBER_UNORM, NOT_IN_WEBGL, 16, , GL_UNSIGNED_SHORT),
    FAMILY("8-snorm", 8, NUMBER_SNORM, IN_WEBGL, 8_SNORM, , GL_BYTE),
    FAMILY("16-snorm", 16, NUMBER_SNORM, NOT_IN_WEBGL, 16_SNORM, , GL_SHORT),
    FAMILY("8ui", 8, NUMBER_UINT, IN_WEBGL, 8UI, _INTEGER, GL_UNSIGNED_BYTE),
    FAMILY("16ui", 16, NUMBER_UINT, IN_WEBGL, 16UI, _INTEGER, GL_UNSIGNED_SHORT),
    FAMILY("32ui", 32, NUMBER_UINT, IN_WEBGL, 32UI, _INTEGER, GL_UNSIGNED_INT),
    FAMILY("8i", 8, NUMBER_SINT, IN_WEBGL, 8I, _INTEGER, GL_BYTE),
    FAMILY("16i", 16, NUMBER_SINT, IN_WEBGL, 16I, _INTEGER, GL_SHORT),
    FAMILY("32i", 32, NUMBER_SINT, IN_WEBGL, 32I, _INTEGER, GL_INT),
    FAMILY("16f", 16, NUMBER_FLOAT, IN_WEBGL, 16F, , GL_HALF_FLOAT),
    FAMILY("32f", 32, NUMBER_FLOAT, IN_WEBGL, 32F, , GL_FLOAT),
    {"rgb565", 2, NUMBER_UNORM, {{11, 5}, {5, 6}, {0, 5}}, GL_RGB565, GL_RGB,
     GL_UNSIGNED_SHORT_5_6_5},
    {"bgr565", 2, NUMBER_UNORM, {{0, 5}, {5, 6}, {11, 5}}, 0, GL_RGB, GL_UNSIGNED_SHORT_5_6_5_REV},
    {"rgba4444", 2, NUMBER_UNORM, {{12, 4}, {8, 4}, {4, 4}, {0, 4}}, GL_RGBA4, GL_RGBA,
     GL_UNSIGNED_SHORT_4_4_4_4},
    {"bgra4444", 2, NUMBER_UNORM, {{4, 4}, {8, 4}, {12, 4}, {0, 4}}, 0, GL_BGRA,
     GL_UNSIGNED_SHORT_4_4_4_4},
    {"argb4444", 2, NUMBER_UNORM, {{8, 4}, {4, 4}, {0, 4}, {12, 4}}, 0, GL_BGRA,
     GL_UNSIGNED_SHORT_4_4_4_4_REV},
    {"xrgb4444", 2, NUMBER_UNORM, {{8, 4}, {4, 4}, {0, 4}}},
    {"rgba5551", 2, NUMBER_UNORM, {{11, 5}, {6, 5}, {1, 5}, {0, 1}}, GL_RGB5_A1, GL_RGBA,
     GL_UNSIGNED_SHORT_5_5_5_1},
    {"argb1555", 2, NUMBER_UNORM, {{10, 5}, {5, 5}, {0, 5}, {15, 1}}, 0, GL_BGRA,
     GL_UNSIGNED_SHORT_1_5_5_5_REV},
    {"xrgb1555", 2, NUMBER_UNORM, {{10, 5}, {5, 5}, {0, 5}}},
    {"rgb332", 1, NUMBER_UNORM, {{5, 3}, {2, 3}, {0, 2}}},
    {"al44", 1, NUMBER_UNORM, {{0, 4}, [3] = {4, 4}}, .luminance = true},
    {"rgb10a2", 4, NUMBER_UNORM, {{0, 10}, {10, 10}, {20, 10}, {30, 2}}, GL_RGB10_A2, GL_RGBA,
     GL_UNSIGNED_INT_2_10_10_10_REV},
    {"bgr10a2", 4, NUMBER_UNORM, {{20, 10}, {10, 10}, {0, 10}, {30, 2}}, 0, GL_BGRA,
     GL_UNSIGNED_INT_2_10_10_10_REV},
    {"r11g11b10f", 4, NUMBER_FLOAT, {{0, 11}, {11, 11}, {22, 10}}, GL_R11F_G11F_B10F, GL_RGB,
     GL_UNSIGNED_INT_10F_11F_11F_REV},
    {"rgb9e5", 4, NUMBER_SHARED_EXPONENT, RGB(9), GL_RGB9_E5, GL_RGB, GL_UNSIGNED_INT_5_9_9_9_REV},
};
// clang-format on

const PixelFormat *pixel_format_at(int index) {
  return index >= 0 && index < COUNT_OF(formats) ? &formats[index] : nullptr;
}

const PixelFormat *pixel_format_named(const char *name) {
  for (int i = 0; i < COUNT_OF(formats); i++)
    if (same_text(formats[i].name, name)) return &formats[i];
  return nullptr;
}

const PixelFormat *pixel_format_like(const PixelFormat *wanted) {
  for (int i = 0; i < COUNT_OF(formats); i++)
    if (formats[i].bytes == wanted->bytes && formats[i].number == wanted->number &&
        formats[i].luminance == wanted->luminance &&
        memcmp(formats[i].channels, wanted->channels, sizeof wanted->channels) == 0)
      return &formats[i];
  return nullptr;
}
