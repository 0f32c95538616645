// The numbers by which each container names a format.
#pragma once

#include "formats/texture_format.h"

#define FOURCC(a, b, c, d)                                                                         \
  ((uint32_t)(a) | (uint32_t)(b) << 8 | (uint32_t)(c) << 16 | (uint32_t)(d) << 24)

typedef enum {
  CODE_VULKAN,
  CODE_VULKAN_SRGB,
  CODE_DXGI,
  CODE_DXGI_SRGB,
  CODE_DXGI_TYPELESS,
  CODE_FOURCC,
  CODE_OTHER_FOURCC,
  CODE_KIND_COUNT,
} CodeKind;

// The format's name, or nullptr.
const char *format_with_code(CodeKind kind, uint32_t code);
// Zero if it has none.
uint32_t format_code(const char *name, CodeKind kind);
// The ASTC formats in the order that every container numbers them. nullptr past the last.
const char *format_of_astc_index(uint32_t index);
