#include "formats/picture.h"
#include "makers/host.h"
#include "makers/texture_steps.h"

#include <stdlib.h>

// A material whose picture is bad still shows its geometry.
static bool stand_in(Step *step) {
  const Error cause = *step->error;
  if (!step_replace(
          step, texture_create((TextureShape){.width = 1, .height = 1, .srgb = true}, step->error)))
    return false;
  texture_set(step->texture, (TexelAt){}, v4(0.5f, 0.5f, 0.5f, 1));
  blob_add_note(step->blob, "%s. Plain grey stands in for it.", cause.message);
  return true;
}

// picture?file=NAME or picture?asset=NAME. `max` limits each side, and `raw` gives the size and
// layout of a file that has no header. With optional=1, a bad file gives grey and a note.
static bool make_picture(Step *step) {
  const char *asset = query_text(step->arguments, "asset", nullptr);
  const char *name = asset ? asset : query_text(step->arguments, "file", "");
  Bytes *file = asset ? host_read_asset(name, step->error)
                      : host_read_file(name, IMAGE_MAX_FILE_BYTES, step->error);
  const PictureFile picture = {
      .name = name, .bytes = file, .raw_layout = query_text(step->arguments, "raw", nullptr)};
  Texture *texture = file ? picture_read(picture, nullptr, step->error) : nullptr;
  free(file);
  const int limit = query_integer(step->arguments, "max", TEXTURE_MAX_SIDE);
  if (step_replace(step, texture) && step_fit_side(step, limit, (MipOptions){})) return true;
  error_prefix(step->error, name);
  return query_integer(step->arguments, "optional", 0) && stand_in(step);
}

const Maker picture_makers[] = {{.name = "picture", .make = make_picture, .heavy = true}, {}};
