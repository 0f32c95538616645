// The scene: the whole picture, and the open block's surroundings before and after.
#include "lessons/compression_panes.h"

#include "lessons/kit/shapes.h"

enum { SHOW_COMPRESSED, SHOW_ORIGINAL, SHOW_ERROR };

typedef enum { PANE_WHOLE, PANE_BEFORE, PANE_AFTER, PANE_COUNT } PaneName;

static Pane pane_of(const Scene *scene, const OpenBlock *block, PaneName name) {
  const float gap = 12, title = 26;
  const vec2s screen = glms_vec2_maxv(overlay_size(scene), v2(200, 200));
  const vec2s texels = v2((float)block->encoded->shape.width, (float)block->encoded->shape.height);
  // Close-ups are stacked beside the picture, or in a tall window side by side under it.
  const bool tall = screen.x < screen.y;
  const vec2s close = tall ? v2((screen.x - 3 * gap) / 2, 0.3f * screen.y)
                           : v2(fminf(0.36f * screen.x, 440), (screen.y - gap) / 2 - title);
  const vec2s room = tall ? v2(screen.x - 2 * gap, screen.y - close.y - 2 * title - gap)
                          : v2(screen.x - close.x - 3 * gap, screen.y - title - gap);
  const float scale = glms_vec2_min(glms_vec2_div(room, texels));
  const vec2s size = glms_vec2_scale(texels, scale);
  const vec2s spare = glms_vec2_scale(glms_vec2_sub(room, size), 0.5f);
  if (name == PANE_WHOLE)
    return (Pane){v2(gap + spare.x, title + spare.y), size, .scale = scale, block->bottom_first};

  const float second = name == PANE_AFTER;
  const float zoom = glms_vec2_min(close) / glm_clamp(8 * param_number(scene, "distance"), 8, 512);
  // It centres on the block, as far as the picture's edges allow.
  const vec2s span = glms_vec2_divs(close, zoom), slack = glms_vec2_sub(texels, span);
  vec2s first =
      glms_vec2_muladds(glms_vec2_sub(block_size(block), span), 0.5f, block_corner(block));
  for (int axis = 0; axis < 2; axis++)
    first.raw[axis] = glm_clamp(first.raw[axis], fminf(slack.raw[axis] / 2, 0),
                                fmaxf(slack.raw[axis], slack.raw[axis] / 2));
  return (Pane){tall ? v2(gap + second * (close.x + gap), screen.y - gap - close.y)
                     : v2(2 * gap + spare.x + size.x, title + second * (close.y + title)),
                close, first, zoom, block->bottom_first};
}

static Uniform meaning_uniform(const char *name, Meaning meaning) {
  return (Uniform){name, {meaning.light, meaning.stretched, meaning.premultiplied}};
}

// The flipped block is a small texture of its own, so that a flip need not encode anything.
static void add_flipped(const OpenBlock *block, Draw *draw) {
  const vec2s size = block_size(block), corner = block_corner(block);
  const float margin = (float)block->margin;
  const vec2s low = glms_vec2_muladds(size, -margin / 2, corner);
  const vec2s high = block->flipped ? glms_vec2_muladds(size, 1 + margin / 2, corner) : low;
  draw_add_map(draw, (Map){"flipped", as_stored(block->recipe, MIPS_AS_GIVEN)});
  draw_add_uniform(draw, (Uniform){"u_flipped_area", {low.x, low.y, high.x, high.y}});
  draw_add_uniform(draw,
                   uniform_vec2("u_flipped_corner", glms_vec2_muladds(size, -margin, corner)));
}

static void draw_pane(const Scene *scene, const OpenBlock *block, PaneName name, Frame *frame) {
  const Pane pane = pane_of(scene, block, name);
  const vec2s half_screen = glms_vec2_scale(overlay_size(scene), 0.5f);
  const vec2s half = glms_vec2_scale(pane.size, 0.5f);
  const vec2s centre = glms_vec2_sub(glms_vec2_add(pane.corner, half), half_screen);
  const Camera camera = camera_flat(half_screen);
  const int show = name == PANE_BEFORE ? SHOW_ORIGINAL : param_integer(scene, "show");
  Draw draw = {
      .name = name == PANE_WHOLE ? "picture" : "close-up",
      .shader = "compression.frag",
      .mesh = "square",
      .model = placed(v3(centre.x, -centre.y, 0), v3(half.x, pane.mirrored ? -half.y : half.y, 1)),
      .camera = &camera,
      .maps = {block->maps[0], block->maps[1]},
      .uniforms = {{"u_window",
                    {pane.first_texel.x, pane.first_texel.y, pane.size.x / pane.scale,
                     pane.size.y / pane.scale}},
                   {"u_pane", {(float)show}},
                   {"u_channels", {(float)block->score.channels}},
                   {"u_tone_mapped", {block->score.tone_mapped}},
                   meaning_uniform("u_original_is", block->score.original),
                   meaning_uniform("u_compressed_is", block->score.encoded)},
      .depth = DEPTH_OFF};
  // Close-ups and the error map show level 0's own texels.
  const bool smooth = name == PANE_WHOLE && show != SHOW_ERROR;
  draw.maps[0].sampler = draw.maps[1].sampler =
      (Sampler){.min = smooth ? FILTER_LINEAR_MIPMAP_LINEAR : FILTER_NEAREST,
                .mag = smooth && pane.scale < 3 ? FILTER_LINEAR : FILTER_NEAREST,
                .wrap_s = WRAP_CLAMP,
                .wrap_t = WRAP_CLAMP};
  add_flipped(block, &draw);
  frame_draw(frame, draw);
}

void panes_draw(const Scene *scene, const OpenBlock *block) {
  for (int name = 0; name < PANE_COUNT; name++) draw_pane(scene, block, name, scene->frame);
}

static vec2s upright(const Pane *pane, vec2s point) {
  return pane->mirrored ? v2(point.x, 2 * pane->corner.y + pane->size.y - point.y) : point;
}

static vec2s pane_point(const Pane *pane, vec2s texel) {
  const vec2s point =
      glms_vec2_muladds(glms_vec2_sub(texel, pane->first_texel), pane->scale, pane->corner);
  return upright(pane, glms_vec2_minv(glms_vec2_maxv(point, pane->corner),
                                      glms_vec2_add(pane->corner, pane->size)));
}

static void outline_texels(const Pane *pane, vec2s first, vec2s count, Ink ink, Report *report) {
  const vec2s from = pane_point(pane, first), to = pane_point(pane, glms_vec2_add(first, count));
  figure_rect(report, glms_vec2_minv(from, to), v2(fabsf(to.x - from.x), fabsf(to.y - from.y)),
              ink);
}

void pane_block_edges(const Pane *pane, vec2s block, Report *report) {
  for (int axis = 0; axis < 2 && block.x * pane->scale > 16; axis++) {
    const float pitch = block.raw[axis] * pane->scale;
    const float before = pane->first_texel.raw[axis] / block.raw[axis];
    const float first = (ceilf(before) - before) * pitch;
    for (int i = 0; first + (float)i * pitch < pane->size.raw[axis]; i++) {
      vec2s from = pane->corner, to = glms_vec2_add(pane->corner, pane->size);
      from.raw[axis] = to.raw[axis] = pane->corner.raw[axis] + first + (float)i * pitch;
      figure_line(report, upright(pane, from), upright(pane, to), (Ink){INK, .opacity = 0.22f});
    }
  }
}

void panes_explain(const Scene *scene, const OpenBlock *block, Report *report) {
  static const char *const channels[] = {"", ", red alone", ", red and green", "", ""};
  const int show = param_integer(scene, "show");
  const char *title = block->codec->title;
  const char *shown = show == SHOW_COMPRESSED ? title
                      : show == SHOW_ORIGINAL ? "Original"
                      : show == SHOW_ERROR ? frame_text(scene->frame, "Error: white is %.0f of 255",
                                                        255 / param_number(scene, "error_gain"))
                                           : frame_text(scene->frame, "Alpha of %s", title);
  const char *const titles[] = {
      frame_text(scene->frame, "%s · click a block", shown),
      block->is_files_own ? "As stored"
                          : frame_text(scene->frame, "Original%s", channels[block->score.channels]),
      shown};
  const Pane close = pane_of(scene, block, PANE_BEFORE);
  report_overlay(report);
  for (int name = 0; name < PANE_COUNT; name++) {
    const Pane pane = pane_of(scene, block, name);
    figure_label(report, v2(pane.corner.x, pane.corner.y - 12),
                 (Font){.size = 15, .anchor = ANCHOR_START}, "%s", titles[name]);
    if (name != PANE_BEFORE) pane_block_edges(&pane, block_size(block), report);
    if (name == PANE_WHOLE)
      outline_texels(&pane, close.first_texel, glms_vec2_divs(close.size, close.scale),
                     (Ink){INK, .width = 1.5f}, report);
    outline_texels(&pane, block_corner(block), block_size(block),
                   (Ink){INK, .width = name == PANE_WHOLE ? 1 : 2.5f}, report);
    // The last pane is left to the probe.
    if (name != PANE_AFTER)
      figure_region(report, name == PANE_WHOLE ? "picture" : "close-up", pane.corner, pane.size,
                    glms_vec2_scale(block_size(block), pane.scale), "Open a block");
  }
}

void panes_act(const Scene *scene, const OpenBlock *block, Action action, Text *patch) {
  // A close-up moves with the choice, so dragging in it would run away.
  const bool in_whole = same_text(action.id, "picture");
  if (!in_whole && !(same_text(action.id, "close-up") && action.pressed)) return;
  const Pane pane = pane_of(scene, block, in_whole ? PANE_WHOLE : PANE_BEFORE);
  const vec2s texel = glms_vec2_muladds(glms_vec2_sub(upright(&pane, action.at), pane.corner),
                                        1 / pane.scale, pane.first_texel);
  patch_point(scene, patch, "texel", v2(floorf(texel.x), floorf(texel.y)));
  patch_text(patch, "flips", "");
}
