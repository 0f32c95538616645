#include "core/barycentric.h"
#include "support/check.h"

static const vec2s SQUARE[] = {{{0, 0}}, {{1, 0}}, {{1, 1}}, {{0, 1}}};

TEST(weights_are_shares_of_the_area) {
  const vec3s weights = barycentric_weights(v3(1, 1, 0), v3(0, 0, 0), v3(4, 0, 0), v3(0, 2, 0));
  assert_near(weights.x, 0.25, 1e-6);
  assert_near(weights.y, 0.25, 1e-6);
  assert_near(weights.z, 0.5, 1e-6);
  assert_true(isnan(barycentric_weights(v3(1, 1, 0), v3(0, 0, 0), v3(1, 0, 0), v3(2, 0, 0)).x));
}

// (0.5 / 3) / (0.5 / 1 + 0.5 / 3) = 1/4.
TEST(halfway_on_screen_is_a_quarter_of_the_way_from_depth_1_to_3) {
  const vec3s weights = barycentric_correct(v3(0.5f, 0.5f, 0), v3(1, 3, 7));
  const vec2s st = barycentric_mix(weights, v2(0, 1), v2(1, 0), v2(9, 9));
  assert_near(st.x, 0.25, 1e-6);
  assert_near(st.y, 0.75, 1e-6);
}

TEST(a_trapezoids_q_is_in_proportion_to_its_parallel_sides) {
  float q[4];
  assert_true(projective_quad_q((vec2s[]){v2(-2, 0), v2(2, 0), v2(1, 3), v2(-1, 3)}, SQUARE, q));
  for (int i = 0; i < 4; i++) assert_near(q[i], i < 2 ? 1 : 0.5, 1e-6);
}

TEST(a_dented_or_flattened_quad_has_no_q) {
  float q[4];
  assert_false(projective_quad_q((vec2s[]){v2(0, 0), v2(4, 0), v2(1, 1), v2(0, 4)}, SQUARE, q));
  assert_false(projective_quad_q((vec2s[]){v2(0, 0), v2(4, 0), v2(2, 2), v2(0, 4)}, SQUARE, q));
  for (int i = 0; i < 4; i++) assert_near(q[i], 1, 0);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(weights_are_shares_of_the_area),
      cmocka_unit_test(halfway_on_screen_is_a_quarter_of_the_way_from_depth_1_to_3),
      cmocka_unit_test(a_trapezoids_q_is_in_proportion_to_its_parallel_sides),
      cmocka_unit_test(a_dented_or_flattened_quad_has_no_q),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
