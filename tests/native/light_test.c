// What the lessons environment, color, projective and light-field claim.
#include "core/color.h"
#include "core/cube_map.h"
#include "core/tone.h"
#include "support/lab.h"

enum { SIDE = 96 };

static vec3s watched(const Probe *probe, const char *name) {
  assert_non_null(probe_watch(probe, name));
  return glms_vec3(probe_watch(probe, name)->value);
}

TEST(the_gpu_picks_cube_faces_by_the_table) {
  // Table 3.21 of OpenGL ES 3.0, worked for a major axis of ±1 and then 0.2 and 0.6.
  static const struct {
    vec3s direction;
    float s, t;
    const char *view;
    uint32_t color;
  } faces[] = {{{{1, 0.2f, 0.6f}}, 0.2f, 0.4f, "yaw=-90&pitch=0", 0xc2410c},
               {{{-1, 0.2f, 0.6f}}, 0.8f, 0.4f, "yaw=90&pitch=0", 0x0f766e},
               {{{0.2f, 1, 0.6f}}, 0.6f, 0.8f, "yaw=0&pitch=-90", 0x3b82c4},
               {{{0.2f, -1, 0.6f}}, 0.6f, 0.2f, "yaw=0&pitch=90", 0x57534e},
               {{{0.2f, 0.6f, 1}}, 0.6f, 0.2f, "yaw=0&pitch=0", 0x6d4bb8},
               {{{0.2f, 0.6f, -1}}, 0.4f, 0.2f, "yaw=180&pitch=0", 0xb7860b}};
  for (int face = 0; face < 6; face++) {
    assert_int_equal(cube_face(faces[face].direction), face);
    assert_near(cube_face_st(face, faces[face].direction).x, faces[face].s, 1e-6);
    assert_near(cube_face_st(face, faces[face].direction).y, faces[face].t, 1e-6);
    char state[128];
    snprintf(state, sizeof state, "lesson=environment&texture=compass&distance=30&%s",
             faces[face].view);
    lab_draw(state, SIDE, SIDE);
    const Probe *probe = lab_probe(89, 39); // The middle of a plain cell.
    assert_int_equal(cube_face(probe->lookups[0].lookup.at), face);
    assert_at_most(glms_vec4_distance(probe->pixel, color_from_hex(faces[face].color)), 0.03);
  }
}

TEST(one_direction_gives_one_color_in_every_layout) {
  const char *cube = "lesson=environment&yaw=150";
  assert_at_most(state_gap(cube, "lesson=environment&yaw=150&map=lat-long", 192, 128), 4);
  assert_at_most(state_gap(cube, "lesson=environment&yaw=150&map=sphere", 192, 128), 4);
  assert_at_least(state_gap(cube, "lesson=environment&yaw=150&axes=rotated", 192, 128), 15);
}

// Painted text is unmirrored when s runs to the right of the screen and t runs down it.
TEST(the_skybox_is_mirrored_only_by_right_handed_axes) {
  static Trace trace;
  for (int mirrored = 0; mirrored < 2; mirrored++) {
    for (int yaw = 0; yaw < 360; yaw += 90) {
      char state[128];
      snprintf(state, sizeof state,
               "lesson=environment&texture=compass&distance=30&pitch=0&yaw=%d&axes=%s", yaw,
               mirrored ? "rotated" : "swapped");
      lab_draw(state, SIDE, SIDE);
      predict(&lab_probe(80, 20)->lookups[0], &trace);
      const float middle = (float)lab_probe(80, 20)->lookups[0].texture->shape.width / 2;
      assert_int_equal(trace.at.x < middle, mirrored);
      assert_at_most(trace.at.y, middle);
    }
  }
}

TEST(refraction_obeys_snells_law) {
  lab_draw("lesson=environment&texture=compass&material=glass&index=1.33", SIDE, SIDE);
  for (int x = 56; x < 76; x += 6) {
    const Probe *probe = lab_probe(x, 42);
    const vec3s normal = watched(probe, "normal");
    const vec3s before = glms_vec3_cross(watched(probe, "incident"), normal);
    const vec3s after = glms_vec3_cross(watched(probe, "refracted"), normal);
    assert_at_least(glms_vec3_norm(before), 0.2);
    assert_at_most(glms_vec3_distance(before, glms_vec3_scale(after, 1.33f)), 1e-4);
  }
}

TEST(a_dynamic_cube_map_adds_the_moons_to_the_same_surroundings) {
  Texture *fixed = lab_render("lesson=environment&texture=compass&moons=static", SIDE, SIDE);
  Texture *dynamic = lab_render("lesson=environment&texture=compass&moons=dynamic", SIDE, SIDE);
  int changed = 0;
  for (int i = 0; i < SIDE * SIDE; i++)
    changed += glms_vec4_distance(pixel_of(fixed, i % SIDE, i / SIDE),
                                  pixel_of(dynamic, i % SIDE, i / SIDE)) > 0.3f;
  free(fixed);
  free(dynamic);
  assert_in_range(changed, 10, 400); // The ball covers about 3,000 pixels.
}

TEST(half_light_is_code_188_and_two_omissions_cancel) {
  lab_draw("lesson=color&scene=srgb", SIDE, SIDE);
  assert_near(srgb_encode_byte(lab_probe(19, 82)->pixel.x), 188, 1);
  lab_draw("lesson=color&scene=srgb&encode=off", SIDE, SIDE);
  assert_near(srgb_encode_byte(lab_probe(19, 82)->pixel.x), 128, 1);
  const char *unlit = "lesson=color&scene=srgb&texture=grid&lighting=off&distance=1.05";
  Texture *right = lab_render(unlit, SIDE, SIDE);
  Texture *twice_wrong = lab_render(
      "lesson=color&scene=srgb&texture=grid&lighting=off&distance=1.05&decode=off&encode=off", SIDE,
      SIDE);
  assert_at_most(glms_vec4_distance(pixel_of(right, 70, 20), pixel_of(twice_wrong, 70, 20)), 0.02);
  free(right);
  free(twice_wrong);
}

TEST(the_eight_bit_copy_stops_at_one_and_tone_curves_match_their_formulas) {
  assert_near(tone_map(TONE_REINHARD, 3), 0.75, 1e-6);
  assert_near(tone_map(TONE_FILMIC, 1), 2.54 / 3.16, 1e-6);
  static const char *const states[] = {"lesson=color&exposure=-3&tone=clip",
                                       "lesson=color&exposure=-3&tone=reinhard",
                                       "lesson=color&exposure=-3&tone=filmic"};
  for (ToneCurve curve = TONE_CLIP; curve <= TONE_FILMIC; curve++) {
    lab_draw(states[curve], 128, 128);
    const Probe *probe = lab_probe(76, 27); // The sky above the sun.
    const float light = watched(probe, "sampled").x;
    assert_at_least(light, 2);
    assert_near(probe->pixel.x, tone_map(curve, light / 8), 0.01);
    assert_near(lab_watch(76, 91, "sampled").x, 1, 1e-3);
  }
}

// A 90° beam from (0, -1, 0.2). The pinhole below is panned by 30°.
#define BEAM                                                                                       \
  "lesson=projective&texture=grid&shadows=off&position=0,-1&height=0.2&tilt=0&field=90&yaw=0&"

static float gap_from_pinhole(const char *state) {
  lab_draw(state, SIDE, SIDE);
  const Probe *probe = lab_probe(55, 40);
  const vec3s at = watched(probe, "position");
  const vec2s expected = v2(0.5f + 0.5f * (at.x * 0.866025f - (at.y + 1) * 0.5f) /
                                       (at.x * 0.5f + (at.y + 1) * 0.866025f),
                            0.5f + 0.5f * (at.z - 0.2f) / (at.x * 0.5f + (at.y + 1) * 0.866025f));
  assert_non_null(probe_lookup(probe, "slide"));
  return glms_vec2_distance(glms_vec2(probe_lookup(probe, "slide")->lookup.at), expected);
}

TEST(q_is_divided_per_fragment) {
  assert_at_most(gap_from_pinhole(BEAM "pan=30"), 1e-4);
  assert_at_least(gap_from_pinhole(BEAM "pan=30&divide=vertex"), 0.01);
}

TEST(the_sign_of_q_mends_back_projection) {
  lab_draw(BEAM "pan=180&behind=projected", SIDE, SIDE);
  assert_at_most(lab_watch(55, 40, "strq").w, -1);
  assert_non_null(probe_lookup(lab_probe(55, 40), "slide"));
  lab_draw(BEAM "pan=180", SIDE, SIDE);
  assert_null(probe_lookup(lab_probe(55, 40), "slide"));
}

TEST(a_light_field_reproduces_a_stored_view_at_its_position) {
  // The right of the bottom row of three is layer 2, whatever is in focus.
  Texture *seen = lab_render(
      "lesson=light-field&resolution=120&grid=3&aperture=0&viewpoint=1,-1&focus=2", 120, 80);
  const Texture *views = lab_probe(60, 40)->lookups[0].texture;
  float worst[2] = {};
  for (int i = 0; i < 2 * 120 * 80; i++) {
    const int x = i / 2 % 120;
    const int y = i / 2 / 120;
    const vec4s stored = texture_get(views, (TexelAt){x, 79 - y, i % 2 ? 4 : 2});
    worst[i % 2] = fmaxf(worst[i % 2], glms_vec4_distance(pixel_of(seen, x, y), stored));
  }
  free(seen);
  assert_at_most(worst[0], 0.02);
  assert_at_least(worst[1], 0.3);
  assert_contains(lab_report(), "86400 rays");
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_gpu_picks_cube_faces_by_the_table),
      cmocka_unit_test(one_direction_gives_one_color_in_every_layout),
      cmocka_unit_test(the_skybox_is_mirrored_only_by_right_handed_axes),
      cmocka_unit_test(refraction_obeys_snells_law),
      cmocka_unit_test(a_dynamic_cube_map_adds_the_moons_to_the_same_surroundings),
      cmocka_unit_test(half_light_is_code_188_and_two_omissions_cancel),
      cmocka_unit_test(the_eight_bit_copy_stops_at_one_and_tone_curves_match_their_formulas),
      cmocka_unit_test(q_is_divided_per_fragment),
      cmocka_unit_test(the_sign_of_q_mends_back_projection),
      cmocka_unit_test(a_light_field_reproduces_a_stored_view_at_its_position),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
