// Files built by hand from the specifications, and the mistakes that other readers have shipped.
#include "formats/container.h"
#include "formats/containers/format_codes.h"
#include "support/check.h"

static struct {
  uint8_t bytes[2048];
  size_t count;
} file;
static ContainerFacts facts;
static Texture *texture;
static Error error;

static void add(const void *bytes, size_t count) {
  memcpy(file.bytes + file.count, bytes, count);
  file.count += count;
}

static void fill(int value, size_t count) {
  memset(file.bytes + file.count, value, count);
  file.count += count;
}

#define WORDS(...) add((uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__}))
#define START(magic) (file.count = 0, add(magic, sizeof(magic) - 1))

static void patch(size_t offset, uint32_t word) { memcpy(file.bytes + offset, &word, sizeof word); }

static bool read_as(const char *raw_layout, size_t count) {
  free(texture);
  uint8_t *exact = exact_copy(file.bytes, count);
  texture = container_read(&(ContainerFile){exact, count, raw_layout}, &facts, &error);
  free(exact);
  return texture;
}

static void assert_reads() {
  if (!read_as(nullptr, file.count)) fail_msg("%s", error.message);
}

// The file has no spare bytes, so every shorter one is refused. No byte's value is unsafe.
static void assert_reads_exactly() {
  for (size_t count = 0; count < file.count; count++) assert_false(read_as(nullptr, count));
  for (size_t at = 0; at < file.count && at < 160; at++) {
    const uint8_t kept = file.bytes[at];
    for (int value = 0; value < 256; value += value < 8 ? 1 : 19) {
      file.bytes[at] = (uint8_t)value;
      if (!read_as(nullptr, file.count)) assert_true(*error.message);
    }
    file.bytes[at] = kept;
  }
  assert_reads();
}

static void assert_refused(ErrorCode code, const char *reason) {
  assert_false(read_as(nullptr, file.count));
  assert_contains(error.message, reason);
  assert_int_equal(error.code, code);
}

static const uint8_t *texel(int level, int slice, int index) {
  return (const uint8_t *)texture_texels(texture, level, slice) + 4 * index;
}

typedef struct {
  uint32_t width, height, depth, layers, faces, levels;
} Size;

// With no pitch or linear size. A fourcc of 0 gives 8-bit luminance.
static void start_dds(Size size, uint32_t fourcc) {
  START("DDS ");
  WORDS(124, 0x1007, size.height, size.width, 0, size.depth, size.levels);
  fill(0, 44);
  WORDS(32, fourcc ? 4 : 0x20000, fourcc, 8, 0xff, 0, 0, 0);
  WORDS(0x1000, size.faces ? 0xfe00 : size.depth ? 0x200000 : 0, 0, 0, 0);
}

static void start_ktx(Size size, uint32_t internal_format, uint32_t format) {
  START("\xabKTX 11\xbb\r\n\x1a\n");
  WORDS(0x04030201, format ? 0x1401 : 0, 1, format, internal_format, format);
  WORDS(size.width, size.height, size.depth, size.layers, size.faces, size.levels, 0);
}

// One texel row of `width`, with no descriptor. The entry is a key and value of 20 bytes.
static void start_ktx2(uint32_t format, uint32_t width, const char *entry, uint32_t data_bytes) {
  START("\xabKTX 20\xbb\r\n\x1a\n");
  WORDS(format, 1, width, 1, 0, 0, 1, 1, 0, 0, 0, 104, 24, 0, 0, 0, 0);
  WORDS(128, 0, data_bytes, 0, data_bytes, 0, 20);
  add(entry, 20);
}

static void start_pvr3(Size size, uint32_t format, uint32_t bits) {
  START("PVR\3");
  WORDS(0, format, bits, 0, 0, size.height, size.width, 1, size.layers, size.faces, size.levels, 0);
}

TEST(a_dds_of_10_by_6_with_no_linear_size_has_3_by_2_blocks) {
  start_dds((Size){10, 6, .levels = 4}, FOURCC('D', 'X', 'T', '1'));
  // Then 5×3, 2×1 and 1×1.
  for (int block = 0; block < 6 + 2 + 1 + 1; block++) WORDS(block == 5 ? 0xf800 : 0x1f, 0);
  assert_reads_exactly();
  assert_true(facts.width == 10 && facts.height == 6 && facts.levels == 4);
  assert_string_equal(facts.format.name, "bc1");
  assert_memory_equal(texel(0, 0, 59), "\xff\0\0\xff", 4);
  assert_memory_equal(texel(0, 0, 57), "\0\0\xff\xff", 4);
  assert_int_equal(texture->stored.level_bytes[1], 16);
  assert_int_equal(texture->stored.gl_internal_format, 0x83f0);
}

TEST(c0_below_c1_is_transparent_in_bc1_and_not_in_bc3) {
  start_dds((Size){4, 4}, FOURCC('D', 'X', 'T', '1'));
  WORDS(0xffff0000, 0xffffffff);
  assert_reads();
  assert_string_equal(facts.format.name, "bc1a");
  assert_int_equal(texel(0, 0, 0)[3], 0);
  start_dds((Size){4, 4}, FOURCC('D', 'X', 'T', '5'));
  WORDS(0xff, 0, 0xffff0000, 0xffffffff);
  assert_reads();
  assert_memory_equal(texel(0, 0, 0), "\xaa\xaa\xaa\xff", 4);
}

static void assert_each_slice_holds_its_number() {
  assert_reads_exactly();
  for (int level = 0; level < facts.levels; level++)
    for (int slice = 0; slice < texture_level_depth(&texture->shape, level); slice++)
      assert_int_equal(texel(level, slice, 0)[0], 100 * level + slice);
}

TEST(dds_and_pvr2_keep_faces_together_and_pvr3_keeps_levels_together) {
  const Size cube = {2, 2, .faces = 6, .levels = 2};
  for (int legacy_pvr = 0; legacy_pvr < 2; legacy_pvr++) {
    start_dds(cube, 0);
    if (legacy_pvr) START(""), WORDS(52, 2, 2, 1, 0x1116, 5, 8, 0, 0, 0, 0, 0x21525650, 6);
    for (int face = 0; face < 6; face++) fill(face, 4), fill(100 + face, 1);
    assert_each_slice_holds_its_number();
    assert_int_equal(texture->shape.kind, TEXTURE_CUBE);
  }
  start_pvr3(cube, 'l', 8);
  for (int face = 0; face < 6; face++) fill(face, 4);
  for (int face = 0; face < 6; face++) fill(100 + face, 1);
  assert_each_slice_holds_its_number();
}

TEST(a_dds_volume_halves_its_depth_and_an_array_does_not) {
  start_dds((Size){2, 2, .depth = 3, .levels = 2}, 0);
  fill(0, 4), fill(1, 4), fill(2, 4), fill(100, 1);
  assert_each_slice_holds_its_number();
  assert_int_equal(texture->shape.kind, TEXTURE_3D);
  start_dds((Size){2, 2, .levels = 2}, FOURCC('D', 'X', '1', '0'));
  WORDS(61, 3, 0, 3, 0);
  for (int layer = 0; layer < 3; layer++) fill(layer, 4), fill(100 + layer, 1);
  assert_each_slice_holds_its_number();
  assert_int_equal(facts.layers, 3);
}

TEST(a_dds_pitch_is_believed_only_if_the_padding_is_there) {
  start_dds((Size){3, 2}, 0);
  patch(20, 4);
  add("\1\2\3\4\5\6", 6);
  assert_reads();
  assert_int_equal(texel(0, 0, 3)[0], 4);
  add("\7\0", 2);
  assert_reads();
  assert_int_equal(texel(0, 0, 3)[0], 5);
}

TEST(ktx_image_size_is_one_face_of_a_cube_and_all_of_a_cube_array) {
  for (uint32_t layers = 0; layers < 2; layers++) {
    start_ktx((Size){2, 2, .layers = layers, .faces = 6, .levels = 2}, 0x8229, 0x1903);
    for (uint32_t level = 0; level < 2; level++) {
      WORDS((8 >> level) * (layers ? 6 : 1));
      for (int face = 0; face < 6; face++) fill((int)(100 * level) + face, 8 >> level);
    }
    assert_each_slice_holds_its_number();
  }
}

TEST(ktx_rows_are_padded_to_four_bytes) {
  start_ktx((Size){1, 2, .faces = 1}, 0x8051, 0x1907);
  WORDS(8, 0xee030201, 0xee060504);
  assert_reads_exactly();
  assert_memory_equal(texel(0, 0, 0), "\1\2\3\xff\4\5\6\xff", 8);
  assert_memory_equal(texture_stored_level(texture, 0), "\1\2\3\4\5\6", 6);
  patch(64, 7);
  assert_refused(ERROR_BAD_FILE, "level 0 claims 7 bytes, and its size and format need 8");
}

TEST(ktx_padding_may_be_missing_or_only_uncounted) {
  for (int padded = 0; padded < 2; padded++) {
    start_ktx((Size){2, 2, .faces = 1}, 0x8229, 0x1903);
    WORDS(4);
    add(padded ? "\1\2\0\0\3\4\0\0" : "\1\2\3\4", padded ? 8 : 4);
    assert_reads();
    assert_memory_equal(texture_stored_level(texture, 0), "\1\2\3\4", 4);
  }
}

TEST(a_big_endian_ktx_has_its_texels_swapped_too) {
  start_ktx((Size){2, 1, .faces = 1}, 0x8d62, 0x1907);
  patch(16, 0x8363);
  patch(20, 2);
  WORDS(4);
  for (size_t at = 12; at < file.count; at += 4) {
    uint32_t word;
    memcpy(&word, file.bytes + at, sizeof word);
    patch(at, __builtin_bswap32(word));
  }
  add("\xf8\0\0\x1f", 4);
  assert_reads_exactly();
  assert_memory_equal(texel(0, 0, 0), "\xff\0\0\xff\0\0\xff\xff", 8);
}

TEST(orientation_and_swizzle_are_honoured) {
  start_ktx2(9, 2, "KTXorientation\0lu\0\0", 2);
  add("\1\2", 2);
  assert_reads_exactly();
  assert_true(texture->bottom_first);
  assert_int_equal(texel(0, 0, 0)[0], 2);
  assert_string_equal(texture->stored.name, "");
  start_ktx2(16, 1, "KTXswizzle\0g01r\0\0\0\0", 2);
  add("\1\2", 2);
  assert_reads_exactly();
  assert_false(texture->bottom_first);
  assert_memory_equal(texel(0, 0, 0), "\2\0\xff\1", 4);
}

TEST(pvrtc_levels_are_never_less_than_four_blocks) {
  start_pvr3((Size){16, 8, .levels = 5}, 2, 0);
  fill(0, 64 + 4 * 32);
  assert_reads_exactly();
  assert_true(facts.width == 16 && facts.height == 8);
  assert_int_equal(texture->stored.level_bytes[4], 32);
  patch(28, 17);
  assert_refused(ERROR_BAD_FILE, "powers of two");
}

TEST(what_we_do_not_read_is_refused_by_name) {
  start_ktx2(0, 1, "key\0value\0\0\0\0\0\0\0\0\0\0", 0);
  assert_refused(ERROR_UNSUPPORTED, "Basis Universal");
  patch(12, 1000066000);
  assert_refused(ERROR_UNSUPPORTED, "ASTC HDR");
  patch(12, 1000054003);
  assert_refused(ERROR_UNSUPPORTED, "PVRTC-II");
  patch(44, 2);
  assert_refused(ERROR_UNSUPPORTED, "Zstandard supercompression");
  start_ktx((Size){4, 4}, 0x9138, 0);
  assert_refused(ERROR_UNSUPPORTED, "PVRTC-II");
  start_dds((Size){4, 4}, FOURCC('U', 'Y', 'V', 'Y'));
  assert_refused(ERROR_UNSUPPORTED, "\"UYVY\"");
  patch(112, 0x600);
  assert_refused(ERROR_UNSUPPORTED, "faces missing");
}

TEST(astc_hdr_is_told_from_plain_magenta) {
  START("\x13\xab\xa1\x5c\4\4\1\4\0\0\3\0\0\1\0\0");
  WORDS(0xfffffdfc, 0xffffffff, 0xffff, 0xffffffff); // A void extent.
  assert_reads_exactly();
  assert_true(facts.width == 4 && facts.height == 3);
  assert_memory_equal(texel(0, 0, 0), "\xff\0\xff\xff", 4);
  patch(16, 0xfffffffc);
  assert_refused(ERROR_UNSUPPORTED, "ASTC HDR");
  file.bytes[6] = 4;
  assert_refused(ERROR_UNSUPPORTED, "3D blocks");
}

// These would need terabytes, so ERROR_MEMORY would show an attempt to allocate.
TEST(a_header_that_claims_too_much_is_refused_before_allocating) {
  start_dds((Size){16384, 16384, .depth = 16384}, 0);
  assert_refused(ERROR_BAD_FILE, "cut short: level 0, slice 0 needs 268435456 bytes");
  start_pvr3((Size){16384, 16384, .layers = 16384}, 'l', 8);
  assert_refused(ERROR_BAD_FILE, "cut short");
  start_pvr3((Size){4, 4, .layers = 0x80000000, .faces = 6}, 'l', 8);
  assert_refused(ERROR_LIMIT, "slices");
  start_ktx((Size){0xffffffff, 1}, 0x8229, 0x1903);
  assert_refused(ERROR_LIMIT, "16384");
  start_dds((Size){4, 4, .levels = 4}, 0);
  assert_refused(ERROR_BAD_FILE, "at most 3");
  start_ktx2(9, 1, "key\0value\0\0\0\0\0\0\0\0\0\0", 1);
  patch(80, 0xffffffff), patch(84, 0xffffffff);
  assert_refused(ERROR_BAD_FILE, "cut short");
}

TEST(a_raw_file_must_match_its_layout) {
  START("\1\2\3\4\5\6");
  assert_true(read_as("1x2:bgr8", 6));
  assert_memory_equal(texel(0, 0, 1), "\6\5\4\xff", 4);
  assert_true(texture->shape.srgb && !texture->bottom_first);
  assert_false(read_as("2x2:r8", 6));
  assert_contains(error.message, "needs 4 bytes, and the file has 6");
  const char *const bad[] = {"", "2x", "2x3", "-2x3:r8", "0x3:r8", "2x3:", "99999999999x1:r8"};
  for (int i = 0; i < COUNT_OF(bad); i++) assert_false(read_as(bad[i], 6));
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_dds_of_10_by_6_with_no_linear_size_has_3_by_2_blocks),
      cmocka_unit_test(c0_below_c1_is_transparent_in_bc1_and_not_in_bc3),
      cmocka_unit_test(dds_and_pvr2_keep_faces_together_and_pvr3_keeps_levels_together),
      cmocka_unit_test(a_dds_volume_halves_its_depth_and_an_array_does_not),
      cmocka_unit_test(a_dds_pitch_is_believed_only_if_the_padding_is_there),
      cmocka_unit_test(ktx_image_size_is_one_face_of_a_cube_and_all_of_a_cube_array),
      cmocka_unit_test(ktx_rows_are_padded_to_four_bytes),
      cmocka_unit_test(ktx_padding_may_be_missing_or_only_uncounted),
      cmocka_unit_test(a_big_endian_ktx_has_its_texels_swapped_too),
      cmocka_unit_test(orientation_and_swizzle_are_honoured),
      cmocka_unit_test(pvrtc_levels_are_never_less_than_four_blocks),
      cmocka_unit_test(what_we_do_not_read_is_refused_by_name),
      cmocka_unit_test(astc_hdr_is_told_from_plain_magenta),
      cmocka_unit_test(a_header_that_claims_too_much_is_refused_before_allocating),
      cmocka_unit_test(a_raw_file_must_match_its_layout),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
