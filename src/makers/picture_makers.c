#include "core/mips.h"
#include "formats/picture.h"
#include "makers/host.h"
#include "makers/maker.h"

#include <stdlib.h>

static bool fit_within(Step *step, int limit) {
  const TextureShape shape = step->texture->shape;
  const int longest = max_int(shape.width, shape.height);
  if (limit < 1 || longest <= limit) return true;
  const int width = max_int((shape.width * limit + longest / 2) / longest, 1);
  const int height = max_int((shape.height * limit + longest / 2) / longest, 1);
  const MipOptions options = {.kernel = KERNEL_BOX};
  if (!step_replace(step, texture_resize(step->texture, width, height, options, step->error)))
    return false;
  blob_add_note(step->blob, "The picture was scaled down from %d×%d to %d×%d, to fit this GPU.",
                shape.width, shape.height, width, height);
  return true;
}

// picture?file=NAME or picture?asset=NAME. `max` limits each side, and `raw` gives the size and
// layout of a file that has no header.
static bool make_picture(Step *step) {
  const char *asset = query_text(step->arguments, "asset", NULL);
  const char *name = asset ? asset : query_text(step->arguments, "file", "");
  Bytes *file = asset ? host_read_asset(name, step->error)
                      : host_read_file(name, IMAGE_MAX_FILE_BYTES, step->error);
  const PictureFile picture = {
      .name = name, .bytes = file, .raw_layout = query_text(step->arguments, "raw", NULL)};
  Texture *texture = file ? picture_read(picture, NULL, step->error) : NULL;
  free(file);
  if (step_replace(step, texture) && fit_within(step, query_integer(step->arguments, "max", 0)))
    return true;
  error_prefix(step->error, name);
  return false;
}

const Maker picture_makers[] = {{.name = "picture", .make = make_picture, .heavy = true}, {0}};
