#include "core/texture.h"

#include "core/color.h"

#include <string.h>

int mip_level_count(int width, int height, int depth) {
  int levels = 1;
  for (int side = max_int(width, max_int(height, depth)); side > 1; side /= 2) levels++;
  return levels;
}

int mip_side(int side, int level) { return max_int(side >> level, 1); }

int texture_full_levels(const TextureShape *shape) {
  return mip_level_count(shape->width, shape->height, shape->kind == TEXTURE_3D ? shape->depth : 1);
}

int texture_level_depth(const TextureShape *shape, int level) {
  return mip_side(shape->depth, shape->kind == TEXTURE_3D ? level : 0);
}

static size_t slice_texels(const TextureShape *shape, int level) {
  return (size_t)mip_side(shape->width, level) * (size_t)mip_side(shape->height, level);
}

uint64_t texture_texels_before(const TextureShape *shape, int end) {
  uint64_t count = 0;
  for (int level = 0; level < end; level++)
    count += (uint64_t)slice_texels(shape, level) * (uint64_t)texture_level_depth(shape, level);
  return count;
}

size_t texture_texel_bytes(const TextureShape *shape) { return shape->floats ? 16 : 4; }

static uint64_t bytes_before(const TextureShape *shape, int end) {
  return texture_texels_before(shape, end) * texture_texel_bytes(shape);
}

Texture *texture_create(TextureShape shape, Error *error) {
  shape.depth = shape.kind == TEXTURE_CUBE ? 6 : max_int(shape.depth, 1);
  shape.levels = clamp_int(shape.levels, 1, texture_full_levels(&shape));
  shape.srgb = shape.srgb && !shape.floats;
  if (min_int(shape.width, shape.height) < 1 ||
      max_int(shape.depth, max_int(shape.width, shape.height)) > TEXTURE_MAX_SIDE) {
    error_set(error, ERROR_LIMIT, "%d×%d is outside the limit of 1 to %d texels a side",
              shape.width, shape.height, TEXTURE_MAX_SIDE);
    return nullptr;
  }
  const uint64_t size = sizeof(Texture) + bytes_before(&shape, shape.levels);
  Texture *texture = blob_create(BLOB_TEXTURE, sizeof(Texture), size, error);
  if (texture) texture->shape = shape;
  return texture;
}

static bool resize(Texture **texture, int levels, const Stored *stored, Error *error) {
  uint64_t size = sizeof(Texture) + bytes_before(&(*texture)->shape, levels);
  for (int level = 0; level < levels; level++) size += stored->level_bytes[level];
  Texture *resized = blob_resize(&(*texture)->blob, size, error);
  if (!resized) return false;
  resized->shape.levels = levels;
  resized->stored = *stored;
  *texture = resized;
  return true;
}

bool texture_set_levels(Texture **texture, int levels, Error *error) {
  return resize(texture, levels, &(Stored){}, error);
}

bool texture_add_stored(Texture **texture, const Stored *stored, Error *error) {
  return resize(texture, (*texture)->shape.levels, stored, error);
}

void *texture_texels(const Texture *texture, int level, int slice) {
  const TextureShape *shape = &texture->shape;
  const size_t in_level = (size_t)slice * slice_texels(shape, level) * texture_texel_bytes(shape);
  return (uint8_t *)texture->data + bytes_before(shape, level) + in_level;
}

uint8_t *texture_stored_level(const Texture *texture, int level) {
  uint8_t *bytes = texture_texels(texture, texture->shape.levels, 0);
  for (int before = 0; before < level; before++) bytes += texture->stored.level_bytes[before];
  return bytes;
}

static uint8_t *texel_address(const Texture *texture, TexelAt at) {
  const size_t index =
      (size_t)at.y * (size_t)mip_side(texture->shape.width, at.level) + (size_t)at.x;
  return (uint8_t *)texture_texels(texture, at.level, at.z) +
         index * texture_texel_bytes(&texture->shape);
}

static vec4s load_texel(const TextureShape *shape, const uint8_t *texel) {
  vec4s color;
  if (shape->floats) return *(vec4s *)memcpy(&color, texel, sizeof color);
  const float *linear = srgb_decode_table();
  for (int i = 0; i < 4; i++)
    color.raw[i] = shape->srgb && i < 3 ? linear[texel[i]] : (float)texel[i] / 255;
  return color;
}

static void store_texel(const TextureShape *shape, uint8_t *texel, vec4s color) {
  if (shape->floats) {
    memcpy(texel, &color, sizeof color);
    return;
  }
  for (int i = 0; i < 4; i++)
    texel[i] = shape->srgb && i < 3 ? srgb_encode_byte(color.raw[i]) : unorm_to_byte(color.raw[i]);
}

vec4s texture_get(const Texture *texture, TexelAt at) {
  return load_texel(&texture->shape, texel_address(texture, at));
}

void texture_set(Texture *texture, TexelAt at, vec4s color) {
  store_texel(&texture->shape, texel_address(texture, at), color);
}

static void swap_bytes(uint8_t *a, uint8_t *b, size_t count) {
  uint8_t held[4096];
  for (size_t done = 0; done < count; done += sizeof held) {
    const size_t part = count - done < sizeof held ? count - done : sizeof held;
    memcpy(held, a + done, part);
    memcpy(a + done, b + done, part);
    memcpy(b + done, held, part);
  }
}

void texture_flip(Texture *texture) {
  const TextureShape *shape = &texture->shape;
  for (int level = 0; level < shape->levels; level++) {
    const size_t row = (size_t)mip_side(shape->width, level) * texture_texel_bytes(shape);
    const size_t rows = (size_t)mip_side(shape->height, level);
    for (int slice = 0; slice < texture_level_depth(shape, level); slice++) {
      uint8_t *texels = texture_texels(texture, level, slice);
      for (size_t y = 0; y < rows / 2; y++)
        swap_bytes(texels + y * row, texels + (rows - 1 - y) * row, row);
    }
  }
  texture->bottom_first = !texture->bottom_first;
}

void texture_premultiply(Texture *texture) {
  const TextureShape shape = texture->shape;
  const size_t step = texture_texel_bytes(&shape);
  const uint8_t *end = texture_texels(texture, shape.levels, 0);
  for (uint8_t *texel = texture->data; texel < end; texel += step)
    if (shape.floats || texel[3] != 255)
      store_texel(&shape, texel, color_premultiply(load_texel(&shape, texel)));
  texture->premultiplied = true;
}
