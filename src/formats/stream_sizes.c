#include "formats/stream_sizes.h"

#include "formats/png_write.h"

#include <stb/stb_image_write.h>
#include <stdlib.h>

// A JPEG with halved chroma is coded in squares of this side.
enum { JPEG_UNIT = 16 };

static void count_bytes(void *total, void *, int count) { *(uint32_t *)total += (uint32_t)count; }

// Zero if memory runs out.
static uint32_t encoded_size(bool is_jpeg, const uint8_t *pixels, int width, int height) {
  uint32_t total = 0;
  if (is_jpeg) {
    stbi_write_jpg_to_func(count_bytes, &total, width, height, 4, pixels, STREAM_JPEG_QUALITY);
    return total;
  }
  Bytes *file = png_write_pixels(pixels, width, height, &(Error){});
  if (file) total = (uint32_t)bytes_count(file);
  free(file);
  return total;
}

bool stream_sizes_measure(const Texture *texture, StreamSizes *sizes, void (*progress)(float),
                          Error *error) {
  const TextureFormat format = texture_format_of(texture);
  Bytes *pixels = png_pixels(texture, 0, &format, error);
  if (!pixels) return false;
  const int width = texture->shape.width, height = texture->shape.height;
  const int rows = JPEG_UNIT * ((height - 1) / (JPEG_UNIT * STREAM_MAX_BANDS) + 1);
  *sizes = (StreamSizes){.band_rows = rows, .band_count = (height + rows - 1) / rows};
  for (int is_jpeg = 0; is_jpeg < 2; is_jpeg++) {
    StreamSize *size = is_jpeg ? &sizes->jpeg : &sizes->png;
    const int header = (int)encoded_size(is_jpeg, pixels->data, 1, 1);
    for (int band = 0; band < sizes->band_count; band++) {
      const int bytes = (int)encoded_size(is_jpeg, pixels->data + (size_t)4 * width * rows * band,
                                          width, min_int(rows, height - rows * band));
      size->band_bytes[band] = (uint32_t)max_int(bytes - header, 1);
      progress(((float)is_jpeg + (float)band / (float)sizes->band_count / 2) / 2);
    }
    size->bytes = encoded_size(is_jpeg, pixels->data, width, height);
  }
  free(pixels);
  return sizes->png.bytes || FAIL(error, ERROR_MEMORY, "out of memory while writing a PNG");
}
