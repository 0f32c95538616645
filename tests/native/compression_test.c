// The claims of the compression lesson.
#include "formats/container.h"
#include "formats/stream_sizes.h"
#include "makers/maker.h"
#include "platform/native/files.h"
#include "support/lab.h"

static char state[256];
#define STATE(...) (snprintf(state, sizeof state, __VA_ARGS__), state)

// At this size a pixel is an overlay unit, and a square picture has this corner and side.
enum { WIDE = 900, HIGH = 600, LEFT = 12, TOP = 37, SIDE = 540 };

static uint32_t code_at(const Texture *picture, int x, int y) {
  const uint8_t *texel = picture->data + 4 * (y * WIDE + x);
  return (uint32_t)texel[0] << 16 | (uint32_t)texel[1] << 8 | texel[2];
}

// The colour shown for a texel of an 8×8 picture, counted from the top left.
static uint32_t shown(const char *keys, int x, int y) {
  Texture *picture = lab_render(STATE("lesson=compression&texture=file&%s", keys), WIDE, HIGH);
  const uint32_t code =
      code_at(picture, LEFT + (2 * x + 1) * SIDE / 16, TOP + (2 * y + 1) * SIDE / 16);
  free(picture);
  return code;
}

// Four BC1 blocks. The first has c0 red, c1 blue, and indices 0, 1, 2, 3 in its first row. The
// others are green.
static void open_blocks(const char *container, bool bottom_first) {
  Error error;
  TextureFormat format;
  assert_true(texture_format_named("bc1", &format, &error));
  Texture *texture =
      texture_create_stored((TextureShape){.width = 8, .height = 8, .srgb = true}, &format, &error);
  const uint8_t blocks[4][8] = {
      {0x00, 0xf8, 0x1f, 0x00, 0xe4}, {0xe0, 0x07}, {0xe0, 0x07}, {0xe0, 0x07}};
  memcpy(texture_stored_level(texture, 0), blocks, sizeof blocks);
  texture_decode_stored(texture, true);
  texture->bottom_first = bottom_first;
  Bytes *file = container_write(texture, container, &error);
  headless_close_files();
  assert_true(
      file_write(STATE("build/blocks.%s", container), file->data, bytes_count(file), &error));
  assert_true(headless_open_file(state, &error));
  free(texture), free(file);
}

TEST(a_compressed_file_is_shown_as_stored_whatever_format_is_chosen) {
  open_blocks("dds", false);
  assert_int_equal(shown("format=etc1&texel=0,0", 1, 0), 0x0000ff);
  assert_contains(lab_report(), "8×8 in BC1");
  assert_contains(lab_report(), "(255, 0, 0) to (0, 0, 255)");
  assert_contains(lab_report(), "four colours, because c0 > c1");
  assert_int_not_equal(shown("format=etc1&recode=on", 1, 0), 0x0000ff);
  assert_contains(lab_report(), "8×8 in ETC1");
}

TEST(a_file_that_starts_at_the_bottom_is_upright_and_its_blocks_are_found) {
  open_blocks("ktx2", true);
  assert_int_equal(shown("texel=7,7", 1, 7), 0x0000ff);
  lab_act("picture", LEFT + 10, TOP + SIDE - 10);
  assert_contains(lab_report(), "block (0, 0)");
  assert_contains(lab_report(), "(255, 0, 0) to (0, 0, 255)");
}

TEST(pressing_a_bit_flips_it_and_the_gpu_shows_the_result) {
  open_blocks("dds", false);
  assert_int_equal(shown("texel=0,0", 0, 0), 0xff0000);
  // The second row ends with bit 32, the low bit of index 0.
  lab_act("bit", 820, 70);
  assert_contains(lab_state(), "flips=32");
  assert_int_equal(shown("texel=0,0&flips=32", 0, 0), 0x0000ff);
  assert_int_equal(shown("texel=0,0&flips=32", 0, 1), 0xff0000);
  lab_act("bit", 820, 70);
  assert_null(strstr(lab_state(), "flips=32"));
  // Without its red, c0 is 0, and so index 3 is black.
  assert_int_equal(shown("texel=0,0&flips=11,12,13,14,15", 3, 0), 0x000000);
  assert_contains(lab_report(), "three colours and black, because c0 ≤ c1");
}

// BC2's 4 bits of alpha keep 136 for 128, and 20 log10(255 / 8) is 30.07.
TEST(psnr_and_size_are_as_worked_by_hand) {
  Texture *texture =
      texture_create((TextureShape){.width = 13, .height = 6, .srgb = true}, &(Error){});
  for (int i = 0; i < 13 * 6; i++) memcpy(texture->data + 4 * i, (uint8_t[]){0, 0, 0, 128}, 4);
  lab_open_picture(texture, "half.png");
  free(texture);
  lab_draw("lesson=compression&texture=file&format=bc2&texel=12,5", 90, 60);
  assert_contains(lab_report(), "30.07 dB");
  assert_contains(lab_report(), "128 bytes, at 8 bits a texel");
  assert_contains(lab_report(), "(1 × 4 + 3) × 16");
  assert_contains(lab_report(), "on the CPU, because WebGL2 takes BC formats only when");
  headless_close_files();
}

// Flips are made in a copy of the block, which for PVRTC needs its neighbours too.
TEST(in_every_format_the_copy_of_a_block_decodes_as_the_block_does) {
  Texture *texture = (Texture *)recipe_run("lettered-grid|resize?width=32&height=32", &(Error){});
  lab_open_picture(texture, "grid.png");
  free(texture);
  for (int i = 0; block_codec_at(i); i++) {
    const BlockCodec *codec = block_codec_at(i);
    lab_draw(STATE("lesson=compression&texture=file&texel=1,13&format=%s", codec->name), 90, 60);
    assert_contains(lab_report(), codec->block_bytes == 8 ? "The 64 bits" : "The 128 bits");
    const Map *maps = stage.sides[0].frame.draws[0].maps;
    const Texture *whole =
        cache_texture(frame_texture_recipe(&stage.sides[0].frame, &maps[1].texture));
    const Texture *copy = cache_texture(maps[2].texture.source);
    const int width = codec->block_width, height = codec->block_height,
              margin = codec->power_of_two;
    for (int y = 0; y < height; y++)
      for (int x = 0; x < width; x++)
        if (!glms_vec4_eqv(texture_get(whole, (TexelAt){x, 13 / height * height + y}),
                           texture_get(copy, (TexelAt){margin * width + x, margin * height + y})))
          fail_msg("%s: texel %d, %d differs", codec->name, x, y);
  }
  headless_close_files();
}

TEST(the_guided_steps_open_the_blocks_that_they_describe) {
  lab_draw("lesson=compression&texel=197,257", 90, 60);
  assert_contains(lab_report(), "four colours, because c0 > c1");
  assert_contains(lab_report(), "128 KiB, at 4 bits a texel");
  lab_draw("lesson=compression&texel=197,257&flips=15", 90, 60);
  assert_contains(lab_report(), "three colours and black");
  lab_draw("lesson=compression&format=bc7", 90, 60);
  assert_contains(lab_report(), "two subsets");
}

static void ignore_progress(float) {}

TEST(busy_rows_take_more_of_a_png_and_a_jpeg) {
  Texture *texture =
      texture_create((TextureShape){.width = 64, .height = 40, .srgb = true}, &(Error){});
  uint32_t seed = 1;
  for (int i = 0; i < 4 * 64 * 40; i++)
    texture->data[i] = i / (4 * 64 * 16) == 1 ? (uint8_t)((seed = seed * 1664525 + 1) >> 24) : 255;
  StreamSizes sizes;
  assert_true(stream_sizes_measure(texture, &sizes, ignore_progress, &(Error){}));
  assert_int_equal(sizes.band_count, 3);
  for (int i = 0; i < 2; i++) {
    const StreamSize *size = i ? &sizes.png : &sizes.jpeg;
    assert_at_least(size->band_bytes[1], 10 * (size->band_bytes[0] + size->band_bytes[2]));
    assert_at_least(size->bytes, size->band_bytes[1]);
  }
  free(texture);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_compressed_file_is_shown_as_stored_whatever_format_is_chosen),
      cmocka_unit_test(a_file_that_starts_at_the_bottom_is_upright_and_its_blocks_are_found),
      cmocka_unit_test(pressing_a_bit_flips_it_and_the_gpu_shows_the_result),
      cmocka_unit_test(psnr_and_size_are_as_worked_by_hand),
      cmocka_unit_test(in_every_format_the_copy_of_a_block_decodes_as_the_block_does),
      cmocka_unit_test(the_guided_steps_open_the_blocks_that_they_describe),
      cmocka_unit_test(busy_rows_take_more_of_a_png_and_a_jpeg),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
