// The built-in film depends on time alone, and a composited object is registered with it.
#include "support/lab.h"

enum { WIDTH = 320, HEIGHT = 180 };

static double gap(const char *a, const char *b) { return state_gap(a, b, WIDTH, HEIGHT); }

TEST(a_frame_lasts_until_the_next) {
  assert_true(gap("lesson=video&rate=4&time=1", "lesson=video&rate=4&time=1.249") == 0);
  assert_at_least(gap("lesson=video&rate=4&time=1.249", "lesson=video&rate=4&time=1.25"), 1);
  assert_true(gap("lesson=video&rate=4&time=1", "lesson=video&rate=60&time=9") == 0);
  assert_true(gap("lesson=video&upload=once&time=3", "lesson=video") == 0);
  assert_true(gap("lesson=video&footage=own", "lesson=video") == 0);
}

TEST(the_cost_is_four_bytes_a_texel) {
  // 640 × 360 × 4 × 30 is 27,648,000 bytes, and 0.7 s is the start of frame 21.
  lab_draw("lesson=video&time=0.7", WIDTH, HEIGHT);
  assert_contains(lab_report(), "30 uploads = 26.37 MiB");
  assert_contains(lab_report(), "frame 21");
}

static bool is_red(vec4s color) { return color.x > 0.2f && color.x > 6 * color.y; }

// Counts the pixels of the ball that are lost when the state's object is drawn.
static int ball_pixels_hidden(const char *composite) {
  Texture *bare = lab_render("lesson=video&use=backdrop&time=0.8&shadow=off&shape=sphere&size=0.2&"
                             "holdout=off&distance=500",
                             WIDTH, HEIGHT);
  Texture *picture = lab_render(composite, WIDTH, HEIGHT);
  int hidden = 0;
  for (int i = 0; i < WIDTH * HEIGHT; i++)
    hidden += is_red(pixel_of(bare, i % WIDTH, i / WIDTH)) &&
              !is_red(pixel_of(picture, i % WIDTH, i / WIDTH));
  free(bare);
  free(picture);
  return hidden;
}

#define COMPOSITE "lesson=video&use=backdrop&time=0.8&shadow=off&shape=sphere&texture=checker"

TEST(a_stand_in_hides_the_object_only_if_the_cameras_match) {
  assert_at_most(ball_pixels_hidden(COMPOSITE), 10);
  assert_at_least(ball_pixels_hidden(COMPOSITE "&holdout=off"), 200);
  assert_at_least(ball_pixels_hidden(COMPOSITE "&tracking=off"), 100);
}

TEST(a_shadow_darkens_the_footage_once) {
  Texture *lit = lab_render("lesson=video&use=backdrop&shadow=off", WIDTH, HEIGHT);
  Texture *shaded = lab_render("lesson=video&use=backdrop", WIDTH, HEIGHT);
  int darkened = 0;
  for (int i = 0; i < WIDTH * HEIGHT; i++) {
    const float before = pixel_of(lit, i % WIDTH, i / WIDTH).x;
    const float after = pixel_of(shaded, i % WIDTH, i / WIDTH).x;
    if (after == before) continue;
    darkened++;
    assert_near(after, 0.4f * before, 0.015f);
  }
  assert_at_least(darkened, 100);
  free(lit);
  free(shaded);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_frame_lasts_until_the_next),
      cmocka_unit_test(the_cost_is_four_bytes_a_texel),
      cmocka_unit_test(a_stand_in_hides_the_object_only_if_the_cameras_match),
      cmocka_unit_test(a_shadow_darkens_the_footage_once),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
