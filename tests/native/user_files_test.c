#include "app/file_batch.h"
#include "app/user_files.h"
#include "app/visit.h"
#include "platform/native/files.h"
#include "support/lab.h"

static Error error;

static int start_afresh(void **) {
  headless_close_files();
  return !stage_load("lesson=filtering", &error);
}

// Opens the names as the page would, and gives those that it would read first. "bad" ones fail.
static const char *open_names(const char *slot, const char *const *names) {
  static Text checked;
  text_clear(&checked);
  file_batch_clear();
  for (; *names; names++) file_batch_add(*names, &error);
  for (const char *name; (name = file_batch_next());) {
    text_format(&checked, "%s;", name);
    if (strstr(name, "bad")) file_batch_refuse();
  }
  if (file_batch_is_usable()) assert_true(file_batch_open(slot, &error));
  return text_string(&checked);
}

#define OPEN(...) open_names("", (const char *[]){__VA_ARGS__, nullptr})

static const char *in_slot(const char *key) {
  const Value *slot = values_find(&stage.state.sides[0], key);
  return value_is_file(slot) ? slot->text : value_choice(slot)->name;
}

#define assert_slot(key, expected) assert_string_equal(in_slot(key), expected)

static void go(const char *state) {
  if (!visit(state, &error)) fail_msg("%s", error.message);
}

TEST(steps_keep_a_picture_unless_they_name_their_own) {
  go("lesson=wrap");
  OPEN("photo.jpg");
  go("#lesson=wrap&wrap_s=mirror");
  assert_slot("texture", "photo.jpg");
  go("#lesson=wrap&texture=pebbles");
  assert_slot("texture", "pebbles");
  go("#lesson=wrap&wrap_s=clamp");
  assert_string_equal(lab_state(), "lesson=wrap&wrap_s=clamp&texture=file&texture.file=photo.jpg");
  go("#lesson=wrap&texture=pebbles");
  go("#lesson=uv");
  assert_slot("texture", "photo.jpg");
  assert_true(stage_patch("texture=grid", &error));
  go("#lesson=uv&q=on");
  assert_slot("texture", "boat");
}

TEST(a_model_outlasts_a_lesson_that_takes_none) {
  OPEN("cow.obj");
  go("lesson=models&shape=cube");
  assert_slot("shape", "cube");
  go("lesson=wrap");
  go("lesson=projections&texture=checker");
  assert_slot("shape", "cow.obj");
  assert_slot("texture", "checker");
}

TEST(a_file_keeps_its_own_slot_from_step_to_step) {
  go("lesson=materials");
  open_names("normals", (const char *[]){"bumps.png", nullptr});
  go("lesson=materials&normals=off");
  go("lesson=materials&show=occlusion");
  OPEN("bumps.png");
  assert_slot("normals", "bumps.png");
  assert_false(value_is_file(values_find(&stage.state.sides[0], "texture")));
}

TEST(a_bare_model_takes_the_one_picture_of_its_batch) {
  OPEN("earlier.png");
  assert_string_equal(OPEN("f/README", "f/cow.obj", "f/._cow.obj", "f/art/hide.png"),
                      "f/art/hide.png;f/cow.obj;");
  assert_slot("shape", "f/cow.obj");
  assert_slot("texture", "f/art/hide.png");
  assert_null(user_file_at(FILE_PICTURE, 2));
  OPEN("pig.obj", "bad.png");
  assert_slot("texture", "own");
  OPEN("bad.obj", "good.png");
  assert_slot("shape", "pig.obj");
  assert_null(user_file_at(FILE_PICTURE, 2));
}

TEST(a_large_batch_is_read_only_up_to_its_first_good_picture) {
  assert_string_equal(OPEN("1bad", "2", "3", "4", "5", "6", "7", "8", "9.webp"), "1bad;2;9.webp;");
  assert_slot("texture", "2");
}

TEST(a_links_files_leave_the_rest_of_it_alone) {
  const char *link = "lesson=models&shape=file&shape.file=x/cow.obj&texture=grid";
  assert_true(stage_load(link, &error));
  OPEN("cow.obj", "hide.png");
  assert_string_equal(lab_state(), link);
}

static void put(const char *path, const char *text) {
  assert_true(file_write(path, text, strlen(text), &error) && files_offer(path, &error));
}

TEST(pictures_that_come_later_go_to_the_materials_that_name_them) {
  put("build/tests/late.obj", "mtllib late.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl a\nf 1 2 3\n"
                              "usemtl b\nf 1 2 3\nusemtl c\nf 1 2 3\nusemtl d\nf 1 2 3\n");
  OPEN("build/tests/late.obj");
  put("build/tests/late.mtl", "newmtl a\nmap_Kd a.png\nnewmtl b\nmap_Kd b.png\n"
                              "newmtl c\nmap_Kd c.png\nnewmtl d\nmap_Kd C:\\art\\Data.PNG\n");
  OPEN("build/tests/late.mtl", "unused.png");
  assert_slot("texture", "own");
  // The notice names only the first three.
  OPEN("data.png");
  assert_slot("texture", "own");
  OPEN("ta.png");
  assert_slot("texture", "ta.png");
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test_setup(steps_keep_a_picture_unless_they_name_their_own, start_afresh),
      cmocka_unit_test_setup(a_model_outlasts_a_lesson_that_takes_none, start_afresh),
      cmocka_unit_test_setup(a_file_keeps_its_own_slot_from_step_to_step, start_afresh),
      cmocka_unit_test_setup(a_bare_model_takes_the_one_picture_of_its_batch, start_afresh),
      cmocka_unit_test_setup(a_large_batch_is_read_only_up_to_its_first_good_picture, start_afresh),
      cmocka_unit_test_setup(a_links_files_leave_the_rest_of_it_alone, start_afresh),
      cmocka_unit_test_setup(pictures_that_come_later_go_to_the_materials_that_name_them,
                             start_afresh),
  };
  return cmocka_run_group_tests_name("user files", tests, nullptr, nullptr);
}
