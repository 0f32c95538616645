// Worked by hand from OpenGL ES 3.0 §3.8.10, so that the CPU and the GPU cannot share a mistake.
#include "core/random.h"
#include "core/sampler.h"
#include "support/check.h"

static Texture *ramp;
static Trace trace;

// 4×2, then 2×1, then 1×1. Red is 10 × (x + 1) + 100 × y at level 0; the other levels are marked.
static int make_ramp(void **) {
  static const float reds[] = {10, 20, 30, 40, 110, 120, 130, 140, 1000, 2000, 5000};
  ramp = texture_create((TextureShape){.width = 4, .height = 2, .levels = 3, .floats = true},
                        &(Error){});
  for (int i = 0; i < COUNT_OF(reds); i++) ((vec4s *)ramp->data)[i] = v4(reds[i], 0, 0, 1);
  return 0;
}

static int free_ramp(void **) {
  free(ramp);
  return 0;
}

// `rho` is one pixel's step along s, in texels.
static float red_at(Sampler sampler, float s, float t, float rho) {
  return sampler_sample(ramp, &sampler, (Lookup){v3(s, t, 0), v3(rho / 4, 0, 0)}, &trace).x;
}

TEST(nearest_takes_the_texel_that_holds_the_point) {
  assert_near(red_at((Sampler){}, 0.49f, 0.49f, 0.5f), 20, 0);
  assert_near(red_at((Sampler){}, 0.5f, 0.5f, 0.5f), 130, 0);
  assert_near(red_at((Sampler){}, 0.9f, 0.1f, 64), 40, 0);
  assert_int_equal(trace.tap_count, 1);
}

TEST(linear_weighs_four_texels_by_distance_from_their_centres) {
  // u - 1/2 = 1.25 and v - 1/2 = 0.1: 0.9 × 22.5 + 0.1 × 122.5.
  const Sampler linear = {FILTER_LINEAR, FILTER_LINEAR};
  assert_near(red_at(linear, 1.75f / 4, 0.3f, 0.5f), 32.5, 1e-4);
  assert_near(trace.taps[0].weight, 0.675, 1e-6);
  assert_near(red_at(linear, 1.75f / 4, 0.3f, 1000), 32.5, 1e-4);
  assert_int_equal(trace.tap_count, 4);
}

TEST(each_wrap_mode_at_the_edge_and_beyond) {
  // At s = 0, half the weight is on texel -1. At s = 1.375, all of it is on texel 5.
  static const float at_edge[] = {25, 10, 10, 8.5f};
  static const float beyond[] = {20, 30, 40, 7};
  for (Wrap wrap = WRAP_REPEAT; wrap <= WRAP_BORDER; wrap++) {
    const Sampler sampler = {.mag = FILTER_LINEAR, .wrap_s = wrap, .border = v4(7, 0, 0, 1)};
    assert_near(red_at(sampler, 0, 0.25f, 0.5f), at_edge[wrap], 1e-5);
    assert_near(red_at(sampler, 1.375f, 0.25f, 0.5f), beyond[wrap], 1e-5);
  }
  assert_near(wrap_coordinate(WRAP_REPEAT, -1.3f), 0.7, 1e-6);
  assert_near(wrap_coordinate(WRAP_MIRROR, 1.25f), 0.75, 1e-6);
}

TEST(the_six_minification_filters) {
  // At (0.3125, 0.25): level 0 gives 20 or 17.5, and level 1 gives 1000 or 1125. λ is 0.25 or 0.75.
  static const float expected[2][6] = {{20, 17.5f, 20, 17.5f, 265, 294.375f},
                                       {20, 17.5f, 1000, 1125, 755, 848.125f}};
  for (int far = 0; far < 2; far++)
    for (Filter min = FILTER_NEAREST; min <= FILTER_LINEAR_MIPMAP_LINEAR; min++)
      assert_near(red_at((Sampler){.min = min}, 0.3125f, 0.25f, exp2f(far ? 0.75f : 0.25f)),
                  expected[far][min], 1e-3);
}

TEST(lambda_is_log2_of_the_longer_step) {
  const Lookup lookup = {v3(0.1f, 0.1f, 0), v3(0.75f, 2, 0), v3(0.25f, 0, 0)};
  assert_near(sampler_sample(ramp, &SAMPLER_TRILINEAR, lookup, &trace).x, 5000, 1e-3);
  assert_near(trace.rho, 5, 1e-6);
  assert_near(trace.lambda, 2.321928, 1e-5);
  red_at(SAMPLER_TRILINEAR, 0.5f, 0.5f, 1);
  assert_true(trace.magnified);
}

TEST(bias_comes_before_the_clamp) {
  const Sampler biased = {FILTER_NEAREST_MIPMAP_LINEAR, .bias = 2};
  assert_near(red_at(biased, 0.1f, 0.1f, 0.5f), 1000, 1e-3);
  const Sampler clamped = {FILTER_NEAREST_MIPMAP_LINEAR, .bias = 2, .clamps_lod = true,
                           .max_lod = 0.5f};
  assert_near(red_at(clamped, 0.1f, 0.1f, 0.5f), 505, 1e-3);
}

TEST(anisotropy_divides_the_long_step_between_probes) {
  Sampler sampler = SAMPLER_TRILINEAR;
  sampler.anisotropy = 16;
  const Lookup lookup = {v3(0.5f, 0.25f, 0), v3(1, 0, 0), v3(0, 0.5f, 0)};
  // Four probes of level 0, at u = 0.8, 1.6, 2.4 and 3.2: 13, 21, 29 and 37.
  assert_near(sampler_sample(ramp, &sampler, lookup, &trace).x, 25, 1e-3);
  assert_int_equal(trace.probes, 4);
  assert_near(trace.lambda, 0, 1e-6);
}

TEST(weights_always_add_up_to_one_and_give_the_colour) {
  uint32_t seed = 3;
  for (int round = 0; round < 3000; round++) {
    const Sampler sampler = {random_between(&seed, 0, 5),
                             random_between(&seed, 0, 1),
                             random_between(&seed, 0, 3),
                             random_between(&seed, 0, 3),
                             .anisotropy = random_between(&seed, 0, 16),
                             .ewa = round % 4 == 0};
    vec3s values[3];
    for (int i = 0; i < 3; i++)
      values[i] = v3(4 * random_unit(&seed) - 2, 4 * random_unit(&seed) - 2, 0);
    const float red =
        sampler_sample(ramp, &sampler, (Lookup){values[0], values[1], values[2]}, &trace).x;
    double total = 0;
    double sum = 0;
    for (const Tap *tap = trace.taps; tap < trace.taps + trace.tap_count; tap++) {
      total += tap->weight;
      sum += tap->weight * tap->color.x;
    }
    assert_near(total, 1, 1e-5);
    assert_near(sum, red, 0.05);
  }
}

TEST(coordinates_that_are_not_finite_read_inside_the_texture) {
  static const float odd[] = {NAN, INFINITY, -INFINITY, 3e38f};
  for (int i = 0; i < 2 * COUNT_OF(odd); i++) {
    const float value = odd[i / 2];
    const Sampler sampler = {FILTER_LINEAR_MIPMAP_LINEAR, FILTER_LINEAR, WRAP_MIRROR,
                             .anisotropy = 4, .ewa = i % 2};
    sampler_sample(ramp, &sampler, (Lookup){v3(value, value, 0), v3(value, 1, 0), v3(1, value, 0)},
                   &trace);
    for (const Tap *tap = trace.taps; tap < trace.taps + trace.tap_count; tap++)
      assert_in_range(tap->at.x, 0, mip_side(4, tap->at.level) - 1);
  }
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(nearest_takes_the_texel_that_holds_the_point),
      cmocka_unit_test(linear_weighs_four_texels_by_distance_from_their_centres),
      cmocka_unit_test(each_wrap_mode_at_the_edge_and_beyond),
      cmocka_unit_test(the_six_minification_filters),
      cmocka_unit_test(lambda_is_log2_of_the_longer_step),
      cmocka_unit_test(bias_comes_before_the_clamp),
      cmocka_unit_test(anisotropy_divides_the_long_step_between_probes),
      cmocka_unit_test(weights_always_add_up_to_one_and_give_the_colour),
      cmocka_unit_test(coordinates_that_are_not_finite_read_inside_the_texture),
  };
  return cmocka_run_group_tests_name("sampler", tests, make_ramp, free_ramp);
}
