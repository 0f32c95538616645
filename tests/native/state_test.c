#include "core/random.h"
#include "support/lab.h"

static State state;
static Error error;
static Text written;

static const char *as_text() {
  text_clear(&written);
  state_write(&state, &written);
  return written.data;
}

static const char *tidied(const char *text) {
  if (!state_parse(&state, text, &error)) fail_msg("%s", error.message);
  return as_text();
}

TEST(missing_keys_take_their_defaults) {
  assert_string_equal(tidied(""), "lesson=filtering");
  assert_true(values_meet(&state.sides[0], "min=nearest&view=single&time=0"));
}

TEST(side_b_overrides_side_a) {
  tidied("lesson=filtering&min=nearest&yaw=30&view=wipe&b.min=linear-mipmap-linear");
  assert_true(values_meet(&state.sides[0], "min=nearest&yaw=30"));
  assert_true(values_meet(&state.sides[1], "min=linear-mipmap-linear&yaw=30"));
  assert_contains(tidied("texture.file=a.png&b.texture.file="), "b.texture.file=a.png");
}

TEST(states_as_people_type_them) {
  static const char *const spellings[] = {
      "min=linear&yaw=30",
      "#yaw=30&min=linear",
      "&min=LINEAR&&yaw=30.0&",
      " min = linear & yaw=+30\r\n",
      "min=%6Cinear&yaw=3e1",
      "min=nearest&yaw=30&min=linear",
      "https://example.org/lab/index.html?week=2#lesson=Filtering&min=linear&yaw=30"};
  for (int i = 0; i < COUNT_OF(spellings); i++)
    assert_string_equal(tidied(spellings[i]), "lesson=filtering&min=linear&yaw=30");
}

TEST(a_refusal_names_the_key_the_value_and_what_is_accepted) {
  static const char *const cases[][2] = {
      {"min=cubic", "min=cubic: it accepts nearest, linear, nearest-mipmap-nearest,"},
      {"yaw=1&pitch=91", "pitch=91: it accepts a number from -90 to 90"},
      {"yaw=nan", "yaw=nan: it accepts"},
      {"yaw=30,5", "yaw=30,5: it accepts"},
      {"yaw=", "yaw=: it accepts"},
      {"anisotropy=2.5", "anisotropy=2.5: it accepts a whole number from 1 to 16"},
      {"b.mag=x", "b.mag=x: it accepts nearest or linear"},
      {"b.view=wipe", "b.view=wipe: both sides share"},
      {"colour=red", "colour=red: this lesson has no such key. Its keys are lesson, filter, min"},
      {"lesson=teapots", "lesson=teapots: it accepts "},
      {"probe=1", "probe=1: it accepts off, or two numbers"},
      {"a%0Ab=1", "a?b=1:"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    tidied("yaw=7");
    assert_false(state_parse(&state, cases[i][0], &error));
    assert_int_equal(error.code, ERROR_BAD_STATE);
    assert_contains(error.message, cases[i][1]);
    assert_string_equal(as_text(), "lesson=filtering&yaw=7");
  }
}

TEST(a_patch_replaces_and_removes_keys) {
  tidied("yaw=7&pitch=8&b.yaw=9&b.filter=linear");
  assert_true(state_patch(&state, "pitch=10&-yaw&-b.min", &error));
  assert_string_equal(as_text(), "lesson=filtering&pitch=10&b.mag=linear&b.yaw=9");
  assert_true(state_patch(&state, "-b.*", &error));
  assert_string_equal(as_text(), "lesson=filtering&pitch=10");
}

TEST(a_file_name_survives_whatever_it_holds) {
  const char *text = "lesson=filtering&texture=file&texture.file=a%20%26%23%2B%3D%7C%C3%A9.png";
  assert_string_equal(tidied(text), text);
  assert_string_equal(values_find(&state.sides[0], "texture")->text, "a &#+=|é.png");
}

TEST(any_values_read_back_as_they_were_written) {
  static State again;
  uint32_t seed = 11;
  for (const Lesson *const *lesson = lessons; *lesson; lesson++) {
    state_open(&state, *lesson);
    Values *values = &state.sides[0];
    for (Value *value = values->all; value < values->all + values->count; value++) {
      const Param *param = value->param;
      if (param->type != PARAM_NUMBER && param->type != PARAM_POINT) continue;
      for (int i = 0; i < 1 + (param->type == PARAM_POINT); i++)
        value->number.raw[i] = param->min + random_unit(&seed) * (param->max - param->min);
      value->given = true;
    }
    assert_true(state_parse(&again, as_text(), &error));
    for (int i = 0; i < values->count; i++)
      assert_true(same_value(&values->all[i], &again.sides[0].all[i]));
  }
}

TEST(damaged_links_are_refused_or_stable) {
  const char *whole =
      "lesson=filtering&min=linear&yaw=-30.5&probe=0.1,0.2&view=pair&b.texture.file=a%20b";
  uint32_t seed = 5;
  for (int round = 0; round < 3000; round++) {
    char text[128];
    snprintf(text, sizeof text, "%.*s", random_between(&seed, 1, 100), whole);
    text[random_between(&seed, 0, (int)strlen(text) - 1)] = "&=%.,#b-+0\n\xff"[round % 12];
    if (!state_parse(&state, text, &error)) continue;
    char first[512];
    snprintf(first, sizeof first, "%s", as_text());
    assert_string_equal(tidied(first), first);
  }
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(missing_keys_take_their_defaults),
      cmocka_unit_test(side_b_overrides_side_a),
      cmocka_unit_test(states_as_people_type_them),
      cmocka_unit_test(a_refusal_names_the_key_the_value_and_what_is_accepted),
      cmocka_unit_test(a_patch_replaces_and_removes_keys),
      cmocka_unit_test(a_file_name_survives_whatever_it_holds),
      cmocka_unit_test(any_values_read_back_as_they_were_written),
      cmocka_unit_test(damaged_links_are_refused_or_stable),
  };
  return cmocka_run_group_tests_name("state", tests, nullptr, nullptr);
}
