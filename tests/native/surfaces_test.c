// The claims of the lessons bump, parallax, displacement and materials, against hand calculations.
#include "formats/container.h"
#include "formats/texture_format.h"
#include "makers/maker.h"
#include "platform/native/files.h"
#include "support/lab.h"

// Odd, so that the middle pixel looks straight at the origin.
enum { SIDE = 65, MIDDLE = 32 };

#define FLOOR_FROM_ABOVE "&shape=floor&yaw=0&pitch=90&distance=3"

// The user's only file. Each grey code is base + across × column + up × row from the bottom.
static void open_ramp(const char *name, int side, int base, int across, int up) {
  Texture *ramp = texture_create((TextureShape){.width = side, .height = side}, &(Error){});
  assert_non_null(ramp);
  for (int i = 0; i < side * side; i++) {
    memset(ramp->data + 4 * i, base + across * (i % side) + up * (side - 1 - i / side), 3);
    ramp->data[4 * i + 3] = 255;
  }
  lab_open_picture(ramp, name);
  free(ramp);
}

static void open_texels(const char *name, const void *codes, int width) {
  Texture *row = texture_create((TextureShape){.width = width, .height = 1}, &(Error){});
  assert_non_null(row);
  memcpy(row->data, codes, (size_t)4 * width);
  lab_open_picture(row, name);
  free(row);
}

static void assert_normal(int x, vec3s direction, double tolerance) {
  const vec4s normal = lab_watch(x, MIDDLE, "normal");
  const vec3s expected = glms_vec3_normalize(direction);
  for (int i = 0; i < 3; i++) assert_near(normal.raw[i], expected.raw[i], tolerance);
}

TEST(a_flat_normal_map_equals_smooth_shading) {
  open_texels("flat", (uint8_t[]){128, 128, 255, 255}, 1);
  const char *smooth = "lesson=bump&albedo=off&method=smooth";
  assert_at_most(state_gap(smooth, "lesson=bump&albedo=off&normals=file", SIDE, SIDE), 0.6);
  headless_close_files();
  assert_at_least(state_gap(smooth, "lesson=bump&albedo=off", SIDE, SIDE), 5);
}

// The surface z = a·s + b·t has the normal (−a, −b, 1). Mirroring turns a round, and not b.
TEST(a_height_ramp_and_its_normal_map_give_the_planes_normal) {
  open_ramp("slope", 32, 0, 5, 3);
  const float a = 3 * 0.04f * 5 * 32 / 255;
  const float b = 3 * 0.04f * 3 * 32 / 255;
  static const char *const methods[] = {"gradient", "tangent"};
  const double tolerances[] = {0.002, 3.0 / 255}; // Half a code of 2c − 1, at strength 3.
  for (int i = 0; i < 2; i++) {
    char state[160];
    snprintf(state, sizeof state,
             "lesson=bump&height=file&strength=3&mirror=on&method=%s" FLOOR_FROM_ABOVE, methods[i]);
    lab_draw(state, SIDE, SIDE);
    assert_normal(20, v3(-a, -b, 1), tolerances[i]);
    assert_normal(44, v3(a, -b, 1), tolerances[i]);
  }
}

// Magnified, since a mip level of heights and one of normals are averages of different things.
#define STUDS "lesson=bump&texture=studs&albedo=off&mirror=on&pitch=0&distance=2"

TEST(heights_and_normals_light_alike_on_mirrored_coordinates) {
  const char *gradient = STUDS "&shape=wall&method=gradient";
  assert_at_most(state_gap(gradient, STUDS "&shape=wall", 400, 400), 2);
  assert_at_least(state_gap(gradient, STUDS "&shape=wall&handedness=ignored", 400, 400), 10);
}

TEST(the_baked_object_space_map_lights_like_the_tangent_space_one) {
  assert_at_most(state_gap("lesson=bump&texture=studs&albedo=off",
                           "lesson=bump&texture=studs&albedo=off&method=object", 128, 128),
                 2);
}

// Codes 204, 153, 230 are 0.8, 0.6 and 0.902, and as sRGB they decode to 0.6038, 0.3185 and 0.7913.
TEST(each_fault_bends_the_normal_as_its_cause_says) {
  open_texels("tilted", (uint8_t[]){204, 153, 230, 255}, 1);
  lab_draw("lesson=bump&normals=file" FLOOR_FROM_ABOVE, SIDE, SIDE);
  assert_normal(20, v3(0.6f, 0.2f, 0.804f), 0.003);
  lab_draw("lesson=bump&normals=file&green=down" FLOOR_FROM_ABOVE, SIDE, SIDE);
  assert_normal(20, v3(0.6f, -0.2f, 0.804f), 0.003);
  lab_draw("lesson=bump&normals=file&space=srgb" FLOOR_FROM_ABOVE, SIDE, SIDE);
  assert_normal(20, v3(0.2076f, -0.363f, 0.5826f), 0.012);
  lab_draw("lesson=bump&normals=file&mirror=on&handedness=ignored" FLOOR_FROM_ABOVE, SIDE, SIDE);
  assert_normal(20, v3(0.6f, 0.2f, 0.804f), 0.003);
  assert_normal(44, v3(-0.6f, -0.2f, 0.804f), 0.003);
}

TEST(a_two_channel_normal_map_gets_its_z_back) {
  open_texels("red-green", (uint8_t[]){204, 153, 0, 255}, 1);
  lab_draw("lesson=bump&normals=file" FLOOR_FROM_ABOVE, SIDE, SIDE);
  assert_normal(20, v3(0.6f, 0.2f, sqrtf(0.6f)), 0.003);
}

// Both channels of this BC5 block are flat, at 76 and -25 of 127.
TEST(a_signed_normal_map_holds_the_normal_itself) {
  TextureFormat format;
  Error error;
  assert_true(texture_format_named("bc5-signed", &format, &error));
  Texture *map = texture_create_stored((TextureShape){.width = 4, .height = 4}, &format, &error);
  memcpy(texture_stored_level(map, 0), (int8_t[16]){[0] = 76, [8] = -25}, 16);
  Bytes *file = container_write(map, "dds", &error);
  headless_close_files();
  assert_true(file_write("build/tests/signed.dds", file->data, bytes_count(file), &error) &&
              headless_open_file("build/tests/signed.dds", &error));
  free(map), free(file);
  const float x = 76.0f / 127, y = -25.0f / 127;
  lab_draw("lesson=bump&normals=file" FLOOR_FROM_ABOVE, SIDE, SIDE);
  assert_normal(20, v3(x, y, sqrtf(1 - x * x - y * y)), 0.003);
  lab_draw("lesson=materials&normals=file" FLOOR_FROM_ABOVE, SIDE, SIDE);
  assert_near(probe_lookup(lab_probe(20, MIDDLE), "normals")->measured.y, (y + 1) / 2, 0.001);
}

enum { OUTLINE_SIDE = 128 };

static bool is_covered(const Texture *picture, int texel) {
  return memcmp(picture->data + 4 * texel, picture->data, 3) != 0;
}

// The pixels that one state covers and the other does not.
static int outline_gap(const char *first, const char *second) {
  Texture *a = lab_render(first, OUTLINE_SIDE, OUTLINE_SIDE);
  Texture *b = lab_render(second, OUTLINE_SIDE, OUTLINE_SIDE);
  int count = 0;
  for (int i = 0; i < OUTLINE_SIDE * OUTLINE_SIDE; i++)
    count += is_covered(a, i) != is_covered(b, i);
  free(a);
  free(b);
  return count;
}

#define BALL "&shape=sphere&texture=stones&albedo=off&yaw=0&pitch=0&distance=4"

TEST(only_displacement_changes_the_silhouette) {
  const char *smooth = "lesson=bump&method=smooth" BALL;
  assert_int_equal(outline_gap(smooth, "lesson=bump&strength=3" BALL), 0);
  assert_int_equal(outline_gap(smooth, "lesson=parallax&scale=0.2" BALL), 0);
  const char *still = "lesson=displacement&method=bump&strength=0" BALL;
  assert_int_equal(outline_gap(still, "lesson=displacement&method=bump&strength=3" BALL), 0);
  assert_at_least(outline_gap(still, "lesson=displacement&method=displace&strength=3" BALL), 500);
}

// A sphere of radius r, seen from 4 away with 40° across the picture.
static double disc_pixels(double radius) {
  return GLM_PI * pow(tan(asin(radius / 4)) / tan(GLM_PI / 9) * OUTLINE_SIDE / 2, 2);
}

// White stands half of 3 × 0.04 tiles out, and a tile is a quarter of the equator.
TEST(a_white_height_map_swells_the_sphere_by_the_stated_amount) {
  open_ramp("white", 4, 255, 0, 0);
  const double ring = disc_pixels(1 + 0.5 * 3 * 0.04 * GLM_PI / 2) - disc_pixels(1);
  assert_near(outline_gap("lesson=displacement&method=displace&height=file&strength=0" BALL,
                          "lesson=displacement&method=displace&height=file&strength=3" BALL),
              ring, 0.03 * ring);
  assert_contains(lab_report(), "65536 triangles");
}

// The ramp is white at its east edge, and black, which is the sea, at its west edge.
TEST(a_users_height_map_becomes_land_with_its_own_colours_and_edges) {
  open_ramp("slope", 16, 0, 17, 0);
  lab_draw("lesson=displacement&scene=terrain&cells=16&height=file" FLOOR_FROM_ABOVE "&distance=4",
           SIDE, SIDE);
  // A tile is 2 units wide and the terrain 0.19 tiles high.
  assert_near(lab_watch(MIDDLE, MIDDLE, "position").z, 0.5 * 0.38, 0.005);
  int east = SIDE - 1;
  while (!probe_watch(lab_probe(east, MIDDLE), "position")) east--;
  assert_near(lab_watch(east, MIDDLE, "position").z, 0.38, 0.01);
  const vec4s snow = probe_lookup(lab_probe(east - 4, MIDDLE), "albedo")->measured;
  assert_at_least(snow.x, 0.7);
}

static double hit_s(const char *method) {
  char state[160];
  snprintf(state, sizeof state, "lesson=parallax&height=file&scale=0.2&yaw=-90&pitch=30&%s",
           method);
  lab_draw(state, SIDE, SIDE);
  assert_near(lab_watch(MIDDLE, MIDDLE, "hit").y, 0.5, 0.001);
  return lab_watch(MIDDLE, MIDDLE, "hit").x;
}

// The ray enters at s = ½, where the ramp is ½ high, and moves 0.2 / tan 30° in falling by 1.
TEST(the_march_lands_where_the_ray_meets_the_ramp) {
  open_ramp("ramp", 256, 0, 1, 0);
  const double reach = 0.2 * sqrt(3);
  const double fall = 0.5 / (1 + reach * 256 / 255);
  assert_near(hit_s("method=none"), 0.5, 0.001);
  assert_near(hit_s("method=offset"), 0.5 + 0.5 * reach, 0.002);
  assert_near(hit_s("method=offset&limit=on"), 0.5 + 0.5 * 0.2 * sqrt(3) / 2, 0.002);
  assert_near(hit_s("method=offset&bias=-0.5"), 0.5, 0.002);
  assert_near(hit_s("method=steep&steps=5"), 0.5 + ceil(5 * fall) / 5 * reach, 0.001);
  assert_near(hit_s("method=occlusion&steps=5"), 0.5 + fall * reach, 0.002);
}

// A cliff 0.1 high at s = ½, lit from (0.8, 0, 0.6), shades 0.1 × 0.8 / 0.6 of the ground before
// it.
TEST(a_cliff_casts_a_shadow_of_the_right_length) {
  uint32_t texels[256];
  for (int i = 0; i < 256; i++) texels[i] = i < 128 ? 0xff000000 : 0xffffffff;
  open_texels("cliff", texels, 256);
  lab_draw("lesson=parallax&height=file&scale=0.1&light=0.8,0" FLOOR_FROM_ABOVE, 257, 257);
  int shaded = 0;
  for (int x = 80; x < 124; x += 4) {
    const double past_edge = lab_watch(x, 128, "hit").x - (0.5 - 0.1 * 0.8 / 0.6);
    if (fabs(past_edge) < 0.008) continue;
    assert_near(lab_watch(x, 128, "sunlit").x, past_edge < 0, 0.01);
    shaded += past_edge > 0;
  }
  assert_in_range(shaded, 3, 8);
}

TEST(each_parallax_method_has_less_error_than_the_one_before) {
  static const char *const methods[] = {"none", "steep&steps=4", "occlusion&steps=4",
                                        "occlusion&steps=32"};
  double before = INFINITY;
  for (int i = 0; i < COUNT_OF(methods); i++) {
    char state[96];
    snprintf(state, sizeof state, "lesson=parallax&shadows=off&method=%s", methods[i]);
    const double gap = state_gap(state, "lesson=parallax&shadows=off&steps=96", SIDE, SIDE);
    assert_at_most(gap, 0.8 * before);
    before = gap;
  }
}

TEST(each_slot_reads_a_file_in_its_own_colour_space) {
  open_ramp("grey", 4, 128, 0, 0);
  lab_draw("lesson=materials&texture=file&specular=file&roughness=file&occlusion=file&opacity=file"
           "&detail=file" FLOOR_FROM_ABOVE,
           SIDE, SIDE);
  static const char *const numbers[] = {"specular", "roughness", "occlusion", "opacity"};
  for (int i = 0; i < COUNT_OF(numbers); i++)
    assert_near(lab_watch(20, MIDDLE, numbers[i]).x, 128 / 255.0, 0.002);
  assert_near(lab_watch(20, MIDDLE, "albedo").x, 0.2159, 0.003);
  assert_near(lab_watch(20, MIDDLE, "shininess").x, 2 / pow(128 / 255.0, 4) - 2, 0.3);
}

// What the highlight adds at its centre, and some way off it.
static vec2s highlight_of(const char *settings) {
  vec2s added = v2(0, 0);
  for (int with = 0; with < 2; with++) {
    char state[256];
    snprintf(state, sizeof state,
             "lesson=materials&albedo=off&normals=off&specular=off&roughness=off&occlusion=off"
             "&light=0,0" FLOOR_FROM_ABOVE "&%s",
             with ? settings : "specular_scale=0");
    lab_draw(state, SIDE, SIDE);
    for (int i = 0; i < 2; i++)
      added.raw[i] += (with ? 1.0f : -1.0f) * lab_probe(MIDDLE + 25 * i, MIDDLE)->layers[0].color.z;
  }
  return added;
}

TEST(strength_brightens_a_highlight_and_roughness_widens_it) {
  const vec2s usual = highlight_of("specular_scale=0.5");
  const vec2s weak = highlight_of("specular_scale=0.25");
  const vec2s polished = highlight_of("specular_scale=0.5&roughness_scale=0.7");
  assert_near(weak.x / usual.x, 0.5, 0.01);
  assert_near(weak.y / usual.y, 0.5, 0.01);
  assert_near(polished.x / usual.x, 1, 0.02);
  const double off_halfway = atan(25 / (SIDE / 2.0) * tan(GLM_PI / 9)) / 2;
  const double more_shininess = 2 / pow(0.7 * 128 / 255, 4) - 2 / pow(128 / 255.0, 4);
  assert_near(polished.y / usual.y, pow(cos(off_halfway), more_shininess), 0.01);
}

TEST(cel_shading_shows_one_colour_for_each_band_and_no_more) {
  Texture *picture =
      lab_render("lesson=materials&shading=cel&albedo=off&normals=off&bands=5&light=1,0&distance=4",
                 SIDE, SIDE);
  bool seen[256] = {};
  int colors = 0;
  for (int i = 0; i < SIDE * SIDE; i++) {
    if (!is_covered(picture, i)) continue;
    colors += !seen[picture->data[4 * i]];
    seen[picture->data[4 * i]] = true;
  }
  assert_int_equal(colors, 5);
  free(picture);
}

// The mean step from one row or column to the next. The last one's next is the first.
static double step_after(const Texture *map, int line, bool rows) {
  const int side = map->shape.width;
  const int along = rows ? 4 : 4 * side;
  const int across = rows ? 4 * side : 4;
  double sum = 0;
  for (int i = 0; i < side; i++)
    sum += abs(map->data[i * along + line * across] -
               map->data[i * along + (line + 1) % side * across]);
  return sum / side;
}

TEST(dense_meshes_are_left_to_the_worker) {
  assert_true(recipe_is_heavy("sphere?columns=512&rows=256|tangents"));
  assert_true(recipe_is_heavy("sphere?columns=512&rows=256|wireframe"));
}

TEST(the_materials_tile_without_a_seam) {
  static const char *const recipes[] = {"bricks?map=height", "bricks?map=albedo",
                                        "stones?map=height", "stones?map=albedo",
                                        "grain?map=height"};
  for (int i = 0; i < COUNT_OF(recipes); i++) {
    Texture *map = (Texture *)recipe_run(recipes[i], &(Error){});
    assert_non_null(map);
    const int last = map->shape.width - 1;
    for (int rows = 0; rows < 2; rows++)
      assert_at_most(step_after(map, last, rows),
                     1.3 * fmax(step_after(map, last - 1, rows), step_after(map, 0, rows)));
    free(map);
  }
}

static int close_files(void **) {
  headless_close_files();
  return 0;
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test_teardown(a_flat_normal_map_equals_smooth_shading, close_files),
      cmocka_unit_test_teardown(a_height_ramp_and_its_normal_map_give_the_planes_normal,
                                close_files),
      cmocka_unit_test_teardown(heights_and_normals_light_alike_on_mirrored_coordinates,
                                close_files),
      cmocka_unit_test_teardown(the_baked_object_space_map_lights_like_the_tangent_space_one,
                                close_files),
      cmocka_unit_test_teardown(each_fault_bends_the_normal_as_its_cause_says, close_files),
      cmocka_unit_test_teardown(a_two_channel_normal_map_gets_its_z_back, close_files),
      cmocka_unit_test_teardown(a_signed_normal_map_holds_the_normal_itself, close_files),
      cmocka_unit_test_teardown(only_displacement_changes_the_silhouette, close_files),
      cmocka_unit_test_teardown(a_white_height_map_swells_the_sphere_by_the_stated_amount,
                                close_files),
      cmocka_unit_test_teardown(a_users_height_map_becomes_land_with_its_own_colours_and_edges,
                                close_files),
      cmocka_unit_test(dense_meshes_are_left_to_the_worker),
      cmocka_unit_test_teardown(the_march_lands_where_the_ray_meets_the_ramp, close_files),
      cmocka_unit_test_teardown(a_cliff_casts_a_shadow_of_the_right_length, close_files),
      cmocka_unit_test_teardown(each_parallax_method_has_less_error_than_the_one_before,
                                close_files),
      cmocka_unit_test_teardown(each_slot_reads_a_file_in_its_own_colour_space, close_files),
      cmocka_unit_test_teardown(strength_brightens_a_highlight_and_roughness_widens_it,
                                close_files),
      cmocka_unit_test_teardown(cel_shading_shows_one_colour_for_each_band_and_no_more,
                                close_files),
      cmocka_unit_test_teardown(the_materials_tile_without_a_seam, close_files),
  };
  return cmocka_run_group_tests_name("surfaces", tests, nullptr, nullptr);
}
