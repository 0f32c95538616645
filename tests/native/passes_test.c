// The claims of the lessons blending, render-to-texture, cutouts and antialiasing.
#include "makers/maker.h"
#include "support/lab.h"

TEST(panes_blend_as_worked_by_hand) {
  // The panes' red is sRGB 250, 20 and 20, far to near, and the night's is about 0.007.
  const double red[] = {0.956, 0.007, 0.007};
  const double over = red[2] / 2 + red[1] / 4 + red[0] / 8 + 0.007 / 8;
  const char *const ways[] = {"over", "under&order=near-first", "add", "over&order=near-first"};
  const double expected[] = {over, over, (red[0] + red[1] + red[2]) / 2 + 0.007,
                             red[0] / 2 + red[1] / 4 + red[2] / 8 + 0.007 / 8};
  for (int i = 0; i < COUNT_OF(ways); i++) {
    char state[128];
    snprintf(state, sizeof state,
             "lesson=blending&yaw=0&pitch=0&opacity=0.5&backdrop=night&operator=%s", ways[i]);
    Texture *picture = lab_render(state, 200, 200);
    assert_near(pixel_of(picture, 100, 105).x, expected[i], 0.01);
    free(picture);
  }
}

TEST(a_copy_and_a_framebuffer_give_one_picture) {
  const char *const drawn = "lesson=render-to-texture&size=128";
  assert_near(state_gap(drawn, "lesson=render-to-texture&size=128&route=copy", 128, 96), 0, 0);
  assert_at_least(state_gap(drawn, "lesson=render-to-texture&size=128&passes=1", 128, 96), 1);
}

static double passing_share(const Texture *texture, int level) {
  const int side = texture->shape.width >> level;
  int count = 0;
  for (int i = 0; i < side * side; i++)
    count += texture_get(texture, (TexelAt){i % side, i / side, 0, level}).w >= 0.75f;
  return (double)count / (side * side);
}

TEST(preserved_coverage_holds_to_16_texels_a_side) {
  Texture *plain = (Texture *)recipe_run("leafy-tree|prepare?space=color&mips=box", &(Error){});
  Texture *kept = (Texture *)recipe_run(
      "leafy-tree|prepare?space=color&mips=box|preserve-coverage?code=192", &(Error){});
  const double full = passing_share(plain, 0);
  for (int level = 0; level <= 5; level++) assert_near(passing_share(kept, level) / full, 1, 0.02);
  assert_at_most(passing_share(plain, 5) / full, 0.8);
  free(plain);
  free(kept);
}

// Against the area of each pixel above the line y = x tan 12°, from 64 strips.
static double edge_error(const char *method) {
  char state[128];
  snprintf(state, sizeof state, "lesson=antialiasing&scene=edge&pixel=1&speed=0&method=%s", method);
  Texture *picture = lab_render(state, 64, 64);
  double sum = 0;
  for (int y = 0; y < 64; y++) {
    for (int x = 0; x < 64; x++) {
      double area = 0;
      for (int strip = 0; strip < 64; strip++)
        area += fmin(fmax(32 - y - (x - 32 + (strip + 0.5) / 64) * 0.212557, 0), 1) / 64;
      sum += pow(pixel_of(picture, x, y).x - area, 2);
    }
  }
  free(picture);
  return sqrt(sum) / 64;
}

TEST(every_method_beats_none_on_a_slanted_edge) {
  const char *const methods[] = {"alpha",
                                 "ssaa&kernel=linear-2",
                                 "ssaa",
                                 "ssaa&kernel=linear-9",
                                 "ssaa&kernel=gaussian",
                                 "ssaa&kernel=quincunx",
                                 "msaa",
                                 "taa&frames=2",
                                 "taa",
                                 "fxaa",
                                 "mlaa"};
  const double none = edge_error("none");
  for (int i = 0; i < COUNT_OF(methods); i++) assert_at_most(edge_error(methods[i]) / none, 0.8);
}

TEST(kernels_have_the_stated_weights) {
  // With 33 rows, a level edge runs through the middle of one. A slight slant then puts it
  // just above the centre of a pixel on the right, leaving the top samples white.
  const char *const kernels[] = {"linear-2", "linear-4", "linear-9", "gaussian", "quincunx"};
  const double top_weights[] = {1.0 / 2, 2.0 / 4, 3.0 / 9, (1.0 + 2 + 1) / 16, 2.0 / 8};
  for (int i = 0; i < COUNT_OF(kernels); i++) {
    char state[128];
    snprintf(state, sizeof state,
             "lesson=antialiasing&scene=edge&pixel=1&slant=1&method=ssaa&kernel=%s", kernels[i]);
    Texture *picture = lab_render(state, 33, 33);
    assert_near(pixel_of(picture, 23, 16).x, top_weights[i], 0.005);
    free(picture);
  }
}

TEST(multisampling_leaves_texture_aliasing_alone) {
  Texture *none = lab_render("lesson=antialiasing&pixel=1", 160, 100);
  Texture *multi = lab_render("lesson=antialiasing&pixel=1&method=msaa", 160, 100);
  Texture *super = lab_render("lesson=antialiasing&pixel=1&method=ssaa", 160, 100);
  double change = 0;
  for (int x = 0; x < 60; x++) {
    assert_near(pixel_of(multi, x, 74).x, pixel_of(none, x, 74).x, 0.02);
    change += fabsf(pixel_of(super, x, 74).x - pixel_of(none, x, 74).x) / 60;
  }
  assert_at_least(change, 0.05);
  free(none);
  free(multi);
  free(super);
}

// A rotated grid has one sample in each quarter of the pixel's height.
TEST(coverage_samples_refine_what_four_samples_estimate) {
  lab_draw("lesson=antialiasing&method=msaa&cut=0.5", 64, 64);
  assert_contains(lab_report(), "2/4 = 0.500");
  assert_contains(lab_report(), "8/16 = 0.500");
  lab_draw("lesson=antialiasing&method=msaa&cut=0.4", 64, 64);
  assert_contains(lab_report(), "6/16 = 0.375"); // The true area is ½ − 1.25 × 0.1.
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(panes_blend_as_worked_by_hand),
      cmocka_unit_test(a_copy_and_a_framebuffer_give_one_picture),
      cmocka_unit_test(preserved_coverage_holds_to_16_texels_a_side),
      cmocka_unit_test(every_method_beats_none_on_a_slanted_edge),
      cmocka_unit_test(kernels_have_the_stated_weights),
      cmocka_unit_test(multisampling_leaves_texture_aliasing_alone),
      cmocka_unit_test(coverage_samples_refine_what_four_samples_estimate),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
