#include "core/mips.h"
#include "core/random.h"
#include "support/check.h"

// The plain version: doubles, one axis at a time, with nothing shared with the code under test.
typedef struct {
  int size[3];
  double (*texels)[4];
} Plain;

static int plain_count(Plain plain) { return plain.size[0] * plain.size[1] * plain.size[2]; }

static bool is_weighted(const Texture *texture, MipOptions options) {
  return !options.separate_alpha && !texture->premultiplied;
}

static double stored_value(const Texture *texture, int level, int index) {
  const void *texels = texture_texels(texture, level, 0);
  return texture->shape.floats ? ((const float *)texels)[index]
                               : ((const uint8_t *)texels)[index] / 255.0;
}

static Plain plain_from(const Texture *texture, MipOptions options) {
  Plain plain = {{texture->shape.width, texture->shape.height, texture->shape.depth}};
  plain.texels = calloc((size_t)plain_count(plain), sizeof *plain.texels);
  for (int i = 0; i < 4 * plain_count(plain); i++) {
    double value = stored_value(texture, 0, i);
    if (i % 4 < 3 && texture->shape.srgb && !options.in_gamma)
      value = value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
    if (i % 4 < 3 && is_weighted(texture, options)) value *= stored_value(texture, 0, i | 3);
    plain.texels[i / 4][i % 4] = value;
  }
  return plain;
}

static double bessel(double x) { // (1/π) ∫ exp(x cos θ) dθ over 0 to π.
  double sum = 0;
  for (int i = 0; i < 16; i++) sum += exp(x * cos((i + 0.5) * GLM_PI / 16));
  return sum / 16;
}

static double plain_weight(Kernel kernel, int input, int output, double ratio) {
  if (kernel == KERNEL_BOX || ratio == 1)
    return fmax(0, fmin(input + 1, (output + 1) * ratio) - fmax(input, output * ratio));
  const double x = GLM_PI * (input + 0.5 - (output + 0.5) * ratio) / fmax(ratio, 1);
  if (fabs(x) >= 3 * GLM_PI || x == 0) return x == 0;
  if (kernel == KERNEL_LANCZOS) return sin(x) / x * sin(x / 3) / (x / 3);
  return sin(x) / x * bessel(4 * sqrt(1 - pow(x / 3 / GLM_PI, 2))) / bessel(4);
}

static void plain_resize(Plain *plain, int axis, int to, Kernel kernel) {
  const int from = plain->size[axis];
  const int step = axis == 0 ? 1 : plain->size[0] * (axis == 1 ? 1 : plain->size[1]);
  const int lines = plain_count(*plain) / from;
  double (*resized)[4] = calloc((size_t)lines * to, sizeof *resized);
  for (int output = 0; output < to; output++) {
    double total = 0;
    for (int pass = 0; pass < 2; pass++)
      for (int input = -4 * from; input < 5 * from; input++) {
        const double weight = plain_weight(kernel, input, output, (double)from / to);
        if (pass == 0) total += weight;
        if (pass == 0 || weight == 0) continue;
        int at = input;
        while (at < 0 || at >= from) at = at < 0 ? -1 - at : 2 * from - 1 - at;
        for (int line = 0; line < lines; line++)
          for (int i = 0; i < 4; i++)
            resized[(line / step * to + output) * step + line % step][i] +=
                plain->texels[(line / step * from + at) * step + line % step][i] * weight / total;
      }
  }
  free(plain->texels);
  plain->texels = resized;
  plain->size[axis] = to;
}

static void check_level(const Texture *texture, int level, Plain *plain, MipOptions options) {
  const TextureShape shape = texture->shape;
  const Kernel kernel = shape.kind == TEXTURE_3D ? KERNEL_BOX : options.kernel;
  plain_resize(plain, 0, mip_side(shape.width, level), kernel);
  plain_resize(plain, 1, mip_side(shape.height, level), kernel);
  plain_resize(plain, 2, texture_level_depth(&shape, level), kernel);
  for (int i = 0; i < 4 * plain_count(*plain); i++) {
    double value = plain->texels[i / 4][i % 4];
    const double alpha = plain->texels[i / 4][3];
    if (i % 4 < 3 && is_weighted(texture, options)) {
      if (alpha < 0.5 / 255) continue; // Clear, so its colour has a test of its own.
      value /= alpha;
    }
    if (!shape.floats) value = fmin(fmax(value, 0), 1);
    if (i % 4 < 3 && shape.srgb && !options.in_gamma)
      value = value <= 0.0031308 ? 12.92 * value : 1.055 * pow(value, 1 / 2.4) - 0.055;
    const double actual = stored_value(texture, level, i);
    if (!(fabs(actual - value) <= (shape.floats ? 1e-4 * (1 + fabs(value)) : 1 / 255.0)))
      fail_msg("%d×%d×%d, kernel %d, level %d, value %d: %g, not %g", shape.width, shape.height,
               shape.depth, kernel, level, i, actual * 255, value * 255);
  }
}

typedef enum { OPAQUE, ANY_ALPHA, CUT_OUT, OPAQUE_TOP, DARK, HARSH, CONTENTS } Content;

static Texture *random_texture(TextureShape shape, Content content, uint32_t *seed) {
  Texture *texture = texture_create(shape, &(Error){});
  const int count = 4 * (int)texture_texels_before(&texture->shape, 1);
  for (int i = 0; i < count; i++) {
    int code = random_between(seed, 0, content == DARK ? 12 : 255);
    if (content == HARSH || (content == CUT_OUT && i % 4 == 3)) code = code % 2 * 255;
    if (i % 4 == 3 && content != ANY_ALPHA && content != CUT_OUT &&
        (content != OPAQUE_TOP || i < count * 2 / 3))
      code = 255;
    if (shape.floats)
      ((float *)texture_texels(texture, 0, 0))[i] = (float)code / (i % 4 == 3 ? 255 : 16);
    else
      texture->data[i] = (uint8_t)code;
  }
  return texture;
}

static void check_chain(Texture *texture, MipOptions options) {
  assert_true(mips_build(&texture, options, &(Error){}));
  assert_int_equal(texture->shape.levels, texture_full_levels(&texture->shape));
  Plain plain = plain_from(texture, options);
  for (int level = 0; level < texture->shape.levels; level++)
    check_level(texture, level, &plain, options);
  free(plain.texels);
  free(texture);
}

static MipOptions random_options(uint32_t *seed) {
  return (MipOptions){.kernel = random_between(seed, KERNEL_BOX, KERNEL_LANCZOS),
                      .in_gamma = random_unit(seed) < 0.2,
                      .separate_alpha = random_unit(seed) < 0.2};
}

TEST(each_kernel_matches_the_plain_version_at_awkward_sizes) {
  static const int sizes[][2] = {{1, 1},  {2, 2},   {1, 37},  {64, 1},  {3, 3},
                                 {2, 64}, {64, 64}, {128, 8}, {44, 60}, {45, 31}};
  uint32_t seed = 1;
  for (Kernel kernel = KERNEL_BOX; kernel <= KERNEL_LANCZOS; kernel++)
    for (int i = 0; i < COUNT_OF(sizes); i++)
      for (Content content = OPAQUE; content < CONTENTS; content++) {
        const TextureShape shape = {.width = sizes[i][0], .height = sizes[i][1], .srgb = true};
        check_chain(random_texture(shape, content, &seed), (MipOptions){.kernel = kernel});
      }
}

TEST(cubes_arrays_volumes_and_floats_match_the_plain_version) {
  uint32_t seed = 2;
  for (int i = 0; i < 300; i++) {
    TextureShape shape = {.kind = (TextureKind)(i % 4)};
    shape.width = random_between(&seed, 1, 12) << i / 4 % 2;
    shape.height =
        shape.kind == TEXTURE_CUBE ? shape.width : random_between(&seed, 1, 12) << i / 4 % 2;
    shape.depth = shape.kind == TEXTURE_2D ? 1 : random_between(&seed, 1, 9);
    shape.floats = random_unit(&seed) < 0.3;
    shape.srgb = random_unit(&seed) < 0.7;
    Texture *texture = random_texture(shape, random_between(&seed, 0, CONTENTS - 1), &seed);
    texture->premultiplied = random_unit(&seed) < 0.2;
    check_chain(texture, random_options(&seed));
  }
}

TEST(resizing_up_and_down_matches_the_plain_version) {
  uint32_t seed = 3;
  for (int i = 0; i < 200; i++) {
    int sides[4];
    for (int side = 0; side < 4; side++) sides[side] = random_between(&seed, 1, 30);
    const TextureShape shape = {
        .width = sides[0], .height = sides[1], .srgb = true, .floats = i % 5 == 0};
    Texture *texture = random_texture(shape, i % CONTENTS, &seed);
    const MipOptions options = random_options(&seed);
    Texture *resized = texture_resize(texture, sides[2], sides[3], options, &(Error){});
    Plain plain = plain_from(texture, options);
    check_level(resized, 0, &plain, options);
    free(plain.texels);
    free(resized);
    free(texture);
  }
}

// Repeats the texels, given as 0xRRGGBBAA, to fill a picture. Returns the last level in that form.
static uint32_t last_level(const uint32_t *texels, int count, TextureShape shape,
                           MipOptions options) {
  shape.srgb = true;
  Texture *texture = texture_create(shape, &(Error){});
  for (int i = 0; i < 4 * (int)texture_texels_before(&texture->shape, 1); i++)
    texture->data[i] = (uint8_t)(texels[i / 4 % count] >> (24 - i % 4 * 8));
  assert_true(mips_build(&texture, options, &(Error){}));
  const uint8_t *last = texture_texels(texture, texture->shape.levels - 1, 0);
  const uint32_t texel = (uint32_t)last[0] << 24 | last[1] << 16 | last[2] << 8 | last[3];
  free(texture);
  return texel;
}

static const TextureShape shapes[] = {{.width = 2, .height = 1},
                                      {.width = 2, .height = 2},
                                      {.width = 64, .height = 64},
                                      {.width = 6, .height = 35},
                                      {.kind = TEXTURE_3D, .width = 1, .height = 1, .depth = 8}};

TEST(black_and_white_give_188_in_linear_light_and_128_in_gamma) {
  const uint32_t texels[] = {0x000000ff, 0xffffffff};
  for (int i = 0; i < COUNT_OF(shapes); i++) {
    assert_int_equal(last_level(texels, 2, shapes[i], (MipOptions){}), 0xbcbcbcff);
    assert_int_equal(last_level(texels, 2, shapes[i], (MipOptions){.in_gamma = true}), 0x808080ff);
  }
}

TEST(clear_texels_lend_no_color_unless_all_are_clear) {
  const uint32_t red_and_clear_green[] = {0xff0000fe, 0x00ff0000};
  const uint32_t both_clear[] = {0xff000000, 0x00ff0000};
  for (int i = 0; i < COUNT_OF(shapes); i++) {
    assert_int_equal(last_level(red_and_clear_green, 2, shapes[i], (MipOptions){}), 0xff00007f);
    assert_int_equal(
        last_level(red_and_clear_green, 2, shapes[i], (MipOptions){.separate_alpha = true}),
        0xbcbc007f);
    assert_int_equal(last_level(both_clear, 2, shapes[i], (MipOptions){}), 0xbcbc0000);
  }
}

TEST(the_last_level_is_the_mean_wherever_a_texel_lies) {
  // One white texel in 35 is 1/35 in linear light, which is sRGB 47.1.
  for (int white = 0; white < 35; white++) {
    uint32_t texels[35];
    for (int i = 0; i < 35; i++) texels[i] = i == white ? 0xffffffff : 0xff;
    assert_int_equal(
        last_level(texels, 35, (TextureShape){.width = 7, .height = 5}, (MipOptions){}),
        0x2f2f2fff);
  }
}

TEST(a_flat_color_stays_exact_under_every_kernel) {
  for (uint32_t code = 0; code < 256; code++)
    for (Kernel kernel = KERNEL_BOX; kernel <= KERNEL_LANCZOS; kernel++) {
      const uint32_t texel = code * 0x01010000 | (255 - code) << 8 | (code % 2 ? 255 : code);
      const TextureShape shape = {.width = 32, .height = 12};
      assert_int_equal(last_level(&texel, 1, shape, (MipOptions){.kernel = kernel}), texel);
    }
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_kernel_matches_the_plain_version_at_awkward_sizes),
      cmocka_unit_test(cubes_arrays_volumes_and_floats_match_the_plain_version),
      cmocka_unit_test(resizing_up_and_down_matches_the_plain_version),
      cmocka_unit_test(black_and_white_give_188_in_linear_light_and_128_in_gamma),
      cmocka_unit_test(clear_texels_lend_no_color_unless_all_are_clear),
      cmocka_unit_test(the_last_level_is_the_mean_wherever_a_texel_lies),
      cmocka_unit_test(a_flat_color_stays_exact_under_every_kernel),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
