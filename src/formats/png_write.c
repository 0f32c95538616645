#include "formats/png_write.h"

#include "core/color.h"

#include <stdlib.h>
#include <string.h>

#define STBI_WRITE_NO_STDIO
#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb/stb_image_write.h>

enum { PAETH_FILTER = 4, QUICKEST_SEARCH = 5 };

static void convert_texel(const Texture *texture, TexelAt at, const TextureFormat *origin,
                          uint8_t *out) {
  const vec4s color = texture_get(texture, at);
  const float weight = texture->premultiplied && color.w > 0 ? color.w : 1;
  for (int i = 0; i < 3; i++) {
    const float value = color.raw[i] / weight;
    out[i] = origin->hdr || texture->shape.srgb
                 ? srgb_encode_byte(value)
                 : unorm_to_byte(origin->is_signed ? (value + 1) / 2 : value);
  }
  out[3] = unorm_to_byte(color.w);
}

static void read_row(const Texture *texture, TexelAt at, const TextureFormat *origin,
                     uint8_t *row) {
  const size_t width = (size_t)mip_side(texture->shape.width, at.level);
  if (texture->shape.floats || texture->premultiplied)
    for (size_t x = 0; x < width; x++, at.x++) convert_texel(texture, at, origin, row + 4 * x);
  else
    memcpy(row, (uint8_t *)texture_texels(texture, at.level, 0) + 4 * width * at.y, 4 * width);
  for (size_t x = 0; origin->channels == 1 && x < width; x++)
    memset(row + 4 * x + 1, row[4 * x], 2);
}

typedef struct {
  Bytes *bytes;
  Error *error;
} Output;

// stb_image_write calls this once, with the whole file.
static void keep_file(void *context, void *file, int count) {
  Output *output = context;
  output->bytes = bytes_create(file, (uint64_t)count, output->error);
}

Bytes *png_pixels(const Texture *texture, int level, const TextureFormat *origin, Error *error) {
  const int width = mip_side(texture->shape.width, level);
  const int height = mip_side(texture->shape.height, level);
  Bytes *pixels = bytes_create(nullptr, 4 * (uint64_t)width * height, error);
  if (!pixels) return nullptr;
  for (int y = 0; y < height; y++)
    read_row(texture, (TexelAt){.y = texture->bottom_first ? height - 1 - y : y, .level = level},
             origin, pixels->data + 4 * (size_t)y * width);
  return pixels;
}

Bytes *png_write_pixels(const uint8_t *pixels, int width, int height, Error *error) {
  // Trying all five filters on every row, and longer searches, take much more time for little gain.
  stbi_write_force_png_filter = PAETH_FILTER;
  stbi_write_png_compression_level = QUICKEST_SEARCH;
  Output output = {.error = error};
  if (!stbi_write_png_to_func(keep_file, &output, width, height, 4, pixels, 0))
    error_set(error, ERROR_MEMORY, "out of memory while writing a PNG");
  return output.bytes;
}

Bytes *png_write_from(const Texture *texture, int level, const TextureFormat *origin,
                      Error *error) {
  Bytes *pixels = png_pixels(texture, level, origin, error);
  if (!pixels) return nullptr;
  Bytes *file = png_write_pixels(pixels->data, mip_side(texture->shape.width, level),
                                 mip_side(texture->shape.height, level), error);
  free(pixels);
  return file;
}

Bytes *png_write(const Texture *texture, int level, Error *error) {
  const TextureFormat format = texture_format_of(texture);
  return png_write_from(texture, level, &format, error);
}
