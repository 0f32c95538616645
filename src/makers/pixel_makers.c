// Smooth pictures, and uncompressed formats that go to the GPU exactly as they are packed.
#include "core/color.h"
#include "formats/texture_format.h"
#include "makers/host.h"
#include "makers/maker.h"

#include <stdio.h>
#include <stdlib.h>

enum { DUSK_WIDTH = 768, SKY_HEIGHT = 288, RAMP_HEIGHT = 32, RAMP_COUNT = 5 };

// A sky whose sun is far brighter than 1, over a dark sea.
static vec4s dusk_color(float x, float y) {
  const float horizon = 0.72f, aspect = (float)DUSK_WIDTH / SKY_HEIGHT;
  const float height = fabsf(y - horizon) / horizon;
  const float from_sun = hypotf((x - 0.5f) * aspect, (height - 0.22f) * horizon);
  const float glow = 0.55f * expf(-3.5f * from_sun) + 8 * expf(-from_sun * from_sun / 0.0025f);
  const float haze = expf(-4 * height);
  const vec3s sky = v3(0.004f + 0.30f * haze + glow, 0.012f + 0.10f * haze + 0.5f * glow,
                       0.07f + 0.03f * haze + 0.16f * glow);
  return glms_vec4(glms_vec3_scale(sky, y > horizon ? 0.12f : 1), 1);
}

// Grey, red, green and blue rise evenly to the eye, and then alpha rises.
static vec4s ramp_color(int ramp, float x) {
  if (ramp == RAMP_COUNT - 1) return v4(1, 0.6f, 0.05f, x);
  vec4s color = v4(0, 0, 0, 1);
  for (int i = 0; i < 3; i++) color.raw[i] = ramp == 0 || ramp == i + 1 ? srgb_decode(x) : 0;
  return color;
}

static bool make_dusk(Step *step) {
  const TextureShape shape = {
      .width = DUSK_WIDTH, .height = SKY_HEIGHT + RAMP_COUNT * RAMP_HEIGHT, .floats = true};
  if (!step_replace(step, texture_create(shape, step->error))) return false;
  for (int y = 0; y < shape.height; y++)
    for (int x = 0; x < shape.width; x++) {
      const float across = (float)x / (DUSK_WIDTH - 1);
      texture_set(step->texture, (TexelAt){x, y},
                  y < SKY_HEIGHT ? dusk_color(across, (float)y / SKY_HEIGHT)
                                 : ramp_color((y - SKY_HEIGHT) / RAMP_HEIGHT, across));
    }
  return true;
}

// The numbers that stand for a colour. Signed formats spread them over their whole range.
static vec4s numbers_for(vec4s color, const TextureFormat *format, bool srgb) {
  for (int i = 0; i < 3 && srgb; i++) color.raw[i] = srgb_encode(fmaxf(color.raw[i], 0));
  return format->is_signed && !format->hdr ? glms_vec4_subs(glms_vec4_scale(color, 2), 1) : color;
}

// What a shader reads: an integer sampler gives the whole numbers themselves.
static vec4s value_read(const PixelFormat *pixels, const uint8_t *texel) {
  vec4s value = pixel_unpack(pixels, texel);
  for (int i = 0; i < 4 && pixel_format_is_integer(pixels); i++)
    if (pixels->channels[i].bit_count) value.raw[i] = (float)pixel_integer(pixels, texel, i);
  return value;
}

static Texture *create_packed(const TextureShape *source, const TextureFormat *format,
                              Error *error) {
  const PixelFormat *pixels = format->pixels;
  // Bytes would round a 5-bit channel a second time.
  const int bits = pixels->channels[0].bit_count;
  const TextureShape shape = {.width = source->width,
                              .height = source->height,
                              .floats = pixels->number != NUMBER_UNORM || bits != 8};
  Stored stored = {.gl_internal_format = pixels->gl_internal_format,
                   .gl_srgb_internal_format = pixels->gl_srgb_internal_format,
                   .gl_format = pixels->gl_format,
                   .gl_type = pixels->gl_type,
                   .row_alignment = 1,
                   .level_bytes = {(uint32_t)texture_format_slice_bytes(format, &shape, 0)}};
  snprintf(stored.name, sizeof stored.name, "%s", pixels->name);
  Texture *texture = texture_create(shape, error);
  if (!texture || texture_add_stored(&texture, &stored, error)) return texture;
  free(texture);
  return nullptr;
}

// pack?format=NAME&srgb=1: the first slice, bottom row first, as sRGB codes or as linear light.
// Unlike `encode`, it keeps integer formats as integers.
static bool make_packed(Step *step) {
  TextureFormat format;
  if (!texture_format_named(query_text(step->arguments, "format", ""), &format, step->error))
    return false;
  if (!format.pixels) return FAIL(step->error, ERROR_UNSUPPORTED, "%s is compressed", format.name);
  const bool srgb = query_integer(step->arguments, "srgb", 0);
  const Texture *source = step->texture;
  Texture *texture = create_packed(&source->shape, &format, step->error);
  if (!texture) return false;
  texture->bottom_first = true;
  texture->premultiplied = source->premultiplied;
  uint8_t *texel = texture_stored_level(texture, 0);
  const int height = texture->shape.height;
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < texture->shape.width; x++, texel += format.pixels->bytes) {
      const vec4s color =
          texture_get(source, (TexelAt){x, source->bottom_first ? y : height - 1 - y});
      pixel_pack(format.pixels, numbers_for(color, &format, srgb), texel);
      texture_set(texture, (TexelAt){x, y}, value_read(format.pixels, texel));
    }
    host_progress((float)(y + 1) / (float)height);
  }
  return step_replace(step, texture);
}

const Maker pixel_makers[] = {
    {"dusk", make_dusk, .heavy = true},
    {"pack", make_packed, BLOB_TEXTURE, .heavy = true},
    {},
};
