// The claims of the lessons pixel-formats and files.
#include "core/color.h"
#include "formats/container.h"
#include "platform/native/files.h"
#include "support/lab.h"

static char state[256];
#define STATE(...) (snprintf(state, sizeof state, __VA_ARGS__), state)

// The picture is 768×448 and fills 1 / 1.04 of the width, so its grey ramp crosses this row.
enum { WIDE = 800, HIGH = 468, GREY_ROW = 314 };

static int steps_in_grey_ramp(const char *format, int channel) {
  Texture *picture = lab_render(STATE("lesson=pixel-formats&format=%s", format), WIDE, HIGH);
  bool seen[256] = {};
  int count = 0;
  for (int x = 16; x < WIDE - 16; x++) {
    const uint8_t code = picture->data[4 * (GREY_ROW * WIDE + x) + channel];
    count += !seen[code];
    seen[code] = true;
  }
  free(picture);
  return count;
}

TEST(a_channel_of_n_bits_shows_two_to_the_n_bands) {
  assert_int_equal(steps_in_grey_ramp("rgb565", 0), 32);
  assert_int_equal(steps_in_grey_ramp("rgb565", 1), 64);
  assert_int_equal(steps_in_grey_ramp("rgba4444", 2), 16);
  assert_int_equal(steps_in_grey_ramp("rgba8ui", 0), 256);
  assert_int_equal(steps_in_grey_ramp("rg8", 2), 1);
}

static void open_flat_picture(vec4s color) {
  Texture *texture =
      texture_create((TextureShape){.width = 1, .height = 1, .srgb = true}, &(Error){});
  texture_set(texture, (TexelAt){}, color);
  lab_open_picture(texture, "flat.png");
  free(texture);
}

TEST(the_gpu_reads_the_numbers_that_the_bits_spell) {
  open_flat_picture(color_from_hex(0xff6600));
  // Green's code is 102, which is 0.4.
  const struct {
    const char *format, *working;
    float green;
  } cases[] = {{"rgb565", "25 / 63", 25 / 63.f},
               {"rgb10a2", "409 / 1023", 409 / 1023.f},
               {"rgba8-snorm", "-25 / 127", -25 / 127.f},
               {"rgba8ui", "102, as it is", 102},
               {"rgba8i", "-25, as it is", -25},
               {"rgba16f", "(1 + 64 / 1024) × 2^(12 − 15)", 0.1328125f}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    lab_draw(STATE("lesson=pixel-formats&texture=file&format=%s", cases[i].format), 32, 32);
    const ProbedLookup *lookup = probe_lookup(lab_probe(16, 16), "picture");
    assert_near(lookup->measured.y, cases[i].green, 0.002);
    assert_true(predict(lookup, nullptr).agrees);
    assert_contains(lab_report(), cases[i].working);
  }
  headless_close_files();
}

TEST(only_floats_keep_the_sun) {
  const char *const formats[] = {"rgba8", "rgb10a2", "rgba16f", "r11g11b10f", "rgb9e5"};
  for (int i = 0; i < COUNT_OF(formats); i++) {
    lab_draw(STATE("lesson=pixel-formats&format=%s", formats[i]), 200, 117);
    const float red = lab_watch(100, 43, "light").x;
    if (i < 2)
      assert_near(red, 1, 0.001);
    else
      assert_at_least(red, 6);
  }
  assert_contains(lab_report(), "768 × 448 × 4 = 1.312 MiB");
}

// BC1 at 256×256 takes 32,768 bytes, and its chain 32768 + 8192 + 2048 + 512 + 128 + 32 + 3 × 8.
TEST(dds_keeps_a_faces_chain_together_and_ktx2_a_levels_faces) {
  lab_draw("lesson=files&texture=dds-cube&slice=1", 96, 64);
  assert_contains(lab_report(), STATE("32768 bytes at offset %d", 128 + 43704));
  assert_contains(lab_report(), "\"00 01 00 00\"");
  lab_act("run", 45, 10);
  assert_contains(lab_state(), "level=1");
  lab_draw("lesson=files&texture=ktx2-cube&slice=1", 96, 64);
  lab_act("run", 45, 10);
  assert_contains(lab_state(), "level=8");
  assert_contains(lab_state(), "slice=1");
}

// The lesson shows the slice's own corner texels, whatever kind of sampler it goes through.
TEST(a_users_file_shows_each_slice_upright) {
  Error error;
  const TextureKind kinds[] = {TEXTURE_CUBE, TEXTURE_ARRAY, TEXTURE_3D};
  for (int i = 0; i < COUNT_OF(kinds); i++) {
    Texture *texture = texture_create((TextureShape){kinds[i], 4, 4, 12, 2, .srgb = true}, &error);
    for (int texel = 0; texel < 4 * 6; texel++)
      memcpy((uint8_t *)texture_texels(texture, 1, 0) + 4 * texel,
             (uint8_t[]){10 * texel, 0, 0, 255}, 4);
    memset(texture->data, 255, 4 * texture_texels_before(&texture->shape, 1));
    for (int slice = 6; slice < texture_level_depth(&texture->shape, 1); slice++)
      memset(texture_texels(texture, 1, slice), 255, 16);
    Bytes *file = container_write(texture, "ktx2", &error);
    assert_true(file_write("build/slices.ktx2", file->data, bytes_count(file), &error));
    assert_true(headless_open_file("build/slices.ktx2", &error));
    for (int slice = 0; slice < 6; slice++) {
      Texture *picture =
          lab_render(STATE("lesson=files&texture=file&level=1&slice=%d", slice), 120, 60);
      for (int corner = 0; corner < 4; corner++)
        assert_near(picture->data[4 * ((corner < 2 ? 12 : 50) * 120 + (corner % 2 ? 52 : 16))],
                    10 * (4 * slice + corner), 1);
      free(picture);
    }
    headless_close_files();
    free(texture), free(file);
  }
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_channel_of_n_bits_shows_two_to_the_n_bands),
      cmocka_unit_test(the_gpu_reads_the_numbers_that_the_bits_spell),
      cmocka_unit_test(only_floats_keep_the_sun),
      cmocka_unit_test(dds_keeps_a_faces_chain_together_and_ktx2_a_levels_faces),
      cmocka_unit_test(a_users_file_shows_each_slice_upright),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
