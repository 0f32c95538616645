#include "app/clinic/clinic.h"
#include "app/exercises/exercise.h"
#include "render/notices.h"
#include "support/lab.h"

enum { WIDTH = 288, HEIGHT = 192 };

static State state;
static Error error;

static const char *case_state(CaseId id, const char *more) {
  static char text[256];
  snprintf(text, sizeof text, "clinic=%s&%s", case_choices[id].name, more);
  return text;
}

static int pixels_apart(const Texture *a, const Texture *b, int codes) {
  int count = 0;
  for (size_t at = 0; at < (size_t)4 * WIDTH * HEIGHT; at += 4) {
    bool apart = false;
    for (size_t i = at; i < at + 3; i++) apart |= abs(a->data[i] - b->data[i]) >= codes;
    count += apart;
  }
  return count;
}

// The least that counts is a clear line across half of the picture.
TEST(every_case_differs_visibly_from_its_cure) {
  for (CaseId id = CASE_NONE + 1; id < CASE_END; id++) {
    Texture *broken = lab_render(case_state(id, ""), WIDTH, HEIGHT);
    assert_string_equal(notices_text(), "");
    Texture *cured = lab_render(case_state(id, cases[id].cure), WIDTH, HEIGHT);
    const int count = pixels_apart(broken, cured, 24);
    if (count < HEIGHT / 2) fail_msg("%s: only %d pixels change", case_choices[id].name, count);
    free(broken);
    free(cured);
  }
}

TEST(only_the_right_guess_shows_the_cure) {
  for (CaseId id = CASE_NONE + 1; id < CASE_END; id++) {
    int right = 0;
    for (int guess = 0; guess <= CASE_SUSPECTS; guess++) {
      char more[24];
      snprintf(more, sizeof more, "guess=%d", guess);
      lab_draw(case_state(id, more), 16, 16);
      const bool solved = guess && cases[id].suspects[guess - 1] == id;
      const char *report = lab_report();
      right += solved;
      assert_int_equal(strstr(report, "Apply the cure") != nullptr, solved);
      assert_int_equal(strstr(report, "No. That would") != nullptr, guess && !solved);
      if (!solved) assert_contains(report, "\"bench\":[],\"overlay\":[]");
    }
    assert_int_equal(right, 1);
  }
}

TEST(every_exercise_has_a_scene_without_the_lessons_cards) {
  for (const Choice *exercise = exercise_choices + 1; exercise->name; exercise++) {
    char text[64];
    snprintf(text, sizeof text, "exercise=%s", exercise->name);
    lab_draw(text, 16, 16);
    assert_contains(lab_report(), "\"side\":[],\"bench\":[],\"overlay\":[]");
  }
}

static void assert_written(const char *expected) {
  Text written = {};
  state_write(&state, &written);
  assert_string_equal(text_string(&written), expected);
  text_release(&written);
}

TEST(a_link_keeps_the_case_and_leaves_out_the_fault) {
  assert_true(state_parse(&state, "clinic=black-texture", &error));
  assert_written("lesson=mipmaps&clinic=black-texture");
  assert_true(values_meet(&state.sides[0], "build=missing"));
  assert_true(state_patch(&state, "build=box", &error));
  assert_true(state_patch(&state, "yaw=5", &error));
  assert_true(values_meet(&state.sides[0], "build=box&clinic=black-texture"));
  assert_true(state_patch(&state, "-build", &error));
  assert_true(values_meet(&state.sides[0], "build=missing"));
}

TEST(the_case_decides_the_lesson) {
  assert_true(state_parse(&state, "lesson=wrap&clinic=Black-Texture", &error));
  assert_written("lesson=mipmaps&clinic=black-texture");
  assert_true(state_parse(&state, "lesson=wrap&clinic=off&guess=2", &error));
  assert_written("lesson=wrap&clinic=off&guess=2");
  assert_false(clinic_is_unsolved(&state));
}

TEST(a_refusal_says_what_is_accepted) {
  assert_false(state_parse(&state, "build=box&clinic=blak", &error));
  assert_contains(error.message, "clinic=blak: it accepts off, black-texture, ");
  assert_false(state_parse(&state, "clinic=shimmer&exercise=lod", &error));
  assert_contains(error.message, "exercise=lod: it accepts only off");
  assert_false(state_parse(&state, "b.clinic=shimmer", &error));
  assert_contains(error.message, "both sides share");
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_case_differs_visibly_from_its_cure),
      cmocka_unit_test(only_the_right_guess_shows_the_cure),
      cmocka_unit_test(every_exercise_has_a_scene_without_the_lessons_cards),
      cmocka_unit_test(a_link_keeps_the_case_and_leaves_out_the_fault),
      cmocka_unit_test(the_case_decides_the_lesson),
      cmocka_unit_test(a_refusal_says_what_is_accepted),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
