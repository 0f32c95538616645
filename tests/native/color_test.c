#include "core/color.h"
#include "support/check.h"

static double exact_encode(double linear) {
  return linear <= 0.0031308 ? 12.92 * linear : 1.055 * pow(linear, 1 / 2.4) - 0.055;
}

TEST(the_curve_has_the_standards_values) {
  assert_near(srgb_decode(0), 0, 0);
  assert_near(srgb_decode(1), 1, 1e-6);
  assert_near(srgb_decode(0.5f), 0.214041, 1e-6);
  assert_near(srgb_decode(0.04045f), 0.0031308, 1e-7);
  assert_near(srgb_encode(0.5f), 0.735357, 1e-6);
  assert_near(srgb_encode(0.18f), 0.461356, 1e-6);
  assert_int_equal(srgb_encode_byte(0.5f), 188);
  assert_int_equal(srgb_encode_byte(0.18f), 118);
}

TEST(every_code_survives_a_round_trip) {
  for (int code = 0; code < 256; code++) {
    assert_near(exact_encode(srgb_decode_table()[code]) * 255, code, 1e-3);
    assert_int_equal(srgb_encode_byte(srgb_decode_table()[code]), code);
    assert_int_equal(unorm_to_byte((float)code / 255), code);
  }
}

TEST(the_encode_table_holds_the_nearest_code) {
  for (int value = 0; value <= SRGB_TABLE_TOP; value++)
    assert_near(srgb_encode_table()[value], exact_encode((double)value / SRGB_TABLE_TOP) * 255,
                0.5001);
}

TEST(values_out_of_range_are_clamped) {
  const float low[] = {-1, -INFINITY, NAN};
  const float high[] = {1, 1.5f, INFINITY};
  for (int i = 0; i < 3; i++) {
    assert_int_equal(srgb_encode_byte(low[i]), 0);
    assert_int_equal(unorm_to_byte(low[i]), 0);
    assert_int_equal(srgb_encode_byte(high[i]), 255);
    assert_int_equal(unorm_to_byte(high[i]), 255);
  }
}

TEST(hex_colors_become_linear_and_premultiply) {
  vec4s color = color_from_hex(0xff8000);
  assert_near(color.w, 1, 0);
  color.w = 0.5f;
  color = color_premultiply(color);
  const double expected[] = {0.5, 0.215861 / 2, 0, 0.5};
  for (int i = 0; i < 4; i++) assert_near(color.raw[i], expected[i], 1e-6);
}

static double luminance(vec4s color) {
  return 0.2126 * color.x + 0.7152 * color.y + 0.0722 * color.z;
}

TEST(neighbouring_levels_differ_in_lightness) {
  for (int level = 0; level < 15; level++)
    assert_at_least(fabs(luminance(color_of_level(level)) - luminance(color_of_level(level + 1))),
                    0.1);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_curve_has_the_standards_values),
      cmocka_unit_test(every_code_survives_a_round_trip),
      cmocka_unit_test(the_encode_table_holds_the_nearest_code),
      cmocka_unit_test(values_out_of_range_are_clamped),
      cmocka_unit_test(hex_colors_become_linear_and_premultiply),
      cmocka_unit_test(neighbouring_levels_differ_in_lightness),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
