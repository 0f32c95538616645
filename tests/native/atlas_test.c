// The claims of the atlas lesson.
#include "support/lab.h"

static char state[256];
#define STATE(...) (snprintf(state, sizeof state, __VA_ARGS__), state)

static double gap_to_array(const char *view, int width, int height) {
  char array[256];
  snprintf(array, sizeof array, "%s&storage=array", view);
  return state_gap(view, array, width, height);
}

TEST(padding_that_continues_each_tile_equals_an_array_on_its_clean_levels) {
  const char *near = "lesson=atlas&min=linear&yaw=-70&pitch=30&distance=1";
  assert_at_least(gap_to_array(near, 240, 160), 3);
  assert_at_most(gap_to_array(STATE("%s&padding=1", near), 240, 160), 0.3);
}

TEST(far_away_a_small_padding_is_not_enough) {
  const char *far = "lesson=atlas&yaw=0&pitch=40&distance=6";
  assert_at_least(gap_to_array(STATE("%s&padding=1", far), 240, 160), 10);
  assert_at_most(gap_to_array(STATE("%s&padding=16", far), 240, 160), 2);
}

TEST(fract_with_gradients_repeats_as_an_array_does_and_the_sampler_does_not) {
  const char *view = "lesson=atlas&padding=16&repeats=2&pitch=60&distance=2&repeat_by";
  assert_at_least(gap_to_array(STATE("%s=sampler", view), 240, 160), 40);
  assert_at_most(gap_to_array(STATE("%s=grad", view), 240, 160), 0.5);
}

// The largest change of s or t from one pixel to the next along the middle row, in texels.
static float widest_step(const char *repeat_by) {
  lab_draw(STATE("lesson=atlas&repeats=2&pitch=70&distance=1&repeat_by=%s", repeat_by), 240, 160);
  float widest = 0;
  for (int x = 60; x < 180; x += 2) {
    const ProbedLookup *probed = probe_lookup(lab_probe(x, 80), "atlas");
    if (!probed) continue;
    Trace trace;
    predict(probed, &trace);
    widest = fmaxf(widest, glms_vec3_max(glms_vec3_abs(trace.dx)));
  }
  return widest;
}

// Across the jump, a true step of d texels is taken for 32 - d.
TEST(fract_alone_makes_a_footprint_as_wide_as_the_tile_where_it_jumps) {
  const float true_step = widest_step("grad");
  assert_at_most(true_step, 16);
  assert_near(widest_step("fract"), 32 - true_step / 2, true_step / 2);
}

// Cells of 64 make an atlas of 256×128, with 9 levels, of which 32² / 64² is tiles.
TEST(the_card_counts_padding_and_clean_levels) {
  lab_draw("lesson=atlas&padding=16", 32, 32);
  assert_contains(lab_report(), "75% of that");
  assert_contains(lab_report(), "6 of 9");
  assert_contains(lab_report(), "6: bleeds");
  assert_contains(lab_report(), "7: mixed");
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(padding_that_continues_each_tile_equals_an_array_on_its_clean_levels),
      cmocka_unit_test(far_away_a_small_padding_is_not_enough),
      cmocka_unit_test(fract_with_gradients_repeats_as_an_array_does_and_the_sampler_does_not),
      cmocka_unit_test(fract_alone_makes_a_footprint_as_wide_as_the_tile_where_it_jumps),
      cmocka_unit_test(the_card_counts_padding_and_clean_levels),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
