#include "formats/texture_format.h"
#include "support/check.h"

#include <math.h>

static uint64_t packed(const char *name, vec4s value) {
  uint8_t texel[PIXEL_MAX_BYTES] = {};
  pixel_pack(pixel_format_named(name), value, texel);
  uint64_t word;
  memcpy(&word, texel, sizeof word);
  return word;
}

static vec4s unpacked(const char *name, uint64_t word) {
  return pixel_unpack(pixel_format_named(name), (const uint8_t *)&word);
}

TEST(channels_lie_where_gl_puts_them) {
  const vec4s color = v4(1, 0.4f, 0, 0.7f);
  assert_int_equal(packed("r8", color), 0xff);
  assert_int_equal(packed("rgba8", v4(1, 0.4f, 0, 0.8f)), 0xcc0066ff);
  assert_int_equal(packed("bgra8", v4(1, 0.4f, 0, 0.8f)), 0xccff6600);
  assert_int_equal(packed("rgb565", color), 31 << 11 | 25 << 5);
  assert_int_equal(packed("rgba4444", v4(1, 0.4f, 0, 0.8f)), 0xf60c);
  assert_int_equal(packed("rgba5551", color), 31 << 11 | 12 << 6 | 1);
  assert_int_equal(packed("rgb10a2", color), 1023 | 409 << 10 | 2U << 30);
  assert_int_equal(packed("l8", v4(0, 1, 0, 1)), 182);
}

TEST(absent_channels_are_zero_and_alpha_is_one) {
  assert_true(glms_vec4_eqv(unpacked("r8", 0xff), v4(1, 0, 0, 1)));
  assert_true(glms_vec4_eqv(unpacked("l8", 0xff), v4(1, 1, 1, 1)));
  assert_true(glms_vec4_eqv(unpacked("a8", 0), v4(0, 0, 0, 0)));
}

TEST(snorm_has_two_codes_for_minus_one) {
  assert_near(unpacked("r8-snorm", 0x80).x, -1, 0);
  assert_near(unpacked("r8-snorm", 0x81).x, -1, 0);
  assert_near(unpacked("r8-snorm", 0x7f).x, 1, 0);
  assert_int_equal(packed("rg8-snorm", v4(-3, 0.5f, 0, 0)), 0x4081);
  const uint8_t texel[] = {0xfe, 0xff};
  assert_true(pixel_integer(pixel_format_named("r16i"), texel, 0) == -2);
  assert_true(pixel_integer(pixel_format_named("r16ui"), texel, 0) == 65534);
}

TEST(floats_match_their_definitions) {
  assert_int_equal(packed("rgb16f", v4(1, -2, 1e9f, 0)), 0x7bffc0003c00);
  assert_int_equal(packed("r32f", v4(0.15625f, 0, 0, 0)), 0x3e200000);
  // 1.5 is exponent 15 with the top mantissa bit set. There is no sign, and 64512 is the largest.
  assert_int_equal(packed("r11g11b10f", v4(1.5f, -1, 1e9f, 0)), 15 << 6 | 32 | 0x3dfU << 22);
  assert_near(unpacked("r11g11b10f", 0x3dfU << 22).z, 64512, 0);
  assert_near(unpacked("r11g11b10f", 1).x, 0x1p-20, 0);
  assert_int_equal(packed("rgb9e5", v4(1, 0.5f, 0, 0)), 256 | 128 << 9 | 16U << 27);
  assert_int_equal(packed("rgb9e5", v4(0.9999f, 0, 0, 0)), 256 | 16U << 27);
  assert_near(unpacked("rgb9e5", 0xffffffff).y, 65408, 0);
}

TEST(every_format_keeps_the_values_that_it_holds) {
  const PixelFormat *format;
  for (int index = 0; (format = pixel_format_at(index)); index++) {
    assert_ptr_equal(pixel_format_like(format), format);
    for (int trial = 0; trial < 200; trial++) {
      const float wave = sinf((float)trial);
      const vec4s wanted = v4(wave, wave * wave, trial ? 3 * wave : INFINITY, trial ? 0.3f : NAN);
      uint8_t *texel = malloc((size_t)format->bytes);
      pixel_pack(format, wanted, texel);
      const vec4s held = pixel_unpack(format, texel);
      pixel_pack(format, held, texel);
      for (int i = 0; trial && i < 4; i++)
        assert_near(pixel_unpack(format, texel).raw[i], held.raw[i], 0);
      uint8_t bytes[4];
      if (!pixel_format_needs_floats(format)) {
        pixel_unpack_row(format, texel, bytes, 1);
        for (int i = 0; i < 4; i++) assert_near(bytes[i], 255 * held.raw[i], 0.5);
      }
      free(texel);
    }
  }
}

TEST(a_wrong_name_is_told_every_right_one) {
  Error error;
  assert_false(texture_format_named("bc9", &(TextureFormat){}, &error));
  assert_contains(error.message, "\"bc9\"");
  assert_contains(error.message, " bc7");
  assert_contains(error.message, " rgb9e5");
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(channels_lie_where_gl_puts_them),
      cmocka_unit_test(absent_channels_are_zero_and_alpha_is_one),
      cmocka_unit_test(snorm_has_two_codes_for_minus_one),
      cmocka_unit_test(floats_match_their_definitions),
      cmocka_unit_test(every_format_keeps_the_values_that_it_holds),
      cmocka_unit_test(a_wrong_name_is_told_every_right_one),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
