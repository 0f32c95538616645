// The pixel's footprint, and the texels that were read, over each chosen level's grid.
#include "app/probe_card.h"
#include "core/ellipse.h"

enum { MOST_CELLS = 96, MOST_GRID_LINES = 32, RIM_POINTS = 40 };

// A square part of one level.
typedef struct {
  const ProbedLookup *probed;
  int level, slice;
  vec2s shrink; // From level 0's texels to this level's.
  vec2s origin; // In this level's texels.
  int span, cells;
  vec2s corner; // In the figure.
  float side;
} Window;

static vec2s in_figure(const Window *window, vec2s texel) {
  vec2s share = glms_vec2_divs(glms_vec2_sub(glms_vec2_mul(texel, window->shrink), window->origin),
                               (float)window->span);
  if (window->probed->texture->bottom_first) share.y = 1 - share.y;
  return glms_vec2_muladds(share, window->side, window->corner);
}

static vec4s window_color(int column, int row, const void *context) {
  const Window *window = context;
  const Texture *texture = window->probed->texture;
  const Sampler *sampler = &window->probed->sampler;
  const bool cube = texture->shape.kind == TEXTURE_CUBE;
  if (texture->bottom_first) row = window->cells - 1 - row;
  const int x = wrap_texel(cube ? WRAP_BORDER : sampler->wrap_s,
                           (int)window->origin.x + column * window->span / window->cells,
                           mip_side(texture->shape.width, window->level));
  const int y = wrap_texel(cube ? WRAP_BORDER : sampler->wrap_t,
                           (int)window->origin.y + row * window->span / window->cells,
                           mip_side(texture->shape.height, window->level));
  if (x < 0 || y < 0) return cube ? v4(0, 0, 0, 0) : sampler->border;
  const vec4s color = texture_get(texture, (TexelAt){x, y, window->slice, window->level});
  return glms_vec4(glms_vec3(color), 1);
}

static Window window_on(const ProbedLookup *probed, const Trace *trace, int level) {
  const TextureShape *shape = &probed->texture->shape;
  Window window = {probed, level, trace->face};
  window.shrink = v2((float)mip_side(shape->width, level) / (float)shape->width,
                     (float)mip_side(shape->height, level) / (float)shape->height);
  float reach = 0;
  float heaviest = 0;
  for (int axis = 0; axis < 2; axis++)
    reach = fmaxf(reach, (fabsf(trace->dx.raw[axis]) + fabsf(trace->dy.raw[axis])) *
                             window.shrink.raw[axis]);
  for (const Tap *tap = trace->taps; tap < trace->taps + trace->tap_count; tap++) {
    if (tap->at.level != level || tap->border || tap->weight <= heaviest) continue;
    heaviest = tap->weight;
    if (shape->kind == TEXTURE_3D) window.slice = tap->at.z;
  }
  if (trace->method == METHOD_EWA) reach = 1.4f * reach + 1;
  window.span = 2 * (int)fminf(ceilf(reach / 2) + 2, 8192);
  window.cells = min_int(window.span, MOST_CELLS);
  for (int axis = 0; axis < 2; axis++) {
    const float centre = fminf(fmaxf(trace->at.raw[axis] * window.shrink.raw[axis], -1e8f), 1e8f);
    window.origin.raw[axis] = roundf(centre) - (float)window.span / 2;
  }
  return window;
}

static void outline(Report *report, const vec2s *points, int count, const char *color) {
  figure_polygon(report, points, count, (Ink){"#fff", .width = 4.5f});
  figure_polygon(report, points, count, (Ink){color, .width = 2.5f});
}

// Drawn from the matrix's Cholesky factor.
static void draw_ellipse(const Window *window, const Trace *trace, Report *report) {
  const Ellipse ellipse =
      ellipse_at_level(ewa_ellipse(glms_vec2(trace->dx), glms_vec2(trace->dy)), window->shrink);
  const float wide = sqrtf(ellipse.ss);
  const float slant = ellipse.st / wide;
  const float tall = sqrtf(fmaxf(ellipse.tt - slant * slant, 0));
  vec2s rim[RIM_POINTS];
  for (int i = 0; i < RIM_POINTS; i++) {
    const vec2s unit = glms_vec2_rotate(v2(1, 0), 2 * GLM_PIf * (float)i / RIM_POINTS);
    const vec2s offset =
        glms_vec2_div(v2(wide * unit.x, slant * unit.x + tall * unit.y), window->shrink);
    rim[i] = in_figure(window, glms_vec2_add(glms_vec2(trace->at), offset));
  }
  outline(report, rim, RIM_POINTS, GREEN);
}

static void draw_window(const Window *window, const Trace *trace, Report *report) {
  const vec2s size = v2(window->side, window->side);
  figure_cells(report, window->corner, size, window->cells, window->cells, window_color, window);
  const int lines = window->span <= MOST_GRID_LINES ? window->span : 1;
  figure_grid(report, window->corner, size, lines, lines, (Ink){GREY, .opacity = 0.7f});
  vec2s corners[4];
  for (int i = 0; i < 4; i++) {
    const vec3s across = glms_vec3_muladds(trace->dx, i == 1 || i == 2 ? 0.5f : -0.5f, trace->at);
    corners[i] =
        in_figure(window, glms_vec2(glms_vec3_muladds(trace->dy, i < 2 ? -0.5f : 0.5f, across)));
  }
  if (trace->method == METHOD_EWA) draw_ellipse(window, trace, report);
  const float cell = window->side / (float)window->span;
  float heaviest = 1e-6f;
  for (int i = 0; i < trace->tap_count; i++) heaviest = fmaxf(heaviest, trace->taps[i].weight);
  outline(report, corners, 4, ORANGE);
  for (const Tap *tap = trace->taps; tap < trace->taps + trace->tap_count; tap++)
    if (tap->at.level == window->level)
      figure_circle(report, in_figure(window, tap->centre),
                    1.5f + glm_clamp(0.24f * cell, 2, 9) * sqrtf(tap->weight / heaviest),
                    (Ink){"#fff", BLUE});
  figure_circle(report, in_figure(window, glms_vec2(trace->at)), 2.5f, (Ink){"#fff", ORANGE});
  figure_label(report, v2(window->corner.x + window->side / 2, window->side + 12), (Font){},
               "level %d, %d texels across", window->level, window->span);
}

void footprint_explain(const ProbedLookup *probed, const Trace *trace, Report *report) {
  const int count = 1 + (trace->levels[0] != trace->levels[1]);
  const float side = count == 1 ? 210 : 156;
  report_card(report, PLACE_BENCH, "3 · The pixel's footprint");
  report_figure(report, v2((side + 10) * (float)count - 10, side + 22),
                "The pixel's outline and the texels read, over the texture");
  for (int i = 0; i < count; i++) {
    Window window = window_on(probed, trace, trace->levels[i]);
    window.corner = v2((side + 10) * (float)i, 0);
    window.side = side;
    draw_window(&window, trace, report);
  }
  const float area = glms_vec3_norm(glms_vec3_cross(trace->dx, trace->dy));
  report_text(report, "Blue dots are the texels read, sized by weight.");
  if (!probed->lookup.has_lod)
    report_text(report,
                area < 100 ? "Orange is the pixel, which covers %.2g of level 0's texels."
                           : "Orange is the pixel, which covers %.0f of level 0's texels.",
                area);
  if (trace->method == METHOD_EWA) report_text(report, "Green is EWA's ellipse.");
  if (probed->texture->shape.kind == TEXTURE_3D) report_text(report, "The nearer slice is shown.");
}
