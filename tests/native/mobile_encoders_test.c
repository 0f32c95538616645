// The ETC, EAC, ASTC and PVRTC encoders.
#include "core/psnr.h"
#include "core/random.h"
#include "formats/image.h"
#include "support/astcenc.h"
#include "support/check.h"
#include "support/codec_check.h"

enum { SIDE = 64, MOST_TEXELS = 256 * 256 };

typedef struct {
  int width, height;
  uint8_t (*texels)[4];
} Picture;

static uint8_t source[SIDE * SIDE][4], decoded[MOST_TEXELS][4], blocks[MOST_TEXELS];
static const Picture square = {SIDE, SIDE, source};

// The next of these codecs that holds bytes, or nullptr.
static const BlockCodec *next_codec(int *index) {
  for (;;) {
    const BlockCodec *codec = block_codec_at((*index)++);
    if (!codec || strstr(codec->name, "etc") || strstr(codec->name, "astc") || codec->power_of_two)
      return codec;
  }
}

#define FOR_EACH_CODEC                                                                             \
  const BlockCodec *codec;                                                                         \
  for (int index = 0; (codec = next_codec(&index));)

// Leaves the result in `blocks` and `decoded`.
static BlockImage round_trip(const char *codec, Picture picture, bool best) {
  BlockImage image = {block_codec_named(codec), picture.width, picture.height, blocks,
                      picture.texels,           .best = best};
  block_image_encode(&image, nullptr);
  image.texels = decoded;
  block_image_decode(&image);
  return image;
}

static double decibels(const char *codec, Picture picture, int channels, bool best) {
  round_trip(codec, picture, best);
  const size_t count = (size_t)picture.width * (size_t)picture.height;
  return psnr_decibels(
      mean_squared_error((TexelComparison){picture.texels, decoded, count, channels}), 1);
}

// Waves, a disc of another hue with a hard edge, a grey corner and some grain.
static void paint_scene(bool translucent) {
  uint32_t seed = 5;
  for (int i = 0; i < SIDE * SIDE; i++) {
    const int x = i % SIDE, y = i / SIDE, grain = random_between(&seed, -6, 6);
    const int wave = (int)(50 * sinf((float)x * 0.35f + (float)(y * y) * 0.008f)) + grain;
    const bool in_disc = (x - 30) * (x - 30) + (y - 27) * (y - 27) < 300, grey = x > 47 && y > 39;
    source[i][0] = (uint8_t)(wave + (grey ? 120 : in_disc ? 190 : 60 + x));
    source[i][1] = (uint8_t)(wave + (grey ? 120 : in_disc ? 70 : 60 + 2 * y));
    source[i][2] = (uint8_t)(wave + (grey ? 120 : in_disc ? 60 : 170));
    source[i][3] = (uint8_t)(translucent ? 128 + 127 * cosf((float)y * GLM_PIf / 16) : 255);
  }
}

static int blocks_that_say(const BlockImage *image, const char *words) {
  static BlockLayout layout;
  int count = 0;
  for (int row = 0; row < block_rows(image->codec, image->height); row++)
    for (int column = 0; column < block_columns(image->codec, image->width); column++) {
      uint32_t tile[BLOCK_MAX_TEXELS];
      layout.mode[0] = 0;
      layout.field_count = layout.ramp_count = 0;
      image->codec->decode(image, column, row, tile, &layout);
      count += strstr(layout.mode, words) != nullptr;
    }
  return count;
}

TEST(opaque_noise_stays_opaque_and_legal_at_any_size) {
  static const int sizes[][2] = {{1, 1}, {2, 8}, {32, 4}, {32, 32}, {13, 27}};
  uint32_t seed = 1;
  for (int i = 0; i < SIDE * SIDE; i++) *(uint32_t *)source[i] = random_next(&seed) | 0xff000000;
  FOR_EACH_CODEC for (int i = 0; i < COUNT_OF(sizes); i++) {
    const Picture picture = {sizes[i][0], sizes[i][1],
                             (void *)exact_copy(source, 4 * sizes[i][0] * sizes[i][1])};
    const BlockImage image = round_trip(codec->name, picture, i % 2);
    free(picture.texels);
    for (int texel = 0; texel < image.width * image.height; texel++)
      assert_int_equal(decoded[texel][3], 255);
    assert_int_equal(blocks_that_say(&image, "illegal") + blocks_that_say(&image, "forbids"), 0);
  }
}

TEST(flat_colours_come_back_within_the_formats_steps) {
  static const uint8_t colors[][4] = {{0, 0, 0, 255}, {255, 255, 255, 255}, {200, 90, 31, 255}};
  FOR_EACH_CODEC for (int i = 0; i < 2 * COUNT_OF(colors); i++) {
    const int side = i % 2 ? 16 : 2;
    for (int texel = 0; texel < side * side; texel++) memcpy(source[texel], colors[i / 2], 4);
    round_trip(codec->name, (Picture){side, side, source}, false);
    const bool exact = i / 2 < 2 || !strncmp(codec->name, "astc", 4);
    const uint8_t *color = colors[i / 2];
    for (int texel = 0; texel < side * side; texel++)
      for (int channel = 0; channel < 4; channel++)
        assert_near(decoded[texel][channel], color[channel], exact ? 0 : 6);
  }
}

TEST(a_black_and_white_pattern_is_exact_where_each_texel_has_an_index) {
  static const char *const names[] = {"etc1",     "etc2",     "etc2-a1", "astc-4x4",
                                      "astc-6x6", "astc-8x8", "pvrtc-4", "pvrtc-2"};
  uint32_t seed = 2;
  for (int i = 0; i < SIDE * SIDE; i++)
    *(uint32_t *)source[i] = random_next(&seed) & 1 ? 0xffffffff : 0xff000000;
  for (int i = 0; i < COUNT_OF(names); i++)
    if (!isinf(decibels(names[i], square, 4, false))) fail_msg("%s changed it", names[i]);
}

TEST(quality_ranks_as_the_formats_do) {
  paint_scene(false);
  double previous = INFINITY;
  static const char *const sizes[] = {"astc-4x4", "astc-5x5",   "astc-6x6",
                                      "astc-8x8", "astc-10x10", "astc-12x12"};
  for (int i = 0; i < COUNT_OF(sizes); i++) {
    const double quality = decibels(sizes[i], square, 3, false);
    assert_at_most(quality, previous);
    previous = quality;
  }
  assert_at_least(decibels("etc2", square, 3, false), decibels("etc1", square, 3, false) + 1);
  assert_at_least(decibels("pvrtc-4", square, 3, false), decibels("pvrtc-2", square, 3, false) + 1);
  FOR_EACH_CODEC
  assert_at_least(decibels(codec->name, square, 3, true), decibels(codec->name, square, 3, false));
}

TEST(the_encoders_use_the_modes_that_they_claim) {
  paint_scene(false);
  BlockImage image = round_trip("etc2", square, true);
  assert_true(blocks_that_say(&image, "T mode") && blocks_that_say(&image, "H mode"));
  assert_true(blocks_that_say(&image, "planar") && blocks_that_say(&image, "individual"));
  image = round_trip("astc-6x6", square, true);
  assert_true(blocks_that_say(&image, "2 partitions") && blocks_that_say(&image, "grey"));
  image = round_trip("pvrtc-2", square, true);
  assert_true(blocks_that_say(&image, "four neighbours") && blocks_that_say(&image, "above"));
  paint_scene(true);
  image = round_trip("astc-6x6", square, false);
  assert_true(blocks_that_say(&image, "two planes") && blocks_that_say(&image, "grey-alpha"));
}

TEST(astcenc_and_the_gpu_decode_our_astc_as_we_do) {
  FOR_EACH_CODEC for (int translucent = 0; translucent < 2; translucent++) {
    if (strncmp(codec->name, "astc", 4) != 0) continue;
    paint_scene(translucent);
    BlockImage image = round_trip(codec->name, square, translucent);
    assert_at_most(largest_gap_from_gpu(&image), 1.01 / 255);
    assert_int_equal(largest_gap_from_astcenc(&image), 0);
    image.srgb = true;
    assert_int_equal(largest_gap_from_astcenc(&image), 0);
  }
}

TEST(alpha_survives) {
  paint_scene(true);
  FOR_EACH_CODEC {
    if (codec->channels < 4 || !strcmp(codec->name, "etc2-a1")) continue;
    round_trip(codec->name, square, false);
    double total = 0;
    for (int i = 0; i < SIDE * SIDE; i++) total += abs(decoded[i][3] - source[i][3]);
    // Leaving alpha at its mean would be out by 81.
    assert_at_most(total / (SIDE * SIDE), strcmp(codec->name, "etc2-rgba") ? 10 : 1);
  }
  round_trip("etc2-a1", square, false);
  for (int i = 0; i < SIDE * SIDE; i++)
    assert_int_equal(decoded[i][3], source[i][3] < 128 ? 0 : 255);
}

TEST(eac_keeps_more_than_eight_bits_and_clamps_what_it_cannot_hold) {
  static const char *const names[] = {"eac-r11", "eac-r11-signed", "eac-rg11", "eac-rg11-signed"};
  static vec4s wanted[SIDE * 4], got[SIDE * 4];
  for (int i = 0; i < COUNT_OF(names); i++) {
    BlockImage image = {block_codec_named(names[i]), SIDE, 4, blocks, wanted};
    const float bottom = image.codec->is_signed ? -1 : 0;
    for (int texel = 0; texel < SIDE * 4; texel++) {
      const int block = texel % SIDE / 4;
      const float level = glm_lerp(bottom, 1, (float)block / 16 + (float)(texel % 4) / 2000);
      wanted[texel] = block == 0   ? v4(NAN, INFINITY, 0, 1)
                      : block == 1 ? v4(-7, 1, 0, 1)
                                   : v4(level, 1 + bottom - level, 0, 1);
    }
    block_image_encode(&image, nullptr);
    image.texels = got;
    block_image_decode(&image);
    for (int texel = 0; texel < SIDE * 4; texel++)
      for (int channel = 0; channel < image.codec->channels; channel++) {
        const float value = wanted[texel].raw[channel];
        assert_near(got[texel].raw[channel], isnan(value) ? 0 : glm_clamp(value, bottom, 1),
                    1.501 / (bottom < 0 ? 1023 : 2047));
      }
  }
}

TEST(photos_keep_their_quality) {
  static const char *const names[] = {"etc1", "etc2", "astc-4x4", "astc-8x8", "pvrtc-4", "pvrtc-2"};
  static const double floors[] = {36.5, 37.5, 44, 35.3, 36.5, 32};
  Bytes *file = sample_read("photos/kodim23.png");
  Texture *photo = image_read(file->data, bytes_count(file), nullptr, &(Error){});
  // The middle 256×256 texels.
  static uint8_t crop[256 * 256][4];
  for (int y = 0; y < 256; y++)
    memcpy(crop[256 * y], (uint32_t *)texture_texels(photo, 0, 0) + 768 * (y + 128) + 256, 1024);
  free(photo);
  free(file);
  for (int i = 0; i < COUNT_OF(names); i++)
    assert_at_least(decibels(names[i], (Picture){256, 256, crop}, 3, false), floors[i]);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(opaque_noise_stays_opaque_and_legal_at_any_size),
      cmocka_unit_test(flat_colours_come_back_within_the_formats_steps),
      cmocka_unit_test(a_black_and_white_pattern_is_exact_where_each_texel_has_an_index),
      cmocka_unit_test(quality_ranks_as_the_formats_do),
      cmocka_unit_test(the_encoders_use_the_modes_that_they_claim),
      cmocka_unit_test(astcenc_and_the_gpu_decode_our_astc_as_we_do),
      cmocka_unit_test(alpha_survives),
      cmocka_unit_test(eac_keeps_more_than_eight_bits_and_clamps_what_it_cannot_hold),
      cmocka_unit_test(photos_keep_their_quality)};
  return cmocka_run_group_tests_name("mobile encoders", tests, nullptr, nullptr);
}
