// The decoders of BC6H and BC7.
#include "support/check.h"
#include "support/codec_check.h"

static void set_bits(uint8_t *block, int first, int count, unsigned value) {
  for (int bit = first; bit < first + count; bit++, value >>= 1)
    block[bit / 8] = (uint8_t)((block[bit / 8] & ~(1U << bit % 8)) | (value & 1) << bit % 8);
}

// Each row of 64 blocks has one mode, and counts through the bits that pick the partition, or the
// rotation and index selector.
TEST(bc7_matches_the_gpu_in_every_mode_and_partition) {
  BlockImage image = random_block_image("bc7", 255, 254, 7);
  for (int row = 0; row < 64; row++)
    for (int column = 0; column < 64; column++) {
      const int mode = row % 8;
      set_bits(block_address(&image, column, row), 0, mode + 7, (2U * column + 1) << mode);
    }
  assert_at_most(largest_gap_from_gpu(&image), 1e-6);
  image.height = 32;
  assert_layouts_are_whole(&image);
  assert_int_equal(assert_ramps_give_texels(&image), 64 * 16 * (4 * 3 + 4 * 4));
  block_image_release(&image);
}

// The columns count through the five bits of the mode, and the rows through the partitions.
TEST(bc6h_matches_the_gpu_in_every_mode_and_partition) {
  for (int is_signed = 0; is_signed < 2; is_signed++) {
    BlockImage image = random_block_image(is_signed ? "bc6h-signed" : "bc6h", 127, 510, 6);
    for (int row = 0; row < 128; row++)
      for (int column = 0; column < 32; column++) {
        set_bits(block_address(&image, column, row), 0, 5, column);
        set_bits(block_address(&image, column, row), 77, 5, row % 32);
      }
    assert_at_most(largest_gap_from_gpu(&image), 0);
    image.height = 128;
    assert_layouts_are_whole(&image);
    assert_int_equal(assert_ramps_give_texels(&image), 28 * 32 * 16 * 3);
    block_image_release(&image);
  }
}

TEST(bc7_mode_6_by_hand) {
  uint8_t block[16] = {0x40}, tile[16][4];
  const unsigned endpoints[] = {0, 127, 100, 20, 64, 64, 127, 0}; // e0 red, e1 red, e0 green...
  for (int i = 0; i < 8; i++) set_bits(block, 7 + 7 * i, 7, endpoints[i]);
  set_bits(block, 64, 1, 1);
  set_bits(block, 68, 8, 0x5f);
  const BlockLayout *layout = decode_lone_block("bc7", block, tile);
  // Index 5 is 21/64 of the way.
  const uint8_t expected[] = {0, 200, 128, 254, 255, 41, 129, 1, 84, 148, 128, 171};
  assert_memory_equal(tile, expected, sizeof expected);
  assert_contains(layout->mode, "mode 6");
  assert_field(layout, "mode", 0, 6);
  assert_field(layout, "e0 green", 21, 100);
  assert_field(layout, "e1 P-bit", 64, 1);
  assert_field(layout, "index 0 (anchor)", 65, 0);
  assert_field(layout, "index 2", 72, 5);
}

TEST(bc7_rotation_swaps_a_channel_with_alpha) {
  uint8_t block[16] = {0x20 | 2 << 6}, tile[16][4];
  set_bits(block, 22, 7, 127);
  set_bits(block, 50, 8, 77);
  const BlockLayout *layout = decode_lone_block("bc7", block, tile);
  assert_memory_equal(tile, ((uint8_t[]){0, 77, 0, 255}), 4);
  assert_string_equal(layout->ramps[1].name, "green");
  assert_int_equal(layout->ramps[0].channels, 13);
}

TEST(bc6h_mode_3_by_hand) {
  uint8_t block[16] = {3};
  vec4s tile[16];
  set_bits(block, 5, 10, 495); // (495 × 64 + 32) × 31 / 64 is 0x3c00, which is 1.
  set_bits(block, 15, 10, 1023);
  const BlockLayout *layout = decode_lone_block("bc6h", block, tile);
  assert_memory_equal(tile, ((float[]){1, 65504, 0, 1}), 16);
  assert_field(layout, "e0 red", 5, 495);
  // Signed, 1023 is -1, and (64 + 32) × 31 / 32 is 93 steps of the smallest half.
  decode_lone_block("bc6h-signed", block, tile);
  assert_near(tile[0].y, -93 * 0x1p-24, 0);
}

TEST(signed_bc6h_can_hold_minus_infinity) {
  uint8_t block[16] = {15};
  vec4s tile[16];
  set_bits(block, 39, 1, 1); // Mode 15 stores the top bits backwards.
  assert_field(decode_lone_block("bc6h-signed", block, tile), "e0 red", 39, 0x8000);
  assert_true(tile[0].x == -INFINITY);
}

TEST(reserved_modes_decode_to_black) {
  BlockImage image = random_block_image("bc7", 4, 4, 1);
  image.blocks[0] = 0;
  assert_layouts_are_whole(&image);
  vec4s tile[16];
  assert_contains(decode_lone_block("bc7", image.blocks, tile)->mode, "reserved");
  assert_memory_equal(tile, (uint8_t[64]){}, 64);
  for (int mode = 19; mode < 32; mode += 4) {
    image.blocks[0] = (uint8_t)mode;
    assert_contains(decode_lone_block("bc6h", image.blocks, tile)->mode, "reserved");
    for (int i = 0; i < 16; i++) assert_memory_equal(&tile[i], ((float[]){0, 0, 0, 1}), 16);
  }
  block_image_release(&image);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(bc7_matches_the_gpu_in_every_mode_and_partition),
      cmocka_unit_test(bc6h_matches_the_gpu_in_every_mode_and_partition),
      cmocka_unit_test(bc7_mode_6_by_hand),
      cmocka_unit_test(bc7_rotation_swaps_a_channel_with_alpha),
      cmocka_unit_test(bc6h_mode_3_by_hand),
      cmocka_unit_test(signed_bc6h_can_hold_minus_infinity),
      cmocka_unit_test(reserved_modes_decode_to_black)};
  return cmocka_run_group_tests_name("bptc", tests, nullptr, nullptr);
}
