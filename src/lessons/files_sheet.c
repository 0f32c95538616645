#include "lessons/files_sheet.h"

#include "core/cube_map.h"
#include "lessons/kit/shapes.h"

#include <string.h>

enum { MARGIN = 24, LABEL = 30, GRID_COLUMNS = 4, SLICES_SHOWN = 8 };

typedef struct {
  vec2s corner;
  float cell;
  int first, count;
} Strip;

typedef struct {
  vec2s corner, size; // Of the room for the chosen slice, in overlay units.
  Strip levels, slices;
} Sheet;

static int rows_of(int count) { return (count + GRID_COLUMNS - 1) / GRID_COLUMNS; }

static Sheet lay_out(const Scene *scene, const Opened *opened) {
  const TextureShape *shape = &opened->texture->shape;
  const vec2s whole = overlay_size(scene);
  const int first_slice = opened->slice / SLICES_SHOWN * SLICES_SHOWN;
  Sheet sheet = {.levels = {.count = shape->levels > 1 ? shape->levels : 0},
                 .slices = {.first = first_slice,
                            .count = shape->depth > 1
                                         ? min_int(opened->slices - first_slice, SLICES_SHOWN)
                                         : 0}};
  const int level_rows = rows_of(sheet.levels.count);
  const int rows =
      level_rows + (shape->depth > 1 ? rows_of(min_int(shape->depth, SLICES_SHOWN)) : 0);
  const float height = whole.y - 2 * MARGIN - LABEL;
  const float cell =
      rows ? fminf((height - LABEL) / (float)rows, fminf(0.42f * whole.x / GRID_COLUMNS, 125)) : 0;
  const float beside = rows ? GRID_COLUMNS * cell + MARGIN : 0;
  const float aspect = (float)shape->width / (float)shape->height;
  const float width = fmaxf(fminf(whole.x - 2 * MARGIN - beside, height * aspect), 1);
  sheet.corner = v2((whole.x - width - beside) / 2, MARGIN + LABEL);
  sheet.size = v2(width, height);
  sheet.levels.cell = sheet.slices.cell = cell;
  sheet.levels.corner = sheet.slices.corner = v2(sheet.corner.x + width + MARGIN, sheet.corner.y);
  if (level_rows) sheet.slices.corner.y += (float)level_rows * cell + LABEL;
  return sheet;
}

static vec2s cell_corner(const Strip *strip, int index) {
  const int row = index / GRID_COLUMNS;
  return glms_vec2_muladds(v2((float)(index % GRID_COLUMNS), (float)row), strip->cell,
                           strip->corner);
}

enum { CELL_INSET = 5, CAPTION = 18 };

typedef struct {
  int level, slice;
  vec2s corner, room;
} Placing;

static void draw_slice(const Scene *scene, const Opened *opened, Placing placing) {
  const TextureShape *shape = &opened->texture->shape;
  const vec2s texels = v2((float)mip_side(shape->width, placing.level),
                          (float)mip_side(shape->height, placing.level));
  const vec2s half =
      glms_vec2_scale(texels, fminf(placing.room.x / texels.x, placing.room.y / texels.y) / 2);
  const vec2s middle = glms_vec2_scale(overlay_size(scene), 0.5f);
  const Camera camera = camera_flat(middle);
  const vec3s centre =
      v3(placing.corner.x + placing.room.x / 2 - middle.x, middle.y - placing.corner.y - half.y, 0);
  const int slice = min_int(placing.slice, texture_level_depth(shape, placing.level) - 1);
  frame_draw(scene->frame, (Draw){.shader = "files.frag",
                                  .mesh = "square",
                                  .model = placed(centre, v3(half.x, half.y, 1)),
                                  .camera = &camera,
                                  .maps = {opened->map},
                                  .uniforms = {{"u_kind", {(float)shape->kind}},
                                               {"u_shown_level", {(float)placing.level}},
                                               {"u_shown_slice", {(float)slice}},
                                               {"u_is_signed", {opened->outline->snorm}},
                                               uniform_vec2("u_squares", glms_vec2_divs(half, 5))},
                                  .depth = DEPTH_OFF});
}

static Placing in_cell(const Strip *strip, int index, int level, int slice) {
  return (Placing){level, slice, glms_vec2_adds(cell_corner(strip, index), CELL_INSET),
                   v2(strip->cell - 2 * CELL_INSET, strip->cell - 2 * CELL_INSET - CAPTION)};
}

void sheet_draw(const Scene *scene, const Opened *opened) {
  const Sheet sheet = lay_out(scene, opened);
  draw_slice(scene, opened, (Placing){opened->level, opened->slice, sheet.corner, sheet.size});
  for (int i = 0; i < sheet.levels.count; i++)
    draw_slice(scene, opened, in_cell(&sheet.levels, i, i, opened->slice));
  for (int i = 0; i < sheet.slices.count; i++)
    draw_slice(scene, opened, in_cell(&sheet.slices, i, opened->level, sheet.slices.first + i));
}

const char *slice_noun(const Opened *opened) {
  static const char *const nouns[] = {"slice", "face", "layer", "slice"};
  return nouns[opened->texture->shape.kind];
}

static const char *slice_name(const Scene *scene, const Opened *opened, int slice) {
  const bool cube = opened->texture->shape.kind == TEXTURE_CUBE;
  return cube ? cube_face_name(slice) : frame_text(scene->frame, "%d", slice);
}

static void mark_strip(Report *report, const Strip *strip, const char *id, int chosen,
                       const char *title) {
  if (!strip->count) return;
  const vec2s cell = v2(strip->cell, strip->cell);
  figure_label(report, v2(strip->corner.x + CELL_INSET, strip->corner.y - LABEL / 2.f),
               (Font){.anchor = ANCHOR_START}, "%s", title);
  figure_rect(report, cell_corner(strip, chosen - strip->first), cell,
              (Ink){.stroke = ORANGE, .width = 3});
  figure_region(report, id, strip->corner,
                glms_vec2_mul(cell, v2(GRID_COLUMNS, (float)rows_of(strip->count))), cell, title);
}

static vec2s caption_at(const Strip *strip, int index) {
  return glms_vec2_add(cell_corner(strip, index),
                       v2(strip->cell / 2, strip->cell - CELL_INSET - CAPTION / 2.f + 2));
}

void sheet_explain(const Scene *scene, const Opened *opened, Report *report) {
  const TextureShape *shape = &opened->texture->shape;
  const Sheet sheet = lay_out(scene, opened);
  const char *which = shape->depth > 1 ? frame_text(scene->frame, ", %s %s", slice_noun(opened),
                                                    slice_name(scene, opened, opened->slice))
                                       : "";
  report_overlay(report);
  figure_label(report, v2(sheet.corner.x, sheet.corner.y - LABEL / 2.f),
               (Font){.anchor = ANCHOR_START}, "Level %d%s: %d × %d", opened->level, which,
               mip_side(shape->width, opened->level), mip_side(shape->height, opened->level));
  for (int i = 0; i < sheet.levels.count; i++) {
    const char *caption = frame_text(scene->frame, "%d: %d×%d", i, mip_side(shape->width, i),
                                     mip_side(shape->height, i));
    const float size = fminf(13, 1.55f * sheet.levels.cell / (float)strlen(caption));
    figure_label(report, caption_at(&sheet.levels, i), (Font){.size = size}, "%s", caption);
  }
  for (int i = 0; i < sheet.slices.count; i++)
    figure_label(report, caption_at(&sheet.slices, i), (Font){.size = 13}, "%s",
                 slice_name(scene, opened, sheet.slices.first + i));
  mark_strip(report, &sheet.levels, "level", opened->level, "Levels");
  static const char *const titles[] = {"", "Faces", "Layers", "Slices"};
  mark_strip(report, &sheet.slices, "slice", opened->slice, titles[shape->kind]);
}

void sheet_act(const Scene *scene, const Opened *opened, Action action, Text *patch) {
  const Sheet sheet = lay_out(scene, opened);
  const Strip *strip = same_text(action.id, "level") ? &sheet.levels : &sheet.slices;
  if (!strip->count) return;
  const vec2s cell = glms_vec2_clamp(
      glms_vec2_divs(glms_vec2_sub(action.at, strip->corner), strip->cell), 0, GRID_COLUMNS - 1);
  const int index = (int)cell.y * GRID_COLUMNS + (int)cell.x;
  if (index < strip->count)
    patch_number(scene, patch, strip == &sheet.levels ? "level" : "slice",
                 (float)(strip->first + index));
}
