// Encoding and writing. tests/cli/containers.test.mjs has other tools read the results.
#include "formats/container.h"
#include "support/check.h"

static Error error;

static Texture *gradient(TextureShape shape) {
  Texture *texture = texture_create(shape, &error);
  const size_t count = texture_texels_before(&texture->shape, texture->shape.levels);
  for (size_t i = 0; i < 4 * count; i++) texture->data[i] = (uint8_t)(i / 4 + i % 4 * 60);
  return texture;
}

static Texture *flat(TextureShape shape, vec4s color) {
  Texture *texture = texture_create(shape, &error);
  for (int y = 0; y < shape.height; y++)
    for (int x = 0; x < shape.width; x++) texture_set(texture, (TexelAt){x, y}, color);
  return texture;
}

// Releases the source.
static Texture *encoded(Texture *source, const char *format) {
  Texture *texture = texture_encode(source, (EncodeOptions){format}, &error);
  if (!texture) fail_msg("%s", error.message);
  free(source);
  return texture;
}

static void follow_fields(void *context, const HeaderField *field) {
  uint32_t *end = context;
  assert_int_equal(field->offset, *end);
  assert_true(*field->name && *field->meaning);
  *end += field->size;
}

static Texture *through_file(const Texture *texture, const char *container) {
  Bytes *bytes = container_write(texture, container, &error);
  if (!bytes) fail_msg("%s", error.message);
  uint32_t end = 0;
  const ContainerFile file = {bytes->data, bytes_count(bytes), nullptr, follow_fields, &end};
  Texture *read = container_read(&file, nullptr, &error);
  if (!read) fail_msg("%s in %s: %s", texture->stored.name, container, error.message);
  assert_int_equal(end, file.count);
  free(bytes);
  return read;
}

static void assert_survives(const Texture *texture, const char *container) {
  const char *format = texture_format_of(texture).name;
  if (!container_check_format(container, format, &error)) {
    assert_string_not_equal(container, "ktx2");
    assert_contains(error.message, format);
    return;
  }
  Texture *read = through_file(texture, container);
  const TextureShape *shape = &texture->shape;
  const bool whole = !same_text(container, "astc");
  assert_int_equal(read->shape.levels, whole ? shape->levels : 1);
  if (whole) assert_int_equal(read->shape.kind, shape->kind);
  assert_true(read->shape.width == shape->width && read->shape.depth == shape->depth);
  assert_int_equal(read->premultiplied, texture->premultiplied);
  assert_int_equal(read->shape.floats, shape->floats);
  const size_t count =
      texture_texels_before(shape, read->shape.levels) * texture_texel_bytes(shape);
  if (memcmp(read->data, texture->data, count) != 0)
    fail_msg("%s changed in %s", format, container);
  free(read);
}

static void assert_format_survives(const char *format) {
  const TextureShape shapes[] = {{TEXTURE_2D, 13, 7, 1, 4},
                                 {TEXTURE_CUBE, 4, 4, 6, 3},
                                 {TEXTURE_ARRAY, 5, 2, 3, 2},
                                 {TEXTURE_3D, 2, 3, 5, 3}};
  for (int i = 0; i < COUNT_OF(shapes); i++) {
    Texture *texture = encoded(gradient(shapes[i]), format);
    assert_survives(texture, "dds");
    assert_survives(texture, "ktx2");
    assert_survives(texture, "astc");
    free(texture);
  }
}

TEST(every_format_and_shape_survives_every_container_that_holds_it) {
  for (int i = 0; block_codec_at(i); i++) assert_format_survives(block_codec_at(i)->name);
  for (int i = 0; pixel_format_at(i); i++) assert_format_survives(pixel_format_at(i)->name);
}

TEST(a_bottom_first_texture_comes_back_the_same_way_up) {
  Texture *texture = gradient((TextureShape){.width = 1, .height = 2, .srgb = true});
  texture->bottom_first = true;
  Texture *dds = through_file(texture, "dds"), *ktx2 = through_file(texture, "ktx2");
  assert_true(!dds->bottom_first && dds->data[0] == 1 && dds->shape.srgb);
  assert_true(ktx2->bottom_first && ktx2->data[0] == 0 && ktx2->shape.srgb);
  free(texture), free(dds), free(ktx2);
}

static void assert_red(Texture *texture, float expected, const char *note) {
  assert_near(texture_get(texture, (TexelAt){}).x, expected, 0.004);
  assert_contains(texture->blob.note, note);
  free(texture);
}

TEST(values_are_brought_into_the_formats_range) {
  const TextureShape srgb = {.width = 4, .height = 4, .srgb = true};
  const TextureShape floats = {.width = 4, .height = 4, .floats = true};
  const vec4s grey = v4(0.2159f, 0.2159f, 0.2159f, 0.5f); // sRGB 128.
  assert_red(encoded(flat(srgb, grey), "rgba16f"), 0.2159f, "decoded");
  assert_red(encoded(flat(srgb, grey), "r8"), 128 / 255.f, "");
  assert_red(encoded(flat(srgb, grey), "rg8-snorm"), 0, "stretched");
  assert_red(encoded(encoded(flat(floats, v4(-0.5f, 0, 0, 1)), "r16-snorm"), "r8"), 0.25f,
             "squeezed");
  assert_red(encoded(flat(floats, grey), "rgb8"), 0.2159f, "sRGB-encoded");
  assert_red(encoded(flat(floats, v4(900, 0, 0, 1)), "rgb16f"), 900, "");
  assert_red(encoded(flat(floats, v4(1, 1, 1, 0.2f)), "dxt4"), 0.2f, "multiplied by alpha");
  Texture *premultiplied = flat(floats, v4(0.25f, 0, 0, 0.5f));
  premultiplied->premultiplied = true;
  assert_red(encoded(premultiplied, "rgba32f"), 0.5f, "");
}

TEST(pvrtc_gets_powers_of_two) {
  Texture *texture =
      encoded(gradient((TextureShape){.width = 20, .height = 13, .levels = 5}), "pvrtc-4");
  assert_true(texture->shape.width == 16 && texture->shape.height == 16);
  assert_int_equal(texture->shape.levels, 5);
  assert_contains(texture->blob.note, "20×13 was resized to 16×16");
  free(texture);
}

static float last_fraction;
static int reports;

static void follow_progress(float fraction) {
  assert_at_least(fraction, last_fraction);
  last_fraction = fraction;
  reports++;
}

TEST(progress_rises_once_through_all_levels) {
  Texture *source = gradient((TextureShape){.width = 16, .height = 16, .levels = 5});
  free(texture_encode(source, (EncodeOptions){"bc1", .progress = follow_progress}, &error));
  assert_int_equal(reports, 4 + 2 + 1 + 1 + 1);
  assert_near(last_fraction, 1, 1e-6);
  free(source);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_format_and_shape_survives_every_container_that_holds_it),
      cmocka_unit_test(a_bottom_first_texture_comes_back_the_same_way_up),
      cmocka_unit_test(values_are_brought_into_the_formats_range),
      cmocka_unit_test(pvrtc_gets_powers_of_two),
      cmocka_unit_test(progress_rises_once_through_all_levels),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
