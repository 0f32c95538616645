#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)
#include "formats/picture.h"
#include "formats/png_write.h"
#include "makers/maker.h"
#include "platform/native/files.h"
#include "support/check.h"

#include <unistd.h>

// Runs the picture maker on a file with these bytes.
static Texture *make_from(const void *bytes, size_t count, const char *arguments, Error *error) {
  char path[] = "build/picture-XXXXXX";
  close(mkstemp(path));
  assert_true(file_write(path, bytes, count, error) && files_offer(path, error));
  char recipe[128];
  snprintf(recipe, sizeof recipe, "picture?file=%s&%s", path, arguments);
  Texture *texture = (Texture *)recipe_run(recipe, error);
  files_withdraw_all();
  remove(path);
  return texture;
}

static void check_png(const char *layout, const void *bytes, size_t count, const char *expected) {
  Error error;
  Texture *texture = make_from(bytes, count, layout, &error);
  if (!texture) fail_msg("%s", error.message);
  Bytes *file = png_write(texture, 0, &error);
  Texture *back = picture_read((PictureFile){.name = "", .bytes = file}, nullptr, &error);
  assert_memory_equal(back->data, expected, back->blob.size - sizeof(Texture));
  free(back);
  free(file);
  free(texture);
}

TEST(a_png_shows_each_kind_of_value) {
  check_png("raw=1x1:rgb8", "\1\2\3", 3, "\1\2\3\xff");
  check_png("raw=1x1:r8", "\x40", 1, "\x40\x40\x40\xff");
  check_png("raw=1x1:rg8", "\1\2", 2, "\1\2\0\xff");
  check_png("raw=1x1:rgba16", (uint16_t[]){0x00ff, 0x8080, 0xff00, 0x4040}, 8, "\x01\x80\xfe\x40");
  check_png("raw=1x1:rgba32f", (float[]){-1, 0.5f, 9, 1}, 16, "\0\xbc\xff\xff");
  check_png("raw=3x1:r8-snorm", "\x81\0\x7f", 3, "\0\0\0\xff\x80\x80\x80\xff\xff\xff\xff\xff");
}

TEST(a_png_is_upright_with_straight_alpha) {
  Error error;
  Texture *texture = texture_create((TextureShape){.width = 1, .height = 2}, &error);
  memcpy(texture->data, (uint8_t[]){10, 20, 51, 51, 1, 2, 3, 255}, 8);
  texture->bottom_first = texture->premultiplied = true;
  Bytes *file = png_write(texture, 0, &error);
  Texture *back = make_from(file->data, bytes_count(file), "", &error);
  assert_memory_equal(back->data, ((uint8_t[]){1, 2, 3, 255, 50, 100, 255, 51}), 8);
  free(back);
  free(file);
  free(texture);
}

TEST(a_picture_over_the_gpus_limit_is_scaled_down_with_a_note) {
  static const uint8_t stripes[] = {0, 0, 0, 255, 255, 255, 0, 0, 0, 255, 255, 255};
  Error error;
  Texture *texture = make_from(stripes, 12, "raw=4x1:rgb8&max=2", &error);
  assert_int_equal(texture->shape.width, 2);
  assert_int_equal(texture->shape.height, 1);
  assert_int_equal(texture->data[0], 188);
  assert_contains(texture->blob.note, "from 4×1 to 2×1");
  free(texture);
  texture = make_from(stripes, 12, "raw=4x1:rgb8&max=4", &error);
  assert_int_equal(texture->shape.width, 4);
  assert_string_equal(texture->blob.note, "");
  free(texture);
}

TEST(an_unread_format_is_left_to_the_browser_and_names_the_file) {
  Error error;
  assert_null(make_from("RIFF....WEBPVP8 ", 16, "raw=", &error));
  assert_int_equal(error.code, ERROR_UNSUPPORTED);
  assert_contains(error.message, "build/picture-");
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_png_shows_each_kind_of_value),
      cmocka_unit_test(a_png_is_upright_with_straight_alpha),
      cmocka_unit_test(a_picture_over_the_gpus_limit_is_scaled_down_with_a_note),
      cmocka_unit_test(an_unread_format_is_left_to_the_browser_and_names_the_file),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
