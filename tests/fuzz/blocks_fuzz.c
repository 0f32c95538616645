// The first byte picks a codec, and the rest are 2×2 of its blocks.
#include "formats/block_codec.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
  static BlockLayout layout;
  static vec4s tiles[2][BLOCK_MAX_TEXELS];
  const BlockCodec *codec = count ? block_codec_at(bytes[0] / 2) : nullptr;
  if (!codec || count != 1 + 4 * (size_t)codec->block_bytes) return 0;
  const BlockImage image = {codec, 2 * codec->block_width, 2 * codec->block_height,
                            (uint8_t *)bytes + 1, .srgb = bytes[0] % 2};
  const size_t tile_bytes =
      (size_t)(codec->block_width * codec->block_height) * (codec->floats ? 16 : 4);
  for (int block = 0; block < 4; block++) {
    layout = (BlockLayout){};
    codec->decode(&image, block % 2, block / 2, tiles[0], nullptr);
    codec->decode(&image, block % 2, block / 2, tiles[1], &layout);
    if (memcmp((void *)tiles[0], (void *)tiles[1], tile_bytes) != 0) abort();
  }
  return 0;
}
