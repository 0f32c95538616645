#include "lessons/compression_block.h"

#include "core/color.h"
#include "formats/codecs/pvrtc.h"
#include "lessons/kit/pictures.h"

#include <stdlib.h>
#include <string.h>

// PVRTC blends each word with its neighbours, and needs a power of two of them.
enum { PVRTC_ACROSS = 4 };

static bool parse_flips(const char *text, uint8_t mask[16]) {
  while (*text) {
    char *end = nullptr;
    const long bit = strtol(text, &end, 10);
    if (*text < '0' || *text > '9' || bit > 127 || (*end && (*end != ',' || !end[1]))) return false;
    mask[bit / 8] |= (uint8_t)(1 << bit % 8);
    text = end + (*end == ',');
  }
  return true;
}

bool flips_accepts(const char *text, Error *error) {
  return parse_flips(text, (uint8_t[16]){}) ||
         FAIL(error, ERROR_USAGE, "it takes bit numbers from 0 to 127, between commas");
}

static uint8_t *address_of(const BlockImage *image, int column, int row) {
  if (!image->codec->power_of_two) return block_address(image, column, row);
  const int columns = block_columns(image->codec, image->width);
  const int rows = block_rows(image->codec, image->height);
  return pvrtc_word_address(image, (column + columns) % columns, (row + rows) % rows);
}

static const char *recipe_of(const Scene *scene, const OpenBlock *block, const BlockImage *image) {
  const BlockCodec *codec = block->codec;
  const int across = block->margin ? PVRTC_ACROSS : 1;
  uint8_t bytes[PVRTC_ACROSS * PVRTC_ACROSS * 8] = {};
  const BlockImage copy = {codec, across * codec->block_width, across * codec->block_height, bytes};
  for (int y = 0; y < across; y++)
    for (int x = 0; x < across; x++)
      memcpy(address_of(&copy, x, y),
             address_of(image, block->column + x - block->margin, block->row + y - block->margin),
             (size_t)codec->block_bytes);
  uint8_t *own = address_of(&copy, block->margin, block->margin);
  for (int i = 0; i < codec->block_bytes; i++) own[i] ^= block->flips[i];

  char hex[2 * sizeof bytes + 1] = "";
  for (int i = 0; i < 2 * across * across * codec->block_bytes; i++)
    hex[i] = "0123456789abcdef"[bytes[i / 2] >> (i % 2 ? 0 : 4) & 15];
  return frame_text(scene->frame, "blocks?format=%s&across=%d&srgb=%d&hex=%s", codec->name, across,
                    block->encoded->shape.srgb, hex);
}

TextureRecipe as_stored(const char *source, Mips mips) {
  return (TextureRecipe){source, .space = SPACE_TAGGED, .mips = mips, .top_first = true,
                         .straight = true};
}

bool block_open(const Scene *scene, OpenBlock *block) {
  block->original = map_texture(scene, &block->maps[0]);
  block->encoded = map_texture(scene, &block->maps[1]);
  if (!block->original || !block->encoded) return false;
  const BlockImage image = texture_block_image(block->encoded, 0, 0);
  const BlockCodec *codec = block->codec = image.codec;
  const vec2s texel = param_point(scene, "texel");
  block->score = encoding_score_of(block->encoded);
  block->x = min_int((int)texel.x, image.width - 1);
  block->y = min_int((int)texel.y, image.height - 1);
  block->column = block->x / codec->block_width;
  block->row = block->y / codec->block_height;
  block->margin = codec->power_of_two;
  block->offset = (size_t)(address_of(&image, block->column, block->row) - image.blocks);
  parse_flips(param_text(scene, "flips"), block->flips);
  for (int i = 0; i < codec->block_bytes; i++) block->flipped |= block->flips[i] != 0;
  block->recipe = recipe_of(scene, block, &image);
  return true;
}

vec2s block_size(const OpenBlock *block) {
  return v2((float)block->codec->block_width, (float)block->codec->block_height);
}

vec2s block_corner(const OpenBlock *block) {
  return glms_vec2_mul(v2((float)block->column, (float)block->row), block_size(block));
}

static bool stores_light(const OpenBlock *block) {
  return block->score.encoded.light && !block->encoded->shape.srgb;
}

vec4s block_wanted_texel(const OpenBlock *block, int index) {
  const TextureShape *shape = &block->original->shape;
  const int width = block->codec->block_width, height = block->codec->block_height;
  const int x = min_int(block->column * width + index % width, shape->width - 1);
  const int y = min_int(block->row * height + index / width, shape->height - 1);
  const Meaning from = block->score.original, to = block->score.encoded;
  vec4s texel = texture_get(
      block->original, (TexelAt){x, block->original->bottom_first ? shape->height - 1 - y : y});
  for (int i = 0; i < 3; i++) {
    float value = from.stretched ? (texel.raw[i] + 1) / 2 : texel.raw[i];
    if (to.premultiplied && !from.premultiplied) value *= texel.w;
    if (from.premultiplied && !to.premultiplied && texel.w > 0) value /= texel.w;
    if (from.light && !stores_light(block)) value = srgb_encode(glm_clamp_zo(value));
    texel.raw[i] = i >= block->codec->channels ? 0 : to.stretched ? 2 * value - 1 : value;
  }
  return texel;
}

vec4s block_swatch(const OpenBlock *block, vec4s stored, unsigned channels) {
  if (channels == 8) stored.x = stored.y = stored.z = stored.w;
  vec4s color = v4(0, 0, 0, channels > 8 ? stored.w : 1);
  for (int i = 0; i < 3; i++) {
    if (channels != 8 && !(channels >> i & 1)) continue;
    const float value = block->score.encoded.stretched ? (stored.raw[i] + 1) / 2 : stored.raw[i];
    const float light = fmaxf(stores_light(block) ? value : srgb_decode(value), 0);
    color.raw[i] = block->score.tone_mapped ? light / (1 + light) : light;
  }
  if (block->codec->channels == 1) color.y = color.z = color.x;
  return color;
}

bool block_read(const OpenBlock *block, BlockReading *reading) {
  const Texture *alone = cache_texture(block->recipe);
  if (!alone) return false;
  const BlockCodec *codec = block->codec;
  const BlockImage image = texture_block_image(alone, 0, 0);
  memset(reading, 0, sizeof *reading);
  reading->block = block;
  reading->bytes = address_of(&image, block->margin, block->margin);
  reading->texel_count = codec->block_width * codec->block_height;
  vec4s tile[BLOCK_MAX_TEXELS];
  codec->decode(&image, block->margin, block->margin, tile, &reading->layout);
  for (int i = 0; i < reading->texel_count; i++) {
    reading->wanted[i] = block_wanted_texel(block, i);
    for (int channel = 0; channel < 4; channel++)
      reading->decoded[i].raw[channel] =
          codec->floats ? tile[i].raw[channel] : (float)((uint8_t *)tile)[4 * i + channel] / 255;
  }
  return true;
}
