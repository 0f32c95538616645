#include "lessons/blending_figures.h"

#include "core/color.h"
#include "lessons/kit/pictures.h"

enum { PLANE_CELLS = 72, RAMP_CELLS = 65 };

void explain_blend_function(Blend blend, Report *report) {
  static const char *const lines[] = {
      [BLEND_OVER] = "glBlendFunc(GL_ONE,\n  GL_ONE_MINUS_SRC_ALPHA);\n\nd ← s + (1 − αs) · d",
      [BLEND_OVER_STRAIGHT] =
          "glBlendFunc(GL_SRC_ALPHA,\n  GL_ONE_MINUS_SRC_ALPHA);\n\nd ← αs · s + (1 − αs) · d",
      [BLEND_UNDER] = "glBlendFunc(\n  GL_ONE_MINUS_DST_ALPHA, GL_ONE);\n\nd ← (1 − αd) · s + d",
      [BLEND_ADD] = "glBlendFunc(GL_ONE, GL_ONE);\n\nd ← s + d"};
  report_card(report, PLACE_SIDE, "The blender");
  report_code(report, "%s", lines[blend]);
  report_text(report, "s is the shader's colour, and d is what the pixel holds.");
}

// The factors of the source and the destination.
static vec2s factors_of(const Layer *layer) {
  const Blend blend = layer->draw->blend;
  if (blend == BLEND_UNDER) return v2(1 - layer->before.w, 1);
  if (blend == BLEND_ADD || blend == BLEND_NONE) return v2(1, blend == BLEND_ADD);
  return v2(blend == BLEND_OVER ? 1 : layer->color.w, 1 - layer->color.w);
}

static void color_cell(Report *report, vec4s color) {
  report_swatch_cell(report, color, "(%.3f, %.3f, %.3f, α %.2f)", color.x, color.y, color.z,
                     color.w);
}

void explain_layers(const Probe *probe, Report *report) {
  report_card(report, PLACE_WIDE, "Pixel %d, %d, draw by draw", probe->x, probe->y);
  report_table(report, "Draw|Factor|× source s|+\u00a0factor|× pixel d|= new pixel");
  for (int i = 0; i < probe->layer_count; i++) {
    const Layer *layer = &probe->layers[i];
    if (glms_vec4_eq(layer->color, 0)) continue;
    const vec2s factors = factors_of(layer);
    report_row(report, false);
    report_cell(report, "%s", layer->draw->name);
    report_cell(report, "%.3f", factors.x);
    color_cell(report, layer->color);
    report_cell(report, "%.3f", factors.y);
    color_cell(report, layer->before);
    color_cell(report, layer->after);
  }
  report_color(report, "The GPU drew", probe->pixel);
  report_text(report, "Numbers are linear light. A target of bytes clamps each sum to 1 and rounds "
                      "it. Point at the scene, or click it, to choose the pixel.");
}

typedef struct {
  const Texture *texture;
  bool alpha;
} Plane;

static vec4s plane_color(int column, int row, const void *context) {
  const Plane *plane = context;
  const TextureShape *shape = &plane->texture->shape;
  if (plane->texture->bottom_first) row = PLANE_CELLS - 1 - row;
  const vec4s texel = texture_get(plane->texture, (TexelAt){column * shape->width / PLANE_CELLS,
                                                            row * shape->height / PLANE_CELLS});
  const float grey = srgb_decode(texel.w);
  return plane->alpha ? v4(grey, grey, grey, 1) : v4(texel.x, texel.y, texel.z, 1);
}

// From an opaque white texel to a transparent one, drawn on white.
typedef struct {
  vec4s transparent;
  Blend blend;
} Ramp;

static vec4s ramp_color(int column, int, const void *context) {
  const Ramp *ramp = context;
  const vec4s white = v4(1, 1, 1, 1);
  const float share = (float)column / (RAMP_CELLS - 1);
  return blend_colors(ramp->blend, glms_vec4_lerp(white, ramp->transparent, share), white);
}

static void explain_edge(const Scene *scene, const Draw *sprite, Report *report) {
  static const vec4s hidden[] = {{{0, 0, 0, 0}}, {{1, 0, 1, 0}}, {{1, 1, 1, 0}}};
  const bool straight = sprite->maps[0].texture.straight;
  const Ramp ramp = {hidden[straight ? param_integer(scene, "hidden") : 0], sprite->blend};
  report_card(report, PLACE_BENCH, "A white edge on white");
  report_figure(report, v2(320, 78),
                "The blended colour between an opaque and a transparent texel");
  figure_cells(report, v2(1, 22), v2(318, 54), RAMP_CELLS, 1, ramp_color, &ramp);
  figure_rect(report, v2(1, 22), v2(318, 54), (Ink){GREY});
  figure_label(report, v2(1, 10), (Font){.anchor = ANCHOR_START}, "texel (1, 1, 1, 1)");
  figure_label(report, v2(319, 10), (Font){.anchor = ANCHOR_END}, "texel (%g, %g, %g, 0)",
               ramp.transparent.x, ramp.transparent.y, ramp.transparent.z);
  report_color(report, "Filtered halfway", glms_vec4_lerp(v4(1, 1, 1, 1), ramp.transparent, 0.5f));
  report_color(report, "After blending", ramp_color(RAMP_CELLS / 2, 0, &ramp));
  report_text(report, "White on white should stay white. Anything else is a fringe.");
}

void explain_sprite(const Scene *scene, const Draw *sprite, Report *report) {
  const Texture *texture = map_texture(scene, &sprite->maps[0]);
  if (!texture) return;
  report_card(report, PLACE_BENCH, "What the texels hold");
  report_figure(report, v2(320, 176), "The sprite's colour, with alpha ignored, beside its alpha");
  for (int alpha = 0; alpha < 2; alpha++) {
    const float left = 166 * (float)alpha;
    figure_cells(report, v2(left, 0), v2(154, 154), PLANE_CELLS, PLANE_CELLS, plane_color,
                 &(Plane){texture, alpha});
    figure_label(report, v2(left + 77, 167), (Font){}, "%s", alpha ? "Alpha" : "Red, green, blue");
  }
  explain_edge(scene, sprite, report);
}
