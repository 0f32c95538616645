#include "app/exercises/exercise.h"
#include "app/exercises/marking.h"
#include "app/state.h"
#include "support/check.h"

static Question question;
static Error error;

static void pose(const char *name, uint32_t seed) {
  assert_true(exercise_pose(name, seed, &question, &error));
}

static Mark mark(const char *name, const char *answers) {
  pose(name, 7);
  return question_mark(&question, answers);
}

static void add_givens(Text *text) {
  for (int i = 0; i < question.given_count; i++)
    text_format(text, "%s%s", i ? "; " : "", question.givens[i].text);
}

// Seed 7 of each exercise, checked from the formulas of the specifications. These never change.
static const struct {
  const char *name, *givens, *answers;
} worked[] = {
    // 0.26 × 16 = 4.16 and 0.74 × 16 = 11.84.
    {"wrap", "1.26; 16 texels", "1 0.26 0.74 4 11 15"},
    // atan(2/3) = 0.5880 and acos(6/7) = 0.5411.
    {"sphere", "3, 2, 6", "7 0.588 0.5411 0.5936 0.1722"},
    // Green is 0.2 × 0.82 + 0.0828 + 0.7 × 0.0972.
    {"bilinear",
     "8 × 16 texels; 0.38, 0.48; 0.3, 0.2, 0.1; 0, 0.2, 0.9; 0.3, 1, 0.8; 0.4, 0.7, 0.2",
     "2.54 7.18 2 7 0.3772 0.4428 0.0828 0.0972 0.17688 0.31484 0.52192"},
    // The squares of the lengths are 4.25984 and 22.085632.
    {"lod", "512 × 256 texels; -0.004, -0.001; 0.008, -0.009",
     "-2.048 -0.256 4.096 -2.304 2.0639 4.6995 4.6995 2.2325 2 3 0.2325"},
    // 29440 + 7360 + 1840 + 440 + 100 + 20 + 5 + 2 + 1.
    {"mip-memory", "320 × 92 texels; RGBA32F; 3", "9 40 11 39208 627328"},
    {"perspective",
     "s = 0.3, t = 0.1, w = 1; s = 0.7, t = 0.1, w = 4; s = 0.2, t = 0.9, w = 2; 0.6, 0.3, 0.1",
     "29/40 97/400 9/80 97/290 9/58"},
    // Table 3.21 of OpenGL ES 3.0.
    {"cube-face",
     "-5, 4, -3; sc = −z, tc = −y; sc = +z, tc = −y; sc = +x, tc = +z; sc = +x, tc = −z; "
     "sc = +x, tc = −y; sc = −x, tc = −y",
     "1 -3 -4 5 1/5 1/10"},
    {"normal", "177, 151, 243; 0, 1, 0; 0, 0, -1; -1, 0, 0",
     "177/255 151/255 243/255 99/255 47/255 231/255 -231/255 99/255 -47/255"},
    {"blending", "0.8, 0.2, 0.7, α 0.2; 0.3, 1, 0.8, α 0.7",
     "0.16 0.04 0.14 0.2 0.21 0.7 0.56 0.7 0.328 0.6 0.588 0.76 0.258 0.712 0.602 0.76"},
    // 0xBD is 10 11 11 01, so column 1 has index 3, and red is (156 + 2 × 82) / 3.
    {"bc1", "98 9F 9F 57 E1 B5 BD 06; column 1, row 2, counted from 0",
     "40856 22431 19 60 24 156 243 198 10 60 31 82 243 255 3 107 243 236 255"},
};

TEST(seed_7_has_its_worked_answers) {
  assert_null(exercise_choices[COUNT_OF(worked) + 1].name);
  for (int i = 0; i < COUNT_OF(worked); i++) {
    char lines[256];
    snprintf(lines, sizeof lines, "%s", worked[i].answers);
    for (char *space = strchr(lines, ' '); space; space = strchr(space, ' ')) *space = '\n';
    const Mark result = mark(worked[i].name, lines);
    if (result.verdict != VERDICT_RIGHT) fail_msg("%s, step %d", worked[i].name, result.step + 1);
    Text givens = {};
    add_givens(&givens);
    assert_string_equal(text_string(&givens), worked[i].givens);
    text_release(&givens);
  }
}

// A record of the first release's numbers, so that a change to a branch that seed 7 misses is
// caught.
TEST(no_seed_changes_its_numbers) {
  uint32_t digest = 0;
  Text givens = {};
  for (int i = 0; i < COUNT_OF(worked); i++) {
    for (uint32_t seed = 0; seed < 9999999; seed = seed + 1 + seed / 8) {
      pose(worked[i].name, seed);
      add_givens(&givens);
    }
  }
  for (size_t i = 0; i < givens.length; i++) digest = random_hash(digest + (uint8_t)givens.data[i]);
  text_release(&givens);
  assert_int_equal(digest, 0xd4f881d5);
}

static void add_fields(Text *answers, const Step *step, vec4s values) {
  for (int i = 0; i < step_part_count(step); i++) text_format(answers, "%.3f\n", values.raw[i]);
}

TEST(every_seed_accepts_three_decimals_and_never_blames_a_right_answer) {
  Text answers = {};
  for (int i = 0; i < COUNT_OF(worked); i++) {
    for (uint32_t seed = 0; seed < 150; seed++) {
      pose(worked[i].name, seed);
      text_clear(&answers);
      for (const Step *step = question.steps; step < question.steps + question.step_count; step++) {
        assert_true(strlen(step->working) < sizeof step->working - 1);
        add_fields(&answers, step, step->values);
      }
      assert_int_equal(question_mark(&question, answers.data).verdict, VERDICT_RIGHT);
      text_clear(&answers);
      add_fields(&answers, question.steps, glms_vec4_adds(question.steps->values, 1));
      assert_int_equal(question_mark(&question, answers.data).verdict, VERDICT_WRONG);
    }
  }
  text_release(&answers);
}

TEST(numbers_as_people_write_them) {
  static const struct {
    const char *text;
    double number;
  } good[] = {{"0.75", 0.75},      {"0,75", 0.75}, {" .75 ", 0.75},  {"3/4", 0.75},
              {"1,5 / 2", 0.75},   {"75 %", 0.75}, {"−0,75", -0.75}, {"– 3⁄4", -0.75},
              {"3/-4", -0.75},     {"+2.", 2},     {"1 1/2", 1.5},   {"-1 1/2", -1.5},
              {"\u00a02\u202f", 2}};
  static const char *const bad[] = {"",    "-",   ".",     "1/0",       "0/0",
                                    "1/",  "1 2", "1.2.3", "0.5, 0.25", "1/2/3",
                                    "nan", "inf", "0x10",  "two",       "2x"};
  double number;
  for (int i = 0; i < COUNT_OF(good); i++) {
    if (!answer_read(good[i].text, &number)) fail_msg("%s", good[i].text);
    assert_near(number, good[i].number, 1e-12);
  }
  for (int i = 0; i < COUNT_OF(bad); i++)
    if (answer_read(bad[i], &number)) fail_msg("%s", bad[i]);
}

TEST(counts_may_have_their_thousands_set_apart) {
  assert_int_equal(mark("mip-memory", "9,000\n40\n11\n39,208\n627 328").verdict, VERDICT_RIGHT);
  assert_int_equal(mark("mip-memory", "9\n40\n11\n39.208\n627\u202f328").verdict, VERDICT_RIGHT);
  assert_int_equal(mark("mip-memory", "9\n40\n11\n3,9208").verdict, VERDICT_WRONG);
}

TEST(the_first_wrong_step_is_named) {
  const Mark result = mark("wrap", "1\n0.26\n0.26\n4\n4\n15");
  assert_int_equal(result.verdict, VERDICT_WRONG);
  assert_int_equal(result.step, 2);
  assert_int_equal(result.correct, 3);
  assert_contains(result.advice, "odd");
  assert_int_equal(mark("wrap", "1\n0.26\n0.74\n4\n12\n15").part, 1);
}

TEST(known_slips_are_named) {
  // ln 4.6995 = 1.547.
  assert_contains(mark("lod", "\n\n\n\n\n\n\n1,547").advice, "natural logarithm");
  // 0.6 × 0.3 + 0.3 × 0.7 + 0.1 × 0.2 = 0.41.
  assert_contains(mark("perspective", "\n\n\n0.41\n0.18").advice, "affine");
  assert_contains(mark("sphere", "7\n33.69").advice, "degrees");
  assert_contains(mark("bilinear", "3.04\n7.68").advice, "take away a half");
  assert_contains(mark("bc1", "39071\n40791").advice, "low byte");
  assert_contains(mark("cube-face", "0").advice, "sign");
  assert_contains(mark("sphere", "7\n0.58").advice, "three decimals");
  assert_string_equal(mark("sphere", "8").advice, "");
}

TEST(empty_and_unreadable_fields_are_not_called_wrong) {
  Mark result = mark("wrap", "1\n \n0.74");
  assert_int_equal(result.verdict, VERDICT_UNFINISHED);
  assert_int_equal(result.step, 1);
  assert_int_equal(result.correct, 5);
  assert_int_equal(mark("wrap", "").verdict, VERDICT_UNFINISHED);
  result = mark("wrap", "1\na quarter");
  assert_int_equal(result.verdict, VERDICT_UNREADABLE);
  assert_int_equal(result.step, 1);
  char endless[5000] = {};
  memset(endless, '1', sizeof endless - 1);
  assert_int_equal(mark("wrap", endless).verdict, VERDICT_UNREADABLE);
}

TEST(a_link_needs_only_the_exercise_and_its_seed) {
  static State state;
  Text written = {};
  assert_true(state_parse(&state, "exercise=lod&seed=1234567", &error));
  assert_true(state_patch(&state, "yaw=5", &error));
  state_write(&state, &written);
  assert_string_equal(written.data, "lesson=mipmaps&yaw=5&exercise=lod&seed=1234567");
  text_release(&written);
  assert_false(state_parse(&state, "exercise=lambda", &error));
  assert_contains(error.message, "exercise=lambda: it accepts off, wrap, sphere, bilinear, lod");
  assert_false(state_parse(&state, "exercise=lod&seed=1.5", &error));
  assert_contains(error.message, "seed=1.5: it accepts a whole number");
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(seed_7_has_its_worked_answers),
      cmocka_unit_test(no_seed_changes_its_numbers),
      cmocka_unit_test(every_seed_accepts_three_decimals_and_never_blames_a_right_answer),
      cmocka_unit_test(numbers_as_people_write_them),
      cmocka_unit_test(counts_may_have_their_thousands_set_apart),
      cmocka_unit_test(the_first_wrong_step_is_named),
      cmocka_unit_test(known_slips_are_named),
      cmocka_unit_test(empty_and_unreadable_fields_are_not_called_wrong),
      cmocka_unit_test(a_link_needs_only_the_exercise_and_its_seed),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
