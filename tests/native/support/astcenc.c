#include "support/astcenc.h"

#include "formats/image.h"
#include "platform/native/files.h"
#include "support/check.h"

#include <unistd.h>

static void write_astc(const char *path, const BlockImage *image) {
  uint8_t header[16] = {
      0x13, 0xab, 0xa1, 0x5c, image->codec->block_width, image->codec->block_height, 1, [13] = 1};
  memcpy(header + 7, &image->width, 3);
  memcpy(header + 10, &image->height, 3);
  FILE *file = fopen(path, "wb");
  if (!file) abort();
  fwrite(header, 1, sizeof header, file);
  fwrite(image->blocks, 1, block_image_bytes(image->codec, image->width, image->height), file);
  assert_int_equal(fclose(file), 0);
}

int largest_gap_from_astcenc(const BlockImage *image) {
  char input[64], output[64], command[256];
  snprintf(input, sizeof input, "build/tests/astcenc-%d.astc", getpid());
  snprintf(output, sizeof output, "build/tests/astcenc-%d.tga", getpid());
  snprintf(command, sizeof command, "astcenc -d%c %s %s -silent -j 1", image->srgb ? 's' : 'l',
           input, output);
  write_astc(input, image);
  assert_int_equal(system(command), 0); // NOLINT(bugprone-command-processor): our own words.
  Bytes *file = file_read(output, SIZE_MAX, &(Error){});
  assert_non_null(file);
  remove(input);
  remove(output);
  Texture *picture = image_read(file->data, bytes_count(file), nullptr, &(Error){});
  assert_non_null(picture);
  const uint8_t *expected = texture_texels(picture, 0, 0);
  const size_t count = 4 * (size_t)image->width * (size_t)image->height;
  block_image_decode(image);
  int largest = 0;
  const uint8_t *ours = image->texels;
  for (size_t i = 0; i < count; i += 4) {
    // For an HDR partition astcenc 4.2 gives 254, where the specification's magenta has 255.
    const bool both_magenta = !memcmp(ours + i, (uint8_t[]){255, 0, 255, 255}, 4) &&
                              !memcmp(expected + i, (uint8_t[]){254, 0, 254, 254}, 4);
    for (int channel = 0; channel < 4 && !both_magenta; channel++)
      largest = max_int(largest, abs(ours[i + channel] - expected[i + channel]));
  }
  free(picture);
  free(file);
  return largest;
}
