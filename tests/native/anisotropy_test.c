// The ground truth and the filters, against a checker that is integrated here in doubles.
#include "support/lab.h"

enum { WIDTH = 96, HEIGHT = 64, SCANLINES = 256 };

typedef struct {
  double pitch, distance;
} Viewpoint;

// The integral of a wave that is 1 on even squares and -1 on odd ones.
static double triangle_wave(double squares) {
  return 1 - fabs(squares - 2 * floor(squares / 2) - 1);
}

// At yaw 0 a line across the screen is a line of constant y, along which the mean has a closed
// form.
static double box_filtered(Viewpoint view, int x, int y) {
  const double pixel = 2 * tan(20 * GLM_PI / 180) / HEIGHT;
  const double sine = sin(view.pitch * GLM_PI / 180);
  const double cosine = cos(view.pitch * GLM_PI / 180);
  double sum = 0;
  for (int line = 0; line < SCANLINES; line++) {
    const double up = (HEIGHT / 2.0 - y - (line + 0.5) / SCANLINES) * pixel;
    const double depth = view.distance * sine / (sine - up * cosine);
    const double row = floor(4 * (depth * (cosine + up * sine) - view.distance * cosine));
    const double width = 4 * depth * pixel;
    const double left = (x - WIDTH / 2.0) * width;
    const double mean = (triangle_wave(left + width) - triangle_wave(left)) / width;
    sum += 0.5 - 0.5 * (fmod(row, 2) == 0 ? mean : -mean);
  }
  return sum / SCANLINES;
}

static double error_of(Viewpoint view, const char *settings) {
  char state[128];
  snprintf(state, sizeof state, "lesson=anisotropy&yaw=0&pitch=%g&distance=%g&%s", view.pitch,
           view.distance, settings);
  Texture *picture = lab_render(state, WIDTH, HEIGHT);
  double sum = 0;
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      sum += pow(pixel_of(picture, x, y).g - box_filtered(view, x, y), 2);
  free(picture);
  const double error = sqrt(sum / (WIDTH * HEIGHT));
  print_message("%s: RMSE %.4f from the closed form\n", state, error);
  return error;
}

// An edge through 256 stratified samples, and the rounding to bytes, each leave a few thousandths.
TEST(the_ground_truth_is_the_box_filtered_checker) {
  assert_at_most(error_of((Viewpoint){90, 13}, "truth=on"), 0.01);
  assert_at_most(error_of((Viewpoint){28, 3}, "truth=on"), 0.01);
  assert_at_least(error_of((Viewpoint){28, 3}, "method=trilinear"), 0.05);
}

TEST(the_analytic_checker_is_too) {
  assert_at_most(error_of((Viewpoint){90, 13}, "method=analytic"), 0.01);
}

static double measured(const char *view, const char *method) {
  char state[128];
  snprintf(state, sizeof state, "lesson=anisotropy&%s&method=%s", view, method);
  const double error = lab_score(state, 192, 128).rmse;
  print_message("%s: RMSE %.4f\n", state, error);
  return error;
}

// In the middle of the picture a square is 18 pixels wide.
TEST(ewa_has_at_most_half_of_trilinears_error_at_a_grazing_angle) {
  const char *view = "pitch=12&distance=2.5";
  const double trilinear = measured(view, "trilinear");
  const double ewa = measured(view, "ewa");
  assert_at_most(ewa, trilinear / 2);
  assert_at_most(measured(view, "analytic"), ewa);
}

TEST(the_stretch_is_one_over_the_sine_of_the_angle) {
  lab_draw("lesson=anisotropy&yaw=0&pitch=30&ruler=off", 201, 201);
  assert_contains(lab_report(), "\"2.0 : 1\"");
  lab_draw("lesson=anisotropy&pitch=90&ruler=off", 201, 201);
  assert_contains(lab_report(), "\"1.0 : 1\"");
  // The ruler's mark at 290 of 600 is atan(tan 20° / 30) = 0.7° above the middle.
  lab_draw("lesson=anisotropy&pitch=10", 64, 64);
  assert_contains(lab_report(), "\"6.2 : 1\"");
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_ground_truth_is_the_box_filtered_checker),
      cmocka_unit_test(the_analytic_checker_is_too),
      cmocka_unit_test(ewa_has_at_most_half_of_trilinears_error_at_a_grazing_angle),
      cmocka_unit_test(the_stretch_is_one_over_the_sine_of_the_angle),
  };
  return cmocka_run_group_tests_name("anisotropy", tests, nullptr, nullptr);
}
