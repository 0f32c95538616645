#include "support/check.h"
#include "support/codec_check.h"

// Counts the blocks whose mode sentence holds the words.
static int blocks_in_mode(const BlockImage *image, const char *words) {
  static BlockLayout layout;
  int count = 0;
  for (int row = 0; row < image->height / 4; row++)
    for (int column = 0; column < image->width / 4; column++) {
      vec4s tile[16];
      layout.mode[0] = 0;
      layout.field_count = layout.ramp_count = 0;
      image->codec->decode(image, column, row, tile, &layout);
      count += strstr(layout.mode, words) != nullptr;
    }
  return count;
}

TEST(colour_formats_agree_with_the_gpu_in_every_mode) {
  static const char *const names[] = {"etc1", "etc2", "etc2-a1", "etc2-rgba"};
  for (int i = 0; i < COUNT_OF(names); i++) {
    BlockImage image = random_block_image(names[i], 254, 251, 1 + i);
    assert_at_most(largest_gap_from_gpu(&image), 1e-6);
    image.height = 64;
    assert_layouts_are_whole(&image);
    assert_at_least(assert_ramps_give_texels(&image), 16000);
    static const char *const modes[] = {"T mode", "H mode", "planar", "differential"};
    for (int mode = 0; mode < COUNT_OF(modes); mode++)
      assert_at_least(blocks_in_mode(&image, modes[mode]), 15);
    assert_at_least(blocks_in_mode(&image, i == 2 ? "transparent" : "individual"), 300);
    block_image_release(&image);
  }
}

TEST(eac_agrees_with_the_gpu) {
  static const char *const names[] = {"eac-r11", "eac-r11-signed", "eac-rg11", "eac-rg11-signed"};
  for (int i = 0; i < COUNT_OF(names); i++) {
    BlockImage image = random_block_image(names[i], 254, 251, 11 + i);
    // The GPU widens 11 bits to 16.
    assert_at_most(largest_gap_from_gpu(&image), 1.0 / 32767);
    image.height = 64;
    assert_layouts_are_whole(&image);
    assert_at_least(assert_ramps_give_texels(&image), 16000);
    assert_at_least(blocks_in_mode(&image, "plus 1/"), 30);
    block_image_release(&image);
  }
}

// Bases (28, 4, 3) and that plus (-4, 2, 0), tables 2 and 7, stacked. Texel (1, 0) has index 3.
TEST(a_differential_block_worked_by_hand) {
  uint8_t block[8] = {0xe4, 0x22, 0x18, 0x5f, 0x00, 0x10, 0x00, 0x10}, tile[16][4];
  const BlockLayout *layout = decode_lone_block("etc1", block, tile);
  assert_memory_equal(tile[0], ((uint8_t[]){231 + 9, 33 + 9, 24 + 9, 255}), 4);
  assert_memory_equal(tile[1], ((uint8_t[]){231 - 29, 33 - 29, 0, 255}), 4);
  assert_memory_equal(tile[15], ((uint8_t[]){198 + 47, 49 + 47, 24 + 47, 255}), 4);
  assert_field(layout, "R1", 3, 28);
  assert_field(layout, "flip", 24, 1);
  assert_field(layout, "index 1", 60, 3);
  assert_string_equal(layout->ramps[0].name, "top half");
  assert_int_equal(layout->ramps[0].indices[1], 3);
  assert_int_equal(layout->ramps[1].indices[1], -1);
  assert_near(layout->ramps[0].colors[3].x, 202 / 255.0, 1e-6);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(colour_formats_agree_with_the_gpu_in_every_mode),
      cmocka_unit_test(eac_agrees_with_the_gpu),
      cmocka_unit_test(a_differential_block_worked_by_hand)};
  return cmocka_run_group_tests_name("etc", tests, nullptr, nullptr);
}
