#include "core/psnr.h"
#include "support/check.h"

TEST(one_level_of_error_everywhere_is_48_decibels) {
  const uint8_t original[] = {10, 20, 30, 0, 40, 50, 60, 0},
                decoded[] = {11, 19, 31, 9, 39, 51, 59, 9};
  TexelComparison comparison = {original, decoded, .texel_count = 2, .channels = 3};
  assert_near(psnr_decibels(mean_squared_error(comparison), 1), 48.1308, 1e-4);
  comparison.channels = 4;
  assert_near(mean_squared_error(comparison) * 255 * 255, (6 + 2 * 81) / 8.0, 1e-9);
  comparison.decoded = original;
  assert_true(isinf(psnr_decibels(mean_squared_error(comparison), 1)));
}

TEST(floats_skip_what_was_not_finite) {
  const float original[] = {NAN, INFINITY, -0.5f, 0.5f}, decoded[] = {0, 1, -0.3f, 0.7f};
  TexelComparison comparison = {original, decoded, .texel_count = 1, .channels = 4, .floats = true};
  assert_near(psnr_decibels(mean_squared_error(comparison), 2), 20, 1e-5);
  comparison.channels = 2;
  assert_near(mean_squared_error(comparison), 0, 0);
}

int main() {
  const struct CMUnitTest tests[] = {cmocka_unit_test(one_level_of_error_everywhere_is_48_decibels),
                                     cmocka_unit_test(floats_skip_what_was_not_finite)};
  return cmocka_run_group_tests_name("psnr", tests, nullptr, nullptr);
}
