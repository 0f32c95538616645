#include "support/lab.h"

enum { SIDE = 128 };
static const int PIXELS[][2] = {{64, 64}, {40, 50}, {85, 45}, {70, 92}};

static void draw(const char *keys) {
  char state[160];
  snprintf(state, sizeof state, "lesson=projections&%s", keys);
  lab_draw(state, SIDE, SIDE);
}

TEST(each_projection_follows_its_formula) {
  static const char *const methods[] = {"method=planar", "method=cylindrical", "method=spherical"};
  for (int method = 0; method < COUNT_OF(methods); method++) {
    draw(methods[method]);
    for (int i = 0; i < COUNT_OF(PIXELS); i++) {
      const vec3s p = glms_vec3(lab_watch(PIXELS[i][0], PIXELS[i][1], "position"));
      const vec3s st = lab_probe(PIXELS[i][0], PIXELS[i][1])->lookups[0].lookup.at;
      const double around = (atan2f(p.y, p.x) + GLM_PI) / (2 * GLM_PI);
      assert_near(st.x, method == 0 ? (p.x + 1) / 2 : around, 1e-3);
      assert_near(st.y, method < 2 ? (p.z + 1) / 2 : 1 - acosf(p.z / glms_vec3_norm(p)) / GLM_PI,
                  1e-3);
    }
  }
}

TEST(a_spherical_projection_is_the_spheres_own_mapping) {
  assert_at_most(state_gap("lesson=projections&method=spherical&projector=off",
                           "lesson=projections&method=natural", SIDE, SIDE),
                 1.5);
}

TEST(triplanar_blends_three_lookups_by_the_normal) {
  draw("method=triplanar&sharpness=2");
  for (int i = 0; i < COUNT_OF(PIXELS); i++) {
    const vec4s normal = lab_watch(PIXELS[i][0], PIXELS[i][1], "normal");
    const vec4s weights = lab_watch(PIXELS[i][0], PIXELS[i][1], "weights");
    for (int axis = 0; axis < 3; axis++)
      assert_near(weights.raw[axis], normal.raw[axis] * normal.raw[axis], 1e-3);
    assert_int_equal(lab_probe(PIXELS[i][0], PIXELS[i][1])->lookup_count, 3);
  }
}

// The seam is at -x, and crosses these pixels.
TEST(the_step_across_a_seam_stays_small) {
  static const char *const states[] = {"method=cylindrical&yaw=-88&pitch=0",
                                       "method=box&yaw=47&pitch=0"};
  for (int i = 0; i < COUNT_OF(states); i++) {
    draw(states[i]);
    for (int x = 58; x < 70; x++)
      assert_at_most(fabsf(lab_probe(x, 64)->lookups[0].lookup.dx.x), 0.02);
  }
}

TEST(tilting_the_projector_aims_it_from_above) {
  draw("tilt=90&yaw=0&pitch=90");
  const vec4s p = lab_watch(64, 40, "position");
  assert_at_most(p.y, -0.8);
  assert_at_least(p.z, 0.3);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_projection_follows_its_formula),
      cmocka_unit_test(a_spherical_projection_is_the_spheres_own_mapping),
      cmocka_unit_test(triplanar_blends_three_lookups_by_the_normal),
      cmocka_unit_test(the_step_across_a_seam_stays_small),
      cmocka_unit_test(tilting_the_projector_aims_it_from_above),
  };
  return cmocka_run_group_tests_name("projections lesson", tests, nullptr, nullptr);
}
