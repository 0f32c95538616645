#include "formats/image.h"

#include <stb/stb_image.h>
#include <string.h>

Texture *image_read(const uint8_t *bytes, size_t count, ImageFacts *facts, Error *error) {
  TextureShape shape = {.floats = stbi_is_hdr_from_memory(bytes, (int)count), .srgb = true};
  int channels = 0;
  void *pixels = shape.floats ? (void *)stbi_loadf_from_memory(bytes, (int)count, &shape.width,
                                                               &shape.height, &channels, 4)
                              : stbi_load_from_memory(bytes, (int)count, &shape.width,
                                                      &shape.height, &channels, 4);
  if (!pixels) {
    error_set(error, ERROR_UNSUPPORTED, "%s", stbi_failure_reason());
    return NULL;
  }
  Texture *texture = texture_create(shape, error);
  if (texture) memcpy(texture->data, pixels, texture->blob.size - sizeof(Texture));
  if (facts)
    *facts = (ImageFacts){.format = "image", .channels = channels, .bits = 8, .orientation = 1};
  stbi_image_free(pixels);
  return texture;
}
