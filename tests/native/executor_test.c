// Frames built by hand, for what the executor must do for any lesson.
#include "platform/native/gl_context.h"
#include "render/gpu.h"
#include "render/shader_text.h"
#include "render/shader_trial.h"
#include "support/lab.h"

enum { SIDE = 32 };
static Frame frame;
static Probe probe;
static Error error;

static void begin() {
  lab_draw("", SIDE, SIDE);
  frame_begin(&frame, SIDE, SIDE, camera_flat(v2(1, 1)));
}

// Returns the displayed sRGB code of one channel of the probed pixel.
static int draw_and_probe(int x, int y, int channel) {
  const Layout layout = {VIEW_SINGLE, SIDE, SIDE};
  if (!screen_request(&frame) || !screen_draw_side(&frame, 0, layout, &error) ||
      !screen_present(layout, &error) || !probe_frame(&frame, x, y, &probe, &error) ||
      !gpu_check(&error))
    fail_msg("%s", error.message);
  for (int i = 0; i < probe.lookup_count; i++)
    assert_at_most(predict(&probe.lookups[i], nullptr).gap, 2);
  uint8_t codes[4];
  screen_read(x, SIDE - 1 - y, 1, 1, codes);
  return codes[channel];
}

static Draw flat_color(vec4s color, Blend blend) {
  return (Draw){.shader = "plain.frag",
                .mesh = "square",
                .blend = blend,
                .uniforms = {uniform_vec4("u_color", color)}};
}

static void use_shader(const char *source) {
  screen_release();
  shader_source_edit("picture.frag", source);
}

TEST(blending_is_in_linear_light_and_the_probe_lists_its_layers) {
  begin();
  frame_draw(&frame, flat_color(v4(1, 1, 1, 1), BLEND_NONE));
  frame_draw(&frame, flat_color(v4(0, 0, 0, 1), BLEND_NONE));
  frame_draw(&frame, flat_color(v4(0.5f, 0, 0, 0.5f), BLEND_OVER));
  assert_near(draw_and_probe(5, 5, 0), 188, 1);
  assert_int_equal(probe.layer_count, 2);
  assert_near(probe.layers[1].after.x, 0.5, 1e-6);
}

TEST(a_pass_becomes_a_texture_by_framebuffer_copy_or_resolve) {
  for (int way = 0; way < 3; way++) {
    begin();
    frame_pass(&frame, (Pass){"drawn",
                              {.width = 64,
                               .height = 64,
                               .mips = true,
                               .copies = way == 1,
                               .samples = way == 2 ? 4 : 0}});
    frame_draw(&frame, (Draw){.shader = "picture.frag",
                              .mesh = "square",
                              .maps = {{"picture", {"checker?size=64&squares=64"}}}});
    frame_pass(&frame, (Pass){});
    frame_draw(&frame, (Draw){.shader = "picture.frag",
                              .mesh = "square",
                              .maps = {{"picture", {.pass = "drawn"}, SAMPLER_TRILINEAR}}});
    assert_near(draw_and_probe(9, 20, 1), 188, 1);
    assert_near(probe.lookups[0].gpu_lod, 1, 0.07);
  }
}

TEST(a_loop_reports_every_step_in_order) {
  begin();
  use_shader(
      "uniform sampler2D picture; in vec2 v_st; out vec4 color;\n"
      "void main() { for (int i = 0; i < 20; i++) { watch(\"step\", i);\n"
      "color = lookup_grad(picture, v_st + float(i) / 64.0, vec2(0.01, 0), vec2(0, 0.01)); } }");
  frame_draw(&frame, (Draw){.shader = "picture.frag",
                            .mesh = "square",
                            .maps = {{"picture", {"chessboard"}, SAMPLER_TRILINEAR}}});
  draw_and_probe(7, 31, 0);
  assert_int_equal(probe.lookup_count, 20);
  for (int i = 0; i < 20; i++) {
    assert_near(probe.watches[i].value.x, i, 0);
    assert_near(probe.lookups[i].lookup.at.x, 7.5 / SIDE + i / 64.0, 1e-5);
    assert_near(probe.lookups[i].gpu_lod, log2(5.12), 0.07);
  }
  use_shader(nullptr);
}

TEST(cube_and_array_targets_take_one_pass_a_slice) {
  for (int cube = 0; cube < 2; cube++) {
    begin();
    use_shader(
        cube ? "uniform samplerCube picture; in vec2 v_st; out vec4 color;\n"
               "void main() { color = lookup(picture, vec3(v_st.x - 0.5, -1, v_st.y - 0.5)); }"
             : "uniform sampler2DArray picture; in vec2 v_st; out vec4 color;\n"
               "void main() { color = lookup(picture, vec3(v_st, 2.6)); }");
    for (int slice = 0; slice < 6; slice++) {
      const vec4s clear = v4(slice == 3 ? 0.5f : 0, 0, 0, 1);
      frame_pass(&frame, (Pass){"slices",
                                {cube ? TEXTURE_CUBE : TEXTURE_ARRAY, 128, 128, 6, .mips = true},
                                .slice = slice,
                                .clear = &clear});
    }
    frame_pass(&frame, (Pass){});
    frame_draw(&frame, (Draw){.shader = "picture.frag",
                              .mesh = "square",
                              .maps = {{"picture", {.pass = "slices"}, SAMPLER_TRILINEAR}}});
    assert_near(draw_and_probe(16, 16, 0), 188, 1);
    assert_near(probe.lookups[0].gpu_lod, cube ? 1 : 2, 0.07);
  }
  use_shader(nullptr);
}

TEST(a_chain_with_missing_levels_reads_black) {
  begin();
  frame_draw(
      &frame,
      (Draw){.shader = "picture.frag",
             .mesh = "square",
             .maps = {{"picture", {"lettered-grid", .mips = MIPS_MISSING}, SAMPLER_TRILINEAR}}});
  assert_int_equal(draw_and_probe(2, 2, 0), 0);
}

TEST(a_bad_edit_names_its_line_and_leaves_the_shader) {
  begin();
  frame_draw(&frame, flat_color(v4(1, 0, 0, 1), BLEND_NONE));
  assert_false(shader_try_edit(
      &frame, "plain.frag",
      "#include \"lib/phong.glsl\"\nout vec4 color;\n// fine\nvoid main() { color = oops; }",
      &error));
  assert_contains(error.message, "plain.frag: 0:4(");
  assert_int_equal(draw_and_probe(0, 0, 0), 255);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(blending_is_in_linear_light_and_the_probe_lists_its_layers),
      cmocka_unit_test(a_pass_becomes_a_texture_by_framebuffer_copy_or_resolve),
      cmocka_unit_test(a_loop_reports_every_step_in_order),
      cmocka_unit_test(cube_and_array_targets_take_one_pass_a_slice),
      cmocka_unit_test(a_chain_with_missing_levels_reads_black),
      cmocka_unit_test(a_bad_edit_names_its_line_and_leaves_the_shader),
  };
  return cmocka_run_group_tests_name("executor", tests, nullptr, nullptr);
}
