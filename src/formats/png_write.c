#include "formats/png_write.h"

#include "core/color.h"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

static vec4s straight_color(const Texture *texture, TexelAt at) {
  const vec4s color = texture_get(texture, at);
  if (!texture->premultiplied || color.w <= 0) return color;
  return v4(color.x / color.w, color.y / color.w, color.z / color.w, color.w);
}

static void read_row(const Texture *texture, TexelAt at, uint8_t *row) {
  const TextureShape *shape = &texture->shape;
  const int width = mip_side(shape->width, at.level);
  if (!shape->floats && !texture->premultiplied) {
    const uint8_t *texels = texture_texels(texture, at.level, 0);
    memcpy(row, texels + 4 * (size_t)at.y * width, 4 * (size_t)width);
    return;
  }
  for (; at.x < width; at.x++, row += 4) {
    const vec4s color = straight_color(texture, at);
    for (int i = 0; i < 3; i++)
      row[i] = (shape->floats || shape->srgb ? srgb_encode_byte : unorm_to_byte)(color.raw[i]);
    row[3] = unorm_to_byte(color.w);
  }
}

Bytes *png_write(const Texture *texture, int level, Error *error) {
  const int width = mip_side(texture->shape.width, level);
  const int height = mip_side(texture->shape.height, level);
  Bytes *pixels = bytes_create(NULL, 4 * (uint64_t)width * height, error);
  if (!pixels) return NULL;
  for (int y = 0; y < height; y++)
    read_row(texture, (TexelAt){.y = texture->bottom_first ? height - 1 - y : y, .level = level},
             pixels->data + 4 * (size_t)y * width);
  int count = 0;
  uint8_t *file = stbi_write_png_to_mem(pixels->data, 0, width, height, 4, &count);
  free(pixels);
  if (!file) error_set(error, ERROR_MEMORY, "out of memory while writing a PNG");
  Bytes *bytes = file ? bytes_create(file, (uint64_t)count, error) : NULL;
  free(file);
  return bytes;
}
