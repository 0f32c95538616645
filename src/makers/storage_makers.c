// Textures into other formats, and into files.
#include "formats/container.h"
#include "formats/png_write.h"
#include "makers/host.h"
#include "makers/maker.h"

// encode?format=NAME, with quality=best for the slower encoder.
static bool make_encoded(Step *step) {
  const EncodeOptions options = {
      .format = query_text(step->arguments, "format", "rgba8"),
      .best = same_text(query_text(step->arguments, "quality", nullptr), "best"),
      .progress = host_progress};
  return step_replace(step, texture_encode(step->texture, options, step->error));
}

// write?container=dds, ktx2, astc or png.
static bool make_file(Step *step) {
  const char *container = query_text(step->arguments, "container", "ktx2");
  return step_replace(step, same_text(container, "png")
                                ? png_write(step->texture, 0, step->error)
                                : container_write(step->texture, container, step->error));
}

const Maker storage_makers[] = {
    {.name = "encode", .make = make_encoded, .takes = BLOB_TEXTURE, .heavy = true},
    {.name = "write", .make = make_file, .takes = BLOB_TEXTURE, .heavy = true},
    {},
};
