// The public sample pictures, against the results that their publishers give.
#include "formats/image.h"
#include "support/check.h"

#include <glob.h>

static Texture *decode(const Bytes *file, ImageFacts *facts) {
  Error error;
  Texture *texture = image_read(file->data, bytes_count(file), facts, &error);
  if (!texture) fail_msg("%s", error.message);
  return texture;
}

static Bytes *read_image_sample(const char *name) {
  char path[256];
  snprintf(path, sizeof path, "images/%s", name);
  return sample_read(path);
}

static Texture *open_sample(const char *name, ImageFacts *facts) {
  Bytes *file = read_image_sample(name);
  Texture *texture = decode(file, facts);
  free(file);
  return texture;
}

static size_t byte_count(const Texture *texture) { return texture->blob.size - sizeof(Texture); }

typedef struct {
  int largest;
  double mean;
} Gap;

static Gap gap_between(const Texture *a, const Texture *b) {
  assert_int_equal(a->shape.width, b->shape.width);
  assert_int_equal(a->shape.height, b->shape.height);
  Gap gap = {};
  const size_t count = byte_count(a);
  for (size_t i = 0; i < count; i++) {
    gap.largest = max_int(gap.largest, abs(a->data[i] - b->data[i]));
    gap.mean += abs(a->data[i] - b->data[i]);
  }
  gap.mean /= (double)count;
  return gap;
}

TEST(pngsuite_matches_its_published_values) {
  glob_t found;
  assert_int_equal(glob(sample_path("images/png/*.png"), 0, nullptr, &found), 0);
  assert_int_equal(found.gl_pathc, 37);
  for (size_t i = 0; i < found.gl_pathc; i++) {
    const char *name = strrchr(found.gl_pathv[i], '/') + 1;
    char path[64];
    snprintf(path, sizeof path, "png/%s", name);
    Texture *texture = open_sample(path, nullptr);
    snprintf(path, sizeof path, "png/expected/%.8s.json", name);
    Bytes *expected = read_image_sample(path);
    const double top = strstr(name, "16.") ? 65535 : 255;
    char *number = (char *)expected->data;
    for (size_t at = 0; at < byte_count(texture); at++) {
      number += strcspn(number, "0123456789");
      assert_int_equal(texture->data[at], lround((double)strtol(number, &number, 10) / top * 255));
    }
    assert_null(strchr(number, ','));
    free(expected);
    free(texture);
  }
  globfree(&found);
}

TEST(each_file_shows_its_reference) {
  static const struct {
    const char *file, *reference;
    Gap allowed;
  } pairs[] = {
      {"tga/200x32_rgb_bl_rle.tga", "tga/200x32_rgb.png"},
      {"tga/200x32_rgb_tl_raw.tga", "tga/200x32_rgb.png"},
      {"tga/200x32_rgba_tl_rle.tga", "tga/200x32_rgba.png"},
      {"tga/200x32_rgba_bl_raw.tga", "tga/200x32_rgba.png"},
      {"tga/200x32_p_bl_rle.tga", "tga/200x32_p.png"},
      {"tga/200x32_l_tl_rle.tga", "tga/200x32_l.png"},
      {"tga/200x32_la_bl_rle.tga", "tga/200x32_la.png"},
      {"tga/1x1_l_bl_rle.tga", "tga/1x1_l.png"},
      {"bmp/pal1.bmp", "bmp/pal1.png", {1, 1}},
      {"bmp/pal4.bmp", "bmp/pal4.png", {1, 1}},
      {"bmp/pal8.bmp", "bmp/pal8.png", {1, 1}},
      {"bmp/pal8topdown.bmp", "bmp/pal8.png", {1, 1}},
      {"bmp/pal8rle.bmp", "bmp/pal8.png", {1, 1}},
      {"bmp/pal8w125.bmp", "bmp/pal8w125.png", {1, 1}},
      {"bmp/rgb16-565.bmp", "bmp/rgb16-565.png", {1, 1}},
      {"bmp/rgb24.bmp", "bmp/rgb24.png"},
      {"bmp/rgb32bf.bmp", "bmp/rgb24.png"},
      {"jpeg/progressive_cat.jpg", "jpeg/progressive_cat.png", {5, 1}},
      // Lossy copies, so only the mean is bounded. A flip or a negative would put it above 30.
      {"jpeg/pil_sample_cmyk.jpg", "jpeg/pil_sample_rgb.jpg", {255, 5}},
      {"jpeg/hopper.jpg", "other/hopper.png", {255, 5}},
      {"other/hopper.gif", "other/hopper.png", {255, 5}},
      {"other/hopper.psd", "other/hopper.png", {255, 5}},
  };
  for (int i = 0; i < COUNT_OF(pairs); i++) {
    Texture *texture = open_sample(pairs[i].file, nullptr);
    Texture *reference = open_sample(pairs[i].reference, nullptr);
    const Gap gap = gap_between(texture, reference);
    if (gap.largest > pairs[i].allowed.largest || gap.mean > pairs[i].allowed.mean)
      fail_msg("%s is off by up to %d, and %g on average", pairs[i].file, gap.largest, gap.mean);
    free(texture);
    free(reference);
  }
}

TEST(all_eight_orientations_show_one_scene) {
  Texture *upright = open_sample("jpeg/Landscape_1.jpg", nullptr);
  assert_int_equal(upright->shape.width, 1800);
  for (int orientation = 2; orientation <= 8; orientation++) {
    char name[64];
    snprintf(name, sizeof name, "jpeg/Landscape_%d.jpg", orientation);
    ImageFacts facts;
    Texture *texture = open_sample(name, &facts);
    assert_int_equal(facts.orientation, orientation);
    assert_at_most(gap_between(texture, upright).mean, 3); // Each has its own digit.
    free(texture);
  }
  free(upright);
}

TEST(facts_say_what_the_file_held) {
  static const struct {
    const char *file;
    ImageFacts facts;
  } cases[] = {
      {"jpeg/hopper_gray.jpg", {"jpeg", 1, 8}},    {"jpeg/pil_sample_cmyk.jpg", {"jpeg", 4, 8}},
      {"png/tbbn2c16.png", {"png", 4, 16}},        {"png/basn0g02.png", {"png", 1, 2}},
      {"other/transparent.gif", {"gif", 4, 8}},    {"hdr/image1.hdr", {"hdr", 3, 32}},
      {"tga/200x32_la_bl_rle.tga", {"tga", 2, 8}}, {"bmp/rgb24.bmp", {"bmp", 3, 8}},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    ImageFacts facts;
    free(open_sample(cases[i].file, &facts));
    assert_string_equal(facts.format, cases[i].facts.format);
    assert_int_equal(facts.channels, cases[i].facts.channels);
    assert_int_equal(facts.bits, cases[i].facts.bits);
  }
}

TEST(hdr_is_linear_floats) {
  Texture *texture = open_sample("hdr/rgbr4x4.hdr", nullptr);
  // The rows' bytes are a3 00 00 7a, 00 cc 00 7d and 00 00 80 81.
  assert_near(texture_get(texture, (TexelAt){.y = 0}).x, ldexp(0xa3, 0x7a - 136), 0);
  assert_near(texture_get(texture, (TexelAt){.y = 1}).y, ldexp(0xcc, 0x7d - 136), 0);
  assert_near(texture_get(texture, (TexelAt){.y = 2}).z, 1, 0);
  free(texture);
}

TEST(a_cut_file_is_refused_unless_no_pixel_is_lost) {
  static const char *const names[] = {"png/basi3p08.png",
                                      "png/oi9n2c16.png",
                                      "jpeg/hopper_gray.jpg",
                                      "jpeg/progressive_cat.jpg",
                                      "bmp/pal1.bmp",
                                      "bmp/pal8rle.bmp",
                                      "tga/200x32_l_tl_rle.tga",
                                      "tga/200x32_p_bl_rle.tga",
                                      "other/hopper.gif",
                                      "other/hopper.psd",
                                      "other/transparent.gif",
                                      "other/chi.gif",
                                      "hdr/image1.hdr",
                                      "hdr/rgbr4x4.hdr",
                                      "tga/200x32_rgb_tl_raw.tga"};
  for (int i = 0; i < COUNT_OF(names); i++) {
    Bytes *file = read_image_sample(names[i]);
    Texture *whole = decode(file, nullptr);
    const size_t size = bytes_count(file);
    // Every length of a small file, and of the two ends of a large one.
    for (size_t count = 18; count < size;
         count += size < 10000 || count < 1000 || size - count < 200 ? 1 : 97) {
      uint8_t *cut = exact_copy(file->data, count);
      Error error;
      Texture *texture = image_read(cut, count, nullptr, &error);
      if (texture)
        assert_memory_equal(texture->data, whole->data, byte_count(whole));
      else
        assert_contains(error.message, "cut short");
      free(texture);
      free(cut);
    }
    free(whole);
    free(file);
  }
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(pngsuite_matches_its_published_values),
      cmocka_unit_test(each_file_shows_its_reference),
      cmocka_unit_test(all_eight_orientations_show_one_scene),
      cmocka_unit_test(facts_say_what_the_file_held),
      cmocka_unit_test(hdr_is_linear_floats),
      cmocka_unit_test(a_cut_file_is_refused_unless_no_pixel_is_lost),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
