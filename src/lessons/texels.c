// A picture small enough to follow byte by byte, from the program's array to the screen.
#include "lessons/texels.h"

#include "core/query.h"
#include "core/row_alignment.h"
#include "core/sprite.h"
#include "lessons/kit/panes.h"
#include "lessons/kit/pictures.h"
#include "lessons/kit/shapes.h"

#include <string.h>

#define DUCK                                                                                       \
  "......yyy..\n.....yyyyy.\n.....yykyoo\ny....yyyyr.\nyy....yyy..\nyyyyyyyyyy.\nyyoooyyyyy.\n"    \
  "byyyyyyyybb\nbbbbbbbbbbb"
#define FLAG "krrrrw\nkrwrww\nkrrrrw\nkwwwww\nkwwwww\ngggggg"
#define BLANK "........\n........\n........\n........\n........\n........\n........\n........"

enum { BRUSH_COUNT = sizeof SPRITE_LETTERS - 1 };
static const float SHARE = 0.5f;

static bool accepts_rows(const char *text, Error *error) {
  return sprite_parse(&(Sprite){}, text, error);
}

static const Param params[] = {
    {"texture", "Image", PARAM_CHOICE, "painted",
     CHOICES({"painted", "Painted or typed"}, {"boat", "Boat", "sailing-boat"}, CHOICE_FILE),
     .file = FILE_PICTURE},
    {"drawing", "Start from", PARAM_PRESET,
     .choices = CHOICES({"duck", "Duck, 11×9", "rows=" DUCK}, {"flag", "Flag, 6×6", "rows=" FLAG},
                        {"four", "Four texels, 2×2", "rows=rg\nby"},
                        {"blank", "Blank, 8×8", "rows=" BLANK}),
     .when = "texture=painted"},
    {"rows", "As letters", PARAM_TEXT, DUCK, .when = "texture=painted", .accepts = accepts_rows},
    // In the order of SPRITE_LETTERS.
    {"brush", "Brush", PARAM_CHOICE, "red",
     CHOICES({"sky", "Sky"}, {"black", "Black"}, {"white", "White"}, {"red", "Red"},
             {"orange", "Orange"}, {"yellow", "Yellow"}, {"green", "Green"}, {"blue", "Blue"},
             {"purple", "Purple"}),
     .when = "texture=painted"},
    {"flip", "Flip y before upload", PARAM_TOGGLE, "on"},
    {"alignment", "UNPACK_ALIGNMENT", PARAM_CHOICE, "1",
     CHOICES({"1", "1"}, {"2", "2"}, {"4", "4 (GL's default)"}, {"8", "8"})},
    {"padded", "Pad the array's rows to match", PARAM_TOGGLE, "off", .when = "alignment!=1"},
    {"order", "The array holds", PARAM_CHOICE, "rgb",
     CHOICES({"rgb", "R, G, B"}, {"bgr", "B, G, R"}, {"rgba", "R, G, B, A"},
             {"bgra", "B, G, R, A"})},
    {"format", "GL is told", PARAM_CHOICE, "rgb", CHOICES({"rgb", "GL_RGB"}, {"rgba", "GL_RGBA"})},
    {"loaded", "Wait for the image to load", PARAM_TOGGLE, "on"},
    {"mag", "Lookup rule", PARAM_CHOICE, "nearest",
     CHOICES({"nearest", "NEAREST"}, {"linear", "LINEAR (GL's default)"})},
    {},
};

static bool is_painted(const Scene *scene) { return param_is(scene, "texture", "painted"); }

static const char *image_recipe(const Scene *scene) {
  // An odd width keeps the lesson's point about alignment.
  if (!is_painted(scene))
    return frame_text(scene->frame, "%s|prepare?space=color&mips=given|shrink?side=%d|keep",
                      param_recipe(scene, "texture"), SPRITE_MAX_SIDE - 1);
  Text rows = {};
  query_escape(&rows, param_text(scene, "rows"));
  const char *recipe = frame_text(scene->frame, "sprite?rows=%s", text_string(&rows));
  text_release(&rows);
  return recipe;
}

// Its textures are nullptr until the image is ready. The map's source is the upload's recipe.
static Upload upload_of(const Scene *scene, Map *map) {
  const char *image = image_recipe(scene);
  Upload upload = {.image = cache_texture(image),
                   .order = param_choice(scene, "order")->name,
                   .channels = param_is(scene, "format", "rgb") ? 3 : 4,
                   .alignment = 1 << param_integer(scene, "alignment"),
                   .flipped = param_on(scene, "flip")};
  const int pad_to = param_on(scene, "padded") ? upload.alignment : 1;
  const char *source = frame_text(
      scene->frame, "%s|upload-array?order=%s&pad_to=%d&flip=%d&channels=%d&alignment=%d", image,
      upload.order, pad_to, upload.flipped, upload.channels, upload.alignment);
  const Filter filter = param_integer(scene, "mag");
  *map = (Map){"picture",
               {source, .mips = MIPS_AS_GIVEN, .straight = true},
               {.min = filter, .mag = filter, .wrap_s = WRAP_CLAMP, .wrap_t = WRAP_CLAMP}};
  if (!upload.image) return upload;
  const int width = upload.image->shape.width;
  upload.uploaded = map_texture(scene, map);
  upload.written_stride = aligned_row_bytes(width * (int)strlen(upload.order), pad_to);
  upload.read_stride = aligned_row_bytes(width * upload.channels, upload.alignment);
  return upload;
}

// A pane's unit is one texel.
typedef struct {
  vec2s size;
  Pane image, drawn;
} Layout;

static Layout layout_of(const Scene *scene, const Texture *image) {
  const vec2s size = v2((float)image->shape.width, (float)image->shape.height);
  const float margin = 0.12f * fmaxf(size.x, size.y);
  const vec2s low = v2(-margin, -1.6f * margin);
  const vec2s high = glms_vec2_adds(size, margin);
  return (Layout){size, pane_fitting(scene, pane_diagram_rect(scene, SHARE), low, high),
                  pane_fitting(scene, pane_scene_rect(scene, SHARE), low, high)};
}

static void describe(const Scene *scene, Frame *frame) {
  Map map;
  const Upload upload = upload_of(scene, &map);
  if (!upload.image) return;
  const Layout layout = layout_of(scene, upload.image);
  const vec3s half = v3(layout.size.x / 2, layout.size.y / 2, 1);
  if (!param_on(scene, "loaded")) map.texture.source = nullptr;
  Draw draw = {.shader = "texels.frag",
               .mesh = "square",
               .model = placed(v3(half.x, half.y, 0), half),
               .camera = &layout.drawn.camera,
               .maps = {map},
               .depth = DEPTH_OFF};
  frame_draw(frame, draw);
  if (!param_on(scene, "diagram")) return;
  draw.camera = &layout.image.camera;
  draw.maps[0] = (Map){"picture", {image_recipe(scene), .straight = true}};
  draw.decoration = true;
  frame_draw(frame, draw);
}

typedef struct {
  vec2s corner, size;
} Box;

// Of a block of texels, on the overlay.
static Box box_of(const Pane *pane, vec2s low, vec2s size) {
  return (Box){pane_to_overlay(pane, v2(low.x, low.y + size.y)), glms_vec2_scale(size, pane->unit)};
}

static Box palette_box(const Layout *layout) {
  const float side = 0.1f * fmaxf(layout->size.x, layout->size.y);
  const vec2s size = v2(BRUSH_COUNT * side, side);
  return box_of(&layout->image, v2((layout->size.x - size.x) / 2, -1.5f * side), size);
}

static void explain_palette(const Scene *scene, const Layout *layout, Report *report) {
  const Box box = palette_box(layout);
  const float side = box.size.y;
  for (int i = 0; i < BRUSH_COUNT; i++) {
    const bool chosen = i == param_integer(scene, "brush");
    const vec2s centre = v2(box.corner.x + ((float)i + 0.5f) * side, box.corner.y + side / 2);
    figure_circle(report, centre, side * (chosen ? 0.48f : 0.36f),
                  (Ink){chosen ? INK : GREY, css_color(sprite_color(SPRITE_LETTERS[i])).text,
                        chosen ? 3 : 1});
    figure_label(report, v2(centre.x, centre.y + side / 2 + 12), (Font){.mono = true}, "%c",
                 SPRITE_LETTERS[i]);
  }
  figure_region(report, "brush", box.corner, box.size, v2(side, side), "The brush's colour");
  const Box canvas = box_of(&layout->image, v2(0, 0), layout->size);
  figure_region(report, "paint", canvas.corner, canvas.size,
                v2(layout->image.unit, layout->image.unit), "The texels to paint");
}

static void outline_texels(const Pane *pane, vec2s size, vec2s chosen, Report *report) {
  const Box all = box_of(pane, v2(0, 0), size);
  const Box one = box_of(pane, chosen, v2(1, 1));
  figure_grid(report, all.corner, all.size, (int)size.x, (int)size.y, (Ink){GREY, .opacity = 0.5f});
  figure_rect(report, one.corner, one.size, (Ink){INK, .width = 3});
}

// Between the image's rows, counted from its bottom, and the texture's. It is its own inverse.
static vec2s across_upload(const Upload *upload, vec2s texel) {
  return upload->flipped ? texel : v2(texel.x, (float)upload->image->shape.height - 1 - texel.y);
}

static bool find_texel(const Pane *pane, vec2s size, vec2s at, vec2s *texel) {
  const vec2s point = pane_from_overlay(pane, at);
  if (!(point.x >= 0 && point.y >= 0 && point.x < size.x && point.y < size.y)) return false;
  *texel = v2(floorf(point.x), floorf(point.y));
  return true;
}

static void explain_panes(const Scene *scene, const Upload *upload, vec2s texel, Report *report) {
  const Layout layout = layout_of(scene, upload->image);
  report_overlay(report);
  pane_title(report, scene, layout.image.rect,
             is_painted(scene) ? "Your image: paint on it" : "Your image, scaled down");
  pane_title(report, scene, layout.drawn.rect, "What the GPU draws");
  outline_texels(&layout.image, layout.size, across_upload(upload, texel), report);
  outline_texels(&layout.drawn, layout.size, texel, report);
  for (int y = 0; y < upload->image->shape.height; y++)
    for (int x = 0; x < upload->image->shape.width; x++)
      figure_circle(report, pane_to_overlay(&layout.drawn, v2((float)x + 0.5f, (float)y + 0.5f)),
                    glm_clamp(0.06f * layout.drawn.unit, 1.5f, 5), (Ink){.fill = INK});
  pane_st_axes(report, &layout.drawn, layout.size);
  if (is_painted(scene)) explain_palette(scene, &layout, report);
}

static void explain(const Scene *scene, const Probe *probe, Report *report) {
  Map map;
  const Upload upload = upload_of(scene, &map);
  if (!upload.image || !upload.uploaded) return;
  const Layout layout = layout_of(scene, upload.image);
  const bool diagram = param_on(scene, "diagram");
  const vec2s at = glms_vec2_scale(v2((float)probe->x + 0.5f, (float)probe->y + 0.5f),
                                   OVERLAY_HEIGHT / (float)scene->height);
  vec2s texel = v2(0, 0);
  if (!find_texel(&layout.drawn, layout.size, at, &texel) && diagram &&
      find_texel(&layout.image, layout.size, at, &texel))
    texel = across_upload(&upload, texel);
  if (diagram) explain_panes(scene, &upload, texel, report);

  const TexelAt chosen = {(int)texel.x, (int)texel.y};
  const bool loaded = param_on(scene, "loaded");
  if (loaded) texels_explain_bytes(&upload, chosen, report);
  report_card(report, PLACE_BENCH, "The three ingredients");
  if (!loaded) {
    report_alert(report, "The image is missing: the draw came before the upload. GL reports no "
                         "error, and every lookup gives opaque black.");
    return;
  }
  report_value(report, "Image", "%d×%d texels", upload.image->shape.width,
               upload.image->shape.height);
  report_value(report, "Coordinates",
               "(0, 0) at the bottom left corner, and (1, 1) at the top right");
  report_value(report, "Lookup rule", "%s",
               map.sampler.mag == FILTER_NEAREST ? "copy the nearest texel"
                                                 : "blend the four nearest texels");
  texels_explain_texel(&upload, chosen, report);
  texels_explain_call(&upload, report);
}

static void act(const Scene *scene, Action action, Text *patch) {
  const Texture *image = is_painted(scene) ? cache_texture(image_recipe(scene)) : nullptr;
  Sprite sprite;
  if (!image || !sprite_parse(&sprite, param_text(scene, "rows"), &(Error){})) return;
  const Layout layout = layout_of(scene, image);
  vec2s texel;
  if (same_text(action.id, "brush")) {
    const Box box = palette_box(&layout);
    const float index = glm_clamp((action.at.x - box.corner.x) / box.size.y, 0, BRUSH_COUNT - 1);
    patch_text(patch, "brush",
               values_find(scene->values, "brush")->param->choices[(int)index].name);
  } else if (same_text(action.id, "paint") &&
             find_texel(&layout.image, layout.size, action.at, &texel)) {
    sprite.letters[sprite.height - 1 - (int)texel.y][(int)texel.x] =
        SPRITE_LETTERS[param_integer(scene, "brush")];
    Text rows = {};
    sprite_write(&sprite, &rows);
    patch_text(patch, "rows", text_string(&rows));
    text_release(&rows);
  }
}

const Lesson texels_lesson = {
    .id = "texels",
    .title = "Texels",
    .chapter = CHAPTER_MAPPING,
    .groups = {params, pane_params},
    .controls = "flip alignment mag rows",
    .compare = "b.mag=linear&wipe=0.75",
    .steering = STEER_NONE,
    .reads_probe = true,
    .describe = describe,
    .explain = explain,
    .act = act,
};
