// PVRTC1 at 4 and 2 bits a texel, from the Khronos Data Format Specification.
#include "formats/codecs/pvrtc.h"

static unsigned spread_bits(unsigned value) {
  value = (value | value << 8) & 0x00ff00ff;
  value = (value | value << 4) & 0x0f0f0f0f;
  value = (value | value << 2) & 0x33333333;
  return (value | value << 1) & 0x55555555;
}

// An oblong picture is a line of squares, each in Morton order with the row's bits lowest.
static uint8_t *morton_address(uint8_t *words, unsigned side, unsigned column, unsigned row) {
  const unsigned within = spread_bits(column & (side - 1)) << 1 | spread_bits(row & (side - 1));
  return words + 8 * ((size_t)((column | row) & ~(side - 1)) * side + within);
}

// The side of those squares. 0 if a side is no power of two: the format has no order for that, so
// such words are kept row by row, which stays inside them.
static unsigned square_side(const BlockImage *image) {
  const int columns = block_columns(image->codec, image->width);
  const int rows = block_rows(image->codec, image->height);
  return (columns & (columns - 1)) || (rows & (rows - 1)) ? 0 : (unsigned)min_int(columns, rows);
}

static uint8_t *address_in(const BlockImage *image, unsigned side, int column, int row) {
  return side ? morton_address(image->blocks, side, (unsigned)column, (unsigned)row)
              : block_address(image, column, row);
}

uint8_t *pvrtc_word_address(const BlockImage *image, int column, int row) {
  return address_in(image, square_side(image), column, row);
}

static inline int read_channel(BlockWord word, int end, bool opaque, int channel) {
  static const char *const names[] = {"red", "green", "blue", "alpha"};
  const uint64_t mask = pvrtc_color_bits[end][opaque][channel];
  const int value = (int)WORD_FIELD(word, mask, FIELD_ENDPOINT, "%c %s", "AB"[end], names[channel]);
  const int width = __builtin_popcountll(mask);
  return channel == 3 ? value << 1 : value << (5 - width) | value >> (2 * width - 5);
}

[[gnu::always_inline]] static inline i32x4 read_color(BlockWord word, int end) {
  if (WORD_FIELD(word, PVRTC_OPAQUE_BIT(end), FIELD_MODE, "%c is opaque", "AB"[end]))
    return (i32x4){read_channel(word, end, true, 0), read_channel(word, end, true, 1),
                   read_channel(word, end, true, 2), 15};
  i32x4 color = {};
  for (int channel = 0; channel < 4; channel++)
    color[channel] = read_channel(word, end, false, channel);
  return color;
}

static int wrap(int index, int count) { return index < 0 ? count - 1 : index < count ? index : 0; }

void pvrtc_load_patch(const BlockImage *image, int column, int row, PvrtcPatch *patch) {
  const int width = patch->block_width = image->codec->block_width;
  // A picture of one block across wraps onto itself, and never reads the padding words.
  const int columns = (image->width + width - 1) / width, rows = (image->height + 3) / 4;
  const unsigned side = square_side(image);
  for (int y = 0; y < 3; y++)
    for (int x = 0; x < 3; x++) {
      BlockWord word = {};
      memcpy(&word.bits,
             address_in(image, side, x == 1 ? column : wrap(column + x - 1, columns),
                        y == 1 ? row : wrap(row + y - 1, rows)),
             sizeof word.bits);
      patch->words[y][x] = word.bits;
      patch->colors[0][y][x] = read_color(word, 0);
      patch->colors[1][y][x] = read_color(word, 1);
    }
}

// From a colour in 32nds. Alpha has one bit fewer, and one place fewer to repeat from.
static i32x4 widen(i32x4 sum) {
  return lanes_select((i32x4){0, 0, 0, -1}, (sum >> 1) + (sum >> 5), (sum >> 2) + (sum >> 7));
}

void pvrtc_enlarge_row(const PvrtcPatch *patch, int first_x, int y, int count, i32x4 ends[][2]) {
  // A word's colour lies at the middle of its block. Rows go in quarters and columns in eighths.
  const int above = min_int((y + 2) >> 2, 1), down = y + 2 - 4 * above;
  const int stride = patch->block_width == 4 ? 2 : 1;
  for (int end = 0; end < 2; end++) {
    i32x4 columns[3];
    for (int x = 0; x < 3; x++)
      columns[x] =
          patch->colors[end][above][x] * (4 - down) + patch->colors[end][above + 1][x] * down;
    const i32x4 slopes[2] = {columns[1] - columns[0], columns[2] - columns[1]};
    for (int i = 0, eighths = first_x * stride - 4; i < count; i++, eighths += stride)
      ends[i][end] = widen(8 * columns[1] + slopes[eighths > 0] * eighths);
  }
}

static i32x4 modulate(const i32x4 ends[2], int weight) {
  return ends[0] + ((ends[1] - ends[0]) * weight >> 3);
}

// The ramp holds the word's own colours, which its texels blend with those of its neighbours.
static BlockRamp *describe_colors(BlockWord word, const int *weights, int weight_count) {
  word_describe(word, PVRTC_MODE_BIT, FIELD_MODE, "modulation mode");
  BlockRamp *ramp = layout_add_ramp(word.layout, 15, "this word's A to B");
  i32x4 ends[2];
  for (int end = 0; end < 2; end++) {
    ends[end] = widen(32 * read_color(word, end));
    ramp->endpoints[end] = texel_fractions(ends[end]);
  }
  for (int i = 0; i < weight_count; i++)
    ramp->colors[ramp->color_count++] = texel_fractions(modulate(ends, weights[i]));
  return ramp;
}

#define BLEND_NOTE "; A and B blend with those of the neighbouring words"

static void decode_4(const BlockImage *image, int column, int row, void *tile,
                     BlockLayout *layout) {
  static const int punch_through_weights[4] = {0, 4, 4, 8};
  PvrtcPatch patch;
  pvrtc_load_patch(image, column, row, &patch);
  const BlockWord word = {.bits = patch.words[1][1], .layout = layout};
  const bool punch_through = word.bits & PVRTC_MODE_BIT;
  const int *weights = punch_through ? punch_through_weights : pvrtc_weights;
  BlockRamp *ramp = layout ? describe_colors(word, weights, 4) : nullptr;
  for (int y = 0; y < 4; y++) {
    i32x4 ends[4][2];
    pvrtc_enlarge_row(&patch, 0, y, 4, ends);
    for (int x = 0; x < 4; x++) {
      const int texel = 4 * y + x;
      const unsigned index =
          WORD_FIELD(word, WORD_BITS(1, 0) << 2 * texel, FIELD_INDEX, "modulation %d", texel);
      const uint32_t color = texel_pack(modulate(ends[x], weights[index]));
      ((uint32_t *)tile)[texel] = punch_through && index == 2 ? color & 0xffffff : color;
      if (ramp) ramp->indices[texel] = (int8_t)index;
    }
  }
  if (!ramp) return;
  if (punch_through) ramp->colors[2].w = 0;
  layout_add_mode(layout, "%s" BLEND_NOTE,
                  punch_through ? "punch-through, because the mode bit is 1: A, halfway, halfway "
                                  "but transparent, or B"
                                : "standard, because the mode bit is 0: A, 3/8, 5/8 or B");
}

uint64_t pvrtc_2_modulation_bits(uint64_t word, int x, int y) {
  if (!(word & PVRTC_MODE_BIT)) return WORD_BIT(8 * y + x);
  if ((x ^ y) & 1) return 0;
  // Two texels give up their low bit to the flags.
  const uint64_t flags = PVRTC_ONE_AXIS_BIT | (word & PVRTC_ONE_AXIS_BIT ? PVRTC_VERTICAL_BIT : 0);
  return WORD_BITS(1, 0) << (8 * y + (x & ~1)) & ~flags;
}

int pvrtc_2_fill_in(uint64_t word, const int neighbors[4]) {
  const int horizontal = neighbors[0] + neighbors[1], vertical = neighbors[2] + neighbors[3];
  if (!(word & PVRTC_ONE_AXIS_BIT)) return (horizontal + vertical + 2) >> 2;
  return ((word & PVRTC_VERTICAL_BIT ? vertical : horizontal) + 1) >> 1;
}

// For a texel with bits of its own, which may lie in a neighbouring word. One bit picks A or B.
static inline int stored_weight(const PvrtcPatch *patch, int x, int y) {
  const uint64_t word = patch->words[(y + 4) >> 2][(x + 8) >> 3];
  const uint64_t mask = pvrtc_2_modulation_bits(word, x & 7, y & 3);
  return mask & (mask - 1) ? pvrtc_weights[word_gather(word, mask)] : word & mask ? 8 : 0;
}

static void describe_2_mode(BlockWord word) {
  if (!(word.bits & PVRTC_MODE_BIT)) {
    layout_add_mode(word.layout,
                    "direct, because the mode bit is 0: a bit picks A or B" BLEND_NOTE);
    return;
  }
  const char *source = "four neighbours";
  if (WORD_FIELD(word, PVRTC_ONE_AXIS_BIT, FIELD_MODE, "one axis"))
    source = WORD_FIELD(word, PVRTC_VERTICAL_BIT, FIELD_MODE, "vertical") ? "those above and below"
                                                                          : "those left and right";
  layout_add_mode(word.layout,
                  "interpolated, because the mode bit is 1: every other texel takes the mean of "
                  "%s" BLEND_NOTE,
                  source);
}

static void decode_2(const BlockImage *image, int column, int row, void *tile,
                     BlockLayout *layout) {
  static const int every_eighth[9] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
  PvrtcPatch patch;
  pvrtc_load_patch(image, column, row, &patch);
  const BlockWord word = {.bits = patch.words[1][1], .layout = layout};
  BlockRamp *ramp = layout ? describe_colors(word, every_eighth, 9) : nullptr;
  if (layout) describe_2_mode(word);
  int stored[6][10] = {};
  const bool interpolated = word.bits & PVRTC_MODE_BIT;
  for (int y = -1; interpolated && y <= 4; y++)
    for (int x = -(y & 1); x <= 8; x += 2) stored[y + 1][x + 1] = stored_weight(&patch, x, y);
  for (int y = 0; y < 4; y++) {
    i32x4 ends[8][2];
    pvrtc_enlarge_row(&patch, 0, y, 8, ends);
    for (int x = 0; x < 8; x++) {
      const uint64_t mask = pvrtc_2_modulation_bits(word.bits, x, y);
      const int neighbors[4] = {stored[y + 1][x], stored[y + 1][x + 2], stored[y][x + 1],
                                stored[y + 2][x + 1]};
      const int weight = mask ? stored_weight(&patch, x, y) : pvrtc_2_fill_in(word.bits, neighbors);
      ((uint32_t *)tile)[8 * y + x] = texel_pack(modulate(ends[x], weight));
      if (!ramp) continue;
      ramp->indices[8 * y + x] = (int8_t)weight;
      if (mask) word_describe(word, mask, FIELD_INDEX, "modulation %d", 8 * y + x);
    }
  }
}

static const char encoder_limits[] =
    "Our encoder uses every mode, but refines the colours in only a few passes.";

const BlockCodec pvrtc_codecs[] = {
    {"pvrtc-4", "PVRTC 4 bpp", 4, 4, 8, .channels = 4, .power_of_two = true,
     .gl_internal_format = 0x8c02, .gl_srgb_internal_format = 0x8a57,
     .encoder_limits = encoder_limits, .decode = decode_4, .encode_row = pvrtc_encode_row},
    {"pvrtc-2", "PVRTC 2 bpp", 8, 4, 8, .channels = 4, .power_of_two = true,
     .gl_internal_format = 0x8c03, .gl_srgb_internal_format = 0x8a56,
     .encoder_limits = encoder_limits, .decode = decode_2, .encode_row = pvrtc_encode_row},
    {},
};
