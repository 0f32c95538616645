// The listing of frames built by hand. The browser's test runs whole lessons' listings.
#include "render/listing/listing.h"
#include "render/listing/writer.h"
#include "support/lab.h"

enum { SIDE = 32 };
static Frame frame;
static Error error;
static Text text;

static void begin() {
  lab_draw("", SIDE, SIDE);
  frame_begin(&frame, SIDE, SIDE, camera_flat(v2(1, 1)));
}

static const char *listing(bool in_c) {
  text_clear(&text);
  if (!screen_request(&frame) || !listing_write(&frame, in_c, &text, &error))
    fail_msg("%s", error.message);
  return text_string(&text);
}

static const char *bundle() {
  text_clear(&text);
  Bytes *bytes = listing_bundle(&frame, &text, &error);
  assert_non_null(bytes);
  free(bytes);
  return text_string(&text);
}

static int count_of(const char *whole, const char *part) {
  int count = 0;
  for (const char *at = strstr(whole, part); at; at = strstr(at + 1, part)) count++;
  return count;
}

static Draw flat_color(float red) {
  return (Draw){
      .shader = "plain.frag", .mesh = "square", .uniforms = {{"u_color", {red, 0, 0, 1}}}};
}

static Draw checker(Sampler sampler) {
  return (Draw){.shader = "picture.frag",
                .mesh = "square",
                .maps = {{"picture", {"checker?size=64&squares=8"}, sampler}}};
}

TEST(repeated_draws_fold_for_reading_and_not_for_the_page) {
  begin();
  for (int i = 0; i < 10; i++) frame_draw(&frame, flat_color((float)i / 10));
  assert_int_equal(count_of(listing(true), "glDrawElements"), 1);
  assert_contains(listing(true), "// 9 more draws like that follow, each with its own u_color.\n");
  assert_int_equal(count_of(bundle(), "gl.drawElements"), 10);
}

TEST(a_cube_folds_to_one_pass_and_keeps_its_mips) {
  begin();
  for (int face = 0; face < 6; face++) {
    frame_pass(&frame, (Pass){"sky", {TEXTURE_CUBE, 16, 16, .mips = true}, .slice = face});
    frame_draw(&frame, flat_color(1));
  }
  frame_pass(&frame, (Pass){});
  frame_draw(&frame, flat_color(0));
  const char *code = listing(true);
  assert_contains(code, "glTexStorage2D(GL_TEXTURE_CUBE_MAP, 5, GL_SRGB8_ALPHA8, 16, 16);");
  assert_contains(code, "6 times in all, once for each face");
  assert_int_equal(count_of(code, "glGenerateMipmap(GL_TEXTURE_CUBE_MAP);"), 1);
  assert_int_equal(count_of(bundle(), "gl.framebufferTexture2D"), 6);
}

TEST(like_passes_into_other_targets_fold_too) {
  begin();
  for (int i = 0; i < 3; i++) {
    frame_pass(&frame, (Pass){(const char *[]){"a", "b", "c"}[i]});
    frame_draw(&frame, flat_color(1));
  }
  frame_pass(&frame, (Pass){});
  frame_draw(&frame, flat_color(0));
  assert_int_equal(count_of(listing(true), "glDrawElements"), 2);
  assert_contains(listing(true), "into b_texture, then c_texture.");
  assert_int_equal(count_of(bundle(), "gl.drawElements"), 4);
}

TEST(a_texture_read_in_two_ways_gets_a_sampler_object) {
  begin();
  frame_draw(&frame, checker((Sampler){}));
  frame_draw(&frame, checker((Sampler){.min = FILTER_LINEAR, .bias = 1.5f}));
  const char *code = listing(false);
  assert_int_equal(count_of(code, "gl.createTexture()"), 1);
  assert_contains(code, "gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);");
  assert_contains(code, "gl.samplerParameteri(picture_sampler, gl.TEXTURE_MIN_FILTER, gl.LINEAR);");
  assert_contains(code, "gl.bindSampler(0, null);");
  assert_contains(code, "gl.bindSampler(0, picture_sampler);");
  assert_contains(code, "texture(picture, st, 1.50)");
}

TEST(blending_goes_through_an_srgb_target) {
  begin();
  Draw draw = flat_color(1);
  draw.blend = BLEND_OVER;
  frame_draw(&frame, draw);
  const char *code = listing(true);
  assert_contains(code, "glTexStorage2D(GL_TEXTURE_2D, 1, GL_SRGB8_ALPHA8, 32, 32);");
  assert_contains(code, "glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);");
  assert_contains(strstr(code, "glUseProgram(copy_program);"), "glDisable(GL_BLEND);");
}

TEST(a_name_from_a_file_stays_inside_its_comment) {
  begin();
  Draw draw = flat_color(1);
  draw.name = "one\ntwo\u2028three\\";
  frame_draw(&frame, draw);
  assert_contains(listing(false), "// Draw: one twothree .\n");
}

TEST(the_page_keeps_every_bit_of_a_number) {
  const Writer exact = {.exact = true};
  assert_string_equal(number_snippet(&exact, 0.1f).text, "0.1");
  assert_string_equal(number_snippet(&exact, 1.0f / 3).text, "0.33333334");
  assert_string_equal(number_snippet(&(Writer){}, 1.0f / 3).text, "0.3333");
}

TEST(a_page_refuses_over_64_megabytes) {
  begin();
  Draw draw = checker((Sampler){});
  // 4096 × 4096 × 4 bytes are 64 MB, and the mesh tips it over.
  draw.maps[0].texture = (TextureRecipe){"checker?size=4096&squares=2", .space = SPACE_DATA,
                                         .mips = MIPS_AS_GIVEN, .top_first = true};
  frame_draw(&frame, draw);
  assert_true(screen_request(&frame));
  assert_null(listing_bundle(&frame, &text, &error));
  assert_contains(error.message, "limit of 64 MB");
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(repeated_draws_fold_for_reading_and_not_for_the_page),
      cmocka_unit_test(a_cube_folds_to_one_pass_and_keeps_its_mips),
      cmocka_unit_test(like_passes_into_other_targets_fold_too),
      cmocka_unit_test(a_texture_read_in_two_ways_gets_a_sampler_object),
      cmocka_unit_test(blending_goes_through_an_srgb_target),
      cmocka_unit_test(a_name_from_a_file_stays_inside_its_comment),
      cmocka_unit_test(the_page_keeps_every_bit_of_a_number),
      cmocka_unit_test(a_page_refuses_over_64_megabytes),
  };
  return cmocka_run_group_tests_name("listing", tests, nullptr, nullptr);
}
