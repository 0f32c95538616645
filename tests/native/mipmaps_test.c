// What the mipmaps lesson claims.
#include "core/color.h"
#include "support/lab.h"

enum { SIDE = 64 };

// Looks straight down from where a pixel of a 512-texel picture spans 2^lambda texels.
static const ProbedLookup *look_down(double lambda, const char *settings) {
  const double distance = exp2(lambda) / 256 * SIDE / (2 * tan(20 * GLM_PI / 180));
  char state[200];
  snprintf(state, sizeof state, "lesson=mipmaps&pitch=90&yaw=0&distance=%.6f&levels=off&%s",
           distance, settings);
  lab_draw(state, SIDE, SIDE);
  return &lab_probe(SIDE / 2, SIDE / 2)->lookups[0];
}

static int far_code(const char *settings) {
  return srgb_encode_byte(look_down(9.5, settings)->measured.g);
}

TEST(black_and_white_fade_to_188_unless_codes_are_averaged) {
  assert_near(far_code("texture=checker&build=box"), 188, 1);
  assert_near(far_code("texture=checker&build=kaiser"), 188, 1);
  assert_near(far_code("texture=checker&build=lanczos"), 188, 1);
  assert_near(far_code("texture=checker&build=gpu"), 188, 1);
  assert_near(far_code("texture=checker&average=gamma"), 128, 1);
}

// These levels are too small to carry a number, so each is one colour.
static void assert_reads_level(double lambda, const char *settings, int level) {
  char all[100];
  snprintf(all, sizeof all, "build=hand&min=nearest-mipmap-nearest&size=custom&%s", settings);
  assert_at_most(glms_vec4_distance(look_down(lambda, all)->measured, color_of_level(level)), 0.01);
}

TEST(the_level_follows_the_distance_the_bias_and_the_clamps) {
  assert_reads_level(7, "width=512&height=512", 7);
  assert_reads_level(8, "width=512&height=512", 8);
  assert_reads_level(8, "width=16&height=16", 3);
  assert_reads_level(5, "width=512&height=512&bias=3", 8);
  assert_reads_level(9, "width=512&height=512&bias=-2", 7);
  assert_reads_level(1, "width=512&height=512&min_lod=8", 8);
  assert_reads_level(9, "width=512&height=512&max_lod=7", 7);
}

TEST(the_card_works_out_the_quad) {
  look_down(2.25, "");
  assert_contains(lab_report(), "log₂ 4.76 = 2.25");
  assert_contains(lab_report(), "of level 2, ");
}

TEST(an_incomplete_chain_is_black_only_under_a_mip_filter) {
  assert_near(glms_vec3_norm(glms_vec3(look_down(-1, "build=missing&texture=grid")->measured)), 0,
              0);
  assert_at_least(
      glms_vec3_norm(glms_vec3(look_down(-1, "build=missing&texture=grid&min=linear")->measured)),
      0.1);
}

// The RMS departure from grey in the rings that are too fine for level 2.
static double false_rings(const char *settings) {
  const Texture *chain = look_down(2, settings)->texture;
  double sum = 0;
  for (int i = 0; i < 16 * 16; i++)
    sum += pow(texture_get(chain, (TexelAt){8 + i % 16, 8 + i / 16, 0, 2}).g - 0.5, 2);
  return sqrt(sum) / 16;
}

TEST(wider_filters_leave_fewer_false_rings) {
  const double box = false_rings("texture=rings");
  assert_at_least(box, 0.02);
  assert_at_most(false_rings("texture=rings&build=kaiser"), box / 4);
  assert_at_most(false_rings("texture=rings&build=lanczos"), box / 4);
}

TEST(levels_and_memory_are_counted_for_any_size) {
  static const char *const cases[][3] = {
      {"", "⌊log₂ 512⌋ + 1 = 10", "87381, or 33.3% more"},
      // 150·100 + 75·50 + 37·25 + 18·12 + 9·6 + 4·3 + 2 + 1.
      {"size=custom&width=300&height=200", "⌊log₂ 300⌋ + 1 = 9", "19960, or 33.3% more"},
      {"size=custom&width=256&height=1", "⌊log₂ 256⌋ + 1 = 9", "255, or 99.6% more"},
      {"size=custom&width=1&height=1", "⌊log₂ 1⌋ + 1 = 1", "0, or 0.0% more"},
      {"size=custom&width=16384&height=16384", "+ 1 = 15", "89478485, or 33.3% more"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    look_down(0, cases[i][0]);
    assert_contains(lab_report(), cases[i][1]);
    assert_contains(lab_report(), cases[i][2]);
  }
}

TEST(the_strip_shows_the_levels_that_the_gpu_holds) {
  // Ten tiles of 96 units, 8 apart, on a picture of 1200 by 600 units.
  Texture *picture = lab_render("lesson=mipmaps&build=hand", 400, 200);
  for (int level = 7; level < 10; level++) {
    const vec4s shown = pixel_of(picture, (int)((600 + 104 * (level - 4.5)) / 3), 18);
    assert_at_most(glms_vec4_distance(shown, color_of_level(level)), 0.02);
  }
  free(picture);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(black_and_white_fade_to_188_unless_codes_are_averaged),
      cmocka_unit_test(the_level_follows_the_distance_the_bias_and_the_clamps),
      cmocka_unit_test(the_card_works_out_the_quad),
      cmocka_unit_test(an_incomplete_chain_is_black_only_under_a_mip_filter),
      cmocka_unit_test(wider_filters_leave_fewer_false_rings),
      cmocka_unit_test(levels_and_memory_are_counted_for_any_size),
      cmocka_unit_test(the_strip_shows_the_levels_that_the_gpu_holds),
  };
  return cmocka_run_group_tests_name("mipmaps", tests, nullptr, nullptr);
}
