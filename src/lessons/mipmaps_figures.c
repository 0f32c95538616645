#include "lessons/mipmaps_figures.h"

#include "core/color.h"

enum { GAP = 8, CAPTION = 40, LARGEST_TILE = 96, WINDOW_TEXELS = 5, WINDOW_SIDE = 138 };

static vec2s tile_size(const Scene *scene, const TextureShape *shape) {
  const float count = (float)texture_full_levels(shape);
  const float side = glm_clamp((overlay_size(scene).x - GAP) / count - GAP, 1, LARGEST_TILE);
  const float ratio = glm_clamp((float)shape->height / (float)shape->width, 0.25f, 4);
  return ratio > 1 ? v2(side / ratio, side) : v2(side, side * ratio);
}

Rect mipmaps_strip(const Scene *scene, const TextureShape *shape) {
  return (Rect){0, 0, 1, (GAP + tile_size(scene, shape).y + CAPTION) / OVERLAY_HEIGHT};
}

Rect mipmaps_tile(const Scene *scene, const TextureShape *shape, int level) {
  const vec2s size = tile_size(scene, shape);
  const float from_middle = (float)level - (float)(texture_full_levels(shape) - 1) / 2;
  const float left = from_middle * (fmaxf(size.x, size.y) + GAP) - size.x / 2;
  const vec2s corner = overlay_to_place(scene, v2(left, GAP));
  const vec2s extent = overlay_to_place(scene, size);
  return (Rect){0.5f + corner.x, corner.y, extent.x, extent.y};
}

static float share_of_level(const Trace *trace, int level) {
  if (!trace || trace->incomplete) return 0;
  if (level == trace->levels[0]) return 1 - trace->upper_weight;
  return level == trace->levels[1] ? trace->upper_weight : 0;
}

void mipmaps_label_strip(const Scene *scene, const Texture *texture, const Trace *trace,
                         Report *report) {
  const TextureShape *shape = &texture->shape;
  const vec2s size = tile_size(scene, shape);
  const float font = glm_clamp(fmaxf(size.x, size.y) / 5.5f, 6, 14);
  report_overlay(report);
  for (int level = 0; level < texture_full_levels(shape); level++) {
    const Rect tile = mipmaps_tile(scene, shape, level);
    const vec2s corner = overlay_from_place(scene, v2(tile.x, tile.y));
    const vec2s foot = v2(corner.x + size.x / 2, corner.y + size.y);
    const float share = share_of_level(trace, level);
    const bool missing = texture->incomplete && level > 0;
    if (missing) figure_rect(report, corner, size, (Ink){GREY, .dashed = true});
    if (share > 0) {
      const vec2s st = v2(wrap_coordinate(WRAP_REPEAT, trace->at.x / (float)shape->width),
                          wrap_coordinate(WRAP_REPEAT, trace->at.y / (float)shape->height));
      const vec2s place = v2(st.x, texture->bottom_first ? 1 - st.y : st.y);
      figure_rect(report, corner, size, (Ink){ORANGE, .width = 4});
      figure_circle(report, glms_vec2_muladd(place, size, corner), 4, (Ink){"#fff", ORANGE, 1.5f});
      figure_label(report, v2(foot.x, foot.y + 12), (Font){"#ffa94d", font}, "%d: %.0f%%", level,
                   100 * share);
    } else {
      figure_label(report, v2(foot.x, foot.y + 12), (Font){.size = font}, "level %d", level);
    }
    figure_label(report, v2(foot.x, foot.y + 28), (Font){"#adb5bd", font - 1},
                 missing ? "missing" : "%d×%d", mip_side(shape->width, level),
                 mip_side(shape->height, level));
  }
}

// Level 0, with the rest stacked beside it.
static void draw_pyramid(const TextureShape *shape, Report *report) {
  const float scale = fminf(190 / (float)shape->width, 130 / (float)shape->height);
  const vec2s base = v2(scale * (float)shape->width, scale * (float)shape->height);
  report_figure(report, v2(290, fmaxf(base.y, 12) + 4), "The levels side by side, to scale");
  vec2s corner = v2(2, 2);
  for (int level = 0; level < shape->levels; level++) {
    const vec2s size = v2(scale * (float)mip_side(shape->width, level),
                          scale * (float)mip_side(shape->height, level));
    const Phrase fill = css_color(color_of_level(level));
    figure_rect(report, corner, size, (Ink){fill.text, fill.text, 0.5f});
    if (fminf(size.x, size.y) >= 14)
      figure_label(report, glms_vec2_muladds(size, 0.5f, corner), (Font){level ? "#000" : "#fff"},
                   "%d", level);
    if (level == 0 || mip_side(shape->height, level) == 1)
      corner.x += size.x;
    else
      corner.y += size.y;
  }
}

void mipmaps_explain_chain(TextureShape shape, Report *report) {
  shape.levels = texture_full_levels(&shape);
  const double bytes = (double)texture_texel_bytes(&shape);
  const double base = (double)texture_texels_before(&shape, 1);
  const double rest = (double)texture_texels_before(&shape, shape.levels) - base;
  report_card(report, PLACE_SIDE, "The pyramid of %d×%d", shape.width, shape.height);
  draw_pyramid(&shape, report);
  report_value(report, "Levels", "⌊log₂ %d⌋ + 1 = %d", max_int(shape.width, shape.height),
               shape.levels);
  report_value(report, "Level 0", "%.0f texels", base);
  report_value(report, "The others", "%.0f, or %.1f%% more", rest, 100 * rest / base);
  report_value(report, shape.floats ? "As four floats" : "As RGBA8", "%s + %s",
               bytes_text(base * bytes).text, bytes_text(rest * bytes).text);
}

// A few texels of one level.
typedef struct {
  const Texture *texture;
  int level;
  vec2s origin;
} Window;

static vec4s window_color(int column, int row, const void *context) {
  const Window *window = context;
  const TextureShape *shape = &window->texture->shape;
  const int x = (int)window->origin.x + column;
  const int y = (int)window->origin.y + WINDOW_TEXELS - 1 - row;
  const TexelAt at = {wrap_texel(WRAP_REPEAT, x, mip_side(shape->width, window->level)),
                      wrap_texel(WRAP_REPEAT, y, mip_side(shape->height, window->level)), 0,
                      window->level};
  return glms_vec4(glms_vec3(texture_get(window->texture, at)), 1);
}

// The pixel's own row and column give its two steps.
static void draw_steps(const vec2s *points, int corner, Report *report) {
  const vec2s *ends[2][2] = {{&points[corner & 2], &points[corner | 1]},
                             {&points[corner & 1], &points[corner | 2]}};
  for (int i = 0; i < 4; i++)
    figure_circle(report, points[i], 4, (Ink){"#fff", i == corner ? ORANGE : "#343a40"});
  for (int axis = 0; axis < 2; axis++) {
    figure_line(report, *ends[axis][0], *ends[axis][1], (Ink){"#fff", .width = 4, .opacity = 0.7f});
    figure_arrow(report, *ends[axis][0], *ends[axis][1], (Ink){axis ? GREEN : BLUE, .width = 2});
  }
}

static void draw_quad_on_screen(int corner, Report *report) {
  vec2s centres[4];
  for (int i = 0; i < 4; i++) centres[i] = v2(i & 1 ? 91 : 31, i & 2 ? 39 : 99);
  figure_grid(report, v2(1, 9), v2(120, 120), 2, 2, (Ink){GREY});
  draw_steps(centres, corner, report);
  figure_label(report, v2(61, centres[corner].y + (corner & 2 ? -13.0f : 13.0f)), (Font){BLUE},
               "x step");
  figure_label(report, v2(centres[corner].x + (corner & 1 ? -24.0f : 24.0f), 78), (Font){GREEN},
               "y step");
  figure_label(report, v2(61, WINDOW_SIDE + 12), (Font){}, "four pixels");
}

static void draw_quad_in_level(const Texture *texture, const Trace *trace, int corner,
                               Report *report) {
  const TextureShape *shape = &texture->shape;
  const int level = trace->levels[0];
  const vec2s shrink = v2((float)mip_side(shape->width, level) / (float)shape->width,
                          (float)mip_side(shape->height, level) / (float)shape->height);
  const vec2s centre = glms_vec2_clamp(glms_vec2_mul(glms_vec2(trace->at), shrink), -1e8f, 1e8f);
  const vec3s to_middle = glms_vec3_muladds(trace->dx, corner & 1 ? -0.5f : 0.5f,
                                            glms_vec3_scale(trace->dy, corner & 2 ? -0.5f : 0.5f));
  const vec2s middle =
      glms_vec2_clamp(glms_vec2_muladd(glms_vec2(to_middle), shrink, centre), -1e8f, 1e8f);
  const Window window = {texture, level, v2(floorf(middle.x) - 2, floorf(middle.y) - 2)};
  const vec2s place = v2(150, 0);
  const vec2s size = v2(WINDOW_SIDE, WINDOW_SIDE);
  figure_cells(report, place, size, WINDOW_TEXELS, WINDOW_TEXELS, window_color, &window);
  figure_grid(report, place, size, WINDOW_TEXELS, WINDOW_TEXELS, (Ink){GREY});
  vec2s points[4];
  bool fits = true;
  for (int i = 0; i < 4; i++) {
    const vec3s across = glms_vec3_scale(trace->dx, (float)((i & 1) - (corner & 1)));
    const vec3s step = glms_vec3_muladds(trace->dy, (float)((i >> 1) - (corner >> 1)), across);
    const vec2s at =
        glms_vec2_muladd(glms_vec2(step), shrink, glms_vec2_sub(centre, window.origin));
    const vec2s share = glms_vec2_divs(at, WINDOW_TEXELS);
    points[i] = glms_vec2_muladd(v2(share.x, 1 - share.y), size, place);
    fits &= glms_vec2_min(share) > -0.05f && glms_vec2_max(share) < 1.05f;
  }
  if (fits) draw_steps(points, corner, report);
  figure_label(report, v2(place.x + size.x / 2, WINDOW_SIDE + 12), (Font){},
               fits ? "in level %d's texels" : "too wide for level %d", level);
}

static void explain_choice(const ProbedLookup *probed, const Trace *trace, Report *report) {
  const Sampler *sampler = &probed->sampler;
  const float lambda = probed->has_gpu_lod ? probed->gpu_lod : log2f(trace->rho);
  report_value(report, "x step, y step", "%.2f, %.2f texels", glms_vec3_norm(trace->dx),
               glms_vec3_norm(trace->dy));
  report_value(report, "λ = log₂ ρ", "log₂ %.2f = %.2f", trace->rho, log2f(trace->rho));
  if (probed->has_gpu_lod) report_value(report, "This GPU's λ", "%.2f", lambda);
  if (sampler->bias != 0) report_value(report, "With the bias", "%.2f", lambda + sampler->bias);
  if (sampler->clamps_lod) report_value(report, "Clamped", "%.2f", trace->lambda);
  if (trace->incomplete)
    report_value(report, "Reads", "nothing");
  else if (trace->upper_weight > 0)
    report_value(report, "Reads", "%.0f%% of level %d, %.0f%% of %d",
                 100 * (1 - trace->upper_weight), trace->levels[0], 100 * trace->upper_weight,
                 trace->levels[1]);
  else
    report_value(report, "Reads", "level %d%s", trace->levels[0],
                 trace->magnified ? ", magnified" : "");
}

void mipmaps_explain_quad(const Probe *probe, const ProbedLookup *probed, const Trace *trace,
                          Report *report) {
  report_card(report, PLACE_SIDE, "The quad that chooses the level");
  report_figure(report, v2(290, WINDOW_SIDE + 22),
                "A 2×2 quad of pixels, and where their centres land among the level's texels");
  draw_quad_on_screen(probe->corner, report);
  if (trace) {
    draw_quad_in_level(probed->texture, trace, probe->corner, report);
    explain_choice(probed, trace, report);
  } else {
    report_text(report, "Point at the surface to see its numbers.");
  }
}
