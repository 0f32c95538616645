// The shipped GLSL, run on the GPU, against the C functions of the same names.
#include "core/color.h"
#include "core/random.h"
#include "core/scanning.h"
#include "core/sphere_map.h"
#include "render/shader_text.h"
#include "support/lab.h"

enum { SIDE = 4, TRIALS = 200 };

// The body reads the vec3 `u_given`.
static void use_shader(const char *include, const char *body) {
  char source[512];
  snprintf(source, sizeof source,
           "%s\nuniform vec3 u_given; out vec4 color;\nvoid main() { %s color = vec4(1.0); }",
           include, body);
  lab_draw("", SIDE, SIDE);
  screen_release();
  shader_source_edit("picture.frag", source);
}

static const Watch *run(vec3s given, SurfaceMap map) {
  static Frame frame;
  static Probe probe;
  Error error = {};
  frame_begin(&frame, SIDE, SIDE, camera_flat(v2(1, 1)));
  frame_draw(&frame, (Draw){.shader = "picture.frag",
                            .mesh = "square",
                            .uniforms = {uniform_vec3("u_given", given),
                                         {"u_a", {map.a}},
                                         {"u_b", {map.b}},
                                         {"u_c", {map.c}}}});
  if (!screen_request(&frame) || !probe_frame(&frame, 1, 2, &probe, &error))
    fail_msg("%s", error.message);
  assert_int_equal(probe.watch_count, 2);
  return probe.watches;
}

static vec3s random_point(uint32_t *seed, float low, float high) {
  vec3s point;
  for (int i = 0; i < 3; i++) point.raw[i] = low + (high - low) * random_unit(seed);
  return point;
}

static void assert_same(const Watch *watch, const float *expected, double tolerance) {
  for (int i = 0; i < watch->count; i++)
    assert_near(watch->value.raw[i], expected[i], tolerance * fmaxf(fabsf(expected[i]), 1));
}

TEST(sphere_coordinates_agree) {
  static const vec3s special[] = {{{0, 0, 1}},     {{0, 0, -2}},     {{1, 0, 0}},
                                  {{0, 1, 0}},     {{-1, 1e-4f, 0}}, {{-1, -1e-4f, 0}},
                                  {{1e-4f, 0, 1}}, {{0, -1, 0}}};
  use_shader("#include \"lib/sphere_map.glsl\"",
             "watch(\"st\", sphere_st(u_given)); "
             "watch(\"back\", sphere_position(abs(u_given.xy)));");
  uint32_t seed = 2;
  for (int i = 0; i < TRIALS; i++) {
    const vec3s point = i < COUNT_OF(special) ? special[i] : random_point(&seed, -1, 1);
    const Watch *watches = run(point, (SurfaceMap){});
    assert_same(&watches[0], sphere_st(point).raw, 1e-5);
    assert_same(&watches[1], sphere_position(v2(fabsf(point.x), fabsf(point.y))).raw, 1e-5);
  }
}

TEST(the_srgb_curve_agrees) {
  static const vec3s special[] = {{{0, 1, 0.5f}},
                                  {{0.04f, 0.04045f, 0.041f}},
                                  {{0.003f, 0.0031308f, 0.0032f}},
                                  {{-0.1f, 2, 8}}};
  use_shader("",
             "watch(\"decoded\", srgb_decode(u_given)); watch(\"encoded\", srgb_encode(u_given));");
  uint32_t seed = 3;
  for (int i = 0; i < TRIALS; i++) {
    const vec3s in = i < COUNT_OF(special) ? special[i] : random_point(&seed, 0, 1);
    const Watch *watches = run(in, (SurfaceMap){});
    assert_same(&watches[0], v3(srgb_decode(in.x), srgb_decode(in.y), srgb_decode(in.z)).raw, 1e-5);
    assert_same(&watches[1], v3(srgb_encode(in.x), srgb_encode(in.y), srgb_encode(in.z)).raw, 1e-5);
  }
}

TEST(the_quarter_cylinder_agrees) {
  use_shader(
      "#include \"lib/quarter_cylinder.glsl\"",
      "watch(\"uv\", scan_screen_to_uv(u_given.xy)); watch(\"st\", scan_uv_to_st(u_given.xy));");
  uint32_t seed = 4;
  for (int i = 0; i < TRIALS; i++) {
    const vec3s point = random_point(&seed, -0.1f, 1.1f);
    const vec3s terms = random_point(&seed, -1, 1);
    const SurfaceMap map = {terms.x + 1.5f, terms.y, terms.z};
    const Watch *watches = run(point, map);
    assert_same(&watches[0], scan_screen_to_uv(glms_vec2(point)).raw, 2e-5);
    assert_same(&watches[1], scan_uv_to_st(map, glms_vec2(point)).raw, 1e-5);
  }
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(sphere_coordinates_agree),
      cmocka_unit_test(the_srgb_curve_agrees),
      cmocka_unit_test(the_quarter_cylinder_agrees),
  };
  return cmocka_run_group_tests_name("shader parity", tests, nullptr, nullptr);
}
