// The decoders of BC1 to BC5.
#include "support/check.h"
#include "support/codec_check.h"

// How many blocks have the first of two little-endian endpoints above the second.
static int count_descending(const BlockImage *image, int offset, int endpoint_bytes) {
  int count = 0;
  const size_t size = block_image_bytes(image->codec, image->width, image->height);
  for (size_t at = offset; at < size; at += image->codec->block_bytes) {
    uint16_t ends[2] = {};
    for (int end = 0; end < 2; end++) {
      memcpy(&ends[end], image->blocks + at + end * endpoint_bytes, endpoint_bytes);
      if (image->codec->is_signed) ends[end] ^= 128;
    }
    count += ends[0] > ends[1];
  }
  return count;
}

TEST(both_modes_of_every_format_agree_with_the_gpu) {
  // Hardware may interpolate with fewer bits than the formulas have: two levels, here.
  const double tolerance = 2.01 / 255;
  const struct {
    const char *name;
    int color_offset, channel_offset; // -1 where it has no such part.
    int ramp_channels;
  } formats[] = {{"bc1", 0, -1, 3},       {"bc1a", 0, -1, 4}, {"bc2", 8, -1, 3},
                 {"dxt2", 8, -1, 3},      {"bc3", 8, 0, 4},   {"dxt4", 8, 0, 4},
                 {"bc4", -1, 0, 1},       {"bc5", -1, 8, 2},  {"bc4-signed", -1, 0, 1},
                 {"bc5-signed", -1, 8, 2}};
  for (int i = 0; i < COUNT_OF(formats); i++) {
    BlockImage image = random_block_image(formats[i].name, 254, 251, i);
    if (formats[i].color_offset >= 0)
      assert_in_range(count_descending(&image, formats[i].color_offset, 2), 1800, 2200);
    if (formats[i].channel_offset >= 0)
      assert_in_range(count_descending(&image, formats[i].channel_offset, 1), 1800, 2200);
    assert_at_most(largest_gap_from_gpu(&image), tolerance * (1 + image.codec->is_signed));
    image.height = 16;
    assert_layouts_are_whole(&image);
    assert_int_equal(assert_ramps_give_texels(&image), 256 * 16 * formats[i].ramp_channels);
    block_image_release(&image);
  }
}

// Blue is 0x001f and red is 0xf800. Each row has the indices 0, 1, 2, 3.
#define BLUE_TO_RED 0x1f, 0x00, 0x00, 0xf8, 0xe4, 0xe4, 0xe4, 0xe4
// The first eight texels have the indices 0 to 7.
#define EACH_INDEX 0x88, 0xc6, 0xfa, 0, 0, 0

TEST(bc1_has_four_colours_when_c0_is_greater) {
  uint8_t tile[64];
  const BlockLayout *layout =
      decode_lone_block("bc1a", (uint8_t[]){0x00, 0xf8, 0x1f, 0x04, 0xe4, 0, 0, 0}, tile);
  const uint8_t expected[] = {255, 0, 0, 255, 0, 130, 255, 255, 170, 43, 85, 255, 85, 87, 170, 255};
  assert_memory_equal(tile, expected, sizeof expected);
  assert_string_equal(layout->mode, "four colours, because c0 > c1");
  assert_field(layout, "c0 red", 11, 31);
  assert_field(layout, "c1 green", 21, 32);
  assert_field(layout, "index 3", 38, 3);
}

TEST(bc1_ends_in_black_otherwise_which_only_bc1a_makes_transparent) {
  uint8_t tile[64];
  uint8_t expected[] = {0, 0, 255, 255, 255, 0, 0, 255, 128, 0, 128, 255, 0, 0, 0, 255};
  decode_lone_block("bc1", (uint8_t[]){BLUE_TO_RED}, tile);
  assert_memory_equal(tile, expected, sizeof expected);
  expected[15] = 0;
  assert_contains(decode_lone_block("bc1a", (uint8_t[]){BLUE_TO_RED}, tile)->mode, "transparent");
  assert_memory_equal(tile, expected, sizeof expected);
  decode_lone_block("bc1a", (uint8_t[]){9, 9, 9, 9, 3, 0, 0, 0}, tile);
  assert_memory_equal(tile, expected + 12, 4);
}

TEST(bc2_and_bc3_keep_four_colours_when_c0_is_not_greater) {
  uint8_t tile[64];
  decode_lone_block("bc2", (uint8_t[]){0xf0, 0x81, 0, 0, 0, 0, 0, 0, BLUE_TO_RED}, tile);
  const uint8_t bc2[] = {0, 0, 255, 0, 255, 0, 0, 255, 85, 0, 170, 17, 170, 0, 85, 136};
  assert_memory_equal(tile, bc2, sizeof bc2);
  decode_lone_block("bc3", (uint8_t[]){140, 70, EACH_INDEX, BLUE_TO_RED}, tile);
  const uint8_t bc3[] = {0, 0, 255, 140, 255, 0, 0, 70, 85, 0, 170, 130, 170, 0, 85, 120};
  assert_memory_equal(tile, bc3, sizeof bc3);
}

TEST(bc4_and_bc5_have_eight_values_or_six_and_the_extremes) {
  uint8_t tile[16][4];
  const BlockLayout *layout =
      decode_lone_block("bc5", (uint8_t[]){140, 70, EACH_INDEX, 50, 103, EACH_INDEX}, tile);
  const uint8_t red[] = {140, 70, 130, 120, 110, 100, 90, 80};
  const uint8_t green[] = {50, 103, 61, 71, 82, 92, 0, 255};
  for (int i = 0; i < 8; i++)
    assert_memory_equal(tile[i], ((uint8_t[]){red[i], green[i], 0, 255}), 4);
  assert_string_equal(layout->mode, "red: eight values, because r0 > r1; "
                                    "green: six values, 0 and 1, because g0 ≤ g1");
  assert_field(layout, "g1", 72, 103);
}

TEST(signed_minus_128_is_minus_one) {
  vec4s tile[16];
  decode_lone_block("bc5-signed", (uint8_t[]){127, 0x80, EACH_INDEX, 0x80, 0, EACH_INDEX}, tile);
  const double red[] = {7, -7, 5, 3, 1, -1, -3, -5}, green[] = {-5, 0, -4, -3, -2, -1, -5, 5};
  for (int i = 0; i < 8; i++) {
    assert_near(tile[i].x, red[i] / 7, 1e-6);
    assert_near(tile[i].y, green[i] / 5, 1e-6);
  }
}

TEST(sizes_that_are_no_multiple_of_four_use_part_of_a_block) {
  BlockImage image = random_block_image("bc1", 5, 1, 0);
  assert_int_equal(block_image_bytes(image.codec, 5, 1), 16);
  assert_int_equal(block_image_bytes(image.codec, 9, 6), 48);
  memcpy(image.blocks, (uint8_t[]){BLUE_TO_RED, 0xe0, 0x07, 0, 0, 0, 0, 0, 0}, 16);
  block_image_decode(&image);
  assert_memory_equal((uint8_t *)image.texels + 12, ((uint8_t[]){0, 0, 0, 255, 0, 255, 0, 255}), 8);
  block_image_release(&image);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(both_modes_of_every_format_agree_with_the_gpu),
      cmocka_unit_test(bc1_has_four_colours_when_c0_is_greater),
      cmocka_unit_test(bc1_ends_in_black_otherwise_which_only_bc1a_makes_transparent),
      cmocka_unit_test(bc2_and_bc3_keep_four_colours_when_c0_is_not_greater),
      cmocka_unit_test(bc4_and_bc5_have_eight_values_or_six_and_the_extremes),
      cmocka_unit_test(signed_minus_128_is_minus_one),
      cmocka_unit_test(sizes_that_are_no_multiple_of_four_use_part_of_a_block)};
  return cmocka_run_group_tests_name("s3tc", tests, nullptr, nullptr);
}
