#include "core/random.h"
#include "formats/images/exif.h"
#include "formats/images/orientation.h"
#include "support/check.h"

// Exif's table says which side of the scene the stored row 0 and column 0 lie on.
static const struct {
  char row, column;
} sides[] = {{},         {'T', 'L'}, {'T', 'R'}, {'B', 'R'}, {'B', 'L'},
             {'L', 'T'}, {'R', 'T'}, {'R', 'B'}, {'L', 'B'}};

static int distance_from(char side, const TextureShape *shape, int x, int y) {
  if (side == 'T') return y;
  if (side == 'B') return shape->height - 1 - y;
  return side == 'L' ? x : shape->width - 1 - x;
}

static void check_turn(TextureShape stored, int orientation) {
  Error error;
  Texture *texture = texture_create(stored, &error);
  uint32_t *words = texture_texels(texture, 0, 0);
  const int step = stored.floats ? 4 : 1;
  for (int i = 0; i < stored.width * stored.height * step; i++) words[i] = (uint32_t)i;
  assert_true(orientation_apply(texture, orientation, &error));
  assert_false(texture->bottom_first);
  const TextureShape *shape = &texture->shape;
  assert_int_equal(shape->width, orientation >= 5 ? stored.height : stored.width);
  for (int y = 0; y < shape->height; y++)
    for (int x = 0; x < shape->width; x++) {
      const int row = distance_from(sides[orientation].row, shape, x, y);
      const int column = distance_from(sides[orientation].column, shape, x, y);
      for (int i = 0; i < step; i++)
        assert_int_equal(*words++, (row * stored.width + column) * step + i);
    }
  free(texture);
}

TEST(every_texel_lands_where_exif_says) {
  static const int sizes[][2] = {{1, 1}, {1, 130}, {130, 1}, {64, 64}, {3, 128}, {200, 129}};
  uint32_t seed = 1;
  for (int orientation = 1; orientation <= 8; orientation++) {
    for (int i = 0; i < COUNT_OF(sizes); i++)
      check_turn((TextureShape){.width = sizes[i][0], .height = sizes[i][1]}, orientation);
    for (int i = 0; i < 8; i++)
      check_turn((TextureShape){.width = random_between(&seed, 1, 90),
                                .height = random_between(&seed, 1, 300),
                                .floats = orientation <= 4 && i % 2},
                 orientation);
  }
}

TEST(the_tag_is_read_in_both_byte_orders_and_a_cut_one_means_upright) {
  static const char big[] = "MM\0*\0\0\0\x08\0\x02"
                            "\x01\x00\0\x03\0\0\0\x01\0\x05\0\0"
                            "\x01\x12\0\x03\0\0\0\x01\0\x06";
  static const char little[] = "II*\0\x08\0\0\0\x01\0"
                               "\x12\x01\x04\0\x01\0\0\0\x08\0\0\0";
  assert_int_equal(exif_orientation((const uint8_t *)big, sizeof big - 1), 6);
  assert_int_equal(exif_orientation((const uint8_t *)little, sizeof little - 1), 8);
  for (size_t count = 0; count < sizeof big - 1; count++) {
    uint8_t *cut = exact_copy(big, count);
    assert_int_equal(exif_orientation(cut, count), 1);
    free(cut);
  }
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_texel_lands_where_exif_says),
      cmocka_unit_test(the_tag_is_read_in_both_byte_orders_and_a_cut_one_means_upright),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
