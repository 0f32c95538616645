// The quarter cylinder, and the two orders of scanning it.
#include "core/scanning.h"
#include "support/lab.h"

static const SurfaceMap COVERING = {GLM_PI_2f, 0, 0};

TEST(the_quarter_cylinder_maps_both_ways) {
  // s = 1/3 is 30° round, where Y is a half.
  const vec2s place = scan_uv_to_screen(scan_st_to_uv(COVERING, v2(1 / 3.f, 0.7f)));
  assert_at_most(glms_vec2_distance(place, v2(0.5f, 0.7f)), 1e-6);
  assert_near(scan_uv_to_st(COVERING, scan_screen_to_uv(v2(0.8660254f, 0))).x, 2 / 3.0, 1e-6);
  const SurfaceMap sheared = {2, 0.5f, -0.25f};
  assert_near(scan_st_to_uv(sheared, v2(0.3f, 0.8f)).x, 0.75, 1e-6);
  assert_near(scan_uv_to_st(sheared, v2(0.75f, 0.8f)).x, 0.3, 1e-6);
  assert_true(isnan(scan_uv_to_screen(v2(1.6f, 0)).x) && isnan(scan_uv_to_screen(v2(-0.1f, 0)).x));
}

// 8·sin((i + ½)·11.25°) is 0.8, 2.3, 3.8, 5.1, 6.2, 7.1, 7.7 and 8.0 less a little.
static const int WRITES[] = {1, 0, 1, 1, 0, 1, 1, 3};

TEST(eight_texels_leave_two_holes_and_one_overlap_a_row) {
  Landing landings[64];
  ScanCounts counts = scan_texture((Scan){COVERING, 8, 8, .rows_done = 8}, landings);
  for (int i = 0; i < 64; i++) assert_int_equal(landings[i].writes, WRITES[i % 8]);
  assert_int_equal(landings[15].column, 7);
  assert_int_equal(landings[15].row, 1);
  assert_true(counts.holes == 16 && counts.overlaps == 8 && counts.lost == 16);
  counts = scan_texture((Scan){COVERING, 8, 8, .rows_done = 3}, landings);
  assert_true(counts.holes == 6 && counts.overlaps == 3 && counts.lost == 6);
  // Bare surface is no hole: half as wide, the picture ends at Y = 0.71.
  counts = scan_texture((Scan){{GLM_PI_4f, 0, 0}, 8, 8, .rows_done = 8}, landings);
  assert_int_equal(counts.holes, 0);
}

// At 300×200 the screen's panel starts at 350/3, 44/3 and is 524/3 wide.
static const Probe *probe_pixel(int screen, int x, int y) {
  return lab_probe((int)((350 + 524 * (x + 0.5) / screen) / 3),
                   (int)((568 - 524 * (y + 0.5) / screen) / 3));
}

TEST(the_lesson_shows_those_holes_and_pixel_order_has_none) {
  lab_draw("lesson=scanning&texels=8&screen=8", 300, 200);
  assert_contains(lab_report(), "16 pixels");
  for (int x = 0; x < 8; x++) {
    const Probe *probe = probe_pixel(8, x, 2);
    assert_near(probe_lookup(probe, "scanned")->measured.w, WRITES[x] > 0, 0);
    assert_int_equal(probe->pixel.r > 0.99f && probe->pixel.g < 0.01f, !WRITES[x]);
  }
  lab_draw("lesson=scanning&texels=8&screen=8&order=pixel", 300, 200);
  for (int x = 0; x < 8; x++) assert_near(probe_pixel(8, x, 2)->lookups[0].measured.w, 1, 0);
}

TEST(both_orders_put_the_picture_the_same_way_up) {
  // The checker is black at the bottom left, and white above that.
  static const char *const states[] = {"lesson=scanning&texture=checker&screen=8&marks=off",
                                       "lesson=scanning&texture=checker&screen=8&order=pixel"};
  for (int i = 0; i < COUNT_OF(states); i++) {
    lab_draw(states[i], 300, 200);
    for (int y = 0; y < 8; y++) assert_near(probe_pixel(8, 0, y)->pixel.g, y % 2, 0);
  }
}

// The first edge is at Y = sin 11.25°, which is 0.561 of the way across pixel 1 of 8. The pyramid
// keeps 3/4 of its weight in the pixel's own row, and the rows on either side are inverted.
TEST(box_and_pyramid_weigh_the_back_projected_pixel) {
  const double edge = 8 * sin(GLM_PI / 16) - 1;
  lab_draw("lesson=scanning&texture=checker&screen=8&order=pixel&average=box", 300, 200);
  assert_near(probe_pixel(8, 1, 2)->pixel.g, 1 - edge, 0.01);
  const double white = pow(1.5 - edge, 2) / 2;
  lab_draw("lesson=scanning&texture=checker&screen=8&order=pixel&average=pyramid", 300, 200);
  assert_near(probe_pixel(8, 1, 2)->pixel.g, 0.75 * white + 0.25 * (1 - white), 0.01);
  assert_near(probe_pixel(8, 0, 2)->pixel.g, 0.25, 0.01);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_quarter_cylinder_maps_both_ways),
      cmocka_unit_test(eight_texels_leave_two_holes_and_one_overlap_a_row),
      cmocka_unit_test(the_lesson_shows_those_holes_and_pixel_order_has_none),
      cmocka_unit_test(both_orders_put_the_picture_the_same_way_up),
      cmocka_unit_test(box_and_pyramid_weigh_the_back_projected_pixel),
  };
  return cmocka_run_group_tests_name("scanning", tests, nullptr, nullptr);
}
