// Texture order against pixel order, on a screen small enough to count its pixels.
#include "lessons/kit/pictures.h"
#include "lessons/scanning_figures.h"

static const float SECONDS_A_SCAN = 8;

static const Param params[] = {
    {"order", "Scan in", PARAM_CHOICE, "texture",
     CHOICES({"texture", "Texture order (forward)"}, {"pixel", "Pixel order (backward)"})},
    {"average", "Each pixel takes", PARAM_CHOICE, "centre",
     CHOICES({"centre", "The texel at its centre"}, {"box", "A box average"},
             {"pyramid", "A pyramid average"}),
     .when = "order=pixel"},
    {"texels", "Texels a side", PARAM_INTEGER, "64", .min = 8, .max = 128},
    {"screen", "Pixels a side", PARAM_INTEGER, "64", .min = 8, .max = SCAN_MAX_SCREEN},
    {"marks", "Mark holes and overlaps", PARAM_TOGGLE, "on", .when = "order=texture"},
    {"progress", "Share scanned", PARAM_NUMBER, "1", .max = 1, .step = 0.01f},
    {"a", "a, in u = a·s + b·t + c", PARAM_NUMBER, "1.5708", .min = 0.4f, .max = 3.2f,
     .step = 0.01f},
    {"b", "b", PARAM_NUMBER, "0", .min = -1, .max = 1, .step = 0.01f},
    {"c", "c", PARAM_NUMBER, "0", .min = -1, .max = 1, .step = 0.01f},
    {"texture", "Texture", PARAM_CHOICE, "letter",
     CHOICES({"letter", "One letter", "letter-card"}, PICTURE_CHOICES, CHOICE_FILE),
     .file = FILE_PICTURE},
    {},
};

// Playing starts the scan again each time that it ends.
static float share_done(const Scene *scene) {
  const float share = param_number(scene, "progress") + scene->time / SECONDS_A_SCAN;
  return share > 1 ? share - floorf(share) : share;
}

static Scan scan_of(const Scene *scene) {
  const int texels = param_integer(scene, "texels");
  return (Scan){
      .map = {param_number(scene, "a"), param_number(scene, "b"), param_number(scene, "c")},
      .texels = texels,
      .screen = param_integer(scene, "screen"),
      .rows_done = (int)(share_done(scene) * (float)texels)};
}

static Map small_picture(const Scene *scene, Scan scan) {
  const char *source = frame_text(scene->frame, "%s|resize?width=%d&height=%d",
                                  param_recipe(scene, "texture"), scan.texels, scan.texels);
  return (Map){"picture",
               {source, .mips = MIPS_AS_GIVEN, .straight = true},
               {.wrap_s = WRAP_CLAMP, .wrap_t = WRAP_CLAMP}};
}

// Rows are scanned apart from each other, so the whole scan is made and the screen hides the rest.
static void add_texture_scan(const Scene *scene, Scan scan, Map picture, Draw *screen) {
  const char *arguments = frame_text(scene->frame, "a=%.9g&b=%.9g&c=%.9g&texels=%d&screen=%d",
                                     scan.map.a, scan.map.b, scan.map.c, scan.texels, scan.screen);
  picture.name = "scanned";
  picture.texture.then = frame_text(scene->frame, "scan-colors?%s", arguments);
  draw_add_map(screen, picture);
  draw_add_map(screen, (Map){"writes",
                             {frame_text(scene->frame, "scan-writes?%s", arguments),
                              .space = SPACE_DATA, .mips = MIPS_AS_GIVEN},
                             picture.sampler});
}

static void add_pixel_scan(Frame *frame, Scan scan, Map picture, Draw *screen) {
  const Camera camera = camera_flat(v2(1, 1));
  const vec4s nothing = v4(0, 0, 0, 0);
  frame_pass(frame,
             (Pass){"scanned", {.width = scan.screen, .height = scan.screen}, .clear = &nothing});
  frame_draw(frame, (Draw){.shader = "scanning.frag",
                           .mesh = "square",
                           .camera = &camera,
                           .maps = {picture},
                           .depth = DEPTH_OFF});
  frame_pass(frame, (Pass){});
  draw_add_map(screen, (Map){"scanned", {.pass = "scanned"}, picture.sampler});
}

static void describe(const Scene *scene, Frame *frame) {
  const Scan scan = scan_of(scene);
  const Map picture = small_picture(scene, scan);
  const Camera flat = camera_flat(v2(1, 1));
  const Camera cameras[] = {camera_inset(flat, scanning_panel(scene, PANEL_TEXTURE)),
                            scanning_surface_camera(scene),
                            camera_inset(flat, scanning_panel(scene, PANEL_SCREEN))};
  const int pixel_rows_done = scan.rows_done * scan.screen / scan.texels;
  Draw screen = {
      .name = "screen",
      .shader = "scanning_screen.frag",
      .mesh = "square",
      .camera = &cameras[PANEL_SCREEN],
      .uniforms = {{"u_rows_done", {(float)pixel_rows_done}},
                   {"u_marked", {values_meet(scene->values, "order=texture&marks=on")}}}};
  if (param_is(scene, "order", "texture"))
    add_texture_scan(scene, scan, picture, &screen);
  else
    add_pixel_scan(frame, scan, picture, &screen);
  frame_draw(frame, (Draw){.name = "texture",
                           .shader = "picture.frag",
                           .mesh = "square",
                           .camera = &cameras[PANEL_TEXTURE],
                           .maps = {picture}});
  frame_draw(frame, (Draw){.name = "surface",
                           .shader = "scanning_surface.frag",
                           .vertex = "scanning_surface.vert",
                           .mesh = "square?cells=32",
                           .camera = &cameras[PANEL_SURFACE],
                           .clip = scanning_panel(scene, PANEL_SURFACE),
                           .maps = {picture}});
  frame_draw(frame, screen);
}

static void explain(const Scene *scene, const Probe *probe, Report *report) {
  scanning_explain(scene, scan_of(scene), probe, report);
}

const Lesson scanning_lesson = {
    .id = "scanning",
    .title = "Scanning order",
    .chapter = CHAPTER_SAMPLING,
    .groups = {params},
    .opening = "yaw=125&pitch=24&distance=2.9",
    .controls = "order average texels screen",
    .compare = "b.order=pixel",
    .animates = true,
    .reads_probe = true,
    .describe = describe,
    .explain = explain,
};
