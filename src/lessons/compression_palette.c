// A block's texels with their indices, and its palettes among the colours that they stand for.
#include "lessons/compression_block.h"

#include <stdio.h>

const char *const channel_inks[3] = {"#e03131", GREEN, BLUE};
static const char *const ramp_inks[] = {INK, ORANGE, BLUE, GREEN};

static unsigned format_channels(const BlockReading *reading) {
  return (1U << reading->block->codec->channels) - 1;
}

static bool is_one_channel(unsigned channels) { return !(channels & (channels - 1)); }

// Ramps that decide the same channels are subsets: each texel uses one of them.
static int subset_number(const BlockLayout *layout, int ramp) {
  int earlier = 0;
  for (int i = 0; i < ramp; i++)
    earlier += layout->ramps[i].channels == layout->ramps[ramp].channels;
  return earlier;
}

static bool starts_index_set(const BlockReading *reading, int ramp) {
  bool used = false;
  for (int i = ramp; i < reading->layout.ramp_count; i++)
    for (int texel = 0; texel < reading->texel_count; texel++)
      used |= reading->layout.ramps[i].channels == reading->layout.ramps[ramp].channels &&
              reading->layout.ramps[i].indices[texel] >= 0;
  return used && subset_number(&reading->layout, ramp) == 0;
}

static Font font_over(vec4s color, float size) {
  const float brightness = 0.2126f * color.x + 0.7152f * color.y + 0.0722f * color.z;
  return (Font){color.w < 0.5f ? INK : brightness > 0.2f ? "#000" : "#fff", size, .mono = true};
}

typedef struct {
  const BlockReading *reading;
  const vec4s *texels;
  unsigned channels;
  vec2s corner;
  float cell;
} Tile;

// From a row of storage to a row of the picture, or back.
static int upright_row(const OpenBlock *block, int row) {
  return block->bottom_first ? block->codec->block_height - 1 - row : row;
}

static vec4s tile_color(int column, int row, const void *context) {
  const Tile *tile = context;
  const OpenBlock *block = tile->reading->block;
  return block_swatch(block,
                      tile->texels[upright_row(block, row) * block->codec->block_width + column],
                      tile->channels);
}

static void draw_tile(const Tile *tile, const char *title, Report *report) {
  const BlockCodec *codec = tile->reading->block->codec;
  const vec2s size =
      glms_vec2_scale(v2((float)codec->block_width, (float)codec->block_height), tile->cell);
  figure_label(report, v2(tile->corner.x + size.x / 2, tile->corner.y - 9), (Font){}, "%s", title);
  figure_cells(report, tile->corner, size, codec->block_width, codec->block_height, tile_color,
               tile);
  figure_grid(report, tile->corner, size, codec->block_width, codec->block_height,
              (Ink){GREY, .opacity = 0.4f});
}

static void draw_indices(const Tile *tile, Report *report) {
  const BlockLayout *layout = &tile->reading->layout;
  const int width = tile->reading->block->codec->block_width;
  for (int ramp = 0; ramp < layout->ramp_count; ramp++) {
    if (layout->ramps[ramp].channels != tile->channels) continue;
    const int subset = subset_number(layout, ramp);
    for (int i = 0; i < tile->reading->texel_count; i++) {
      if (layout->ramps[ramp].indices[i] < 0) continue;
      const int column = i % width, row = upright_row(tile->reading->block, i / width);
      const vec2s corner =
          glms_vec2_muladds(v2((float)column, (float)row), tile->cell, tile->corner);
      if (subset)
        figure_rect(report, glms_vec2_adds(corner, 1.5f), v2(tile->cell - 3, tile->cell - 3),
                    (Ink){ramp_inks[subset % 4], .width = 2});
      figure_label(report, glms_vec2_adds(corner, tile->cell / 2),
                   font_over(tile_color(column, row, tile), fminf(0.62f * tile->cell, 15)), "%d",
                   layout->ramps[ramp].indices[i]);
    }
  }
}

static const char *index_set_title(unsigned channels) {
  static const char *const alone[] = {
      [1] = "Red indices", [2] = "Green indices", [4] = "Blue indices", [8] = "Alpha indices"};
  if (channels && is_one_channel(channels)) return alone[channels];
  return (channels & 7) == 7 ? "Decoded, with indices" : "Other channels' indices";
}

void block_texels_card(const BlockReading *reading, Report *report) {
  const BlockCodec *codec = reading->block->codec;
  const unsigned all = format_channels(reading);
  Tile tiles[2 + BLOCK_MAX_RAMPS] = {{reading, reading->wanted, all}};
  int count = 1;
  for (int ramp = 0; ramp < reading->layout.ramp_count; ramp++)
    if (starts_index_set(reading, ramp))
      tiles[count++] = (Tile){reading, reading->decoded, reading->layout.ramps[ramp].channels};
  const int indexed_end = count;
  if (count != 2) tiles[count++] = (Tile){reading, reading->decoded, all};

  const float cell = 152.0f / (float)codec->block_width;
  const float pitch = cell * (float)codec->block_height + 24;
  const int rows = (count + 1) / 2;
  report_card(report, PLACE_BENCH, "Its %d texels", reading->texel_count);
  report_figure(report, v2(PALETTE_WIDTH, pitch * (float)rows),
                "The block's texels before and after, with each one's index into the palette");
  for (int i = 0; i < count; i++) {
    const int column = i % 2, row = i / 2;
    const bool indexed = i > 0 && i < indexed_end;
    tiles[i].cell = cell;
    tiles[i].corner = v2(2 + 164 * (float)column, 20 + pitch * (float)row);
    draw_tile(&tiles[i],
              indexed                        ? index_set_title(tiles[i].channels)
              : i                            ? "Decoded"
              : reading->block->is_files_own ? "As stored"
                                             : "Original",
              report);
    if (indexed) draw_indices(&tiles[i], report);
  }
  if (codec->power_of_two)
    report_text(report, "Texels blend this word's A and B with those of its neighbours, so a flip "
                        "reaches beyond the block.");
  else if (codec->name[0] == 'a')
    report_text(report, "ASTC may store fewer weights than texels, and interpolate them. Each "
                        "texel shows the palette entry nearest to its weight.");
}

// Bytes are shown as bytes.
static Phrase number_text(const BlockReading *reading, float value) {
  Phrase phrase;
  const bool floats = reading->block->codec->floats;
  snprintf(phrase.text, sizeof phrase.text, floats ? "%.3g" : "%.0f", floats ? value : 255 * value);
  return phrase;
}

// The least cube of colour space that holds the texels and palettes, seen from an angle.
typedef struct {
  vec3s low;
  float side, turn;
} Plot;

static vec2s plot_corner(const Plot *plot, vec3s unit) {
  const vec2s turned = glms_vec2_rotate(v2(unit.x - 0.5f, unit.z - 0.5f), glm_rad(plot->turn));
  return v2(PALETTE_WIDTH / 2.0f + 150 * turned.x, 122 + 50 * turned.y - 138 * (unit.y - 0.5f));
}

static vec2s plot_color(const Plot *plot, vec4s color) {
  return plot_corner(plot, glms_vec3_divs(glms_vec3_sub(glms_vec3(color), plot->low), plot->side));
}

static Plot fit_plot(const BlockReading *reading, float turn) {
  vec3s low = glms_vec3(reading->wanted[0]), high = low;
  for (int i = 0; i < reading->texel_count; i++) {
    low = glms_vec3_minv(low, glms_vec3(reading->wanted[i]));
    high = glms_vec3_maxv(high, glms_vec3(reading->wanted[i]));
    low = glms_vec3_minv(low, glms_vec3(reading->decoded[i]));
    high = glms_vec3_maxv(high, glms_vec3(reading->decoded[i]));
  }
  for (int i = 0; i < reading->layout.ramp_count; i++) {
    const BlockRamp *ramp = &reading->layout.ramps[i];
    for (int entry = 0; (ramp->channels & 7) == 7 && entry < ramp->color_count; entry++) {
      low = glms_vec3_minv(low, glms_vec3(ramp->colors[entry]));
      high = glms_vec3_maxv(high, glms_vec3(ramp->colors[entry]));
    }
  }
  const float side = fmaxf(glms_vec3_max(glms_vec3_sub(high, low)), 8.0f / 255);
  if (!reading->block->codec->floats) low = glms_vec3_minv(low, glms_vec3_fill(1 - side));
  return (Plot){low, side, turn};
}

static void draw_cube(const BlockReading *reading, const Plot *plot, Report *report) {
  for (int corner = 0; corner < 8; corner++)
    for (int axis = 0; axis < 3; axis++) {
      if (corner >> axis & 1) continue;
      const vec3s from = v3((float)(corner & 1), (float)(corner >> 1 & 1), (float)(corner >> 2));
      vec3s to = from;
      to.raw[axis] = 1;
      figure_line(report, plot_corner(plot, from), plot_corner(plot, to),
                  corner ? (Ink){GREY, .opacity = 0.35f}
                         : (Ink){channel_inks[axis], .width = 1.5f});
      if (corner) continue;
      const vec2s end = plot_corner(plot, to);
      figure_label(report, v2(end.x, end.y + (axis == 1 ? -10.0f : 12.0f)),
                   (Font){channel_inks[axis], 11}, "%c %s–%s", "RGB"[axis],
                   number_text(reading, plot->low.raw[axis]).text,
                   number_text(reading, plot->low.raw[axis] + plot->side).text);
    }
}

static void draw_color_space(const BlockReading *reading, float turn, Report *report) {
  const Plot plot = fit_plot(reading, turn);
  const OpenBlock *block = reading->block;
  report_figure(report, v2(PALETTE_WIDTH, 244), "The palette and the original texels in RGB space");
  draw_cube(reading, &plot, report);
  for (int i = 0; i < reading->texel_count; i++)
    figure_line(report, plot_color(&plot, reading->wanted[i]),
                plot_color(&plot, reading->decoded[i]), (Ink){GREY, .opacity = 0.6f});
  bool has_line = false;
  for (int i = 0; i < reading->layout.ramp_count; i++) {
    const BlockRamp *ramp = &reading->layout.ramps[i];
    if ((ramp->channels & 7) != 7) continue;
    has_line = true;
    const char *ink = ramp_inks[subset_number(&reading->layout, i) % 4];
    const float half = ramp->color_count > 8 ? 3.5f : 6;
    figure_line(report, plot_color(&plot, ramp->endpoints[0]),
                plot_color(&plot, ramp->endpoints[1]), (Ink){ink, .width = 1.5f});
    for (int end = 0; end < 2; end++)
      figure_circle(report, plot_color(&plot, ramp->endpoints[end]), 11, (Ink){ink});
    for (int entry = 0; entry < ramp->color_count; entry++)
      figure_rect(report, glms_vec2_subs(plot_color(&plot, ramp->colors[entry]), half),
                  v2(2 * half, 2 * half),
                  (Ink){ink, css_color(block_swatch(block, ramp->colors[entry], 7)).text});
  }
  for (int i = 0; i < reading->texel_count && !has_line; i++)
    figure_rect(report, glms_vec2_subs(plot_color(&plot, reading->decoded[i]), 4), v2(8, 8),
                (Ink){INK, css_color(block_swatch(block, reading->decoded[i], 7)).text});
  for (int i = 0; i < reading->texel_count; i++)
    figure_circle(report, plot_color(&plot, reading->wanted[i]), 3.5f,
                  (Ink){GREY, css_color(block_swatch(block, reading->wanted[i], 7)).text, 0.7f});
  figure_region(report, "turn", v2(0, 0), v2(PALETTE_WIDTH, 244), v2(PALETTE_WIDTH / 24.0f, 244),
                "Turn the colour space");
  report_text(
      report,
      "Dots are the original texels, %s. Each grey line is one texel's error. Drag to turn.",
      has_line ? "squares the palette and rings its endpoints" : "and squares the decoded ones");
}

// For a ramp of one channel: the original values as dots, over the palette's as ticks.
static void draw_number_line(const BlockReading *reading, const BlockRamp *ramp, Report *report) {
  const int channel = __builtin_ctz(ramp->channels);
  float low = INFINITY, high = -INFINITY;
  for (int i = 0; i < reading->texel_count + ramp->color_count; i++) {
    const vec4s color =
        i < ramp->color_count ? ramp->colors[i] : reading->wanted[i - ramp->color_count];
    low = fminf(low, color.raw[channel]);
    high = fmaxf(high, color.raw[channel]);
  }
  const float left = 40, scale = (PALETTE_WIDTH - 2 * left) / fmaxf(high - low, 1e-6f);
  report_figure(report, v2(PALETTE_WIDTH, 30),
                "The original values as dots, and the palette as ticks");
  figure_line(report, v2(left, 20), v2(PALETTE_WIDTH - left, 20), (Ink){GREY});
  figure_label(report, v2(left - 5, 20), (Font){GREY, 10, ANCHOR_END}, "%s",
               number_text(reading, low).text);
  figure_label(report, v2(PALETTE_WIDTH - left + 5, 20), (Font){GREY, 10, ANCHOR_START}, "%s",
               number_text(reading, high).text);
  for (int i = 0; i < ramp->color_count; i++) {
    const float x = left + scale * (ramp->colors[i].raw[channel] - low);
    figure_line(report, v2(x, 14), v2(x, 26), (Ink){INK, .width = 2});
  }
  for (int i = 0; i < reading->texel_count; i++)
    figure_circle(report, v2(left + scale * (reading->wanted[i].raw[channel] - low), 7), 3,
                  (Ink){.fill = ORANGE, .opacity = 0.7f});
}

static void draw_ramp(const BlockReading *reading, const BlockRamp *ramp, Report *report) {
  Text ends = {};
  for (int end = 0; end < 2; end++) {
    const char *separator = end ? ") to (" : "(";
    for (int channel = 0; channel < 4; channel++) {
      if (!(ramp->channels >> channel & 1)) continue;
      text_format(&ends, "%s%s", separator,
                  number_text(reading, ramp->endpoints[end].raw[channel]).text);
      separator = ", ";
    }
  }
  report_text(report, "%s: %s)", ramp->name, text_string(&ends));
  text_release(&ends);
  const float width = (PALETTE_WIDTH - 2.0f) / (float)max_int(ramp->color_count, 1);
  report_figure(report, v2(PALETTE_WIDTH, 24), "The palette, in the order of its indices");
  for (int i = 0; i < ramp->color_count; i++) {
    const vec4s color = block_swatch(reading->block, ramp->colors[i], ramp->channels);
    figure_rect(report, v2(1 + width * (float)i, 1), v2(width, 22),
                (Ink){GREY, color.w > 0 ? css_color(color).text : nullptr, 0.5f});
    figure_label(report, v2(1 + width * ((float)i + 0.5f), 12),
                 font_over(v4(color.x, color.y, color.z, color.w > 0), fminf(0.7f * width, 12)),
                 "%d", i);
  }
  if (ramp->channels && is_one_channel(ramp->channels)) draw_number_line(reading, ramp, report);
}

void block_palette_card(const BlockReading *reading, float turn, Report *report) {
  report_card(report, PLACE_BENCH, "Its endpoints and palette");
  if (!reading->layout.ramp_count) report_text(report, "In this mode the block has no palette.");
  if (reading->block->codec->channels >= 3) draw_color_space(reading, turn, report);
  for (int i = 0; i < reading->layout.ramp_count; i++)
    draw_ramp(reading, &reading->layout.ramps[i], report);
}
