#include "formats/block_codec.h"

#include "core/text.h"

#include <string.h>

const BlockCodec *block_codec_at(int index) {
  for (const BlockCodec *const *list = block_codec_lists; *list; list++)
    for (const BlockCodec *codec = *list; codec->name; codec++)
      if (index-- == 0) return codec;
  return nullptr;
}

const BlockCodec *block_codec_named(const char *name) {
  for (int i = 0;; i++) {
    const BlockCodec *codec = block_codec_at(i);
    if (!codec || same_text(codec->name, name)) return codec;
  }
}

// Every decoded block asks for this, and most are four texels wide, which needs no division.
static inline int blocks_across(int texels, int side) {
  return side == 4 ? (texels + 3) >> 2 : (texels + side - 1) / side;
}

int block_columns(const BlockCodec *codec, int width) {
  return max_int(blocks_across(width, codec->block_width), 1 + codec->power_of_two);
}

int block_rows(const BlockCodec *codec, int height) {
  return max_int(blocks_across(height, codec->block_height), 1 + codec->power_of_two);
}

uint64_t block_image_bytes(const BlockCodec *codec, int width, int height) {
  return (uint64_t)block_columns(codec, width) * (uint64_t)block_rows(codec, height) *
         (uint64_t)codec->block_bytes;
}

uint8_t *block_address(const BlockImage *image, int column, int row) {
  const size_t index = (size_t)row * (size_t)block_columns(image->codec, image->width) + column;
  return image->blocks + index * (size_t)image->codec->block_bytes;
}

static size_t texel_bytes(const BlockImage *image) { return image->codec->floats ? 16 : 4; }

static uint8_t *texel_address(const BlockImage *image, int x, int y) {
  return (uint8_t *)image->texels + ((size_t)y * (size_t)image->width + x) * texel_bytes(image);
}

// Most rows are four byte texels, which then move as one vector.
static void copy_row(void *to, const void *from, size_t count) {
  if (count == 16)
    memcpy(to, from, 16);
  else
    memcpy(to, from, count);
}

void block_read_tile(const BlockImage *image, int column, int row, void *tile) {
  const BlockCodec *codec = image->codec;
  const size_t texel = texel_bytes(image);
  const int left = min_int(column * codec->block_width, image->width - 1);
  const int inside = min_int(codec->block_width, image->width - left);
  uint8_t *out = tile;
  for (int y = 0; y < codec->block_height; y++, out += codec->block_width * texel) {
    const int source_y = min_int(row * codec->block_height + y, image->height - 1);
    copy_row(out, texel_address(image, left, source_y), inside * texel);
    for (int x = inside; x < codec->block_width; x++)
      memcpy(out + x * texel, out + (inside - 1) * texel, texel);
  }
}

void block_image_decode(const BlockImage *image) {
  const BlockCodec *codec = image->codec;
  const size_t texel = texel_bytes(image);
  const size_t stride = (size_t)image->width * texel;
  const int width = codec->block_width;
  vec4s tile[BLOCK_MAX_TEXELS];
  for (int top = 0, row = 0; top < image->height; top += codec->block_height, row++) {
    const int height = min_int(codec->block_height, image->height - top);
    uint8_t *out = texel_address(image, 0, top);
    for (int left = 0, column = 0; left < image->width; left += width, column++) {
      codec->decode(image, column, row, tile, nullptr);
      const size_t count = min_int(width, image->width - left) * texel;
      if (height == 4 && count == 16 && width * texel == 16)
        for (int y = 0; y < 4; y++) memcpy(out + y * stride, &tile[y], 16);
      else
        for (int y = 0; y < height; y++)
          memcpy(out + y * stride, (uint8_t *)tile + y * texel * width, count);
      out += count;
    }
  }
}

void block_image_encode(const BlockImage *image, void (*progress)(float fraction)) {
  const int rows = block_rows(image->codec, image->height);
  for (int row = 0; row < rows; row++) {
    image->codec->encode_row(image, row);
    if (progress) progress((float)(row + 1) / (float)rows);
  }
}
