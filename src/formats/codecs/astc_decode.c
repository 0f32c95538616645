// An ASTC block, from the Khronos Data Format Specification. A header and the colour values grow
// up from bit 0, the weights grow down from bit 127, and the colours get whatever room is left.
#include "formats/codecs/astc_block.h"

typedef struct {
  AstcGrid grid;
  int partition_count, endpoint_modes[4];
  unsigned seed;
  int second_plane_channel; // -1 with one plane.
  AstcSequence colors;
  int free_end; // The bit after the room for colours.
} Header;

typedef struct {
  i32x4 ends[4][2];
  uint8_t owners[BLOCK_MAX_TEXELS], weights[2][BLOCK_MAX_TEXELS];
} Contents;

static AstcBits load_bits(const uint8_t *block, BlockLayout *layout) {
  AstcBits bits = {.layout = layout};
  memcpy(bits.bytes, block, 16);
  return bits;
}

static void describe(const AstcBits *bits, BlockField field, const char *name) {
  if (bits->layout && field.bit_count) layout_add_field(bits->layout, field, "%s", name);
}

static inline unsigned read_field(const AstcBits *bits, int first, int count, FieldRole role,
                                  const char *name) {
  const unsigned value = astc_peek(bits, first, count);
  if (bits->layout) describe(bits, (BlockField){"", role, first, count, value}, name);
  return value;
}

static void describe_unused(const AstcBits *bits, int first, int end) {
  for (int at = first; at < end; at += 24) {
    const int count = min_int(24, end - at);
    layout_add_field(bits->layout,
                     (BlockField){"", FIELD_UNUSED, at, count, astc_peek(bits, at, count)},
                     "unused from bit %d", at);
  }
}

// Partitions share one endpoint mode, or each has its own from two neighbouring classes. That
// takes more than six bits, so the rest lie below the weights.
static void read_endpoint_modes(const AstcBits *bits, Header *header) {
  const int count = header->partition_count;
  const unsigned lowest_class = read_field(bits, 23, 2, FIELD_MODE, "endpoint class");
  const int extra = lowest_class ? 3 * count - 4 : 0;
  header->free_end -= extra;
  const unsigned modes = astc_peek(bits, 25, 4) | astc_peek(bits, header->free_end, extra) << 4;
  describe(bits, (BlockField){"", FIELD_MODE, 25, 4, modes}, "endpoint modes");
  describe(bits, (BlockField){"", FIELD_MODE, header->free_end, extra, modes}, "endpoint modes");
  for (int i = 0; i < count; i++) {
    const unsigned own =
        (lowest_class - 1 + (modes >> i & 1)) << 2 | (modes >> (count + 2 * i) & 3);
    header->endpoint_modes[i] = (int)(lowest_class ? own : modes);
  }
}

// Returns why the block is illegal, or nullptr.
static const char *read_header(const BlockCodec *codec, const AstcBits *bits, Header *header) {
  *header = (Header){.second_plane_channel = -1};
  const unsigned block_mode = read_field(bits, 0, ASTC_MODE_BITS, FIELD_MODE, "block mode");
  const char *fault = astc_read_grid(codec, block_mode, &header->grid);
  if (fault) return fault;
  header->free_end = 128 - header->grid.bit_count;
  header->partition_count = 1 + (int)read_field(bits, 11, 2, FIELD_PARTITION, "partitions - 1");
  if (header->partition_count == 4 && header->grid.planes == 2)
    return "it has both four partitions and two planes";
  if (header->partition_count == 1) {
    header->endpoint_modes[0] = (int)read_field(bits, 13, 4, FIELD_MODE, "endpoint mode");
    header->colors.first_bit = ASTC_ONE_PARTITION_HEADER;
  } else {
    header->seed = read_field(bits, 13, ASTC_SEED_BITS, FIELD_PARTITION, "partition seed");
    read_endpoint_modes(bits, header);
    header->colors.first_bit = ASTC_PARTITIONED_HEADER;
  }
  if (header->grid.planes == 2) {
    header->free_end -= 2;
    header->second_plane_channel =
        (int)read_field(bits, header->free_end, 2, FIELD_MODE, "second plane's channel");
  }
  AstcSequence *colors = &header->colors;
  for (int i = 0; i < header->partition_count; i++)
    colors->count += astc_color_value_count(header->endpoint_modes[i]);
  if (colors->count > ASTC_MAX_COLOR_VALUES) return "it has more than 18 colour values";
  colors->range = astc_color_range(colors->count, header->free_end - colors->first_bit);
  return colors->range < 0 ? "too few bits are left for its colours" : nullptr;
}

static bool is_void_extent(const AstcBits *bits) {
  return astc_peek(bits, 0, 9) == ASTC_VOID_EXTENT;
}

// A block of one colour may also say how far that colour reaches, to save a GPU some fetches.
// Returns why the block is illegal, or nullptr.
static const char *read_void_extent(const AstcBits *bits, bool *hdr, i32x4 *color) {
  static const char *const bounds[] = {"least s", "greatest s", "least t", "greatest t"};
  static const char *const channels[] = {"red", "green", "blue", "alpha"};
  read_field(bits, 0, 9, FIELD_MODE, "void extent");
  *hdr = read_field(bits, 9, 1, FIELD_MODE, "dynamic range");
  if (read_field(bits, 10, 2, FIELD_UNUSED, "reserved") != 3)
    return "its void extent's reserved bits are not set";
  unsigned extent[4];
  for (int i = 0; i < 4; i++) {
    extent[i] = read_field(bits, 12 + 13 * i, 13, FIELD_MODIFIER, bounds[i]);
    (*color)[i] = (int)read_field(bits, 64 + 16 * i, 16, FIELD_ENDPOINT, channels[i]);
  }
  const bool unbounded = (extent[0] & extent[1] & extent[2] & extent[3]) == 0x1fff;
  return unbounded || (extent[0] < extent[1] && extent[2] < extent[3]) ? nullptr
                                                                       : "its void extent is empty";
}

bool astc_block_is_hdr(const BlockCodec *codec, const uint8_t *block) {
  const AstcBits bits = load_bits(block, nullptr);
  bool hdr = false;
  if (is_void_extent(&bits)) return !read_void_extent(&bits, &hdr, &(i32x4){}) && hdr;
  Header header;
  if (read_header(codec, &bits, &header)) return false;
  for (int i = 0; i < header.partition_count; i++)
    hdr |= astc_endpoints_are_hdr(header.endpoint_modes[i]);
  return hdr;
}

static void read_endpoints(const AstcBits *bits, const Header *header, Contents *contents) {
  uint8_t values[ASTC_MAX_COLOR_VALUES];
  astc_read_sequence(bits, header->colors, values);
  const AstcScale *scale = astc_color_scale(header->colors.range);
  for (int i = 0; i < header->colors.count; i++) values[i] = scale->value_of[values[i]];
  for (int i = 0, used = 0; i < header->partition_count; i++) {
    astc_unpack_endpoints(header->endpoint_modes[i], values + used, contents->ends[i]);
    used += astc_color_value_count(header->endpoint_modes[i]);
  }
}

static void read_weights(const BlockCodec *codec, const AstcBits *bits, const AstcGrid *grid,
                         Contents *contents) {
  const AstcBits reversed = astc_reverse(bits);
  const int count = grid->width * grid->height, planes = grid->planes;
  uint8_t integers[ASTC_MAX_WEIGHTS], weights[ASTC_MAX_WEIGHTS];
  astc_read_sequence(&reversed, (AstcSequence){.count = count * planes, .range = grid->range},
                     integers);
  const AstcScale *scale = astc_weight_scale(grid->range);
  for (int plane = 0; plane < planes; plane++) {
    for (int i = 0; i < count; i++) weights[i] = scale->value_of[integers[i * planes + plane]];
    astc_infill(codec, grid, weights, contents->weights[plane]);
  }
}

// From 16 bits. sRGB keeps the top 8. A linear value is cut to the 11 significant bits of a half
// float, and we round that to a byte.
static i32x4 to_bytes(i32x4 color, bool srgb) {
  if (srgb) return color >> 8;
  const f32x4 half = (f32x4)((i32x4)lanes_to_float(color) & ~0x1fff);
  return f32x4_round_positive(half * (255.0f / 65536));
}

// Endpoints are mixed at 16 bits.
typedef struct {
  i32x4 start, rise;
  bool srgb;
} Line;

static Line line_between(const i32x4 ends[2], bool srgb) {
  const i32x4 from = ends[0] << 8 | (srgb ? lanes_of(128) : ends[0]);
  const i32x4 to = ends[1] << 8 | (srgb ? lanes_of(128) : ends[1]);
  return (Line){64 * from + 32, to - from, srgb};
}

static i32x4 color_along(const Line *line, i32x4 weights) {
  return to_bytes((line->start + line->rise * weights) >> 6, line->srgb);
}

static void paint(const BlockImage *image, const Header *header, const Contents *contents,
                  uint32_t *tile) {
  Line lines[4];
  for (int i = 0; i < header->partition_count; i++)
    lines[i] = line_between(contents->ends[i], image->srgb);
  const i32x4 on_second_plane = (i32x4){0, 1, 2, 3} == header->second_plane_channel;
  const uint8_t *first = contents->weights[0], *second = contents->weights[header->grid.planes - 1];
  const int count = image->codec->block_width * image->codec->block_height;
  for (int texel = 0; texel < count; texel++) {
    const i32x4 weights =
        lanes_select(on_second_plane, lanes_of(second[texel]), lanes_of(first[texel]));
    tile[texel] = texel_pack(color_along(&lines[contents->owners[texel]], weights));
  }
}

static void describe_header(const BlockCodec *codec, const Header *header, BlockLayout *layout) {
  const AstcGrid *grid = &header->grid;
  const bool stretched = grid->width < codec->block_width || grid->height < codec->block_height;
  layout_add_mode(
      layout,
      "%d×%d %sweights of %d levels%s; %d partition%s, with %d-level endpoints:", grid->width,
      grid->height, stretched ? "interpolated " : "", astc_levels(grid->range),
      grid->planes == 2 ? " in two planes" : "", header->partition_count,
      header->partition_count > 1 ? "s" : "", astc_levels(header->colors.range));
  for (int i = 0; i < header->partition_count; i++)
    layout_add_mode(layout, "%s %s", i ? "," : "",
                    astc_endpoint_mode_name(header->endpoint_modes[i]));
}

// The colours are in rising order of weight. An interpolated weight may fall between two of them,
// and then its index is that of the nearer.
static void describe_ramp(const BlockImage *image, const Header *header, const Contents *contents,
                          int partition, int plane, BlockLayout *layout) {
  const int channel = header->second_plane_channel;
  const unsigned second_plane = channel < 0 ? 0 : 1U << channel;
  BlockRamp *ramp = layout_add_ramp(layout, plane ? second_plane : 15 ^ second_plane,
                                    "partition %d%s", partition, plane ? ", plane 2" : "");
  const Line line = line_between(contents->ends[partition], image->srgb);
  for (int end = 0; end < 2; end++)
    ramp->endpoints[end] = texel_fractions(contents->ends[partition][end]);
  const AstcScale *scale = astc_weight_scale(header->grid.range);
  int8_t index_of[65];
  for (int weight = 0; weight <= 64; weight++) {
    const uint8_t integer = scale->nearest_integer[weight];
    if (weight == 0 || integer != scale->nearest_integer[weight - 1])
      ramp->colors[ramp->color_count++] =
          texel_fractions(color_along(&line, lanes_of(scale->value_of[integer])));
    index_of[weight] = (int8_t)(ramp->color_count - 1);
  }
  for (int texel = 0; texel < image->codec->block_width * image->codec->block_height; texel++)
    if (contents->owners[texel] == partition)
      ramp->indices[texel] = index_of[contents->weights[plane][texel]];
}

static void fill(const BlockCodec *codec, i32x4 color, uint32_t *tile, BlockLayout *layout) {
  const int count = codec->block_width * codec->block_height;
  for (int texel = 0; texel < count; texel++) tile[texel] = texel_pack(color);
  if (!layout) return;
  BlockRamp *ramp = layout_add_ramp(layout, 15, "colour");
  ramp->endpoints[0] = ramp->endpoints[1] = ramp->colors[0] = texel_fractions(color);
  ramp->color_count = 1;
  memset(ramp->indices, 0, (size_t)count);
}

// These two return why the block is illegal, or nullptr.
static const char *decode_void_extent(const BlockImage *image, const AstcBits *bits, void *tile) {
  bool hdr;
  i32x4 color = {};
  const char *fault = read_void_extent(bits, &hdr, &color);
  if (fault) return fault;
  fill(image->codec, hdr ? astc_error_color : to_bytes(color, image->srgb), tile, bits->layout);
  if (bits->layout)
    layout_add_mode(bits->layout, "void extent: one %s",
                    hdr ? "HDR colour, which shows as magenta" : "colour for the whole block");
  return nullptr;
}

static const char *decode_weighted(const BlockImage *image, const AstcBits *bits, void *tile) {
  const BlockCodec *codec = image->codec;
  Header header;
  const char *fault = read_header(codec, bits, &header);
  if (fault) return fault;
  Contents contents;
  read_endpoints(bits, &header, &contents);
  read_weights(codec, bits, &header.grid, &contents);
  if (header.partition_count > 1)
    astc_partition(codec, header.partition_count, header.seed, contents.owners);
  else
    memset(contents.owners, 0, sizeof contents.owners);
  paint(image, &header, &contents, tile);
  if (!bits->layout) return nullptr;
  const AstcSequence *colors = &header.colors;
  describe_unused(bits, colors->first_bit + astc_sequence_bits(colors->count, colors->range),
                  header.free_end);
  describe_header(codec, &header, bits->layout);
  for (int partition = 0; partition < header.partition_count; partition++)
    for (int plane = 0; plane < header.grid.planes; plane++)
      describe_ramp(image, &header, &contents, partition, plane, bits->layout);
  return nullptr;
}

void astc_decode(const BlockImage *image, int column, int row, void *tile, BlockLayout *layout) {
  const AstcBits bits = load_bits(block_address(image, column, row), layout);
  const char *fault = is_void_extent(&bits) ? decode_void_extent(image, &bits, tile)
                                            : decode_weighted(image, &bits, tile);
  if (!fault) return;
  fill(image->codec, astc_error_color, tile, layout);
  if (!layout) return;
  // An illegal block's fields may overlap, so only the first is kept.
  layout->field_count = 1;
  describe_unused(&bits, layout->fields[0].bit_count, 128);
  layout_add_mode(layout, "illegal, and so magenta, because %s", fault);
}
