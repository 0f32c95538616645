#include "core/color.h"
#include "core/psnr.h"
#include "formats/codecs/pvrtc.h"
#include "formats/image.h"
#include "support/check.h"
#include "support/codec_check.h"

// Opaque colours, in the upper half of a word. A is black in each.
#define B_BLACK UINT64_C(0x8000800000000000)
#define B_RED UINT64_C(0xfc00800000000000)
#define B_WHITE UINT64_C(0xffff800000000000)
#define ALL_B UINT64_C(0xffffffff)

// The channel of a texel, in a picture of four words.
static int texel_of(const char *codec, int side, const uint64_t words[4], int x, int y,
                    int channel) {
  uint8_t texels[16 * 8][4];
  BlockImage image = {block_codec_named(codec), 0, side, (uint8_t *)words, texels};
  image.width = side * image.codec->block_width / 4;
  block_image_decode(&image);
  return texels[y * image.width + x][channel];
}

TEST(a_colour_fades_bilinearly_and_wraps_around) {
  const uint64_t words[4] = {B_RED | ALL_B, B_BLACK | ALL_B, B_BLACK | ALL_B, B_BLACK | ALL_B};
  assert_int_equal(texel_of("pvrtc-4", 8, words, 2, 2, 0), 255);
  assert_int_equal(texel_of("pvrtc-4", 8, words, 3, 2, 0), 31 * 12 / 2 + 31 * 12 / 64);
  assert_int_equal(texel_of("pvrtc-4", 8, words, 0, 0, 0), 31 * 4 / 2 + 31 * 4 / 64);
  assert_int_equal(texel_of("pvrtc-4", 8, words, 7, 7, 0), 31 / 2);
  assert_int_equal(texel_of("pvrtc-4", 8, words, 6, 2, 0), 0);
  assert_int_equal(texel_of("pvrtc-4", 8, words, 7, 7, 3), 255);
  assert_int_equal(texel_of("pvrtc-2", 8, words, 4, 2, 0), 255);
  assert_int_equal(texel_of("pvrtc-2", 8, words, 5, 1, 0), 31 * 21 / 4 + 31 * 21 / 128);
  assert_int_equal(texel_of("pvrtc-2", 8, words, 15, 2, 0), 31 * 12 / 4 + 31 * 12 / 128);
}

TEST(the_smallest_levels_ignore_their_padding_words) {
  const uint64_t words[4] = {B_RED | ALL_B, B_BLACK, B_BLACK, B_BLACK};
  for (int side = 1; side <= 4; side *= 2) {
    assert_int_equal(block_image_bytes(block_codec_named("pvrtc-4"), side, side), 32);
    assert_int_equal(texel_of("pvrtc-4", side, words, 0, 0, 0), 255);
    assert_int_equal(texel_of("pvrtc-2", side, words, 0, 0, 0), 255);
  }
}

TEST(modulation_and_punch_through) {
  static const int standard[4] = {0, 95, 159, 255}, punched[4] = {0, 127, 127, 255};
  for (int x = 0; x < 4; x++) {
    uint64_t words[4] = {B_WHITE | 0xe4, B_WHITE, B_WHITE, B_WHITE};
    assert_int_equal(texel_of("pvrtc-4", 8, words, x, 0, 1), standard[x]);
    assert_int_equal(texel_of("pvrtc-4", 8, words, x, 0, 3), 255);
    words[0] |= PVRTC_MODE_BIT;
    assert_int_equal(texel_of("pvrtc-4", 8, words, x, 0, 1), punched[x]);
    assert_int_equal(texel_of("pvrtc-4", 8, words, x, 0, 3), x == 2 ? 0 : 255);
  }
}

// A is 0 101 1010 0011 110: alpha 1010, red 10101, green 00110 and blue 11011 once widened.
TEST(a_translucent_colour) {
  const uint64_t words[4] = {UINT64_C(0x5a3c) << 32};
  uint8_t tile[16][4];
  const BlockLayout *layout = decode_lone_block("pvrtc-4", (const uint8_t *)words, tile);
  assert_memory_equal(tile[5], ((uint8_t[]){173, 49, 222, 170}), 4);
  assert_field(layout, "A blue", 33, 6);
  assert_field(layout, "A alpha", 44, 5);
  assert_near(layout->ramps[0].endpoints[0].x, 173 / 255.0, 1e-6);
}

TEST(two_bit_words_fill_in_three_ways) {
  // Texel (2, 1) has weight 3 to its left, 5 to its right, 8 above and 8 below.
  const uint64_t stored = B_WHITE | PVRTC_MODE_BIT | 1 << 8 | 2 << 10 | 3 << 2 | 3 << 18;
  // Direct words, in which (8, 1) and (1, 7) are B.
  uint64_t words[4] = {stored, B_WHITE | 1 << 25, B_WHITE | 1 << 8, B_WHITE};
  assert_int_equal(texel_of("pvrtc-2", 8, words, 2, 1, 0), 255 * 6 / 8);
  assert_int_equal(texel_of("pvrtc-2", 8, words, 1, 0, 0), 255 * ((0 + 8 + 8 + 3 + 2) / 4) / 8);
  assert_int_equal(texel_of("pvrtc-2", 8, words, 8, 1, 0), 255);
  words[0] = stored | PVRTC_ONE_AXIS_BIT;
  assert_int_equal(texel_of("pvrtc-2", 8, words, 2, 1, 0), 255 * 4 / 8);
  words[0] |= PVRTC_VERTICAL_BIT;
  assert_int_equal(texel_of("pvrtc-2", 8, words, 2, 1, 0), 255);
  // The flags are no part of the weights at (0, 0) and (4, 2), whose other bit counts twice.
  assert_int_equal(texel_of("pvrtc-2", 8, words, 0, 0, 0), 0);
  assert_int_equal(texel_of("pvrtc-2", 8, words, 4, 2, 0), 0);
  words[0] = stored | 1 << 1 | 1 << 21;
  assert_int_equal(texel_of("pvrtc-2", 8, words, 0, 0, 0), 255);
  assert_int_equal(texel_of("pvrtc-2", 8, words, 4, 2, 0), 255 * 5 / 8);
}

TEST(oblong_pictures_are_a_line_of_morton_squares) {
  static uint8_t words[64 * 8];
  const BlockImage wide = {block_codec_named("pvrtc-4"), 64, 16, words};
  const BlockImage tall = {wide.codec, 16, 64, words};
  // The first is the specification's example.
  assert_ptr_equal(pvrtc_word_address(&wide, 13, 2), words + 8 * 54);
  assert_ptr_equal(pvrtc_word_address(&tall, 2, 13), words + 8 * 57);
}

TEST(any_bits_at_any_size_decode_with_whole_layouts) {
  static const int sizes[][2] = {{64, 32}, {8, 128}, {128, 2}, {1, 1}, {37, 21}};
  for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
    BlockImage image =
        random_block_image(i % 2 ? "pvrtc-2" : "pvrtc-4", sizes[i / 2][0], sizes[i / 2][1], 1 + i);
    assert_layouts_are_whole(&image);
    block_image_release(&image);
  }
}

// These files end with their only level.
static double sample_psnr(const char *codec, const char *name, const char *source_name) {
  Bytes *file = sample_read(name), *png = sample_read(source_name);
  Texture *source = image_read(png->data, bytes_count(png), nullptr, &(Error){});
  BlockImage image = random_block_image(codec, source->shape.width, source->shape.height, 1);
  const size_t size = block_image_bytes(image.codec, image.width, image.height);
  memcpy(image.blocks, file->data + bytes_count(file) - size, size);
  block_image_decode(&image);
  // The colour of a transparent texel is the encoder's to choose.
  uint8_t (*wanted)[4] = texture_texels(source, 0, 0), (*decoded)[4] = image.texels;
  const size_t count = (size_t)image.width * (size_t)image.height;
  const bool holds_linear_light = strstr(name, "ferris");
  for (size_t i = 0; i < count; i++) {
    for (int channel = 0; holds_linear_light && channel < 3; channel++)
      wanted[i][channel] = unorm_to_byte(srgb_decode_table()[wanted[i][channel]]);
    if (wanted[i][3] < 255) memcpy(wanted[i], decoded[i], 3);
  }
  const double error = mean_squared_error((TexelComparison){wanted, decoded, count, .channels = 4});
  block_image_release(&image);
  free(source);
  free(png);
  free(file);
  return psnr_decibels(error, 1);
}

TEST(samples_show_their_source_pictures) {
  const char *logo = "containers/pvr/cocos2d/test_image.png";
  const char *crab = "containers/ktx2/ferris/ferris_512.png";
  assert_at_least(
      sample_psnr("pvrtc-4", "containers/pvr/cocos2d/test_image_pvrtc4bpp_v3.pvr", logo), 28);
  assert_at_least(
      sample_psnr("pvrtc-2", "containers/pvr/cocos2d/test_image_pvrtc2bpp_v3.pvr", logo), 22.5);
  assert_at_least(sample_psnr("pvrtc-4", "containers/ktx2/ferris/PVRTCI_4bpp_RGBA.ktx2", crab), 39);
  assert_at_least(sample_psnr("pvrtc-2", "containers/ktx2/ferris/PVRTCI_2bpp_RGBA.ktx2", crab), 32);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_colour_fades_bilinearly_and_wraps_around),
      cmocka_unit_test(the_smallest_levels_ignore_their_padding_words),
      cmocka_unit_test(modulation_and_punch_through),
      cmocka_unit_test(a_translucent_colour),
      cmocka_unit_test(two_bit_words_fill_in_three_ways),
      cmocka_unit_test(oblong_pictures_are_a_line_of_morton_squares),
      cmocka_unit_test(any_bits_at_any_size_decode_with_whole_layouts),
      cmocka_unit_test(samples_show_their_source_pictures)};
  return cmocka_run_group_tests_name("pvrtc", tests, nullptr, nullptr);
}
