#include "photos.h"

#include "formats/image.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TILE = 512, MOST_BYTES = 64 << 20 };

Texture *photo_read(const char *path) {
  Error error = {.message = "it cannot be read as an 8-bit picture"};
  FILE *file = fopen(path, "rb");
  uint8_t *bytes = malloc(MOST_BYTES);
  Texture *photo = file && bytes
                       ? image_read(bytes, fread(bytes, 1, MOST_BYTES, file), nullptr, &error)
                       : nullptr;
  if (file) fclose(file);
  free(bytes);
  if (photo && !photo->shape.floats) return photo;
  fprintf(stderr, "%s: %s\n", path, error.message);
  exit(1);
}

Texture *photo_mosaic(char **paths, int count, int width, int height) {
  Texture *mosaic =
      texture_create((TextureShape){.width = width, .height = height, .srgb = true}, &(Error){});
  if (!mosaic) exit(1);
  for (int index = 0; index < count; index++) {
    Texture *photo = photo_read(paths[index]);
    for (int y = 0; y < height; y++)
      for (int x = 0; x < width; x++) {
        if ((y / TILE + x / TILE) % count != index) continue;
        const int at = y % photo->shape.height * photo->shape.width + x % photo->shape.width;
        memcpy(mosaic->data + 4 * (y * width + x), photo->data + 4 * at, 4);
      }
    free(photo);
  }
  return mosaic;
}
