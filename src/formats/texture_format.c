#include "formats/texture_format.h"

#include "core/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static TextureFormat format_of_codec(const BlockCodec *codec) {
  return (TextureFormat){.name = codec->name,
                         .codec = codec,
                         .channels = codec->channels,
                         .floats = codec->floats,
                         .is_signed = codec->is_signed,
                         .hdr = codec->hdr};
}

static TextureFormat format_of_pixels(const PixelFormat *pixels) {
  int channels = 4;
  while (channels > 1 && !pixels->channels[channels - 1].bit_count) channels--;
  const NumberKind number = pixels->number;
  return (TextureFormat){.name = pixels->name,
                         .pixels = pixels,
                         .channels = channels,
                         .floats = pixel_format_needs_floats(pixels),
                         .is_signed =
                             number == NUMBER_SNORM || number == NUMBER_SINT ||
                             (number == NUMBER_FLOAT && pixels->channels[0].bit_count > 11),
                         .hdr = number == NUMBER_FLOAT || number == NUMBER_SHARED_EXPONENT};
}

bool texture_format_named(const char *name, TextureFormat *format, Error *error) {
  const BlockCodec *codec = block_codec_named(name);
  const PixelFormat *pixels = pixel_format_named(name);
  if (codec || pixels) {
    *format = codec ? format_of_codec(codec) : format_of_pixels(pixels);
    return true;
  }
  Text names = {};
  for (int i = 0; (codec = block_codec_at(i)); i++) text_format(&names, " %s", codec->name);
  for (int i = 0; (pixels = pixel_format_at(i)); i++) text_format(&names, " %s", pixels->name);
  error_set(error, ERROR_UNSUPPORTED, "format \"%.24s\" is not one of%s", name,
            text_string(&names));
  text_release(&names);
  return false;
}

TextureFormat texture_format_of(const Texture *texture) {
  const BlockCodec *codec = block_codec_named(texture->stored.name);
  if (codec) return format_of_codec(codec);
  const PixelFormat *pixels = pixel_format_named(texture->stored.name);
  if (!pixels) pixels = pixel_format_named(texture->shape.floats ? "rgba32f" : "rgba8");
  return format_of_pixels(pixels);
}

bool texture_format_is_astc(const TextureFormat *format) {
  return strncmp(format->name, "astc", 4) == 0;
}

bool texture_format_holds_color(const TextureFormat *format) {
  return !format->floats &&
         (format->channels >= 3 || (format->pixels && format->pixels->luminance));
}

uint64_t texture_format_bytes(const TextureFormat *format, int width, int height) {
  if (format->codec) return block_image_bytes(format->codec, width, height);
  return (uint64_t)width * (uint64_t)height * (uint64_t)format->pixels->bytes;
}

uint64_t texture_format_slice_bytes(const TextureFormat *format, const TextureShape *shape,
                                    int level) {
  return texture_format_bytes(format, mip_side(shape->width, level),
                              mip_side(shape->height, level));
}

static Stored describe_stored(const TextureShape *shape, const TextureFormat *format) {
  Stored stored = {.row_alignment = 1};
  snprintf(stored.name, sizeof stored.name, "%s", format->name);
  if (format->codec) {
    stored.gl_internal_format = format->codec->gl_internal_format;
    stored.gl_srgb_internal_format = format->codec->gl_srgb_internal_format;
  } else if (!pixel_format_is_integer(format->pixels)) {
    stored.gl_internal_format = format->pixels->gl_internal_format;
    stored.gl_srgb_internal_format = format->pixels->gl_srgb_internal_format;
    stored.gl_format = format->pixels->gl_format;
    stored.gl_type = format->pixels->gl_type;
  }
  for (int level = 0; level < shape->levels; level++)
    stored.level_bytes[level] = (uint32_t)(texture_format_slice_bytes(format, shape, level) *
                                           (uint64_t)texture_level_depth(shape, level));
  return stored;
}

Texture *texture_create_stored(TextureShape shape, const TextureFormat *format, Error *error) {
  shape.floats = format->floats;
  Texture *texture = texture_create(shape, error);
  if (!texture || same_text(format->name, "rgba8")) return texture;
  const Stored stored = describe_stored(&texture->shape, format);
  if (texture_add_stored(&texture, &stored, error)) return texture;
  free(texture);
  return nullptr;
}

uint8_t *texture_stored_slice(const Texture *texture, int level, int slice) {
  if (!*texture->stored.name) return texture_texels(texture, level, slice);
  const size_t slice_bytes =
      texture->stored.level_bytes[level] / (size_t)texture_level_depth(&texture->shape, level);
  return texture_stored_level(texture, level) + (size_t)slice * slice_bytes;
}

BlockImage texture_block_image(const Texture *texture, int level, int slice) {
  return (BlockImage){.codec = block_codec_named(texture->stored.name),
                      .width = mip_side(texture->shape.width, level),
                      .height = mip_side(texture->shape.height, level),
                      .blocks = texture_stored_slice(texture, level, slice),
                      .texels = texture_texels(texture, level, slice),
                      .srgb = texture->shape.srgb};
}

void texture_decode_stored(Texture *texture, bool srgb) {
  const TextureShape *shape = &texture->shape;
  const PixelFormat *pixels = pixel_format_named(texture->stored.name);
  if (pixels)
    pixel_unpack_row(pixels, texture_stored_level(texture, 0), texture->data,
                     (size_t)texture_texels_before(shape, shape->levels));
  if (pixels || !*texture->stored.name) return;
  for (int level = 0; level < shape->levels; level++)
    for (int slice = 0; slice < texture_level_depth(shape, level); slice++) {
      BlockImage image = texture_block_image(texture, level, slice);
      image.srgb = srgb;
      block_image_decode(&image);
    }
}
