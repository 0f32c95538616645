// The encoders of BC1 to BC7, judged by what the decoders make of their blocks.
#include "core/half.h"
#include "core/psnr.h"
#include "core/random.h"
#include "formats/image.h"
#include "support/check.h"
#include "support/codec_check.h"

#define STB_DXT_IMPLEMENTATION
#include <stb/stb_dxt.h>

typedef struct {
  const char *codec;
  int width, height;
  bool best;
} Job;

// Returns the decoded texels, which are valid until the next call.
static const void *round_trip(Job job, const void *texels) {
  static BlockImage image;
  block_image_release(&image);
  image = random_block_image(job.codec, job.width, job.height, 1);
  image.best = job.best;
  const size_t size = (size_t)job.width * job.height * (image.codec->floats ? 16 : 4);
  memcpy(image.texels, texels, size);
  block_image_encode(&image, nullptr);
  memset(image.texels, 0x55, size);
  block_image_decode(&image);
  return image.texels;
}

static int largest_byte_error(Job job, const void *texels) {
  const uint8_t *original = texels, *decoded = round_trip(job, texels);
  const int channels = block_codec_named(job.codec)->channels;
  int largest = 0;
  for (int i = 0; i < 4 * job.width * job.height; i++)
    if (i % 4 < channels) largest = max_int(largest, abs(original[i] - decoded[i]));
  return largest;
}

static double byte_psnr(Job job, const void *texels, int channels) {
  const TexelComparison comparison = {texels, round_trip(job, texels),
                                      (size_t)job.width * job.height, channels};
  return psnr_decibels(mean_squared_error(comparison), 1);
}

static uint8_t strip[4][1024][4]; // 256 blocks in a row.
constexpr size_t STRIP_BYTES = sizeof strip;

TEST(flat_colours_are_as_close_as_the_format_allows) {
  // Five bits and a third of a step between them leave gaps of 3. BC2's alpha has gaps of 17.
  const struct {
    const char *codec;
    int error;
    bool translucent;
  } cases[] = {{"bc1", 1}, {"bc1a", 1}, {"bc2", 8, true}, {"bc3", 1, true},
               {"bc4", 0}, {"bc5", 0},  {"bc7", 0},       {"bc7", 0, true}};
  for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
    for (int texel = 0; texel < 4 * 1024; texel++) {
      const int block = texel % 1024 / 4;
      const uint8_t color[] = {block, block * 37, 255 - block,
                               cases[i / 2].translucent ? block * 11 : 255};
      memcpy(strip[texel / 1024][texel % 1024], color, 4);
    }
    const int allowed = cases[i / 2].error;
    assert_at_most(largest_byte_error((Job){cases[i / 2].codec, 1024, 4, i % 2}, strip), allowed);
  }
}

TEST(two_colours_that_bc1_can_store_come_back_exactly) {
  // Red against green has no extent along the grey axis, where a careless fit would start.
  const uint8_t colors[][4] = {{0, 0, 0, 255},   {255, 255, 255, 255}, {255, 0, 0, 255},
                               {0, 255, 0, 255}, {0, 0, 255, 255},     {132, 65, 33, 255}};
  uint32_t seed = 1;
  for (int texel = 0; texel < 4 * 1024; texel++) {
    const int block = texel % 1024 / 4;
    memcpy(strip[texel / 1024][texel % 1024],
           colors[(random_next(&seed) & 1 ? block : block / 6) % 6], 4);
  }
  const char *const codecs[] = {"bc1", "bc1a", "bc2", "bc3", "dxt2", "dxt4", "bc4", "bc5"};
  for (int i = 0; i < 2 * COUNT_OF(codecs); i++)
    assert_int_equal(largest_byte_error((Job){codecs[i / 2], 1024, 4, i % 2}, strip), 0);
  assert_at_most(largest_byte_error((Job){"bc7", 1024, 4}, strip), 2);
}

TEST(gradients_come_out_at_every_small_size) {
  // A block spans 24 levels: half a step of its palette, and then its endpoints' rounding.
  const struct {
    const char *codec;
    int error;
  } cases[] = {{"bc1", 4 + 4}, {"bc3", 4 + 4}, {"bc4", 2 + 1}, {"bc5", 2 + 1}, {"bc7", 1 + 1}};
  static uint8_t texels[21 * 6][4];
  for (int i = 0; i < COUNT_OF(cases); i++)
    for (int width = 1; width <= 21; width++)
      for (int height = 1; height <= 6; height++) {
        for (int at = 0; at < width * height; at++) {
          const int level = 4 * (at % width + at / width);
          memcpy(texels[at], (uint8_t[]){20 + level, 240 - level, 99, 60 + level}, 4);
        }
        assert_at_most(largest_byte_error((Job){cases[i].codec, width, height}, texels),
                       cases[i].error);
      }
}

static void fill_with_noise(uint32_t seed) {
  for (size_t i = 0; i < STRIP_BYTES; i++) ((uint8_t *)strip)[i] = (uint8_t)random_next(&seed);
}

TEST(opaque_blocks_stay_opaque_beside_translucent_ones) {
  const char *const codecs[] = {"bc1a", "bc2", "bc3", "bc7"};
  fill_with_noise(2);
  for (int y = 0; y < 4; y++)
    for (int x = 0; x < 1024; x++) {
      if (x < 512)
        for (int c = 0; c < 3; c++)
          strip[y][x][c] >>= x / 4 % 8; // Dark colours prefer even P-bits.
      if (x / 4 % 7) strip[y][x][3] = 255;
    }
  for (int i = 0; i < 2 * COUNT_OF(codecs); i++) {
    const uint8_t *decoded = round_trip((Job){codecs[i / 2], 1024, 4, i % 2}, strip);
    for (int texel = 0; texel < 4 * 1024; texel++)
      if (texel % 1024 / 4 % 7) assert_int_equal(decoded[4 * texel + 3], 255);
  }
}

TEST(cutouts_keep_their_exact_alpha) {
  const char *const codecs[] = {"bc1a", "bc2", "bc3", "bc7"};
  fill_with_noise(3);
  uint8_t *bytes = (uint8_t *)strip;
  for (size_t i = 3; i < STRIP_BYTES; i += 4) bytes[i] = bytes[i] & 1 ? 255 : 0;
  for (int i = 0; i < 2 * COUNT_OF(codecs); i++) {
    const uint8_t *decoded = round_trip((Job){codecs[i / 2], 1024, 4, i % 2}, strip);
    for (size_t at = 3; at < STRIP_BYTES; at += 4) assert_int_equal(decoded[at], bytes[at]);
  }
}

TEST(bc3_keeps_clear_and_opaque_among_other_alphas) {
  fill_with_noise(4);
  const uint8_t *bytes = (uint8_t *)strip, *decoded;
  for (int x = 0; x < 1024; x++) strip[x % 3][x][3] = x % 11 < 6 ? 0 : 255;
  decoded = round_trip((Job){"bc3", 1024, 4}, strip);
  for (size_t at = 3; at < STRIP_BYTES; at += 4)
    assert_near(decoded[at], bytes[at], bytes[at] % 255 ? 255.0 / 5 / 2 + 8 : 0);
}

TEST(bc1a_cuts_at_a_half_and_ignores_hidden_colours) {
  const uint8_t texels[][4] = {
      {255, 0, 0, 128}, {9, 255, 9, 127}, {0, 0, 255, 255}, {128, 0, 128, 200}};
  const uint8_t expected[][4] = {{255, 0, 0, 255}, {}, {0, 0, 255, 255}, {128, 0, 128, 255}};
  assert_memory_equal(round_trip((Job){"bc1a", 2, 2}, texels), expected, sizeof expected);
  assert_memory_equal(round_trip((Job){"bc1a", 1, 1}, texels[1]), expected[1], 4);
  assert_int_equal(((const uint8_t *)round_trip((Job){"bc1", 2, 2}, texels))[7], 255);
}

// A DDS file cannot say that its BC1 is opaque.
TEST(opaque_bc1_stays_opaque_when_read_with_alpha) {
  fill_with_noise(7);
  for (size_t i = 0; i < STRIP_BYTES; i++) ((uint8_t *)strip)[i] >>= i / 16 % 9;
  for (int best = 0; best < 2; best++) {
    uint8_t blocks[256][8], tile[16][4];
    block_image_encode(
        &(BlockImage){block_codec_named("bc1"), 1024, 4, *blocks, strip, .best = best}, nullptr);
    for (int block = 0; block < 256; block++) {
      decode_lone_block("bc1a", blocks[block], tile);
      for (int i = 0; i < 16; i++) assert_int_equal(tile[i][3], 255);
    }
  }
}

TEST(slow_bc7_uses_every_mode_and_is_never_worse) {
  fill_with_noise(5);
  for (int y = 0; y < 4; y++)
    for (int x = 0; x < 1024; x++) {
      // Grain of several strengths over two colours, in opaque and translucent blocks.
      const int block = x / 4, side = (x % 4 + block % 3 * y) > 2;
      const uint32_t base = random_hash(2 * block + (block % 5 ? side : 0));
      for (int c = 0; c < 4; c++)
        strip[y][x][c] =
            (uint8_t)(base >> 8 * c ^ strip[y][x][c] >> (block % 7 + (c != block % 4)));
      if (block < 192) strip[y][x][3] = 255;
    }
  assert_at_least(byte_psnr((Job){"bc7", 1024, 4, true}, strip, 4),
                  byte_psnr((Job){"bc7", 1024, 4}, strip, 4));
  uint8_t blocks[256][16];
  block_image_encode(&(BlockImage){block_codec_named("bc7"), 1024, 4, *blocks, strip, .best = true},
                     nullptr);
  int modes = 0;
  for (int i = 0; i < 256; i++) modes |= blocks[i][0] & -blocks[i][0];
  assert_int_equal(modes, 255);
}

TEST(signed_channels_clamp_and_take_nan_as_zero) {
  const vec4s texels[] = {{{NAN, -1}}, {{INFINITY, -0.5f}}, {{-INFINITY, -0.25f}}, {{-7, -0.75f}}};
  const float red[] = {0, 1, -1, -1};
  for (int both = 0; both < 2; both++) {
    const vec4s *decoded = round_trip((Job){both ? "bc5-signed" : "bc4-signed", 2, 2}, texels);
    for (int i = 0; i < 4; i++) {
      assert_near(decoded[i].x, red[i], 0);
      assert_near(decoded[i].y, both ? texels[i].y : 0, 0.75 / 7 / 2);
    }
  }
}

TEST(bc6h_holds_any_flat_half_exactly) {
  for (int half = 0; half < 0x7c00; half += 97)
    for (int is_signed = 0; is_signed < 2; is_signed++) {
      const float value = half_to_float((uint16_t)half);
      const vec4s color =
          v4(is_signed ? 0 - value : value, 65504, half_to_float((uint16_t)(half / 3)), 1);
      assert_memory_equal(round_trip((Job){is_signed ? "bc6h-signed" : "bc6h", 1, 1}, &color),
                          &color, sizeof color);
    }
}

TEST(bc6h_makes_finite_values_of_anything) {
  const vec4s texels[] = {
      {{NAN, INFINITY, -INFINITY}}, {{1e30f, -1e30f, -2}}, {{1e-40f, -1e-40f, NAN}}};
  assert_memory_equal(round_trip((Job){"bc6h", 1, 1}, texels), ((float[]){0, 65504, 0, 1}), 16);
  assert_memory_equal(round_trip((Job){"bc6h-signed", 1, 1}, texels),
                      ((float[]){0, 65504, -65504, 1}), 16);
  fill_with_noise(6);
  for (int is_signed = 0; is_signed < 2; is_signed++) {
    memcpy(strip, texels, sizeof texels);
    const float *decoded = round_trip((Job){is_signed ? "bc6h-signed" : "bc6h", 64, 16}, strip);
    for (int i = 0; i < 4 * 1024; i++) assert_true(isfinite(decoded[i]));
  }
}

// The steeper the slope, the coarser the mode whose offsets reach.
TEST(bc6h_follows_slopes_in_each_of_its_modes) {
  vec4s texels[16];
  for (int span = 4; span < 10000; span *= 2)
    for (int variant = 0; variant < 4; variant++) {
      const int sign = variant & 1 ? 0x8000 : 0;
      for (int i = 0; i < 16; i++) {
        const int rise = span * (variant & 2 ? 15 - i : i) / 15;
        texels[i] = v4(half_to_float(sign | (9000 + rise)), half_to_float(25000 - rise), 1, 1);
      }
      const vec4s *decoded = round_trip((Job){sign ? "bc6h-signed" : "bc6h", 4, 4}, texels);
      // The weights are up to half a 64th from even, and 10 signed bits are 62 halves apart.
      for (int i = 0; i < 4 * 16; i++)
        assert_near(half_from_float(decoded[i / 4].raw[i % 4]),
                    half_from_float(texels[i / 4].raw[i % 4]), 1 + span / 128.0 + fmin(span, 32));
    }
}

TEST(signed_bc6h_stays_near_values_that_cross_zero) {
  vec4s texels[16];
  for (int i = 0; i < 16; i++) texels[i] = v4((float)(i - 6) / 100, 0.5f + (float)i / 50, -0.8f, 1);
  const vec4s *decoded = round_trip((Job){"bc6h-signed", 4, 4}, texels);
  for (int i = 0; i < 16; i++) assert_at_most(glms_vec4_distance(decoded[i], texels[i]), 0.06);
}

TEST(a_photograph_meets_the_quality_targets) {
  Bytes *file = sample_read("photos/kodim05.png");
  Texture *photo = image_read(file->data, bytes_count(file), nullptr, &(Error){});
  enum { WIDTH = 768, HEIGHT = 16 };
  uint8_t *texels = (uint8_t *)texture_texels(photo, 0, 0) + 4 * WIDTH * 256;
  BlockImage peer = random_block_image("bc1", WIDTH, HEIGHT, 1);
  for (int block = 0; block < WIDTH * HEIGHT / 16; block++) {
    uint8_t tile[64];
    block_read_tile(&(BlockImage){peer.codec, WIDTH, HEIGHT, .texels = texels}, block % (WIDTH / 4),
                    block / (WIDTH / 4), tile);
    stb_compress_dxt_block(peer.blocks + 8 * block, tile, 0, STB_DXT_HIGHQUAL);
  }
  block_image_decode(&peer);
  const double bc1 = byte_psnr((Job){"bc1", WIDTH, HEIGHT}, texels, 3);
  assert_at_least(bc1, psnr_decibels(mean_squared_error((TexelComparison){
                                         texels, peer.texels, (size_t)WIDTH * HEIGHT, 3}),
                                     1));
  assert_at_least(byte_psnr((Job){"bc1", WIDTH, HEIGHT, true}, texels, 3), bc1);
  assert_at_least(byte_psnr((Job){"bc7", WIDTH, HEIGHT}, texels, 3), bc1 + 5.5);
  assert_at_least(byte_psnr((Job){"bc7", WIDTH, HEIGHT, true}, texels, 3), bc1 + 8);
  block_image_release(&peer);
  free(photo);
  free(file);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(flat_colours_are_as_close_as_the_format_allows),
      cmocka_unit_test(two_colours_that_bc1_can_store_come_back_exactly),
      cmocka_unit_test(gradients_come_out_at_every_small_size),
      cmocka_unit_test(opaque_blocks_stay_opaque_beside_translucent_ones),
      cmocka_unit_test(cutouts_keep_their_exact_alpha),
      cmocka_unit_test(bc3_keeps_clear_and_opaque_among_other_alphas),
      cmocka_unit_test(bc1a_cuts_at_a_half_and_ignores_hidden_colours),
      cmocka_unit_test(opaque_bc1_stays_opaque_when_read_with_alpha),
      cmocka_unit_test(slow_bc7_uses_every_mode_and_is_never_worse),
      cmocka_unit_test(signed_channels_clamp_and_take_nan_as_zero),
      cmocka_unit_test(bc6h_holds_any_flat_half_exactly),
      cmocka_unit_test(bc6h_makes_finite_values_of_anything),
      cmocka_unit_test(bc6h_follows_slopes_in_each_of_its_modes),
      cmocka_unit_test(signed_bc6h_stays_near_values_that_cross_zero),
      cmocka_unit_test(a_photograph_meets_the_quality_targets)};
  return cmocka_run_group_tests_name("bc_encode", tests, nullptr, nullptr);
}
