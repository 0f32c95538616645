// The steps between a picture and its upload, as frame_texture_recipe strings them together.
#include "core/color.h"

#include "core/paint.h"
#include "makers/texture_steps.h"

#include <stdio.h>
#include <string.h>

static bool argument_is(const Step *step, const char *key, const char *value) {
  return same_text(query_text(step->arguments, key, ""), value);
}

// Keeps the levels from `first` on.
static bool take_part(Step *step, int first, bool one_slice) {
  const Texture *whole = step->texture;
  TextureShape shape = whole->shape;
  shape.width = mip_side(shape.width, first);
  shape.height = mip_side(shape.height, first);
  shape.depth = one_slice ? 1 : texture_level_depth(&shape, first);
  shape.kind = one_slice ? TEXTURE_2D : shape.kind;
  shape.levels -= first;
  Texture *part = texture_create(shape, step->error);
  if (!part) return false;
  part->bottom_first = whole->bottom_first;
  part->premultiplied = whole->premultiplied;
  for (int level = 0; level < part->shape.levels; level++) {
    uint8_t *start = texture_texels(part, level, 0);
    memcpy(start, texture_texels(whole, first + level, 0),
           (size_t)((uint8_t *)texture_texels(part, level + 1, 0) - start));
  }
  return step_replace(step, part);
}

static bool fit_kind(Step *step, TextureKind wanted) {
  static const char *const names[] = {"a plain picture", "a cube map", "an array", "a volume"};
  const TextureKind given = step->texture->shape.kind;
  if (given == wanted) return true;
  if (wanted == TEXTURE_3D && given != TEXTURE_CUBE) {
    blob_add_note(step->blob, "The file is %s, which is read as a volume of depth %d.",
                  names[given], step->texture->shape.depth);
    // A volume's other levels would halve its depth too.
    if (!texture_set_levels(&step->texture, 1, step->error)) return false;
    step->texture->shape.kind = TEXTURE_3D;
    return true;
  }
  if (wanted != TEXTURE_2D)
    return FAIL(step->error, ERROR_BAD_FILE, "this needs %s, and the file is %s", names[wanted],
                names[given]);
  blob_add_note(step->blob, "The file is %s, of which this shows the first slice.", names[given]);
  return take_part(step, 0, true);
}

bool step_fit_side(Step *step, int limit, MipOptions options) {
  const TextureShape shape = step->texture->shape;
  const int longest = max_int(shape.width, shape.height);
  if (longest <= limit) return true;
  const int width = max_int((shape.width * limit + longest / 2) / longest, 1);
  const int height = max_int((shape.height * limit + longest / 2) / longest, 1);
  blob_add_note(step->blob, "The picture was scaled down from %d×%d to %d×%d, to fit this GPU.",
                shape.width, shape.height, width, height);
  return step_replace(step, texture_resize(step->texture, width, height, options, step->error));
}

static bool prepare(Step *step) {
  TextureShape *shape = &step->texture->shape;
  if (!argument_is(step, "space", "tagged"))
    shape->srgb = !shape->floats && argument_is(step, "space", "color");
  MipOptions options = {.in_gamma = query_integer(step->arguments, "gamma", 0),
                        .separate_alpha = argument_is(step, "space", "data")};
  if (!fit_kind(step, query_integer(step->arguments, "kind", TEXTURE_2D)) ||
      !step_fit_side(step, query_integer(step->arguments, "max", TEXTURE_MAX_SIDE), options))
    return false;
  if (argument_is(step, "mips", "given") ||
      (argument_is(step, "mips", "default") && step->texture->shape.levels > 1))
    return true;
  if (argument_is(step, "mips", "gpu") || argument_is(step, "mips", "none")) {
    step->texture->incomplete =
        argument_is(step, "mips", "none") && texture_full_levels(&step->texture->shape) > 1;
    return texture_set_levels(&step->texture, 1, step->error);
  }
  if (argument_is(step, "mips", "kaiser")) options.kernel = KERNEL_KAISER;
  if (argument_is(step, "mips", "lanczos")) options.kernel = KERNEL_LANCZOS;
  return mips_build(&step->texture, options, step->error);
}

static bool has_stored_form(const Texture *texture) { return texture->stored.gl_internal_format; }

// With up=1, t = 0 becomes the bottom of the picture.
static bool orient(Step *step) {
  Texture *texture = step->texture;
  if (texture->bottom_first == (bool)query_integer(step->arguments, "up", 1)) return true;
  if (has_stored_form(texture))
    texture->lookup_flips = true;
  else
    texture_flip(texture);
  return true;
}

static bool is_opaque(const Texture *texture) {
  const uint64_t count = texture_texels_before(&texture->shape, texture->shape.levels);
  for (size_t i = 0; i < count; i++)
    if (texture->shape.floats ? ((const float *)texture->data)[4 * i + 3] != 1
                              : texture->data[4 * i + 3] != 255)
      return false;
  return true;
}

static bool premultiply(Step *step) {
  Texture *texture = step->texture;
  if (texture->premultiplied) return true;
  if (has_stored_form(texture))
    texture->lookup_premultiplies = !is_opaque(texture);
  else
    texture_premultiply(texture);
  return true;
}

static bool take_level(Step *step) {
  const int last = step->texture->shape.levels - 1;
  return take_part(step, clamp_int(query_integer(step->arguments, "from", 0), 0, last), false);
}

static bool resize(Step *step) {
  const Query *arguments = step->arguments;
  const int width = query_integer(arguments, "width", step->texture->shape.width);
  const int height = query_integer(arguments, "height", step->texture->shape.height);
  if (width == step->texture->shape.width && height == step->texture->shape.height) return true;
  return step_replace(step,
                      texture_resize(step->texture, width, height, (MipOptions){}, step->error));
}

static bool solid(Step *step) {
  const TextureShape shape = {.width = 1, .height = 1, .srgb = true};
  if (!step_replace(step, texture_create(shape, step->error))) return false;
  vec4s color;
  for (int i = 0; i < 4; i++)
    color.raw[i] = (float)query_number(step->arguments, (char[]){"rgba"[i], '\0'}, 1);
  texture_set(step->texture, (TexelAt){}, color);
  return true;
}

// One tile is painted, and then repeated, so a large level costs little more than its copying.
static void fill_numbered_level(Texture *texture, int level) {
  enum { TILE = 64 };
  const int width = mip_side(texture->shape.width, level);
  const int height = mip_side(texture->shape.height, level);
  const int across = min_int(width, TILE);
  const int down = min_int(height, TILE);
  const Canvas canvas = {texture, level};
  for (int i = 0; i < across * down; i++)
    texture_set(texture, (TexelAt){i % across, i / across, 0, level}, color_of_level(level));
  char number[12];
  snprintf(number, sizeof number, "%d", level);
  const float size = (float)min_int(across, down);
  if (size >= 8)
    paint_text(canvas, number, v2((float)across / 2, (float)down / 2), size / 2,
               (Pen){v4(0, 0, 0, 1), size / 14});
  uint32_t *texels = texture_texels(texture, level, 0);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      texels[(size_t)y * width + x] = texels[y % TILE * width + x % TILE];
}

// A full chain of the same size, each level filled by hand with its colour and its number.
static bool level_colors(Step *step) {
  const TextureShape *old = &step->texture->shape;
  const TextureShape shape = {
      .width = old->width, .height = old->height, .levels = TEXTURE_MAX_LEVELS, .srgb = true};
  if (!step_replace(step, texture_create(shape, step->error))) return false;
  for (int level = 0; level < step->texture->shape.levels; level++)
    fill_numbered_level(step->texture, level);
  return true;
}

// For checking a file without copying it out of the worker.
static bool discard(Step *step) {
  return step_replace(step, bytes_create(nullptr, 0, step->error));
}

const Maker texture_makers[] = {
    {"prepare", prepare, BLOB_TEXTURE},
    {"orient", orient, BLOB_TEXTURE},
    {"premultiply", premultiply, BLOB_TEXTURE},
    {"levels", take_level, BLOB_TEXTURE},
    {"resize", resize, BLOB_TEXTURE},
    {"solid", solid},
    {"level-colors", level_colors, BLOB_TEXTURE},
    {"discard-picture", discard, BLOB_TEXTURE},
    {"discard-model", discard, BLOB_MESH},
    {},
};
