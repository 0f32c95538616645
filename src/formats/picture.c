#include "formats/picture.h"

#include "core/text.h"

bool picture_recognize(const Bytes *bytes) {
  return container_recognize(bytes->data, bytes_count(bytes)) ||
         image_recognize(bytes->data, bytes_count(bytes));
}

static ContainerFacts layout_of_image(const Texture *texture, const ImageFacts *image) {
  return (ContainerFacts){.container = image->format,
                          .format = texture_format_of(texture),
                          .width = texture->shape.width,
                          .height = texture->shape.height,
                          .depth = 1,
                          .faces = 1,
                          .layers = 1,
                          .levels = 1};
}

Texture *picture_read(PictureFile file, PictureFacts *facts, Error *error) {
  PictureFacts unwanted;
  if (!facts) facts = &unwanted;
  *facts = (PictureFacts){};
  const ContainerFile source = {.bytes = file.bytes->data,
                                .count = bytes_count(file.bytes),
                                .raw_layout = file.raw_layout && *file.raw_layout ? file.raw_layout
                                                                                  : nullptr};
  if (source.raw_layout || container_recognize(source.bytes, source.count))
    return container_read(&source, &facts->layout, error);
  Texture *texture = image_read(source.bytes, source.count, &facts->image, error);
  if (texture)
    facts->layout = layout_of_image(texture, &facts->image);
  else if (file_has_extension(file.name, "raw"))
    error_set(error, ERROR_BAD_FILE,
              "a .raw file has no header, so it needs a raw layout, such as 256x128:rgb8");
  return texture;
}
