// The claims of the lessons procedural and volume, against hand calculations.
#include "core/color.h"
#include "core/random.h"
#include "render/gpu.h"
#include "support/lab.h"

// Odd, so that the middle pixel looks straight at the origin.
enum { SIDE = 65, MIDDLE = 32 };

// Off both axes, and on the shape.
enum { ACROSS = 41, DOWN = 37 };

static float value_of(const char *settings) {
  char state[160];
  snprintf(state, sizeof state, "lesson=procedural&%s", settings);
  lab_draw(state, SIDE, SIDE);
  return lab_watch(ACROSS, DOWN, "value").x;
}

static vec3s point_at(int x, int y) { return glms_vec3(lab_watch(x, y, "p")); }

// From above, s goes once round the torus, and a frequency of 2 gives it eight squares.
TEST(a_checker_changes_colour_eight_times_round_the_torus) {
  Texture *picture = lab_render("lesson=procedural&pattern=checker&domain=surface&shape=torus"
                                "&frequency=2&pitch=90&distance=3.3&light=0,0",
                                193, 129);
  int changes = 0;
  bool was_pale = false;
  for (int step = 0; step <= 90; step++) {
    const vec2s at = glms_vec2_rotate(v2(42, 0), glm_rad(4 * (float)step + 1));
    const bool pale = pixel_of(picture, 96 + (int)at.x, 64 + (int)at.y).x > 0.4f;
    changes += step && pale != was_pale;
    was_pale = pale;
  }
  free(picture);
  assert_int_equal(changes, 8);
}

// The cube's front is at y = −0.62, which is 2.38 from the eye, and the picture spans 40°.
TEST(a_solid_checker_is_a_stack_of_cubes) {
  lab_draw("lesson=procedural&pattern=checker&shape=cube&frequency=4&yaw=0&pitch=0&distance=3",
           3 * SIDE, SIDE);
  const double pixel = 4 * 2.38 * tan(GLM_PI / 9) / (SIDE / 2.0);
  for (int offset = -20; offset <= 20; offset += 7) {
    const int sum = (int)(floor(offset * pixel) + floor(4 * -0.62) + floor(12 * pixel));
    assert_near(lab_watch(SIDE + MIDDLE + offset, MIDDLE - 12, "value").x, abs(sum) % 2, 0);
  }
}

static vec3s lattice_random(vec3s point) {
  uint32_t key = 0;
  for (int i = 0; i < 3; i++) key |= (uint32_t)(point.raw[i] + 512) << 10 * i;
  const uint32_t bits = random_hash(key + 1);
  return glms_vec3_divs(v3(bits & 1023, bits >> 10 & 1023, bits >> 20 & 1023), 1023);
}

// As the paper has it: one interpolation along each axis in turn.
static float perlin(vec3s point, vec3s corner, int axis) {
  if (axis == 3)
    return 1.5f * glms_vec3_dot(glms_vec3_subs(glms_vec3_scale(lattice_random(corner), 2), 1),
                                glms_vec3_sub(point, corner));
  corner.raw[axis] = floorf(point.raw[axis]);
  const float f = point.raw[axis] - corner.raw[axis];
  const float low = perlin(point, corner, axis + 1);
  corner.raw[axis]++;
  return glm_lerp(low, perlin(point, corner, axis + 1),
                  6 * powf(f, 5) - 15 * powf(f, 4) + 10 * powf(f, 3));
}

static double octave_sum(vec3s point, int count, double kept, bool absolute) {
  double sum = 0;
  for (int i = 0; i < count; i++) {
    const float term = perlin(glms_vec3_scale(point, (float)(1 << i)), (vec3s){}, 0);
    sum += pow(kept, i) * (absolute ? fabsf(term) : term);
  }
  return sum;
}

TEST(noise_is_perlins_and_is_zero_on_the_lattice) {
  const float value = value_of("pattern=noise");
  assert_near(value, perlin(point_at(ACROSS, DOWN), (vec3s){}, 0), 1e-4);
  assert_at_least(fabsf(value), 0.02);
  // The sphere's nearest point is then p = (0, −3, 0).
  value_of("pattern=noise&frequency=3&yaw=0&pitch=0");
  assert_near(lab_watch(MIDDLE, MIDDLE, "value").x, 0, 0.002);
}

TEST(fbm_sums_octaves_and_turbulence_their_absolute_values) {
  const float fbm = value_of("pattern=fbm&octaves=6&persistence=0.7");
  const float turbulence = value_of("pattern=turbulence&octaves=6&persistence=0.7");
  assert_near(fbm, octave_sum(point_at(ACROSS, DOWN), 6, 0.7, false), 1e-3);
  assert_near(turbulence, octave_sum(point_at(ACROSS, DOWN), 6, 0.7, true), 1e-3);
  assert_at_least(turbulence - fabsf(fbm), 0.05);
}

TEST(marble_and_wood_follow_their_stated_formulas) {
  const float marble = value_of("pattern=marble&distortion=2");
  const float wood = value_of("pattern=wood&distortion=2");
  const vec3s p = point_at(ACROSS, DOWN);
  assert_near(marble, sin(GLM_PI * (p.x + p.z + 2 * octave_sum(p, 5, 0.5, true))), 2e-3);
  const double rings = 6 * hypotf(p.x, p.z) + 2 * octave_sum(v3(p.x, p.y / 6, p.z), 5, 0.5, false);
  assert_near(wood, rings - floor(rings), 2e-3);
}

TEST(cells_find_the_two_points_that_a_wider_search_does) {
  lab_draw("lesson=procedural&pattern=cells&frequency=5&jitter=0.8", SIDE, SIDE);
  for (int x = 16; x < 50; x += 4) {
    const vec3s p = point_at(x, DOWN);
    float first = INFINITY, second = INFINITY;
    for (int i = 0; i < 125; i++) {
      const int steps[] = {i % 5 - 2, i / 5 % 5 - 2, i / 25 - 2};
      const vec3s cell = v3(floorf(p.x) + steps[0], floorf(p.y) + steps[1], floorf(p.z) + steps[2]);
      const vec3s feature =
          glms_vec3_muladds(lattice_random(cell), 0.8f, glms_vec3_adds(cell, 0.1f));
      const float away = glms_vec3_distance(p, feature);
      second = fminf(second, fmaxf(first, away));
      first = fminf(first, away);
    }
    assert_near(lab_watch(x, DOWN, "F1").x, first, 1e-4);
    assert_near(lab_watch(x, DOWN, "F2").x, second, 1e-4);
  }
}

// Along each axis, the colour cube's four texels have the codes 0, 85, 170 and 255.
static constexpr double SECOND = 0.0908;
static constexpr double THIRD = 0.4020;

// The middle of this slice is at (½, ½, 0.5625), which is 1.5, 1.5 and 1.75 texels past the first.
static vec4s slice_color(const char *settings, int x, int y) {
  char state[160];
  snprintf(state, sizeof state,
           "lesson=volume&texture=colors&cut=slice&tilt=0&depth=0.125&yaw=0&pitch=90&%s", settings);
  lab_draw(state, SIDE, SIDE);
  const ProbedLookup *probed = probe_lookup(lab_probe(x, y), "volume");
  assert_true(probed && predict(probed, nullptr).agrees);
  return lab_probe(x, y)->pixel;
}

TEST(linear_blends_eight_texels_and_the_probe_lists_them) {
  const vec4s color = slice_color("probe=0,0", MIDDLE, MIDDLE);
  assert_near(color.x, (SECOND + THIRD) / 2, 0.005);
  assert_near(color.y, (SECOND + THIRD) / 2, 0.005);
  assert_near(color.z, 0.25 * SECOND + 0.75 * THIRD, 0.005);
  assert_contains(lab_report(), "Texels read: 8");
  assert_contains(lab_report(), "0.500, 0.500, 0.750");
  assert_contains(lab_report(), "4 × 4 × 4 texels");
  const vec4s nearest = slice_color("mag=nearest", MIDDLE + 13, MIDDLE - 4);
  assert_at_most(glms_vec4_distance(nearest, v4(1, THIRD, THIRD, 1)), 0.005);
}

TEST(the_stated_fractions_do_not_depend_on_the_stored_row_order) {
  // Four pixels up, t is ½ + (4 / 32.5) tan 20° × 2.875 / 2 = 0.5644, and 4t − ½ = 1.758.
  slice_color("distance=3&format=bc1&probe=0,-0.0615", MIDDLE, MIDDLE);
  assert_contains(lab_report(), "0.500, 0.758, 0.750");
}

// The offset makes r 1.5625.
TEST(r_has_its_own_wrap_mode) {
  assert_near(slice_color("r_offset=1&wrap_r=repeat", MIDDLE, MIDDLE).z,
              0.25 * SECOND + 0.75 * THIRD, 0.005);
  assert_near(slice_color("r_offset=1&wrap_r=mirror", MIDDLE, MIDDLE).z,
              0.75 * SECOND + 0.25 * THIRD, 0.005);
  assert_near(slice_color("r_offset=1&wrap_r=clamp", MIDDLE, MIDDLE).z, 1, 0.005);
  assert_at_most(glms_vec4_distance(slice_color("r_offset=1&wrap_r=border", MIDDLE, MIDDLE),
                                    color_from_hex(0xe8590c)),
                 0.01);
}

TEST(a_carved_face_reads_the_volume_where_the_cut_is) {
  lab_draw("lesson=volume&texture=colors&shape=sphere&tilt=0&depth=0.5&yaw=0&pitch=45", SIDE, SIDE);
  // The ray to the origin comes down through z = ½ at y = −½.
  const vec3s at = probe_lookup(lab_probe(MIDDLE, MIDDLE), "volume")->lookup.at;
  assert_at_most(glms_vec3_distance(at, v3(0.5f, 0.25f, 0.75f)), 1e-3);
}

TEST(a_picture_too_wide_for_a_volume_is_scaled_into_one_slice) {
  const int width = gpu_side_limit(TEXTURE_3D) + 1;
  Texture *picture =
      texture_create((TextureShape){.width = width, .height = 1, .srgb = true}, &(Error){});
  assert_non_null(picture);
  memset(picture->data, 255, (size_t)4 * width);
  for (int x = 0; x < width / 2; x++) texture_set(picture, (TexelAt){x}, v4(0, 0, 1, 1));
  lab_open_picture(picture, "wide");
  free(picture);
  assert_near(slice_color("texture=file", MIDDLE - 8, MIDDLE).x, 0, 0.005);
  assert_near(slice_color("texture=file", MIDDLE + 8, MIDDLE).x, 1, 0.005);
  headless_close_files();
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_checker_changes_colour_eight_times_round_the_torus),
      cmocka_unit_test(a_solid_checker_is_a_stack_of_cubes),
      cmocka_unit_test(noise_is_perlins_and_is_zero_on_the_lattice),
      cmocka_unit_test(fbm_sums_octaves_and_turbulence_their_absolute_values),
      cmocka_unit_test(marble_and_wood_follow_their_stated_formulas),
      cmocka_unit_test(cells_find_the_two_points_that_a_wider_search_does),
      cmocka_unit_test(linear_blends_eight_texels_and_the_probe_lists_them),
      cmocka_unit_test(the_stated_fractions_do_not_depend_on_the_stored_row_order),
      cmocka_unit_test(r_has_its_own_wrap_mode),
      cmocka_unit_test(a_carved_face_reads_the_volume_where_the_cut_is),
      cmocka_unit_test(a_picture_too_wide_for_a_volume_is_scaled_into_one_slice),
  };
  return cmocka_run_group_tests_name("made", tests, nullptr, nullptr);
}
