// The sphere's coordinates, and what the lesson claims about them.
#include "core/random.h"
#include "core/sphere_map.h"
#include "support/lab.h"

enum { WIDTH = 240, HEIGHT = 150 };

TEST(hand_worked_points_map_both_ways) {
  static const struct {
    vec3s position;
    vec2s st;
  } cases[] = {
      {{{1, 0, 0}}, {{0.5f, 0.5f}}},
      {{{0, 1, 0}}, {{0.75f, 0.5f}}},
      {{{0, -1, 0}}, {{0.25f, 0.5f}}},
      {{{0.5f, 0.5f, 0.70710678f}}, {{0.625f, 0.25f}}},        // φ = 45°, θ = 45°.
      {{{-0.75f, -0.4330127f, -0.5f}}, {{1 / 12.f, 2 / 3.f}}}, // φ = −150°, θ = 120°.
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    assert_at_most(glms_vec2_distance(sphere_st(cases[i].position), cases[i].st), 1e-6);
    assert_at_most(glms_vec3_distance(sphere_position(cases[i].st), cases[i].position), 1e-6);
  }
}

TEST(a_pole_is_a_whole_row_and_the_seam_is_both_sides) {
  for (int south = 0; south < 2; south++) {
    const vec3s pole = v3(0, 0, south ? -1 : 1);
    assert_near(sphere_st(pole).y, south, 1e-7);
    assert_near(sphere_st(v3(-0.0f, 0, pole.z)).x, 0.5, 0);
    for (int i = 0; i <= 8; i++)
      assert_at_most(glms_vec3_distance(sphere_position(v2((float)i / 8, (float)south)), pole),
                     1e-6);
  }
  // Here acos(z) in floats would give 0.
  assert_near(sphere_st(v3(1e-5f, 0, 1)).y, 1e-5 / GLM_PI, 1e-10);
  assert_near(sphere_st(v3(-1, 1e-6f, 0)).x, 1, 1e-6);
  assert_near(sphere_st(v3(-1, -1e-6f, 0)).x, 0, 1e-6);
  assert_at_most(glms_vec3_distance(sphere_position(v2(0, 0.3f)), sphere_position(v2(1, 0.3f))),
                 1e-6);
}

static void assert_follows_formula(vec3s point, vec2s st, double tolerance) {
  const double x = point.x;
  const double y = point.y;
  const double z = point.z;
  assert_near(remainder(st.x - (atan2(y, x) + GLM_PI) / (2 * GLM_PI), 1), 0, tolerance);
  assert_near(st.y, acos(z / sqrt(x * x + y * y + z * z)) / GLM_PI, tolerance);
}

TEST(any_point_at_any_radius_follows_the_formula_and_comes_back) {
  uint32_t seed = 1;
  for (int i = 0; i < 20000; i++) {
    const float radius = exp2f(20 * random_unit(&seed) - 10);
    vec3s point;
    for (int axis = 0; axis < 3; axis++) point.raw[axis] = radius * (random_unit(&seed) - 0.5f);
    const vec2s st = sphere_st(point);
    assert_true(st.x >= 0 && st.x <= 1 && st.y >= 0 && st.y <= 1);
    assert_follows_formula(point, st, 1e-6);
    assert_at_most(glms_vec3_distance(sphere_position(st), glms_vec3_normalize(point)), 2e-6);
  }
}

TEST(the_globe_and_its_map_read_where_their_position_says) {
  lab_draw("lesson=sphere", WIDTH, HEIGHT);
  int on_globe = 0;
  int on_map = 0;
  for (int y = 3; y < HEIGHT; y += 13) {
    for (int x = 5; x < WIDTH; x += 13) {
      const Probe *probe = lab_probe(x, y);
      if (!probe->lookup_count) continue;
      assert_follows_formula(glms_vec3(probe_watch(probe, "position")->value),
                             glms_vec2(probe->lookups[0].lookup.at), 1e-4);
      ++*(same_text(probe->layers[0].draw->name, "globe") ? &on_globe : &on_map);
    }
  }
  assert_at_least(on_globe, 35);
  assert_at_least(on_map, 10);
}

static vec4s color_at(int longitude, int latitude) {
  char state[80];
  snprintf(state, sizeof state, "lesson=sphere&yaw=%d&pitch=%d", longitude + 90, latitude);
  lab_draw(state, 301, 301);
  return lab_probe(150, 150)->lookups[0].measured;
}

// Places in China, New Mexico and Brazil, then seas where a flip or a mirror would put land.
TEST(the_world_is_neither_flipped_nor_mirrored) {
  static const int lands[][2] = {{100, 35}, {-108, 35}, {-50, -20}};
  static const int seas[][2] = {{100, -35}, {-108, -35}, {-50, 15}, {-25, -10}, {65, -10}};
  for (int i = 0; i < COUNT_OF(lands); i++) {
    const vec4s color = color_at(lands[i][0], lands[i][1]);
    assert_at_least(color.g, color.b);
  }
  for (int i = 0; i < COUNT_OF(seas); i++) {
    const vec4s color = color_at(seas[i][0], seas[i][1]);
    assert_at_least(color.b, 2 * color.g);
  }
}

typedef struct {
  float miss; // Of s from the formula.
  float lod;
} Worst;

// Along a row that crosses the seam inside a quad.
static Worst across_seam(const char *settings) {
  char state[128];
  snprintf(state, sizeof state, "lesson=sphere&yaw=270&pitch=0&segments=24&%s", settings);
  lab_draw(state, 242, HEIGHT);
  Worst worst = {};
  for (int x = 100; x < 142; x++) {
    const Probe *probe = lab_probe(x, 60);
    const float s = sphere_st(glms_vec3(probe->watches[0].value)).x;
    worst.miss = fmaxf(worst.miss, fabsf(remainderf(probe->lookups[0].lookup.at.x - s, 1)));
    worst.lod = fmaxf(worst.lod, predict(&probe->lookups[0], nullptr).formula_lod);
  }
  return worst;
}

TEST(both_seams_are_real_and_both_cures_work) {
  assert_at_least(across_seam("coordinates=vertex&seam=shown").miss, 0.4);
  const Worst doubled = across_seam("coordinates=vertex&seam=cured");
  assert_at_most(doubled.miss, 0.005);
  const Worst jumping = across_seam("seam=shown");
  assert_at_most(jumping.miss, 1e-4);
  assert_at_least(jumping.lod, 9.9); // A step of the whole width, which is at least 1024 texels.
  assert_near(across_seam("seam=cured").lod, doubled.lod, 0.2);
}

TEST(the_texture_is_the_material_colour) {
  // Lit from behind the eye, this far from the middle there is no highlight left, and n·l is -y.
  lab_draw("lesson=sphere&yaw=0&pitch=0&light=0,0", WIDTH, HEIGHT);
  const Probe *probe = lab_probe(WIDTH / 2 - 35, HEIGHT / 2);
  const double light = 0.22 - 0.78 * probe->watches[0].value.y;
  for (int i = 0; i < 3; i++)
    assert_near(probe->layers[0].color.raw[i], light * probe->lookups[0].measured.raw[i], 0.002);
}

TEST(a_pair_has_no_sliver_of_the_flat_map) {
  lab_draw("lesson=sphere&view=pair", WIDTH, HEIGHT);
  assert_int_equal(stage.sides[0].frame.draw_count, 1);
  assert_string_equal(stage.sides[0].frame.draws[0].name, "globe");
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(hand_worked_points_map_both_ways),
      cmocka_unit_test(a_pole_is_a_whole_row_and_the_seam_is_both_sides),
      cmocka_unit_test(any_point_at_any_radius_follows_the_formula_and_comes_back),
      cmocka_unit_test(the_globe_and_its_map_read_where_their_position_says),
      cmocka_unit_test(the_world_is_neither_flipped_nor_mirrored),
      cmocka_unit_test(both_seams_are_real_and_both_cures_work),
      cmocka_unit_test(a_pair_has_no_sliver_of_the_flat_map),
      cmocka_unit_test(the_texture_is_the_material_colour),
  };
  return cmocka_run_group_tests_name("sphere", tests, nullptr, nullptr);
}
