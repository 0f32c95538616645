#include "core/color.h"
#include "core/random.h"
#include "formats/codecs/astc.h"
#include "support/astcenc.h"
#include "support/check.h"
#include "support/codec_check.h"

enum { SIDE_IN_BLOCKS = 24, BLOCK_COUNT = SIDE_IN_BLOCKS * SIDE_IN_BLOCKS };

static const char *const names[] = {
    "astc-4x4", "astc-5x4",  "astc-5x5",  "astc-6x5",  "astc-6x6",   "astc-8x5",   "astc-8x6",
    "astc-8x8", "astc-10x5", "astc-10x6", "astc-10x8", "astc-10x10", "astc-12x10", "astc-12x12"};

static bool is_all_magenta(const BlockImage *image, int column, int row) {
  uint32_t tile[BLOCK_MAX_TEXELS];
  image->codec->decode(image, column, row, tile, nullptr);
  for (int i = 0; i < image->codec->block_width * image->codec->block_height; i++)
    if (tile[i] != 0xffff00ff) return false;
  return true;
}

// Most random bits are illegal, so seven blocks in eight are drawn again until they are LDR and
// have the wanted number of partitions. The rest stay as they fall, and some become void extents.
static BlockImage mostly_legal_image(int size) {
  const BlockCodec *codec = block_codec_named(names[size]);
  uint32_t seed = 100 * (uint32_t)size;
  const BlockImage image = random_block_image(names[size], SIDE_IN_BLOCKS * codec->block_width - 1,
                                              SIDE_IN_BLOCKS * codec->block_height - 2, seed + 1);
  for (int i = 0; i < BLOCK_COUNT; i++) {
    uint8_t *block = image.blocks + 16 * i;
    if (i % 16 == 0) {
      block[0] = 0xfc;
      block[1] |= 0x0d;
      if (i % 64 == 0) *(uint64_t *)block = 0xfffffffffffffdfc;
    }
    if (i % 8 == 0) continue;
    do {
      for (int word = 0; word < 4; word++) ((uint32_t *)block)[word] = random_next(&seed);
      block[1] = (uint8_t)((block[1] & ~0x18) | i % 7 % 4 << 3);
    } while (astc_block_is_hdr(codec, block) ||
             is_all_magenta(&image, i % SIDE_IN_BLOCKS, i / SIDE_IN_BLOCKS));
  }
  return image;
}

static BlockImage images[COUNT_OF(names)];

static int make_images(void **) {
  for (int i = 0; i < COUNT_OF(names); i++) images[i] = mostly_legal_image(i);
  return 0;
}

static int release_images(void **) {
  for (int i = 0; i < COUNT_OF(names); i++) block_image_release(&images[i]);
  return 0;
}

TEST(every_size_agrees_with_the_gpu) {
  // In linear, Mesa keeps the top 8 bits where the specification's default is a half float.
  for (int i = 0; i < COUNT_OF(names); i++)
    assert_at_most(largest_gap_from_gpu(&images[i]), 1.01 / 255);
}

TEST(every_size_equals_the_gpu_in_srgb) {
  static float linear[4 * BLOCK_COUNT * BLOCK_MAX_TEXELS];
  for (int size = 0; size < COUNT_OF(names); size++) {
    BlockImage image = images[size];
    image.srgb = true;
    gpu_decode(&image, linear);
    block_image_decode(&image);
    for (int i = 0; i < 4 * image.width * image.height; i++)
      assert_int_equal(((uint8_t *)image.texels)[i],
                       i % 4 == 3 ? unorm_to_byte(linear[i]) : srgb_encode_byte(linear[i]));
  }
}

TEST(every_size_agrees_with_astcenc_in_linear_and_srgb) {
  for (int i = 0; i < COUNT_OF(names); i++) {
    BlockImage image = images[i];
    assert_int_equal(largest_gap_from_astcenc(&image), 0);
    image.srgb = true;
    assert_int_equal(largest_gap_from_astcenc(&image), 0);
  }
}

TEST(the_random_blocks_cover_every_mode) {
  static const char *const wanted[] = {"1 partition,",    "2 partitions",
                                       "3 partitions",    "4 partitions",
                                       "two planes",      "interpolated",
                                       ": grey\n",        ": grey+offset\n",
                                       ": grey-alpha\n",  ": grey-alpha+offset\n",
                                       ": RGB×scale\n",   ": RGB\n",
                                       ": RGB+offset\n",  ": RGB×scale-alpha\n",
                                       ": RGBA\n",        ": RGBA+offset\n",
                                       ": grey, RGB",     " HDR,",
                                       "of 2 levels",     "of 3 levels",
                                       "of 4 levels",     "of 5 levels",
                                       "of 6 levels",     "of 8 levels",
                                       "of 10 levels",    "of 12 levels",
                                       "of 16 levels",    "of 20 levels",
                                       "of 24 levels",    "of 32 levels",
                                       " 6-level",        " 8-level",
                                       " 10-level",       " 12-level",
                                       " 16-level",       " 20-level",
                                       " 24-level",       " 32-level",
                                       " 40-level",       " 48-level",
                                       " 64-level",       " 80-level",
                                       " 96-level",       " 128-level",
                                       " 160-level",      " 192-level",
                                       " 256-level",      "one colour",
                                       "one HDR colour",  "is reserved",
                                       "larger than",     "64 weights",
                                       "24 bits",         "96 bits",
                                       "four partitions", "18 colour",
                                       "too few bits",    "is empty"};
  int counts[COUNT_OF(wanted)] = {};
  for (int size = 0; size < COUNT_OF(names); size++)
    for (int i = 0; i < BLOCK_COUNT; i++) {
      uint32_t tile[BLOCK_MAX_TEXELS];
      const uint8_t *block = images[size].blocks + 16 * i;
      const BlockLayout *layout = decode_lone_block(names[size], block, tile);
      char sentence[sizeof layout->mode + 1];
      assert_true(snprintf(sentence, sizeof sentence, "%s\n", layout->mode) <
                  (int)sizeof layout->mode);
      for (int j = 0; j < COUNT_OF(wanted); j++)
        counts[j] += strstr(sentence, wanted[j]) != nullptr;
      assert_int_equal(astc_block_is_hdr(images[size].codec, block),
                       strstr(sentence, "HDR") != nullptr);
    }
  for (int j = 0; j < COUNT_OF(wanted); j++)
    if (counts[j] < 3) fail_msg("only %d blocks say \"%s\"", counts[j], wanted[j]);
}

TEST(fields_cover_every_bit) {
  for (int i = 0; i < COUNT_OF(names); i += 4) assert_layouts_are_whole(&images[i]);
}

// Block mode 0x042 is 4×4 weights of 2 bits, and endpoint mode 0 is two greys: here 16 and 240.
TEST(a_grey_block_worked_by_hand) {
  uint8_t block[16] = {0x42, 0x00, 0x20, 0xe0, 0x01, [15] = 0x27}, tile[16][4];
  const BlockLayout *layout = decode_lone_block("astc-4x4", block, tile);
  // Weights 0, 21, 43 and 64 of 64, mixed at 16 bits. The third is 42791, cut to 42784.
  static const int greys[4] = {16, 89, 166, 240};
  for (int i = 0; i < 4; i++) {
    assert_int_equal(tile[i][1], greys[i]);
    assert_int_equal(layout->ramps[0].indices[i], i);
  }
  assert_string_equal(layout->mode,
                      "4×4 weights of 4 levels; 1 partition, with 256-level endpoints: grey");
  assert_field(layout, "value 1", 25, 240);
  assert_field(layout, "weight 1", 124, 1);
  assert_int_equal(assert_ramps_give_texels(&(BlockImage){images[0].codec, 4, 4, block}), 64);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_size_agrees_with_the_gpu),
      cmocka_unit_test(every_size_equals_the_gpu_in_srgb),
      cmocka_unit_test(every_size_agrees_with_astcenc_in_linear_and_srgb),
      cmocka_unit_test(the_random_blocks_cover_every_mode),
      cmocka_unit_test(fields_cover_every_bit),
      cmocka_unit_test(a_grey_block_worked_by_hand)};
  return cmocka_run_group_tests_name("astc", tests, make_images, release_images);
}
