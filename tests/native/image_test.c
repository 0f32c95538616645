// Small files put together by hand from each format's specification.
#include "core/text.h"
#include "formats/image.h"
#include "formats/png_write.h"
#include "support/check.h"

// Hexadecimal bytes, with 'text' in quotes, and xx*N for N of one byte.
static Text assemble(const char *source) {
  Text file = {};
  while (*(source += strspn(source, " "))) {
    if (*source == '\'') {
      const size_t length = strcspn(source + 1, "'");
      text_add_bytes(&file, source + 1, length);
      source += length + 2;
      continue;
    }
    const char byte = (char)strtol((char[]){source[0], source[1], 0}, nullptr, 16);
    char *rest = (char *)source + 2;
    for (long count = *rest == '*' ? strtol(rest + 1, &rest, 10) : 1; count > 0; count--)
      text_add_bytes(&file, &byte, 1);
    source = rest;
  }
  return file;
}

static Texture *read_exactly(const void *bytes, size_t count, Error *error) {
  uint8_t *copy = exact_copy(bytes, count);
  Texture *texture = image_read(copy, count, nullptr, error);
  free(copy);
  return texture;
}

// Every shorter form of the file must be refused, or give the same texels.
static void check_texels(const char *source, const char *expected) {
  Text file = assemble(source);
  Text texels = assemble(expected);
  for (size_t count = 0; count <= file.length; count++) {
    Error error;
    Texture *texture = read_exactly(file.data, count, &error);
    if (!texture && count == file.length) fail_msg("%s: %s", source, error.message);
    if (!texture) continue;
    assert_int_equal(texture->blob.size - sizeof(Texture), texels.length);
    assert_memory_equal(texture->data, texels.data, texels.length);
    free(texture);
  }
  text_release(&file);
  text_release(&texels);
}

static void check_refusal(const char *source, ErrorCode code, const char *cause) {
  Text file = assemble(source);
  Error error;
  assert_null(read_exactly(text_string(&file), file.length, &error));
  assert_contains(error.message, cause);
  assert_int_equal(error.code, code);
  text_release(&file);
}

#define BMP(pixels_at, header) "'BM' 00*8 " pixels_at " 00*3 " header " 00*3 "
#define TWO_BY_ONE "02000000 01000000 0100 "

TEST(bmp_variants) {
  // OS/2's header, with three bytes a palette entry.
  check_texels(BMP("20", "0c") "0200 0100 0100 0100 030201 060504 40 00*3", "010203ff 040506ff");
  // A gap before the pixels, and no padding after the last row.
  check_texels(BMP("38", "28") TWO_BY_ONE "1800 00*24 eeee 030201 060504", "010203ff 040506ff");
  // Version 3, whose masks are inside the header: 4444.
  check_texels(BMP("46", "38") TWO_BY_ONE "1000 03 00*23 000f0000 f0000000 0f000000 00f00000 "
                                          "2381 56f4",
               "11223388 445566ff");
  // Ten bits a channel.
  check_texels(BMP("42", "28") TWO_BY_ONE "2000 03 00*23 0000f03f 00fc0f00 ff030000 "
                                          "0000f03f 00020000",
               "ff0000ff 000080ff");
  // The fourth byte is padding.
  check_texels(BMP("36", "28") TWO_BY_ONE "2000 00*24 03020100 06050400", "010203ff 040506ff");
  // RLE4, bottom row first: three literals and a run, then a move and a run.
  check_texels(BMP("42", "28") "04000000 02000000 0100 0400 02 00*23 0a0a0a00 0b0b0b00 0c0c0c00 "
                               "0003 2120 0110 0000 0002 0200 0212 0001",
               "0a0a0aff 0a0a0aff 0b0b0bff 0c0c0cff 0c0c0cff 0b0b0bff 0c0c0cff 0b0b0bff");
}

TEST(tga_variants) {
  check_texels("000002 00*9 0200 0100 18 10 030201 060504", "040506ff 010203ff"); // Right first.
  check_texels("000002 00*9 0200 0100 20 00 03020100 06050400", "010203ff 040506ff");
  check_texels("000002 00*9 0200 0100 20 08 03020100 06050400", "01020300 04050600");
  check_texels("000002 00*9 0200 0100 20 00 03020100 06050480", "01020300 04050680");
  check_texels("01010a 0000 0100 18 00*4 0200 0100 18 00 'x' eeeeee 81 030201",
               "010203ff 010203ff");
}

TEST(gif_is_clear_where_its_first_frame_does_not_reach) {
  check_texels("'GIF89a' 0200 0100 80 01 00 010203 040506 2c 00*4 0100 0100 00 02 02 4401 00 3b",
               "010203ff 00000000");
}

#define PSD(channels, bits) "'8BPS' 0001 00*7 " channels " 00000001 00000001 00" bits " 0003 00*8 "

TEST(psd_variants) {
  // An alpha channel leaves the colours alone, raw or packed.
  check_texels(PSD("04", "08") "00*4 0000 0a 14 1e 33", "0a141e33");
  check_texels(PSD("04", "08") "00*4 0001 0002 0002 0002 0002 000a 0014 001e 0033", "0a141e33");
  // Under layers' transparency, black at one fifth is stored as four fifths white.
  check_texels(PSD("04", "08") "00000006 00000002 ffff 0000 cc cc ff 33", "0000ff33");
  check_texels(PSD("03", "10") "00*4 0000 00ff ff00 8080", "01fe80ff");
}

TEST(hdr_variants) {
  static const char one_then_two[] = "0000803f 00*8 0000803f 00000040 00*8 0000803f";
  check_texels("'#?RGBE\r\n\r\n-Y 1 +X 2\r\n' 80000081 80000082", one_then_two);
  check_texels("'#?RADIANCE\n\n+Y 2 +X 1\n' 80000082 80000081", one_then_two);
  check_texels("'#?RADIANCE\n\n-Y 1 -X 2\n' 80000082 80000081", one_then_two);
}

#define PNG "89 'PNG\r\n' 1a0a 0000000d 'IHDR' "

TEST(limits_come_before_anything_else) {
  check_refusal(PNG "00004001 00000001 0802", ERROR_LIMIT, "16385×1 is over the limit of 16384");
  check_refusal(PNG "00004000 00002001 0802", ERROR_LIMIT, "134 million");
  check_refusal(PNG "00004000 00002000 0802", ERROR_BAD_FILE, "cut short");
  check_refusal(PNG "ffffffff ffffffff 0802", ERROR_LIMIT, "4294967295×4294967295");
  check_refusal("ffd8 ffc0 000b 08 ffff ffff 01 011100", ERROR_LIMIT, "65535×65535");
  check_refusal(BMP("36", "28") "01000000 00000080 0100 1800 00*24", ERROR_LIMIT, "1×2147483648");
  check_refusal("000002 00*9 ffff ffff 18 00", ERROR_LIMIT, "65535×65535");
  check_refusal("'GIF89a' ffff 0100 00*3", ERROR_LIMIT, "65535×1");
  check_refusal("'#?RADIANCE\n\n-Y 4097 +X 8192\n'", ERROR_LIMIT, "33 million");
}

TEST(refusals_name_the_format_or_the_cause) {
  static const char *const named[][2] = {
      {"'RIFF' 00*4 'WEBPVP8 '", "WebP"},
      {"0000001c 'ftypavif'", "AVIF"},
      {"00000018 'ftypheic'", "HEIC"},
      {"'II*' 00", "TIFF"},
      {"'MM' 00 '*'", "TIFF"},
      {"'<?xml?>\n<svg>'", "SVG"},
      {"762f3101", "OpenEXR"},
      {"'P3\n1 1\n255\n0 0 0\n'", "PPM"},
      {"'some words'", "neither"},
      {"ffd8 ffc9 000b 08 0001 0001 01 011100", "arithmetic"},
      {"ffd8 ffc1 000b 0c 0001 0001 01 011100", "12 bits"},
      {"'8BPS' 0001 00*7 04 00000001 00000001 0008 0004", "other than RGB"},
  };
  for (int i = 0; i < COUNT_OF(named); i++)
    check_refusal(named[i][0], ERROR_UNSUPPORTED, named[i][1]);
  check_refusal("", ERROR_BAD_FILE, "empty");
  check_refusal("89 'PNG\n' 1a0a 00*30", ERROR_BAD_FILE, "line endings");
  check_refusal("ffd8 ffc4 0013 00 ff*16 ffd9", ERROR_BAD_FILE, "Huffman");
}

TEST(a_png_comes_back_as_written_and_a_changed_bit_is_caught) {
  Error error;
  Texture *texture = texture_create((TextureShape){.width = 5, .height = 3, .srgb = true}, &error);
  for (int i = 0; i < 60; i++) texture->data[i] = (uint8_t)(i * 37);
  Bytes *file = png_write(texture, 0, &error);
  Texture *back = read_exactly(file->data, bytes_count(file), &error);
  assert_true(back->shape.srgb);
  assert_memory_equal(back->data, texture->data, 60);
  for (size_t at = 0; at + 12 < bytes_count(file); at++) {
    file->data[at] ^= 1;
    assert_null(read_exactly(file->data, bytes_count(file), &error));
    file->data[at] ^= 1;
  }
  free(back);
  free(file);
  free(texture);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(bmp_variants),
      cmocka_unit_test(tga_variants),
      cmocka_unit_test(gif_is_clear_where_its_first_frame_does_not_reach),
      cmocka_unit_test(psd_variants),
      cmocka_unit_test(hdr_variants),
      cmocka_unit_test(limits_come_before_anything_else),
      cmocka_unit_test(refusals_name_the_format_or_the_cause),
      cmocka_unit_test(a_png_comes_back_as_written_and_a_changed_bit_is_caught),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
