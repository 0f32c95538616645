// What the first five lessons teach, against hand calculations.
#include "core/color.h"
#include "core/sprite.h"
#include "support/lab.h"

enum { SIDE = 200 };

// A lesson's scene alone, in a square picture.
static void draw(const char *lesson, const char *settings) {
  char state[512];
  snprintf(state, sizeof state, "lesson=%s&diagram=off&%s", lesson, settings);
  lab_draw(state, SIDE, SIDE);
}

static const ProbedLookup *lookup_at(int x, int y, const char *map) {
  const ProbedLookup *lookup = probe_lookup(lab_probe(x, y), map);
  assert_non_null(lookup);
  return lookup;
}

// The lookup nearest to an s,t, on a surface whose coordinates follow the screen's axes.
static const ProbedLookup *lookup_of(vec2s st) {
  const Lookup centre = lookup_at(SIDE / 2, SIDE / 2, "picture")->lookup;
  return lookup_at(SIDE / 2 + (int)lroundf((st.x - centre.at.x) / centre.dx.x),
                   SIDE / 2 - (int)lroundf((st.y - centre.at.y) / centre.dy.y), "picture");
}

// What the GPU returned, as 0xRRGGBB.
static uint32_t hex_of(const ProbedLookup *lookup) {
  const vec4s color = lookup->measured;
  return (uint32_t)(srgb_encode_byte(color.x) << 16 | srgb_encode_byte(color.y) << 8 |
                    srgb_encode_byte(color.z));
}

static uint32_t texel_of_four(const char *settings, float s, float t) {
  char all[128];
  snprintf(all, sizeof all, "rows=rg/by&%s", settings);
  draw("texels", all);
  const ProbedLookup *lookup = lookup_of(v2(s, t));
  assert_true(predict(lookup, nullptr).agrees);
  return hex_of(lookup);
}

TEST(the_first_row_uploaded_is_at_the_bottom) {
  assert_int_equal(texel_of_four("flip=on", 0.25f, 0.25f), 0x2266dd);
  assert_int_equal(texel_of_four("flip=on", 0.75f, 0.75f), 0x22aa44);
  assert_int_equal(texel_of_four("flip=off", 0.25f, 0.25f), 0xee2222);
}

// The array is 2266dd ffdd00 ee2222 22aa44, and GL starts row 1 at byte 8 rather than 6.
TEST(alignment_makes_gl_start_a_row_late) {
  assert_int_equal(texel_of_four("alignment=4", 0.75f, 0.25f), 0xffdd00);
  assert_int_equal(texel_of_four("alignment=4", 0.25f, 0.75f), 0x2222aa);
  assert_contains(lab_report(), "GL reads 2 bytes past");
  assert_int_equal(texel_of_four("alignment=4&padded=on", 0.25f, 0.75f), 0xee2222);
  assert_int_equal(texel_of_four("alignment=4&order=rgba&format=rgba", 0.25f, 0.75f), 0xee2222);
}

TEST(gl_believes_what_it_is_told_about_the_array) {
  assert_int_equal(texel_of_four("order=bgr", 0.25f, 0.25f), 0xdd6622);
  assert_int_equal(texel_of_four("order=rgba", 0.75f, 0.25f), 0xffffdd);
  draw("texels", "loaded=off");
  assert_int_equal(hex_of(lookup_at(SIDE / 2, SIDE / 2, "picture")), 0);
}

TEST(typed_rows_are_read_generously_and_refused_clearly) {
  Sprite sprite;
  Error error;
  Text text = {};
  assert_true(sprite_parse(&sprite, "\r\nR g b\r\n\r\ny/kw/", &error));
  sprite_write(&sprite, &text);
  assert_string_equal(text.data, "rgb\ny..\nkw.");
  text_release(&text);
  assert_false(sprite_parse(&sprite, "rg/bx", &error));
  assert_contains(error.message, "texel 2 of row 2");
  assert_true(sprite_parse(&sprite, "rrrrrrrrrrrrrrrr", &error));
  assert_false(sprite_parse(&sprite, "rrrrrrrrrrrrrrrrr", &error));
  assert_false(sprite_parse(&sprite, "r/r/r/r/r/r/r/r/r/r/r/r/r/r/r/r/r", &error));
  assert_false(sprite_parse(&sprite, " /", &error));
}

// The overlay is 1200 by 600, and the image fills the middle of its left half.
TEST(painting_goes_in_the_link) {
  lab_draw("lesson=texels&rows=rg/by&brush=black", 2 * SIDE, SIDE);
  lab_act("paint", 400, 200);
  assert_contains(lab_state(), "rows=rk%0Aby");
  lab_act("brush", 1200, 500);
  lab_act("paint", 200, 400);
  lab_act("paint", -50, 400);
  assert_contains(lab_state(), "rows=rk%0Apy");
}

TEST(a_users_picture_is_scaled_down_and_stays_upright) {
  Texture *picture = texture_create((TextureShape){.width = 60, .height = 40}, &(Error){});
  assert_non_null(picture);
  for (int i = 0; i < 60 * 40; i++)
    texture_set(picture, (TexelAt){i % 60, i / 60}, i < 60 * 20 ? v4(1, 0, 0, 1) : v4(0, 0, 1, 1));
  lab_open_picture(picture, "red-over-blue.png");
  free(picture);
  draw("texels", "texture=file");
  assert_contains(lab_report(), "15×10 texels");
  assert_int_equal(hex_of(lookup_of(v2(0.5f, 0.85f))), 0xff0000);
  assert_int_equal(hex_of(lookup_of(v2(0.5f, 0.15f))), 0x0000ff);
}

// Texture 1 is black and white, and texture 2 is magenta. An empty target gives 0.
static int texture_read_by(const char *sampler, const char *wiring) {
  char settings[128];
  snprintf(settings, sizeof settings, "texture=checker&array=uploaded&yaw=0&pitch=0&%s", wiring);
  draw("units", settings);
  const uint32_t color = hex_of(lookup_at(SIDE / 2 + 7, SIDE / 2 + 7, sampler));
  return color == 0xffffff ? 1 : color == 0xff00ff ? 2 : color == 0 ? 0 : -1;
}

TEST(a_sampler_reads_whatever_was_last_bound_to_its_unit) {
  assert_int_equal(texture_read_by("wall", ""), 1);
  assert_int_equal(texture_read_by("badge", ""), 2);
  assert_int_equal(texture_read_by("badge", "badge_unit=0"), 1);
  assert_int_equal(texture_read_by("wall", "bind_2=0"), 2);
  assert_int_equal(texture_read_by("badge", "bind_2=0"), 0);
  assert_int_equal(texture_read_by("badge", "bind_2=2&badge_unit=2"), 2);
  assert_int_equal(texture_read_by("wall", "bind_2=0&target_2=cube"), 1);
}

TEST(plugs_snap_to_units) {
  lab_draw("lesson=units", 2 * SIDE, SIDE);
  lab_act("bind_2", 0, 600);
  lab_act("badge_unit", 0, 0);
  assert_contains(lab_state(), "bind_2=none");
  assert_contains(lab_state(), "badge_unit=0");
}

// The coordinates at the picture's centre, which shows the origin, from the GPU and from the card.
static void assert_centre_reads(const char *settings, float s, float t) {
  char all[256];
  snprintf(all, sizeof all, "lesson=uv&diagram=off&point=0,0&%s", settings);
  lab_draw(all, SIDE + 1, SIDE + 1);
  const vec3s at = lookup_at(SIDE / 2, SIDE / 2, "picture")->lookup.at;
  assert_near(at.x, s, 0.002);
  assert_near(at.y, t, 0.002);
  snprintf(all, sizeof all, "= (%.3f, %.3f)", s, t);
  assert_contains(lab_report(), all);
}

// From 60° up and 2 away, A and C have depths 1.5 and 2.5. The origin is halfway between them, so
// on the screen it is 2.5 / (1.5 + 2.5) of the way.
TEST(affine_interpolation_takes_the_screens_weights) {
  assert_centre_reads("layout=square&pitch=60&distance=2", 0.5f, 0.5f);
  assert_centre_reads("layout=square&pitch=60&distance=2&interpolation=affine", 0.625f, 0.625f);
}

// The origin is 3/8 A + 1/8 B + 1/2 C. With C's q at 1/2, (sq, tq, q) is (3/8, 1/4, 3/4).
TEST(q_mends_a_trapezoid) {
  assert_centre_reads("layout=trapezoid&pitch=90", 0.625f, 0.5f);
  assert_centre_reads("layout=trapezoid&pitch=90&q=on", 0.5f, 1 / 3.0f);
}

TEST(a_corner_follows_the_pointer_on_the_ground) {
  lab_draw("lesson=uv", 2 * SIDE, SIDE);
  lab_act("xy_c", 1200 * (0.42f + 0.58f / 2), 300);
  assert_contains(lab_state(), "xy_c=0,0");
}

TEST(repeat_keeps_the_fraction_above_the_floor) {
  lab_draw("lesson=wrap", 2 * SIDE, SIDE);
  assert_contains(lab_report(), "2.4 → 0.4\"");
  assert_contains(lab_report(), "-1.3 → 0.7\"");
}

// Red counts the texel's column, and green its row, in steps of 0x40.
static uint32_t wrapped_color(const char *mode, float s, float t) {
  char state[128];
  snprintf(state, sizeof state, "lesson=wrap&diagram=off&texture=file&filter=nearest&%s", mode);
  lab_draw(state, SIDE, SIDE);
  return hex_of(lookup_of(v2(s, t)));
}

TEST(a_seam_is_judged_against_the_texels_beside_it) {
  static const uint8_t greys[] = {10, 41, 200, 200, 200, 100, 27};
  const TextureShape shape = {.width = COUNT_OF(greys), .height = 1, .srgb = true};
  Texture *picture = texture_create(shape, &(Error){});
  assert_non_null(picture);
  for (int i = 0; i < shape.width; i++)
    memcpy(picture->data + 4 * i, (uint8_t[]){greys[i], greys[i], greys[i], 255}, 4);
  lab_open_picture(picture, "greys.png");
  free(picture);
  lab_draw("lesson=wrap&texture=file", 2 * SIDE, SIDE);
  assert_contains(lab_report(), "17.0"); // 27 - 10.
  assert_contains(lab_report(), "52.0"); // The mean of 41 - 10 and 100 - 27.
}

TEST(the_gpu_wraps_as_the_formulas_say) {
  Texture *picture = texture_create((TextureShape){.width = 4, .height = 4}, &(Error){});
  assert_non_null(picture);
  for (int i = 0; i < 16; i++)
    memcpy(picture->data + 4 * i, (uint8_t[]){i % 4 * 0x40, (3 - i / 4) * 0x40, 0, 255}, 4);
  lab_open_picture(picture, "indices.png");
  free(picture);
  assert_int_equal(wrapped_color("", 2.4f, -1.3f), 0x408000);                          // 0.4, 0.7
  assert_int_equal(wrapped_color("wrap_s=mirror", 1.35f, 1.35f), 0x804000);            // 0.65, 0.35
  assert_int_equal(wrapped_color("wrap_t=mirror", -0.1f, -0.1f), 0xc00000);            // 0.9, 0.1
  assert_int_equal(wrapped_color("wrap_s=clamp&wrap_t=clamp", 2.4f, -1.3f), 0xc00000); // 1, 0
  assert_int_equal(wrapped_color("wrap_s=border", 2.4f, 0.6f), 0xe8590c);
  assert_int_equal(wrapped_color("wrap_s=border", 0.4f, -1.3f), 0x408000);
}

// The sky's red is near 1, and the sea's near 0. Past the top row's centre, the sea comes in.
TEST(repeat_leaks_the_opposite_edge_into_a_picture) {
  for (int clamped = 0; clamped < 2; clamped++) {
    draw("wrap",
         clamped ? "texture=small-boat&range=unit&wrap_t=clamp" : "texture=small-boat&range=unit");
    const ProbedLookup *lookup = lookup_of(v2(0.8f, 0.994f));
    const float sea = clamped ? 0 : 32 * lookup->lookup.at.y - 31.5f;
    assert_true(clamped || sea > 0.15f);
    assert_near(lookup->measured.x, 1 - sea, 0.02);
  }
}

// The surface's own s,t at a pixel comes from the identity.
static vec2s surface_st(int x, int y) {
  draw("transform", "matrix=identity");
  return glms_vec2(lookup_at(x, y, "picture")->lookup.at);
}

static void assert_moves_to(const char *settings, float s, float t) {
  char all[256];
  snprintf(all, sizeof all, "matrix=identity&%s", settings);
  draw("transform", all);
  const vec3s at = lookup_at(130, 90, "picture")->lookup.at;
  assert_near(at.x, s, 0.001);
  assert_near(at.y, t, 0.001);
}

TEST(the_matrix_moves_coordinates_in_the_stated_order) {
  const vec2s st = surface_st(130, 90);
  const float s = st.x;
  const float t = st.y;
  assert_moves_to("pivot=origin&scale_s=2&rotate=90&shift=0.25,0", 0.25f - t, 2 * s);
  assert_moves_to("rotate=90", 1 - t, s);
  assert_moves_to("pivot=origin&scale_t=3&shear=0.5", s + 1.5f * t, 3 * t);
  assert_moves_to("pivot=origin&q=2&q_t=1", s / (2 + t), t / (2 + t));
  assert_moves_to("motion=scroll&time=0.75", s + 0.25f, t);
  assert_moves_to("pivot=origin&motion=zoom&time=1.5", s / 2, t / 2);
  // With q = 1 + t, the corners divide to (0, 0), (1, 0) and (½, ½), and this pixel has s > t.
  assert_moves_to("pivot=origin&q_t=1&divide=vertex", s - t / 2, t / 2);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_first_row_uploaded_is_at_the_bottom),
      cmocka_unit_test(alignment_makes_gl_start_a_row_late),
      cmocka_unit_test(gl_believes_what_it_is_told_about_the_array),
      cmocka_unit_test(typed_rows_are_read_generously_and_refused_clearly),
      cmocka_unit_test(painting_goes_in_the_link),
      cmocka_unit_test(a_users_picture_is_scaled_down_and_stays_upright),
      cmocka_unit_test(a_sampler_reads_whatever_was_last_bound_to_its_unit),
      cmocka_unit_test(plugs_snap_to_units),
      cmocka_unit_test(affine_interpolation_takes_the_screens_weights),
      cmocka_unit_test(q_mends_a_trapezoid),
      cmocka_unit_test(a_corner_follows_the_pointer_on_the_ground),
      cmocka_unit_test(repeat_keeps_the_fraction_above_the_floor),
      cmocka_unit_test(a_seam_is_judged_against_the_texels_beside_it),
      cmocka_unit_test(the_gpu_wraps_as_the_formulas_say),
      cmocka_unit_test(repeat_leaks_the_opposite_edge_into_a_picture),
      cmocka_unit_test(the_matrix_moves_coordinates_in_the_stated_order),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
