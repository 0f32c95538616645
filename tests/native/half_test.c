#include "core/half.h"
#include "support/check.h"

TEST(every_half_has_its_value_and_comes_back) {
  for (int half = 0; half < 0x10000; half++) {
    const int exponent = half >> 10 & 31, fraction = half & 1023;
    const float value = half_to_float((uint16_t)half);
    if (exponent == 31 && fraction) {
      assert_true(isnan(value) && isnan(half_to_float(half_from_float(value))));
      continue;
    }
    const double size = exponent ? ldexp(1024 + fraction, exponent - 25) : ldexp(fraction, -24);
    assert_true(value == (half >> 15 ? -1 : 1) * (exponent == 31 ? INFINITY : size));
    assert_int_equal(half_from_float(value), half);
  }
}

TEST(rounding_is_to_nearest_with_ties_to_even) {
  for (int half = 0; half < 0x7bff; half++) {
    const float tie = (half_to_float((uint16_t)half) + half_to_float((uint16_t)(half + 1))) / 2;
    assert_int_equal(half_from_float(nextafterf(tie, 0)), half);
    assert_int_equal(half_from_float(tie), half + half % 2);
    assert_int_equal(half_from_float(nextafterf(tie, INFINITY)), half + 1);
  }
  assert_int_equal(half_from_float(65519), 0x7bff);
  assert_int_equal(half_from_float(-65520), 0xfc00);
}

int main() {
  const struct CMUnitTest tests[] = {cmocka_unit_test(every_half_has_its_value_and_comes_back),
                                     cmocka_unit_test(rounding_is_to_nearest_with_ties_to_even)};
  return cmocka_run_group_tests_name("half", tests, nullptr, nullptr);
}
