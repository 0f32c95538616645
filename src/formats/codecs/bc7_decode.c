// BC7, from the Khronos Data Format Specification's chapter on BPTC. Its eight modes share the same
// 128 bits differently between subsets, endpoint precision, alpha and index precision.
#include "core/simd.h"
#include "formats/codecs/bptc.h"

#include <stdio.h>

typedef struct {
  int number, partition_number;
  int rotation; // 1, 2 or 3 gives red, green or blue the second set of indices, in place of alpha.
  int selector; // Swaps the two sets of indices.
} Header;

SPECIALIZED Header read_header(BcReader *bits, int number, BlockLayout *layout) {
  const Bc7Mode *mode = &bc7_modes[number];
  Header header = {.number = number};
  bc_read(bits, number + 1);
  // The mode is the count of zeros before the first 1, not those bits as a number.
  if (layout)
    layout_add_field(
        layout,
        (BlockField){.role = FIELD_MODE, .bit_count = number + 1, .value = (uint32_t)number},
        "mode");
  header.partition_number = (int)bc_read(bits, mode->partition_bits);
  if (layout && mode->partition_bits)
    layout_add_field(layout, bc_last_field(bits, FIELD_PARTITION), "partition");
  header.rotation = (int)bc_read(bits, mode->rotation_bits);
  if (layout && mode->rotation_bits)
    layout_add_field(layout, bc_last_field(bits, FIELD_MODE), "rotation");
  header.selector = (int)bc_read(bits, mode->selector_bits);
  if (layout && mode->selector_bits)
    layout_add_field(layout, bc_last_field(bits, FIELD_MODE), "index selector");
  return header;
}

// Subset n runs from endpoint 2n to endpoint 2n + 1. All the reds come first, then the greens.
SPECIALIZED void read_endpoints(BcReader *bits, const Bc7Mode *mode, uint32_t endpoints[6],
                                BlockLayout *layout) {
  const int count = 2 * mode->subsets, channels = mode->alpha_bits ? 4 : 3;
  int stored[6][4] = {};
  for (int channel = 0; channel < channels; channel++)
    for (int end = 0; end < count; end++) {
      stored[end][channel] = (int)bc_read(bits, channel < 3 ? mode->color_bits : mode->alpha_bits);
      if (layout)
        layout_add_field(layout, bc_last_field(bits, FIELD_ENDPOINT), "e%d %s", end,
                         bc_channel_name(channel));
    }
  // A P-bit is one more low bit, which all of an endpoint's channels have in common.
  const int extra = mode->p_bits != 0;
  int p_bit = 0;
  for (int end = 0; end < count; end++) {
    if (end % 2 < mode->p_bits) {
      p_bit = (int)bc_read(bits, 1);
      if (layout)
        layout_add_field(layout, bc_last_field(bits, FIELD_MODIFIER),
                         mode->p_bits == 2 ? "e%d P-bit" : "e%d and e%d P-bit", end, end + 1);
    }
    endpoints[end] = bc_texel(0, 0, 0, mode->alpha_bits ? 0 : 255);
    for (int channel = 0; channel < channels; channel++) {
      const int precision = (channel < 3 ? mode->color_bits : mode->alpha_bits) + extra;
      endpoints[end] |= (uint32_t)bc_widen(stored[end][channel] << extra | p_bit, precision)
                        << 8 * channel;
    }
  }
}

static uint32_t swap_with_alpha(uint32_t texel, int channel) {
  const uint32_t difference = (texel >> 8 * channel ^ texel >> 24) & 255;
  return texel ^ difference << 8 * channel ^ difference << 24;
}

// Four colours at a time: the even channels in one vector, and the odd ones in another.
SPECIALIZED void interpolate(const uint32_t ends[2], int index_bits, uint32_t *palette) {
  const u16x8 first = (u16x8)((u32x4){} + ends[0]), last = (u16x8)((u32x4){} + ends[1]);
  for (int i = 0; i < 1 << index_bits; i += 4) {
    const uint8_t *w = &bptc_weights[index_bits][i];
    const u16x8 weight = {w[0], w[0], w[1], w[1], w[2], w[2], w[3], w[3]};
    const u16x8 even = ((64 - weight) * (first & 255) + weight * (last & 255) + 32) >> 6;
    const u16x8 odd = ((64 - weight) * (first >> 8) + weight * (last >> 8) + 32) >> 6;
    *(u16x8 *)(palette + i) = even | odd << 8;
  }
}

static void describe_mode(Header header, BlockLayout *layout) {
  const Bc7Mode *mode = &bc7_modes[header.number];
  layout_add_mode(layout, "mode %d, because the first set bit is bit %d: ", header.number,
                  header.number);
  if (mode->subsets > 1)
    layout_add_mode(layout, "%s subsets in partition %d", mode->subsets == 2 ? "two" : "three",
                    header.partition_number);
  else
    layout_add_mode(layout, "one subset");
  layout_add_mode(layout, ", %d-bit %s%s", mode->color_bits,
                  mode->alpha_bits == mode->color_bits ? "RGBA" : "colour",
                  mode->p_bits ? " with P-bits" : "");
  if (mode->second_index_bits)
    layout_add_mode(layout, ", and %d-bit alpha with indices of its own", mode->alpha_bits);
  else
    layout_add_mode(layout, ", %d-bit indices", mode->index_bits);
  if (header.rotation)
    layout_add_mode(layout, "; alpha and %s then swap", bc_channel_name(header.rotation - 1));
}

static void describe_palette(BlockRamp *ramp, unsigned channels, const uint32_t *palette) {
  ramp->channels = channels;
  for (int i = 0; i < ramp->color_count; i++) ramp->colors[i] = bc_ramp_color(palette[i]);
  ramp->endpoints[0] = ramp->colors[0];
  // NOLINTNEXTLINE(*ArrayBound): a palette is never empty.
  ramp->endpoints[1] = ramp->colors[ramp->color_count - 1];
}

SPECIALIZED void decode_subsets(BcReader *bits, Header header, const uint32_t endpoints[6],
                                u32x4 rows[4], BlockLayout *layout) {
  const Bc7Mode *mode = &bc7_modes[header.number];
  const BptcPartition *partition = bptc_partition(mode->subsets, header.partition_number);
  const int first_bit = bits->position;
  const BptcIndices indices = bptc_read_indices(bits, partition, mode->subsets, mode->index_bits);
  uint32_t palettes[3][16];
  for (int subset = 0; subset < mode->subsets; subset++)
    interpolate(endpoints + 2 * subset, mode->index_bits, palettes[subset]);
  for (int texel = 0; texel < 16; texel++) {
    const int subset = mode->subsets > 1 ? bptc_subset(partition, texel) : 0;
    rows[texel / 4][texel % 4] = palettes[subset][bptc_index(indices, texel)];
  }
  if (!layout) return;
  bptc_describe_indices(layout, partition, indices, first_bit, "index");
  for (int subset = 0; subset < mode->subsets; subset++)
    describe_palette(bptc_add_ramp(layout, partition, subset, indices), mode->alpha_bits ? 15 : 7,
                     palettes[subset]);
}

// Modes 4 and 5 let one channel vary apart from the other three.
SPECIALIZED void decode_two_planes(BcReader *bits, Header header, uint32_t endpoints[2],
                                   u32x4 rows[4], BlockLayout *layout) {
  const Bc7Mode *mode = &bc7_modes[header.number];
  const int lone = header.rotation ? header.rotation - 1 : 3;
  for (int end = 0; end < 2; end++) endpoints[end] = swap_with_alpha(endpoints[end], lone);
  for (int y = 0; y < 4; y++) rows[y] = (u32x4){};
  for (int set = 0; set < 2; set++) {
    const bool is_lone = set != header.selector;
    const int first_bit = bits->position;
    const BptcIndices indices = bptc_read_indices(bits, &bptc_whole_block, 1,
                                                  set ? mode->second_index_bits : mode->index_bits);
    const uint32_t mask = is_lone ? 255U << 8 * lone : ~(255U << 8 * lone);
    uint32_t palette[16];
    interpolate(endpoints, indices.bits, palette);
    for (int y = 0; y < 4; y++)
      rows[y] |=
          mask &
          (u32x4){palette[bptc_index(indices, 4 * y)], palette[bptc_index(indices, 4 * y + 1)],
                  palette[bptc_index(indices, 4 * y + 2)], palette[bptc_index(indices, 4 * y + 3)]};
    if (!layout) continue;
    static const char *const lone_names[] = {"red index", "green index", "blue index",
                                             "alpha index"};
    bptc_describe_indices(layout, &bptc_whole_block, indices, first_bit,
                          is_lone ? lone_names[lone] : "index");
    BlockRamp *ramp = bptc_add_ramp(layout, &bptc_whole_block, 0, indices);
    if (is_lone) snprintf(ramp->name, sizeof ramp->name, "%s", bc_channel_name(lone));
    describe_palette(ramp, is_lone ? 1U << lone : 15 ^ 1U << lone, palette);
  }
}

SPECIALIZED void decode_mode(const uint8_t *block, int number, void *tile, BlockLayout *layout) {
  BcReader bits = bc_reader(block, 16, 0);
  const Header header = read_header(&bits, number, layout);
  if (layout) describe_mode(header, layout);
  uint32_t endpoints[6] = {};
  read_endpoints(&bits, &bc7_modes[number], endpoints, layout);
  if (bc7_modes[number].second_index_bits)
    decode_two_planes(&bits, header, endpoints, tile, layout);
  else
    decode_subsets(&bits, header, endpoints, tile, layout);
}

void bc7_decode(const BlockImage *image, int column, int row, void *tile, BlockLayout *layout) {
  const uint8_t *block = block_address(image, column, row);
  if (!block[0]) {
    memset(tile, 0, 16 * sizeof(uint32_t));
    if (!layout) return;
    layout_add_mode(layout, "reserved, because the first byte is zero: transparent black");
    bptc_describe_reserved(layout, block, 8);
    return;
  }
  const int number = __builtin_ctz(block[0]);
  // With a constant mode and no layout, every field's place is known when compiling.
  switch (layout ? -1 : number) {
  case 0: decode_mode(block, 0, tile, nullptr); break;
  case 1: decode_mode(block, 1, tile, nullptr); break;
  case 2: decode_mode(block, 2, tile, nullptr); break;
  case 3: decode_mode(block, 3, tile, nullptr); break;
  case 4: decode_mode(block, 4, tile, nullptr); break;
  case 5: decode_mode(block, 5, tile, nullptr); break;
  case 6: decode_mode(block, 6, tile, nullptr); break;
  case 7: decode_mode(block, 7, tile, nullptr); break;
  default: decode_mode(block, number, tile, layout);
  }
}
