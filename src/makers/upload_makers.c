// A small picture, and the array of bytes that a program would hand to glTexImage2D for it.
#include "core/color.h"
#include "core/mips.h"
#include "core/row_alignment.h"
#include "core/sprite.h"
#include "formats/gl_pixel_enums.h"
#include "makers/maker.h"

#include <string.h>

static bool sprite(Step *step) {
  Sprite typed;
  if (!sprite_parse(&typed, query_text(step->arguments, "rows", ""), step->error)) return false;
  const TextureShape shape = {.width = typed.width, .height = typed.height, .srgb = true};
  if (!step_replace(step, texture_create(shape, step->error))) return false;
  for (int y = 0; y < typed.height; y++)
    for (int x = 0; x < typed.width; x++)
      texture_set(step->texture, (TexelAt){x, y}, sprite_color(typed.letters[y][x]));
  return true;
}

// Keeps the proportions, and never enlarges.
static bool shrink(Step *step) {
  const TextureShape *shape = &step->texture->shape;
  const int side = query_integer(step->arguments, "side", 1);
  const int longest = max_int(shape->width, shape->height);
  if (longest <= side) return true;
  return step_replace(step, texture_resize(step->texture, max_int(shape->width * side / longest, 1),
                                           max_int(shape->height * side / longest, 1),
                                           (MipOptions){}, step->error));
}

// `order` names a texel's bytes, as in "bgr".
static void write_row(const Texture *picture, int y, const char *order, uint8_t *bytes) {
  static const char channels[] = "rgba";
  for (int x = 0; x < picture->shape.width; x++) {
    const vec4s color = texture_get(picture, (TexelAt){x, y});
    for (const char *channel = order; *channel; channel++)
      *bytes++ = *channel == 'a'
                     ? unorm_to_byte(color.w)
                     : srgb_encode_byte(color.raw[strchr(channels, *channel) - channels]);
  }
}

// The array is written one way (order, pad_to, flip) and GL is told another (channels, alignment).
// It goes to GL as the stored form, with zeros after it if GL will read that far.
static bool upload_array(Step *step) {
  const Query *arguments = step->arguments;
  const Texture *picture = step->texture;
  const int width = picture->shape.width;
  const int height = picture->shape.height;
  const char *order = query_text(arguments, "order", "rgb");
  const int channels = query_integer(arguments, "channels", 3);
  const int alignment = query_integer(arguments, "alignment", 4);
  const int written =
      aligned_row_bytes(width * (int)strlen(order), query_integer(arguments, "pad_to", 1));
  const int read = aligned_row_bytes(width * channels, alignment);
  const Stored stored = {.name = "the lesson's array",
                         .gl_internal_format = channels == 3 ? GL_RGB8 : GL_RGBA8,
                         .gl_srgb_internal_format = channels == 3 ? GL_SRGB8 : GL_SRGB8_ALPHA8,
                         .gl_format = channels == 3 ? GL_RGB : GL_RGBA,
                         .gl_type = GL_UNSIGNED_BYTE,
                         .row_alignment = alignment,
                         .level_bytes = {(uint32_t)(max_int(written, read) * height)}};
  Texture *made =
      texture_create((TextureShape){.width = width, .height = height, .srgb = true}, step->error);
  if (!made || !texture_add_stored(&made, &stored, step->error)) {
    free(made);
    return false;
  }
  uint8_t *array = memset(texture_stored_level(made, 0), 0, stored.level_bytes[0]);
  const bool reverses = picture->bottom_first != (bool)query_integer(arguments, "flip", 1);
  for (int row = 0; row < height; row++)
    write_row(picture, reverses ? height - 1 - row : row, order, array + row * written);
  memset(made->data, 255, (size_t)4 * width * height);
  for (int i = 0; i < width * height; i++)
    memcpy(made->data + 4 * i, array + i / width * read + i % width * channels, (size_t)channels);
  made->bottom_first = true; // GL puts the array's first row at t = 0, whatever it shows.
  return step_replace(step, made);
}

const Maker upload_makers[] = {
    {"sprite", sprite},
    {"shrink", shrink, BLOB_TEXTURE},
    {"upload-array", upload_array, BLOB_TEXTURE},
    {},
};
