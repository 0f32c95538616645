// Puts a texture into any format: first its values into the format's range, then its bits.
#include "core/color.h"
#include "core/mips.h"
#include "formats/texture_format.h"

#include <stdlib.h>
#include <string.h>

// The inverse of what converting to PNG does, so that a picture survives the round trip.
typedef struct {
  bool decodes_srgb, encodes_srgb;
  bool to_signed, from_signed; // Between 0...1 and -1...1.
  bool premultiplies, divides_alpha;
} Conversion;

static bool is_snorm(const TextureFormat *format) { return format->is_signed && !format->hdr; }

static Conversion plan_conversion(const Texture *source, const TextureFormat *origin,
                                  const TextureFormat *format) {
  const bool from_hdr = source->shape.floats && origin->hdr;
  const bool from_snorm = source->shape.floats && is_snorm(origin);
  const bool premultiplied = format->codec && format->codec->premultiplied;
  return (Conversion){.decodes_srgb = source->shape.srgb && format->hdr,
                      .encodes_srgb = from_hdr && !format->floats,
                      .to_signed = is_snorm(format) && !from_snorm && !from_hdr,
                      .from_signed = from_snorm && !format->is_signed,
                      .premultiplies = premultiplied && !source->premultiplied,
                      .divides_alpha = !premultiplied && source->premultiplied};
}

static float convert_channel(const Conversion *conversion, float value) {
  if (conversion->decodes_srgb) return srgb_decode(value);
  if (conversion->encodes_srgb) return srgb_encode(value > 0 ? value : 0);
  if (conversion->to_signed) return 2 * value - 1;
  return conversion->from_signed ? (value + 1) / 2 : value;
}

static float divide_alpha(float value, float alpha, bool srgb) {
  if (!(alpha > 0)) return value;
  return srgb ? srgb_encode(srgb_decode(value) / alpha) : value / alpha;
}

static void convert_texels(const Texture *source, Texture *target, const Conversion *conversion) {
  const size_t count = 4 * (size_t)texture_texels_before(&source->shape, source->shape.levels);
  const bool from_floats = source->shape.floats, to_floats = target->shape.floats;
  if (!from_floats && !to_floats && !conversion->divides_alpha) {
    memcpy(target->data, source->data, count);
    return;
  }
  float of_byte[256];
  for (int code = 0; code < 256; code++)
    of_byte[code] = convert_channel(conversion, (float)code / 255);
  const float *floats = texture_texels(source, 0, 0);
  float *target_floats = texture_texels(target, 0, 0);
  for (size_t i = 0; i < count; i++) {
    float value = from_floats ? floats[i] : (float)source->data[i] / 255;
    if (i % 4 < 3 && conversion->divides_alpha) {
      const float alpha = from_floats ? floats[i | 3] : (float)source->data[i | 3] / 255;
      value = convert_channel(conversion, divide_alpha(value, alpha, source->shape.srgb));
    } else if (i % 4 < 3) {
      value = from_floats ? convert_channel(conversion, value) : of_byte[source->data[i]];
    }
    if (to_floats)
      target_floats[i] = value;
    else
      target->data[i] = unorm_to_byte(value);
  }
}

static void note_conversion(Blob *blob, const Conversion *conversion, const char *format) {
  if (conversion->decodes_srgb)
    blob_add_note(blob, "The sRGB codes were decoded, since %s holds linear light.", format);
  if (conversion->encodes_srgb)
    blob_add_note(blob, "Linear light was clamped to 1 and sRGB-encoded to fit %s.", format);
  if (conversion->to_signed) blob_add_note(blob, "0…1 was stretched to −1…1 for %s.", format);
  if (conversion->from_signed) blob_add_note(blob, "−1…1 was squeezed to 0…1 for %s.", format);
  if (conversion->premultiplies)
    blob_add_note(blob, "Colours were multiplied by alpha, as %s expects.", format);
}

static void store_texels(Texture *texture, const TextureFormat *format, EncodeOptions options) {
  const TextureShape *shape = &texture->shape;
  const double total = (double)texture_texels_before(shape, shape->levels);
  double done = 0;
  for (int level = 0; level < shape->levels; level++)
    for (int slice = 0; slice < texture_level_depth(shape, level); slice++) {
      BlockImage image = texture_block_image(texture, level, slice);
      image.best = options.best;
      const size_t width = (size_t)image.width;
      const int rows = format->codec ? block_rows(format->codec, image.height) : image.height;
      for (int row = 0; row < rows; row++) {
        if (format->codec)
          format->codec->encode_row(&image, row);
        else
          pixel_pack_row(format->pixels,
                         (uint8_t *)image.texels + row * width * texture_texel_bytes(shape),
                         image.blocks + row * width * format->pixels->bytes, width);
        done += (double)image.width * image.height / rows;
        if (options.progress) options.progress(fminf((float)(done / total), 1));
      }
    }
}

static int nearest_power_of_two(int side) {
  int power = 1;
  while (2 * side >= 3 * power) power *= 2;
  return power;
}

static Texture *resize_with_mips(const Texture *source, int width, int height, Error *error) {
  const MipOptions options = {.kernel = KERNEL_LANCZOS, .separate_alpha = source->premultiplied};
  Texture *resized = texture_resize(source, width, height, options, error);
  if (!resized) return nullptr;
  resized->bottom_first = source->bottom_first;
  resized->premultiplied = source->premultiplied;
  if (source->shape.levels == 1 || mips_build(&resized, options, error)) return resized;
  free(resized);
  return nullptr;
}

static Texture *encode_at_size(const Texture *source, const TextureFormat *format,
                               EncodeOptions options, Error *error) {
  const Conversion conversion = plan_conversion(source, options.origin, format);
  TextureShape shape = source->shape;
  shape.srgb = (shape.srgb || conversion.encodes_srgb) && texture_format_holds_color(format);
  Texture *texture = texture_create_stored(shape, format, error);
  if (!texture) return nullptr;
  convert_texels(source, texture, &conversion);
  note_conversion(&texture->blob, &conversion, format->name);
  texture->bottom_first = source->bottom_first;
  if (texture->bottom_first) texture_flip(texture);
  if (conversion.premultiplies) texture_premultiply(texture);
  texture->premultiplied = format->codec && format->codec->premultiplied;
  if (*texture->stored.name) store_texels(texture, format, options);
  texture_decode_stored(texture, shape.srgb);
  return texture;
}

Texture *texture_encode(const Texture *source, EncodeOptions options, Error *error) {
  TextureFormat format;
  if (!texture_format_named(options.format, &format, error)) return nullptr;
  const TextureFormat own_format = texture_format_of(source);
  if (!options.origin) options.origin = &own_format;
  const int width = nearest_power_of_two(source->shape.width);
  const int height = nearest_power_of_two(source->shape.height);
  if (!format.codec || !format.codec->power_of_two ||
      (width == source->shape.width && height == source->shape.height))
    return encode_at_size(source, &format, options, error);
  Texture *resized = resize_with_mips(source, width, height, error);
  Texture *texture = resized ? encode_at_size(resized, &format, options, error) : nullptr;
  free(resized);
  if (texture)
    blob_add_note(&texture->blob, "%d×%d was resized to %d×%d, since %s needs powers of two.",
                  source->shape.width, source->shape.height, width, height, format.name);
  return texture;
}
