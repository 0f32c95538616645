#include "core/text.h"
#include "formats/obj.h"
#include "formats/picture.h"
#include "platform/cli/command.h"
#include "platform/native/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool describe_model(const Bytes *file, Text *json, Error *error) {
  ObjSummary summary;
  if (!obj_summarize(file, &summary, error)) return false;
  json_string_field(json, "format", "obj");
  json_number_field(json, "triangles", summary.triangles);
  json_number_field(json, "vertices", summary.vertices);
  json_number_field(json, "area", summary.area);
  json_number_field(json, "materials", summary.materials);
  return true;
}

static bool describe_picture(PictureFile file, Text *json, Error *error) {
  PictureFacts facts;
  Texture *texture = picture_read(file, &facts, error);
  if (!texture) return false;
  const ContainerFacts *layout = &facts.layout;
  const ImageFacts *image = &facts.image;
  json_number_field(json, "width", layout->width);
  json_number_field(json, "height", layout->height);
  json_string_field(json, "format", image->format ? image->format : layout->format.name);
  json_number_field(json, "levels", layout->levels);
  json_number_field(json, "faces", layout->faces);
  json_number_field(json, "layers", layout->layers);
  json_number_field(json, "depth", layout->depth);
  json_number_field(json, "channels", image->format ? image->channels : layout->format.channels);
  json_bool_field(json, "srgb", texture->shape.srgb);
  if (image->format) {
    json_number_field(json, "bits", image->bits);
    json_number_field(json, "orientation", image->orientation);
  } else {
    json_string_field(json, "container", layout->container);
    json_bool_field(json, "bottom_first", layout->bottom_first);
    json_bool_field(json, "premultiplied", layout->premultiplied);
  }
  if (*texture->blob.note) json_string_field(json, "note", texture->blob.note);
  free(texture);
  return true;
}

// OBJ has no signature, so it goes by its name or by a line that gives a vertex.
static bool is_model(PictureFile file) {
  if (file.raw_layout || picture_recognize(file.bytes)) return false;
  const char *text = (const char *)file.bytes->data;
  return file_has_extension(file.name, "obj") || strstr(text, "\nv ") || strstr(text, "\rv ");
}

bool command_info(const Arguments *arguments, Error *error) {
  const char *path = arguments->operands[0];
  const size_t limit = file_has_extension(path, "obj") ? OBJ_MAX_BYTES : IMAGE_MAX_FILE_BYTES;
  Bytes *bytes = file_read(path, limit, error);
  const PictureFile file = {.name = path, .bytes = bytes, .raw_layout = arguments->raw};
  Text json = {};
  json_open(&json, '{');
  const bool valid = bytes && (is_model(file) ? describe_model(bytes, &json, error)
                                              : describe_picture(file, &json, error));
  json_close(&json, '}');
  if (valid)
    puts(text_string(&json));
  else
    error_prefix(error, path);
  text_release(&json);
  free(bytes);
  return valid;
}
