#include "lessons/windmill.h"

#include "core/color.h"
#include "lessons/kit/shapes.h"

typedef enum { PAINT_FLAT, PAINT_SKY, PAINT_FIELD } Paint;

// Corners run counter-clockwise, and a triangle repeats its last.
typedef struct {
  const char *name;
  uint32_t color;
  float corners[8];
  Paint paint;
} Shape;

static const Shape LANDSCAPE[] = {
    {"sky", 0x4c9be8, {-9, -9, 9, -9, 9, 9, -9, 9}, PAINT_SKY},
    {"hill", 0x6f9fa8, {-3.6f, -0.5f, 0.4f, -0.5f, -1.2f, -0.2f, -1.2f, -0.2f}},
    {"hill", 0x4f8a7a, {-0.9f, -0.5f, 3.8f, -0.5f, 1.5f, -0.25f, 1.5f, -0.25f}},
    {"field", 0xffffff, {-9, -9, 9, -9, 9, -0.4f, -9, -0.4f}, PAINT_FIELD},
    {"wire", 0x20242c, {-9, 1.5f, 0, 0.02f, 0, 0.027f, -9, 1.507f}},
    {"cottage", 0xfff4e0, {0.2f, -0.55f, 0.85f, -0.53f, 0.85f, -0.34f, 0.2f, -0.34f}},
    {"roof", 0xc2381e, {0.2f, -0.35f, 0.91f, -0.34f, 0.76f, -0.15f, 0.2f, -0.14f}},
    {"tower", 0x7a3524, {-0.3f, -0.58f, 0.3f, -0.58f, 0.15f, 0.27f, -0.15f, 0.27f}},
    {"tower", 0xb4552f, {-0.3f, -0.58f, 0.13f, -0.58f, 0.06f, 0.27f, -0.15f, 0.27f}},
    {"cap", 0x27384a, {-0.2f, 0.25f, 0.2f, 0.25f, 0, 0.47f, 0, 0.47f}},
    {"door", 0x1d3b34, {-0.14f, -0.58f, -0.01f, -0.58f, -0.02f, -0.38f, -0.125f, -0.38f}},
};

// Each is given about the hub.
static const Shape SAIL[] = {
    {"sail", 0xfffaf0, {0.13f, 0, 0.66f, 0, 0.66f, 0.16f, 0.13f, 0.11f}},
    {"spar", 0x2b1c14, {-0.02f, -0.014f, 0.7f, -0.008f, 0.7f, 0.008f, -0.02f, 0.014f}},
    {"rail", 0x2b1c14, {0.13f, 0.106f, 0.66f, 0.156f, 0.66f, 0.165f, 0.13f, 0.115f}},
    {"batten", 0x2b1c14, {0.13f, 0.054f, 0.66f, 0.079f, 0.66f, 0.084f, 0.13f, 0.059f}},
};

static const Shape EDGE[] = {{"paper", 0xffffff, {-9, -9, 9, -9, 9, 9, -9, 9}},
                             {"ink", 0x000000, {-9, -9, 9, -9, 9, 0, -9, 0}}};

static void draw_shape(Frame *frame, Draw draw, const Shape *shape, vec2s origin, float degrees) {
  vec2s corners[4];
  for (int i = 0; i < 4; i++) {
    const vec2s corner = v2(shape->corners[2 * i], shape->corners[2 * i + 1]);
    corners[i] = glms_vec2_add(origin, glms_vec2_rotate(corner, glm_rad(degrees)));
  }
  draw.name = shape->name;
  draw_add_uniform(&draw, (Uniform){"u_corners", .array = frame_floats(frame, corners, 8)});
  draw_add_uniform(&draw, uniform_vec4("u_color", color_from_hex(shape->color)));
  draw_add_uniform(&draw, (Uniform){"u_paint", {shape->paint}});
  frame_draw(frame, draw);
}

void windmill_draw(const Scene *scene, float time, vec2s offset) {
  const Camera fitted = camera_fitting(scene, v2(1, 1));
  const Camera camera = camera_inset(
      fitted, (Rect){-offset.x / (float)scene->width, offset.y / (float)scene->height, 1, 1});
  const bool soft = param_is(scene, "method", "alpha");
  const float pixel_size = 2 / (fitted.projection.m11 * (float)scene->height);
  const Filter min = param_on(scene, "mips") ? FILTER_LINEAR_MIPMAP_LINEAR : FILTER_LINEAR;
  const Draw draw = {.shader = "flat_shape.frag",
                     .vertex = "flat_shape.vert",
                     .mesh = "square",
                     .camera = &camera,
                     .maps = {{"picture", {param_recipe(scene, "texture")}, {min, FILTER_LINEAR}}},
                     .uniforms = {{"u_margin", {soft ? pixel_size : 0}}},
                     .blend = soft ? BLEND_OVER : BLEND_NONE,
                     .depth = DEPTH_OFF};
  const float angle = param_number(scene, "slant") + param_number(scene, "speed") * time;
  if (param_is(scene, "scene", "edge")) {
    for (int i = 0; i < COUNT_OF(EDGE); i++)
      draw_shape(scene->frame, draw, &EDGE[i], v2(0, 0), angle);
    return;
  }
  for (int i = 0; i < COUNT_OF(LANDSCAPE); i++)
    draw_shape(scene->frame, draw, &LANDSCAPE[i], v2(0, 0), 0);
  for (int sail = 0; sail < 4; sail++)
    for (int i = 0; i < COUNT_OF(SAIL); i++)
      draw_shape(scene->frame, draw, &SAIL[i], v2(0, 0.27f), angle + 90 * (float)sail);
}
