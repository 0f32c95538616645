// A phone's photo from bytes to a mip chain, held upright and sideways.
#include "core/mips.h"
#include "formats/image.h"
#include "support/photos.h"
#include "support/timing.h"

#include <stb/stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The start of a JPEG, with Exif data whose last field is the orientation.
static const char exif[] = "\xff\xd8\xff\xe1\0\x1c"
                           "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x01";

typedef struct {
  uint8_t *bytes;
  size_t count;
  bool with_mips;
} Photo;

static void append(void *context, void *bytes, int count) {
  Photo *photo = context;
  memcpy(photo->bytes + photo->count, bytes, (size_t)count);
  photo->count += (size_t)count;
}

static void open_photo(void *context) {
  const Photo *photo = context;
  Error error;
  Texture *texture = image_read(photo->bytes, photo->count, nullptr, &error);
  if (!texture || (photo->with_mips && !mips_build(&texture, (MipOptions){}, &error))) exit(1);
  free(texture);
}

int main(int count, char **arguments) {
  if (count < 2) return puts("jpeg: no pictures were given") < 0;
  for (int width = 4000; width <= 8000; width *= 2) {
    const int height = width * 3 / 4;
    Texture *mosaic = photo_mosaic(arguments + 1, count - 1, width, height);
    // The Exif data goes over the encoder's own first two bytes.
    Photo photo = {.bytes = malloc(mosaic->blob.size / 2), .count = sizeof exif - 3};
    if (!photo.bytes) return 1;
    stbi_write_jpg_to_func(append, &photo, width, height, 4, mosaic->data, 90);
    free(mosaic);
    memcpy(photo.bytes, exif, sizeof exif - 1);
    const double upright = best_milliseconds(open_photo, &photo, 2);
    photo.bytes[sizeof exif - 2] = 6;
    const double sideways = best_milliseconds(open_photo, &photo, 2);
    photo.with_mips = true;
    printf(
        "jpeg, %d megapixels in %.1f MB: %.0f ms upright, %.0f ms turned, %.0f ms with mips too\n",
        width * height / 1000000, (double)photo.count / 1e6, upright, sideways,
        best_milliseconds(open_photo, &photo, 2));
    free(photo.bytes);
  }
}
