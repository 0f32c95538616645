// One landscape, with its eight tiles packed into an atlas or stacked in an array.
#include "core/tile_set.h"
#include "lessons/kit/pictures.h"
#include "lessons/kit/sampling.h"
#include "lessons/lesson.h"
#include "render/prediction.h"

static const Param params[] = {
    {"storage", "Tiles are in", PARAM_CHOICE, "atlas",
     CHOICES({"atlas", "An atlas"}, {"array", "A texture array"})},
    {"padding", "Padding", PARAM_CHOICE, "0",
     CHOICES({"0", "None"}, {"1", "1 texel"}, {"2", "2 texels"}, {"4", "4 texels"},
             {"8", "8 texels"}, {"16", "16 texels"}),
     .when = "storage=atlas"},
    {"repeats", "Repeats on a face", PARAM_INTEGER, "1", .min = 1, .max = 4},
    {"repeat_by", "Repeat by", PARAM_CHOICE, "sampler",
     CHOICES({"sampler", "The sampler's REPEAT"}, {"fract", "fract"},
             {"grad", "fract and textureGrad"}),
     .when = "storage=atlas", .in_truth = "fract"},
    {"limit", "Use only the clean levels", PARAM_TOGGLE, "off", .when = "storage=atlas"},
    {},
};

static int padding_of(const Scene *scene) { return (1 << param_integer(scene, "padding")) / 2; }

// LINEAR reaches half a texel past a tile's edge, which at level k is 2^(k-1) texels of level 0.
// So padding 2^(k-1) keeps levels 0 to k clean. -1 if not even level 0 is.
static int last_clean_level(const Scene *scene) {
  return padding_of(scene) ? param_integer(scene, "padding") : -1;
}

static Map tile_map(const Scene *scene) {
  if (param_is(scene, "storage", "array"))
    return (Map){"layers", {"tiles", .kind = TEXTURE_ARRAY}, sampler_of(scene)};
  Map map = {"atlas",
             {frame_text(scene->frame, "tile-atlas?padding=%d", padding_of(scene))},
             sampler_of(scene)};
  map.sampler.clamps_lod = param_on(scene, "limit");
  map.sampler.min_lod = -1000;
  map.sampler.max_lod = (float)max_int(last_clean_level(scene), 0);
  return map;
}

static void describe(const Scene *scene, Frame *frame) {
  frame_draw(frame, (Draw){.shader = "atlas.frag",
                           .mesh = "tile-land",
                           .maps = {tile_map(scene)},
                           .uniforms = {{"u_gutter", {(float)padding_of(scene)}}},
                           .cull = CULL_BACK});
}

// How much of the span of one texel, out of `count`, lies in one cell out of `cells`.
static float overlap(int texel, int count, int cell, int cells) {
  const int low = max_int(texel * cells, cell * count);
  const int high = min_int((texel + 1) * cells, (cell + 1) * count);
  return (float)max_int(high - low, 0) / (float)cells;
}

static float foreign_share(const Trace *trace, const TextureShape *shape, int tile) {
  float share = 0;
  for (const Tap *tap = trace->taps; tap < trace->taps + trace->tap_count; tap++) {
    const int width = mip_side(shape->width, tap->at.level);
    const int height = mip_side(shape->height, tap->at.level);
    const float own = shape->kind == TEXTURE_ARRAY
                          ? (float)(tap->at.z == tile)
                          : overlap(tap->at.x, width, tile % ATLAS_COLUMNS, ATLAS_COLUMNS) *
                                overlap(tap->at.y, height, tile / ATLAS_COLUMNS, ATLAS_ROWS);
    share += tap->weight * (1 - own);
  }
  return share;
}

typedef struct {
  const Texture *texture;
  int level, layer;
  int first_column;
} Sheet;

static vec4s sheet_color(int column, int row, const void *context) {
  const Sheet *sheet = context;
  const int y = mip_side(sheet->texture->shape.height, sheet->level) - 1 - row;
  return texture_get(sheet->texture,
                     (TexelAt){sheet->first_column + column, y, sheet->layer, sheet->level});
}

// An array's layers are laid out as the atlas's tiles are, with gaps.
static Rect layer_rect(const Texture *texture, Rect whole, int layer) {
  if (texture->shape.kind != TEXTURE_ARRAY) return whole;
  const float pitch = whole.width / ATLAS_COLUMNS;
  const int column = layer % ATLAS_COLUMNS, row = ATLAS_ROWS - 1 - layer / ATLAS_COLUMNS;
  return (Rect){whole.x + pitch * ((float)column + 0.05f), whole.y + pitch * ((float)row + 0.05f),
                0.9f * pitch, 0.9f * pitch};
}

static void draw_level(const Texture *texture, int level, Rect whole, Report *report) {
  const int columns = mip_side(texture->shape.width, level);
  const int rows = mip_side(texture->shape.height, level);
  // The widest atlas has more texels than one figure of cells should.
  const int strips = columns > 176 ? 2 : 1;
  for (int layer = 0; layer < texture->shape.depth; layer++)
    for (int strip = 0; strip < strips; strip++) {
      const Rect rect = layer_rect(texture, whole, layer);
      const vec2s size = v2(rect.width / (float)strips, rect.height);
      figure_cells(report, v2(rect.x + size.x * (float)strip, rect.y), size, columns / strips, rows,
                   sheet_color, &(Sheet){texture, level, layer, strip * columns / strips});
    }
}

static void outline_taps(const Texture *texture, const Trace *trace, Rect whole, Report *report) {
  for (const Tap *tap = trace->taps; tap < trace->taps + trace->tap_count; tap++) {
    const Rect rect = layer_rect(texture, whole, tap->at.z);
    const vec2s size = v2(rect.width / (float)mip_side(texture->shape.width, tap->at.level),
                          rect.height / (float)mip_side(texture->shape.height, tap->at.level));
    const vec2s corner = v2(rect.x + size.x * (float)tap->at.x,
                            rect.y + rect.height - size.y * (float)(tap->at.y + 1));
    figure_rect(report, corner, size, (Ink){"#000", .width = 3});
    figure_rect(report, corner, size, (Ink){"#fff"});
  }
}

static void explain_texels(const Scene *scene, const Probe *probe, const Texture *texture,
                           Report *report) {
  const bool is_array = texture->shape.kind == TEXTURE_ARRAY;
  const Rect whole = {0, 0, 320, 160};
  report_card(report, PLACE_BENCH, is_array ? "The array's eight layers" : "The atlas");
  report_figure(report, v2(whole.width, whole.height), "The tiles, and the texels that were read");
  draw_level(texture, 0, whole, report);
  const float cell = whole.width / ATLAS_COLUMNS;
  const float gutter = cell * (float)padding_of(scene) / (float)(TILE_SIDE + 2 * padding_of(scene));
  for (int row = 0; !is_array && gutter > 0 && row < ATLAS_ROWS; row++)
    for (int column = 0; column < ATLAS_COLUMNS; column++)
      figure_rect(report, v2(cell * (float)column + gutter, cell * (float)row + gutter),
                  glms_vec2_fill(cell - 2 * gutter),
                  (Ink){"#000", .opacity = 0.6f, .dashed = true});
  const ProbedLookup *probed = probe ? probe_lookup(probe, is_array ? "layers" : "atlas") : nullptr;
  const Watch *tile = probed ? probe_watch(probe, "tile") : nullptr;
  if (!tile) return;
  Trace trace;
  predict(probed, &trace);
  outline_taps(texture, &trace, whole, report);
  report_value(report, "This pixel wants", "tile %.0f", tile->value.x);
  report_value(report, "From other tiles", "%.0f%% of its colour",
               100 * foreign_share(&trace, &texture->shape, (int)tile->value.x));
}

static const char *verdict_on(const Scene *scene, const Texture *texture, int level) {
  if (texture->shape.kind == TEXTURE_ARRAY || level <= last_clean_level(scene)) return "clean";
  const int cell = TILE_SIDE + 2 * padding_of(scene);
  return cell % (1 << level) ? "mixed" : "bleeds";
}

static void explain_levels(const Scene *scene, const Texture *texture, Report *report) {
  const int rows = (texture->shape.levels + 1) / 3;
  report_card(report, PLACE_BENCH, "Its mip levels");
  report_figure(report, v2(320, 72 * (float)rows), "The smaller levels, each enlarged to one size");
  for (int level = 1; level < texture->shape.levels; level++) {
    const int column = (level - 1) % 3, row = (level - 1) / 3;
    const Rect rect = {109 * (float)column, 17 + 72 * (float)row, 102, 51};
    const char *verdict = verdict_on(scene, texture, level);
    draw_level(texture, level, rect, report);
    figure_label(report, v2(rect.x, rect.y - 8),
                 (Font){same_text(verdict, "clean") ? GREEN : ORANGE, 12, ANCHOR_START}, "%d: %s",
                 level, verdict);
  }
  if (texture->shape.kind != TEXTURE_ARRAY)
    report_text(report, "A level bleeds if LINEAR can reach another tile. It is mixed if single "
                        "texels already average several tiles.");
}

static void explain(const Scene *scene, const Probe *probe, Report *report) {
  const Map map = tile_map(scene);
  const Texture *texture = map_texture(scene, &map);
  if (!texture) return;
  const double texels = (double)texture_texels_before(&texture->shape, 1);
  const int clean =
      texture->shape.kind == TEXTURE_ARRAY ? texture->shape.levels : last_clean_level(scene) + 1;
  report_card(report, PLACE_SIDE, "What it costs");
  report_value(report, "Level 0", "%s", bytes_text(4 * texels).text);
  report_value(report, "Padding", "%.0f%% of that",
               100 * (1 - TILE_COUNT * TILE_SIDE * TILE_SIDE / texels));
  report_value(report, "Clean levels", "%d of %d", clean, texture->shape.levels);
  explain_texels(scene, probe, texture, report);
  explain_levels(scene, texture, report);
}

const Lesson atlas_lesson = {
    .id = "atlas",
    .title = "Atlases and arrays",
    .chapter = CHAPTER_STORAGE,
    .groups = {params, filter_params},
    .opening = "yaw=40&pitch=18&distance=1.8",
    .controls = "storage padding repeats filter",
    .compare = "b.storage=array",
    .has_truth = true,
    .reads_probe = true,
    .describe = describe,
    .explain = explain,
};
