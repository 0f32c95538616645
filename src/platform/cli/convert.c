#include "core/mips.h"
#include "core/text.h"
#include "formats/picture.h"
#include "formats/png_write.h"
#include "platform/cli/command.h"
#include "platform/native/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  const char *extension;
  bool has_mips;
} OutputKind;

static const OutputKind output_kinds[] = {{"png"}, {"dds", true}, {"ktx2", true}, {"astc"}};

typedef struct {
  OutputKind output;
  bool to_png, best;
  const char *format; // nullptr if the texels go to a PNG as they are.
  int level;
  Texture *texture;
  TextureFormat origin; // What the texels' values mean.
  Error *error;
} Conversion;

static bool read_options(Conversion *conversion, const Arguments *arguments) {
  Error *error = conversion->error;
  const char *path = arguments->operands[1];
  for (int i = 0; i < COUNT_OF(output_kinds); i++)
    if (file_has_extension(path, output_kinds[i].extension)) conversion->output = output_kinds[i];
  if (!conversion->output.extension)
    return FAIL(error, ERROR_USAGE, "%s: the name must end in .png, .dds, .ktx2 or .astc", path);
  conversion->to_png = same_text(conversion->output.extension, "png");

  const char *level = arguments->level ? arguments->level : "0";
  if (!*level || level[strspn(level, "0123456789")] || strlen(level) > 9)
    return FAIL(error, ERROR_USAGE, "--level is \"%s\", but takes a whole number from 0", level);
  conversion->level = (int)strtol(level, nullptr, 10);

  const char *quality = arguments->quality ? arguments->quality : "fast";
  conversion->best = same_text(quality, "best");
  if (!conversion->best && !same_text(quality, "fast"))
    return FAIL(error, ERROR_USAGE, "--quality is \"%s\", but takes fast or best", quality);

  const char *format = conversion->format = arguments->format;
  if (!format ||
      (conversion->to_png ? texture_format_named(format, &(TextureFormat){}, error)
                          : container_check_format(conversion->output.extension, format, error)))
    return true;
  error->code = ERROR_USAGE;
  return false;
}

// The input's own format where the output can hold it, and otherwise the one that loses least.
static const char *default_format(const Conversion *conversion) {
  const char *container = conversion->output.extension;
  if (container_check_format(container, conversion->origin.name, &(Error){}))
    return conversion->origin.name;
  if (same_text(container, "astc")) return "astc-4x4";
  if (!conversion->origin.floats) return "rgba8";
  return conversion->origin.hdr || conversion->origin.is_signed ? "rgba32f" : "rgba16";
}

// False if `made` is nullptr.
static bool replace_texture(Conversion *conversion, Texture *made) {
  if (!made) return false;
  if (*conversion->texture->blob.note)
    blob_add_note(&made->blob, "%s", conversion->texture->blob.note);
  free(conversion->texture);
  conversion->texture = made;
  return true;
}

static Texture *copy_levels(const Texture *source, int first, int count, Error *error) {
  TextureShape shape = source->shape;
  shape.width = mip_side(shape.width, first);
  shape.height = mip_side(shape.height, first);
  shape.depth = texture_level_depth(&shape, first);
  shape.levels = count;
  Stored stored = source->stored;
  size_t stored_bytes = 0;
  for (int level = 0; level < count; level++)
    stored_bytes += stored.level_bytes[level] = source->stored.level_bytes[first + level];
  Texture *copy = texture_create(shape, error);
  if (!copy || !texture_add_stored(&copy, &stored, error)) {
    free(copy);
    return nullptr;
  }
  copy->bottom_first = source->bottom_first;
  copy->premultiplied = source->premultiplied;
  memcpy(copy->data, texture_texels(source, first, 0),
         texture_texels_before(&shape, count) * texture_texel_bytes(&shape));
  memcpy(texture_stored_level(copy, 0), texture_stored_level(source, first), stored_bytes);
  return copy;
}

// Leaves the chosen level on top, with as many below it as the output takes.
static bool choose_levels(Conversion *conversion, bool wants_chain) {
  const TextureShape shape = conversion->texture->shape;
  const int level = conversion->level;
  if (level >= texture_full_levels(&shape))
    return FAIL(conversion->error, ERROR_LIMIT, "--level is %d, but %d×%d has levels 0 to %d",
                level, shape.width, shape.height, texture_full_levels(&shape) - 1);
  if ((level >= shape.levels || (wants_chain && shape.levels == 1)) &&
      !mips_build(&conversion->texture, (MipOptions){.kernel = KERNEL_BOX}, conversion->error))
    return false;
  const int levels = conversion->texture->shape.levels;
  const int count = conversion->output.has_mips ? levels - level : 1;
  return count == levels || replace_texture(conversion, copy_levels(conversion->texture, level,
                                                                    count, conversion->error));
}

static bool encode(Conversion *conversion) {
  if (!conversion->format ||
      same_text(conversion->format, texture_format_of(conversion->texture).name))
    return true;
  const EncodeOptions options = {
      .format = conversion->format, .best = conversion->best, .origin = &conversion->origin};
  if (!replace_texture(conversion, texture_encode(conversion->texture, options, conversion->error)))
    return false;
  conversion->origin = texture_format_of(conversion->texture);
  return true;
}

static bool load(Conversion *conversion, const Arguments *arguments) {
  const char *path = arguments->operands[0];
  Bytes *bytes = file_read(path, IMAGE_MAX_FILE_BYTES, conversion->error);
  if (!bytes) return false;
  const PictureFile file = {.name = path, .bytes = bytes, .raw_layout = arguments->raw};
  PictureFacts facts;
  conversion->texture = picture_read(file, &facts, conversion->error);
  free(bytes);
  if (!conversion->texture) return false;
  conversion->origin = facts.layout.format;
  if (!conversion->format && !conversion->to_png) conversion->format = default_format(conversion);
  // Compressed blocks that keep their format are copied, where adding mips would encode them again.
  const bool keeps_blocks =
      conversion->origin.codec && same_text(conversion->format, conversion->origin.name);
  return choose_levels(conversion, conversion->output.has_mips && !keeps_blocks) &&
         encode(conversion);
}

static void print_note(const char *path, const Blob *blob) {
  if (*blob->note) fprintf(stderr, "%s: %s\n", path, blob->note);
}

static bool save(const Conversion *conversion, const char *path) {
  const Texture *texture = conversion->texture;
  Error *error = conversion->error;
  Bytes *file = conversion->to_png ? png_write_from(texture, 0, &conversion->origin, error)
                                   : container_write(texture, conversion->output.extension, error);
  const bool saved = file && file_write(path, file->data, bytes_count(file), error);
  if (saved) {
    print_note(path, &texture->blob);
    print_note(path, &file->blob);
  }
  free(file);
  return saved;
}

bool command_convert(const Arguments *arguments, Error *error) {
  Conversion conversion = {.error = error};
  if (!read_options(&conversion, arguments)) return false;
  const bool loaded = load(&conversion, arguments);
  const bool saved = loaded && save(&conversion, arguments->operands[1]);
  if (!saved) error_prefix(error, arguments->operands[loaded ? 1 : 0]);
  free(conversion.texture);
  return saved;
}
