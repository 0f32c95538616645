// One pass draws a scene, and a later one reads it as a texture: OpenGL ES 3.0, §3.8.5 and §4.4.
#include "lessons/kit/shapes.h"
#include "lessons/studio.h"

static const Param params[] = {
    {"route", "Into the texture by", PARAM_CHOICE, "framebuffer",
     CHOICES({"framebuffer", "A framebuffer"}, {"copy", "copyTexImage2D"})},
    {"size", "Texture size", PARAM_CHOICE, "512",
     CHOICES({"64", "64 × 48"}, {"128", "128 × 96"}, {"256", "256 × 192"}, {"512", "512 × 384"},
             {"1024", "1024 × 768"})},
    {"passes", "Passes into textures", PARAM_INTEGER, "3", .min = 1, .max = 5},
    {"mips", "Generate mips after each pass", PARAM_TOGGLE, "on"},
    {"buffers", "The window has", PARAM_CHOICE, "double",
     CHOICES({"double", "Two buffers"}, {"single", "One buffer (simulated)"})},
    {"moment", "The display reads it at", PARAM_NUMBER, "0.8", .max = 1, .step = 0.01f,
     .when = "buffers=single"},
    {},
};

static const float ASPECT = 4.0f / 3;
// In the simulation, the share of a frame's time that goes on the textures.
static const float TEXTURE_SHARE = 0.3f;
// Drawing and the display are not in step, so the moment slips as time passes.
static const float SLIP_A_SECOND = 0.4f;

static TargetShape texture_shape(const Scene *scene) {
  const int width = 64 << param_integer(scene, "size");
  return (TargetShape){.width = width,
                       .height = width * 3 / 4,
                       .mips = param_on(scene, "mips"),
                       .copies = param_is(scene, "route", "copy")};
}

// Pass 0 is no picture at all.
static Map picture_from(const Scene *scene, int pass) {
  const Filter min = param_on(scene, "mips") ? FILTER_LINEAR_MIPMAP_LINEAR : FILTER_LINEAR;
  return (Map){"picture",
               {.pass = pass ? frame_text(scene->frame, "texture %d", pass) : nullptr},
               {min, FILTER_LINEAR, WRAP_CLAMP, WRAP_CLAMP}};
}

// How far through the frame's work the displayed buffer is.
static float moment_shown(const Scene *scene) {
  if (param_is(scene, "buffers", "double")) return 1;
  const float moment = param_number(scene, "moment") + SLIP_A_SECOND * scene->time;
  return moment > 1 ? moment - floorf(moment) : moment;
}

// Keeps that share of the last pass's triangles, in drawing order.
static void stop_part_way(Frame *frame, float share) {
  Pass *pass = &frame->passes[frame->pass_count - 1];
  Draw *draws = &frame->draws[pass->first_draw];
  int total = 0;
  for (int i = 0; i < pass->draw_count; i++) {
    const Mesh *mesh = cache_mesh(draws[i].mesh);
    if (!mesh) return;
    if (!draws[i].index_count) draws[i].index_count = mesh->shape.indices;
    total += draws[i].index_count / 3;
  }
  int kept = 0;
  for (int left = (int)(share * (float)total); kept < pass->draw_count && left > 0; kept++) {
    draws[kept].index_count = min_int(draws[kept].index_count, 3 * left);
    left -= draws[kept].index_count / 3;
  }
  pass->draw_count = kept;
  frame->draw_count = pass->first_draw + kept;
}

// A copy's scene is first drawn in the bottom left corner of the window's own buffer.
static void draw_in_corner(const Scene *scene, Frame *frame) {
  const TargetShape shape = texture_shape(scene);
  const float height = (float)shape.height / (float)scene->height;
  const Rect corner = {0, 1 - height, (float)shape.width / (float)scene->width, height};
  const Camera camera = camera_inset(studio_camera(ASPECT), corner);
  const Map picture = picture_from(scene, param_integer(scene, "passes") - 1);
  draw_panel(frame, corner, STUDIO_WALL);
  studio_draw(scene, (Draw){.camera = &camera, .clip = corner, .maps = {picture}}, false);
}

static void describe(const Scene *scene, Frame *frame) {
  const Camera camera = studio_camera(ASPECT);
  const int passes = param_integer(scene, "passes");
  for (int pass = 1; pass <= passes; pass++) {
    frame_pass(frame, (Pass){picture_from(scene, pass).texture.pass, texture_shape(scene),
                             .clear = &STUDIO_WALL});
    studio_draw(scene, (Draw){.camera = &camera, .maps = {picture_from(scene, pass - 1)}}, false);
  }
  frame_pass(frame, (Pass){});
  studio_draw(scene, (Draw){.maps = {picture_from(scene, passes)}}, true);
  const float moment = moment_shown(scene);
  if (moment < TEXTURE_SHARE && param_is(scene, "route", "copy")) draw_in_corner(scene, frame);
  if (moment >= TEXTURE_SHARE && moment < 1)
    stop_part_way(frame, (moment - TEXTURE_SHARE) / (1 - TEXTURE_SHARE));
}

static void draw_box(Report *report, Rect box, const char *color, const char *label) {
  const vec2s corner = v2(box.x, box.y);
  const vec2s size = v2(box.width, box.height);
  figure_rect(report, corner, size, (Ink){.fill = color, .opacity = 0.2f});
  figure_rect(report, corner, size, (Ink){color, .width = 1.5f});
  figure_label(report, glms_vec2_muladds(size, 0.5f, corner), (Font){}, "%s", label);
}

static void explain_route(const Scene *scene, Report *report) {
  const TargetShape shape = texture_shape(scene);
  const int passes = param_integer(scene, "passes");
  report_card(report, PLACE_BENCH, "The way to the monitor");
  report_figure(report, v2(320, 122), "Where the first pass's pixels go");
  draw_box(report, (Rect){2, 2, 96, 36}, GREY, "Camera's pass");
  draw_box(report, (Rect){222, 2, 96, 36}, ORANGE, "Texture");
  draw_box(report, (Rect){222, 84, 96, 36}, GREY, "Window's pass");
  figure_arrow(report, v2(270, 40), v2(270, 82), (Ink){INK});
  figure_label(report, v2(276, 60), (Font){.anchor = ANCHOR_START}, "read");
  if (shape.copies) {
    draw_box(report, (Rect){2, 84, 96, 36}, BLUE, "Colour buffer");
    figure_arrow(report, v2(50, 40), v2(50, 82), (Ink){INK});
    figure_label(report, v2(44, 60), (Font){.anchor = ANCHOR_END}, "draw");
    figure_arrow(report, v2(100, 98), v2(220, 30), (Ink){ORANGE, .width = 2});
    figure_label(report, v2(152, 52), (Font){ORANGE, .anchor = ANCHOR_END}, "copy");
  } else {
    figure_arrow(report, v2(100, 20), v2(220, 20), (Ink){INK});
    figure_label(report, v2(160, 10), (Font){}, "draw");
  }
  const double level_bytes = 4.0 * shape.width * shape.height;
  TextureShape texels = {.width = shape.width, .height = shape.height, .depth = 1};
  const int levels = shape.mips ? texture_full_levels(&texels) : 1;
  report_value(report, "Each texture", "%s in %d level%s",
               bytes_text(4.0 * (double)texture_texels_before(&texels, levels)).text, levels,
               levels > 1 ? "s" : "");
  report_value(report, "Copied each frame", "%s",
               shape.copies ? bytes_text(passes * level_bytes).text : "nothing");
}

static void explain_buffers(const Scene *scene, Report *report) {
  const bool single = param_is(scene, "buffers", "single");
  const float split = 2 + 316 * TEXTURE_SHARE;
  const float x = 2 + 316 * moment_shown(scene);
  report_card(report, PLACE_BENCH, "What the display is given");
  report_figure(report, v2(320, 96), "One frame's work, and the moment at which it is displayed");
  draw_box(report, (Rect){2, 4, split - 4, 36}, ORANGE, "Textures");
  draw_box(report, (Rect){split, 4, 318 - split, 36}, BLUE, "Clear, then draw the room");
  figure_arrow(report, v2(fminf(x, 314), 72), v2(fminf(x, 314), 43), (Ink){INK, .width = 2});
  figure_label(report, v2(glm_clamp(x, 62, 258), 84), (Font){}, "%s",
               single ? "the display reads here" : "swap when finished");
  if (single)
    report_alert(report, "Simulated: a browser shows only finished frames, so the lab stops "
                         "drawing part of the way through.");
  else
    report_text(report, "Drawing goes to the back buffer, while the display reads the last "
                        "finished frame from the front one.");
}

static void explain(const Scene *scene, const Probe *, Report *report) {
  explain_route(scene, report);
  explain_buffers(scene, report);
  if (param_is(scene, "buffers", "double")) {
    if (!param_is(scene, "view", "difference")) studio_outline_view(scene, ASPECT, report);
    return;
  }
  report_overlay(report);
  figure_label(report, v2(16, 24), (Font){.anchor = ANCHOR_START},
               "Simulated: one buffer, read %.0f%% of the way through a frame",
               100 * moment_shown(scene));
}

const Lesson render_to_texture_lesson = {
    .id = "render-to-texture",
    .title = "Render to texture",
    .chapter = CHAPTER_MAKING,
    .groups = {params, shape_params, shape_picture_params},
    .opening = "shape=model&texture=own&yaw=-4&pitch=10&distance=5.4",
    .controls = "route size passes buffers moment",
    .compare = "b.size=64",
    .animates = true,
    .describe = describe,
    .explain = explain,
};
