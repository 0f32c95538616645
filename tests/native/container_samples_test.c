// The public sample files, against the right results that their SOURCES.md gives.
#include "core/color.h"
#include "core/psnr.h"
#include "formats/container.h"
#include "formats/image.h"
#include "support/check.h"

#include <sanitizer/asan_interface.h>

static ContainerFacts facts;
static Error error;

static Bytes *read_sample(const char *folder, const char *name) {
  char path[256];
  snprintf(path, sizeof path, "containers/%s/%s", folder, name);
  return sample_read(path);
}

// Every cut in the header and near the end, and a spread of those between. What is cut off is
// poisoned, so that ASan sees any read of it.
static void cut_short(Bytes *bytes, size_t spare) {
  const size_t whole = bytes_count(bytes);
  for (size_t count = whole; count > 0;) {
    count = count <= 400 || count > whole - 4 ? count - 1 : count / 2 > 400 ? count / 2 : 400;
    ASAN_POISON_MEMORY_REGION(bytes->data + count, whole + 1 - count);
    const bool valid =
        container_describe(&(ContainerFile){bytes->data, count}, &(ContainerFacts){}, &error);
    assert_true(!valid || count >= whole - spare);
  }
  ASAN_UNPOISON_MEMORY_REGION(bytes->data, whole + 1);
}

static void find_spare(void *context, const HeaderField *field) {
  size_t *spare = context;
  const bool needless =
      same_text(field->name, "padding") || same_text(field->name, "trailing bytes");
  *spare = needless ? *spare + field->size : 0;
}

// Top row first.
static Texture *open_sample(const char *folder, const char *name) {
  Bytes *bytes = read_sample(folder, name);
  size_t spare = 0;
  const ContainerFile file = {bytes->data, bytes_count(bytes), nullptr, find_spare, &spare};
  const bool is_container = container_recognize(file.bytes, file.count);
  Texture *texture = is_container ? container_read(&file, &facts, &error)
                                  : image_read(file.bytes, file.count, nullptr, &error);
  if (!texture) fail_msg("%s: %s", name, error.message);
  if (is_container) cut_short(bytes, spare);
  if (texture && texture->bottom_first) texture_flip(texture);
  free(bytes);
  return texture;
}

typedef enum { AS_STORED, LINEAR_LIGHT, SRGB_TWICE, UPSIDE_DOWN, SIGNED_AS_UNSIGNED } Trap;

typedef struct {
  const char *name, *format;
  const char *picture; // What level 0 should show, if anything is known.
  double decibels;     // At least.
  Trap trap;
  int levels, slices;
} Sample;

static float stored_value(const Texture *texture, size_t index) {
  if (!texture->shape.floats) return (float)texture->data[index] / 255;
  return ((const float *)texture_texels(texture, 0, 0))[index];
}

// Colour is weighed by the picture's alpha, since encoders spend nothing on what is invisible.
static double decibels_against(const Texture *texture, const Texture *picture, Trap trap) {
  assert_true(texture->shape.width == picture->shape.width &&
              texture->shape.height == picture->shape.height);
  const size_t count =
      4 * (size_t)texture_texels_before(
              &(TextureShape){0, picture->shape.width, picture->shape.height, 1}, 1);
  const size_t channels = (size_t)facts.format.channels;
  double squares = 0;
  for (size_t i = 0; i < count; i++) {
    if (i % 4 >= channels) continue;
    float value = fminf(stored_value(texture, i), 1), wanted = stored_value(picture, i);
    if (i % 4 < 3 && trap == LINEAR_LIGHT) wanted = srgb_decode_table()[picture->data[i]];
    if (i % 4 < 3 && trap == SRGB_TWICE) value = srgb_decode_table()[texture->data[i]];
    if (trap == SIGNED_AS_UNSIGNED) value = (value + 1) / 2;
    const float miss = (value - wanted) * (i % 4 < 3 ? stored_value(picture, i | 3) : 1);
    squares += miss * miss;
  }
  return psnr_decibels(4 * squares / (double)(count * channels), 1);
}

static void check_samples(const char *folder, const Sample *samples, int count) {
  for (const Sample *sample = samples; sample < samples + count; sample++) {
    Texture *picture = sample->picture ? open_sample(folder, sample->picture) : nullptr;
    Texture *texture = open_sample(folder, sample->name);
    assert_string_equal(facts.format.name, sample->format);
    assert_int_equal(texture->shape.levels, max_int(sample->levels, 1));
    assert_int_equal(texture->shape.depth, max_int(sample->slices, 1));
    if (sample->trap == UPSIDE_DOWN) texture_flip(texture);
    const double decibels = picture ? decibels_against(texture, picture, sample->trap) : INFINITY;
    if (!(decibels >= sample->decibels)) fail_msg("%s is at %.1f dB", sample->name, decibels);
    free(picture), free(texture);
  }
}

#define CHECK(folder, ...)                                                                         \
  check_samples(folder, (Sample[]){__VA_ARGS__}, COUNT_OF(((Sample[]){__VA_ARGS__})))
// A level of 255 wrong everywhere is 48 dB. LOSSY and COARSE allow for the files' own encoders;
// a wrong transfer curve gives 13 dB.
#define EXACT INFINITY
enum { ROUNDING = 48, LOSSY = 29, COARSE = 22 };
#define TWIN(stem, format) stem ".dds", format, stem ".png"

TEST(dds_files) {
  CHECK("dds/pillow", {TWIN("dxt1-rgb-4bbp-noalpha_MipMaps-1", "bc1"), ROUNDING},
        {TWIN("dxt3-argb-8bbp-explicitalpha_MipMaps-1", "bc2"), ROUNDING},
        {TWIN("dxt5-argb-8bbp-interpolatedalpha_MipMaps-1", "bc3"), ROUNDING},
        {TWIN("ati1", "bc4"), ROUNDING, .levels = 7},
        {TWIN("bc4_unorm", "bc4"), ROUNDING, .levels = 7},
        {TWIN("bc5_unorm", "bc5"), ROUNDING, .levels = 9},
        {TWIN("bc5s", "bc5-signed"), ROUNDING, SIGNED_AS_UNSIGNED, 9},
        {TWIN("bc6h", "bc6h"), ROUNDING, .levels = 8},
        {TWIN("bc6h_sf", "bc6h-signed"), ROUNDING, .levels = 8},
        {TWIN("bc7-argb-8bpp_MipMaps-1", "bc7"), EXACT},
        {TWIN("DXGI_FORMAT_BC7_UNORM_SRGB", "bc7"), EXACT, .levels = 5},
        {TWIN("uncompressed_l", "l8"), EXACT}, {TWIN("uncompressed_la", "la8"), EXACT},
        {TWIN("bgr15", "xrgb1555"), ROUNDING},
        {"ati2.dds", "bc5", "bc5_unorm.png", ROUNDING, .levels = 9},
        {"bc1.dds", "bc1", "dxt1-rgb-4bbp-noalpha_MipMaps-1.png", ROUNDING},
        {"hopper.dds", "bgr8", "../../../images/other/hopper.png", EXACT, .levels = 8});
  CHECK("dds/bcdec", {"kodim23_bc1.dds", "bc1", "../../../photos/kodim23.png", LOSSY},
        {"testcard_bc2.dds", "bc2"}, {"lythwood_room_1k_bc6h_signed.dds", "bc6h-signed"});
  CHECK("dds/mips-and-cubes", {"Mountains.dds", "bc1", .slices = 6},
        {"test_bc6h_uf16_cubemap.dds", "bc6h", .slices = 6});
  Texture *texture = open_sample("dds/pillow", "dxt5-colorblock-alpha-issue-4142.dds");
  for (int i = 0; i < 8; i++) assert_true(i % 4 == 3 || texture->data[i]);
  free(texture);
}

#define KUEKEN(name, format) "kueken7_" name ".ktx", format, "kueken7_srgb8.png", .levels = 9

TEST(ktx_files) {
  CHECK("ktx1/khronos", {"etc1.ktx", "etc1"}, {"etc2-rgb.ktx", "etc2", "etc1.ktx", LOSSY},
        {"etc2-rgba1.ktx", "etc2-a1"}, {"etc2-rgba8.ktx", "etc2-rgba"}, {"etc2-sRGB.ktx", "etc2"},
        {"conftestimage_R11_EAC.ktx", "eac-r11"}, {"conftestimage_RG11_EAC.ktx", "eac-rg11"},
        {"conftestimage_SIGNED_R11_EAC.ktx", "eac-r11-signed"},
        {"conftestimage_SIGNED_RG11_EAC.ktx", "eac-rg11-signed"},
        {"orient-up-metadata.ktx", "rgb8", "orient-down-metadata.ktx", EXACT},
        {"luminance-reference-metadata.ktx", "l8"},
        {"texturearray_astc_8x8_unorm.ktx", "astc-8x8", .slices = 7});
  CHECK("ktx1/gli", {KUEKEN("rgb_dxt1_unorm", "bc1"), .decibels = LOSSY},
        {KUEKEN("rgba_dxt5_unorm", "bc3"), .decibels = LOSSY},
        {KUEKEN("rgb_etc1_unorm", "etc1"), .decibels = LOSSY},
        {KUEKEN("rgb_etc2_srgb", "etc2"), .decibels = LOSSY, SRGB_TWICE},
        {KUEKEN("rgba_etc2_srgb", "etc2-rgba"), .decibels = LOSSY, SRGB_TWICE},
        {KUEKEN("rgba_etc2_a1_srgb", "etc2-a1"), .decibels = LOSSY, SRGB_TWICE},
        {KUEKEN("r_eac_unorm", "eac-r11"), .decibels = LOSSY},
        {KUEKEN("rg_eac_unorm", "eac-rg11"), .decibels = LOSSY},
        {KUEKEN("rgb_pvrtc_2bpp_srgb", "pvrtc-2"), .decibels = COARSE, SRGB_TWICE},
        {KUEKEN("rgb_pvrtc_4bpp_srgb", "pvrtc-4"), .decibels = LOSSY, SRGB_TWICE},
        {KUEKEN("rgba_astc8x5_srgb", "astc-8x5"), .decibels = LOSSY, SRGB_TWICE},
        {KUEKEN("rgba_astc12x12_srgb", "astc-12x12"), .decibels = COARSE, SRGB_TWICE},
        {KUEKEN("rgb8_unorm", "rgb8"), .decibels = LOSSY},
        {"cube_rgba8_unorm.ktx", "rgba8", .slices = 12});
}

#define FERRIS(name, format) name ".ktx2", format, "ferris_512.png"

TEST(ktx2_files) {
  CHECK("ktx2/ferris", {FERRIS("BC1", "bc1a"), COARSE, LINEAR_LIGHT},
        {FERRIS("BC2", "bc2"), LOSSY, LINEAR_LIGHT}, {FERRIS("BC3", "bc3"), LOSSY, LINEAR_LIGHT},
        {FERRIS("BC4", "bc4"), LOSSY, LINEAR_LIGHT}, {FERRIS("BC5", "bc5"), LOSSY, LINEAR_LIGHT},
        {FERRIS("BC6H", "bc6h"), LOSSY}, {FERRIS("BC7", "bc7"), LOSSY},
        {FERRIS("ETC1_RGB", "etc2"), LOSSY}, {FERRIS("ETC2_RGB", "etc2"), LOSSY, LINEAR_LIGHT},
        {FERRIS("ETC2_RGBA", "etc2-rgba"), LOSSY, LINEAR_LIGHT},
        {FERRIS("ETC2_RGB_A1", "etc2-a1"), COARSE, LINEAR_LIGHT},
        {FERRIS("EAC_R11", "eac-r11"), LOSSY, LINEAR_LIGHT},
        {FERRIS("EAC_RG11", "eac-rg11"), LOSSY, LINEAR_LIGHT},
        {FERRIS("PVRTCI_2bpp_RGBA", "pvrtc-2"), COARSE, LINEAR_LIGHT},
        {FERRIS("PVRTCI_4bpp_RGBA", "pvrtc-4"), LOSSY, LINEAR_LIGHT},
        {FERRIS("ASTC_6x5", "astc-6x5"), LOSSY, LINEAR_LIGHT},
        {FERRIS("ASTC_10x8", "astc-10x8"), LOSSY, LINEAR_LIGHT},
        {FERRIS("ASTC_12x12", "astc-12x12"), COARSE, LINEAR_LIGHT});
  CHECK("ktx2/khronos", {"rgba-reference-u.ktx2", "rgba8"},
        {"orient-up-metadata-u.ktx2", "rgb8", "orient-down-metadata-u.ktx2", EXACT},
        {"texturearray_etc2_unorm.ktx2", "etc2", .slices = 7},
        {"3dtex_7_reference_u.ktx2", "rgba8", .slices = 7});
}

#define COCOS(name, format) "test_image_" name ".pvr", format, "test_image.png"

TEST(pvr_files) {
  CHECK("pvr/cocos2d", {COCOS("pvrtc2bpp", "pvrtc-2"), COARSE},
        {COCOS("pvrtc4bpp", "pvrtc-4"), COARSE}, {COCOS("pvrtc2bpp_v3", "pvrtc-2"), COARSE},
        {COCOS("pvrtc4bpp_v3", "pvrtc-4"), COARSE}, {COCOS("rgba8888", "rgba8"), EXACT},
        {COCOS("rgba8888_v3", "rgba8"), EXACT}, {COCOS("bgra8888", "bgra8"), EXACT},
        {COCOS("rgb565", "rgb565"), LOSSY}, {COCOS("rgb565_v3", "rgb565"), LOSSY, .levels = 8},
        {COCOS("rgba4444_mipmap", "rgba4444"), LOSSY, .levels = 8});
  CHECK("pvr/powervr", {"crate.pvr", "rgb8", .levels = 7}, {"flag.pvr", "rgb8", .levels = 9});
  assert_true(facts.width == 256 && facts.height == 64 && facts.bottom_first);
}

#define ASTC(stem, block) stem block ".astc", "astc-" block, stem block ".bmp", EXACT, UPSIDE_DOWN

TEST(astc_files) {
  CHECK("astc", {ASTC("atlas_small_", "4x4")}, {ASTC("atlas_small_", "8x8")}, {ASTC("rgb_", "5x4")},
        {ASTC("rgb_", "6x6")}, {ASTC("rgb_", "12x12")});
}

static vec4s mean_color(const Texture *texture, int level, int slice) {
  const int width = mip_side(texture->shape.width, level),
            height = mip_side(texture->shape.height, level);
  const uint8_t *texels = texture_texels(texture, level, slice);
  vec4s sum = {};
  for (int i = 0; i < 4 * width * height; i++) sum.raw[i % 4] += (float)texels[i];
  return glms_vec4_divs(sum, (float)(width * height));
}

TEST(each_level_is_a_smaller_copy_of_the_one_above) {
  static const char *const files[][2] = {
      {"dds/mips-and-cubes", "Mountains_argb_mip.dds"},
      {"dds/mips-and-cubes", "disturb_dxt1_mip.dds"},
      {"dds/mips-and-cubes", "hepatica_dxt3_mip.dds"},
      {"dds/mips-and-cubes", "explosion_dxt5_mip.dds"},
      {"ktx1/khronos", "not4_rgb888_srgb.ktx"},
      {"ktx1/gli", "kueken7_rgb8_unorm.ktx"},
      {"ktx1/gli", "kueken7_rgb_pvrtc_4bpp_srgb.ktx"},
      {"pvr/powervr", "flag.pvr"},
      {"ktx2/khronos", "astc_mipmap_ldr_6x6_kodim17_medium.ktx2"}};
  for (int i = 0; i < COUNT_OF(files); i++) {
    Texture *texture = open_sample(files[i][0], files[i][1]);
    assert_int_equal(facts.levels, texture_full_levels(&texture->shape));
    // Some tools pick texels and do not average them, so a small level's mean wanders.
    for (int level = 1; min_int(facts.width, facts.height) >> level >= 16; level++)
      for (int slice = 0; slice < texture->shape.depth; slice++)
        assert_at_most(glms_vec4_distance(mean_color(texture, level, slice),
                                          mean_color(texture, level - 1, slice)),
                       12);
    free(texture);
  }
}

TEST(both_ktx_versions_give_each_level_its_own_flat_colour) {
  Texture *first = open_sample("ktx1/khronos", "rgb-mipmap-reference.ktx");
  Texture *second = open_sample("ktx2/khronos", "rgb-mipmap-reference-u.ktx2");
  assert_memory_equal(first->data, second->data, 4 * texture_texels_before(&first->shape, 7));
  for (int level = 1; level < 7; level++) {
    const uint8_t *texel = texture_texels(first, level, 0);
    assert_memory_not_equal(texel, texture_texels(first, level - 1, 0), 4);
    for (int i = 0; i < 4; i++) assert_near(mean_color(first, level, 0).raw[i], texel[i], 0);
  }
  free(first), free(second);
}

TEST(the_rest_are_refused_by_name) {
  static const char *const files[][3] = {
      {"ktx2/khronos", "alpha_simple_basis.ktx2", "BasisLZ"},
      {"ktx2/khronos", "cyan_rgb_reference_uastc.ktx2", "UASTC"},
      {"pvr/cocos2d", "test_image_pvrtcii4bpp_v3.pvr", "PVRTC-II"}};
  for (int i = 0; i < COUNT_OF(files); i++) {
    Bytes *bytes = read_sample(files[i][0], files[i][1]);
    assert_null(container_read(&(ContainerFile){bytes->data, bytes_count(bytes)}, nullptr, &error));
    assert_contains(error.message, files[i][2]);
    cut_short(bytes, 0);
    free(bytes);
  }
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(dds_files),
      cmocka_unit_test(ktx_files),
      cmocka_unit_test(ktx2_files),
      cmocka_unit_test(pvr_files),
      cmocka_unit_test(astc_files),
      cmocka_unit_test(each_level_is_a_smaller_copy_of_the_one_above),
      cmocka_unit_test(both_ktx_versions_give_each_level_its_own_flat_colour),
      cmocka_unit_test(the_rest_are_refused_by_name),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
