// The tables of the Khronos Data Format Specification's chapter on BPTC.
#include "formats/codecs/bptc.h"

const uint8_t bptc_weights[5][16] = {
    [2] = {0, 21, 43, 64},
    [3] = {0, 9, 18, 27, 37, 46, 55, 64},
    [4] = {0, 4, 9, 13, 17, 21, 26, 30, 34, 38, 43, 47, 51, 55, 60, 64},
};

const BptcPartition bptc_whole_block = {};

const BptcPartition bptc_partitions[2][64] = {
    {{{0xcccc}, {0, 15}}, {{0x8888}, {0, 15}}, {{0xeeee}, {0, 15}}, {{0xecc8}, {0, 15}},
     {{0xc880}, {0, 15}}, {{0xfeec}, {0, 15}}, {{0xfec8}, {0, 15}}, {{0xec80}, {0, 15}},
     {{0xc800}, {0, 15}}, {{0xffec}, {0, 15}}, {{0xfe80}, {0, 15}}, {{0xe800}, {0, 15}},
     {{0xffe8}, {0, 15}}, {{0xff00}, {0, 15}}, {{0xfff0}, {0, 15}}, {{0xf000}, {0, 15}},
     {{0xf710}, {0, 15}}, {{0x008e}, {0, 2}},  {{0x7100}, {0, 8}},  {{0x08ce}, {0, 2}},
     {{0x008c}, {0, 2}},  {{0x7310}, {0, 8}},  {{0x3100}, {0, 8}},  {{0x8cce}, {0, 15}},
     {{0x088c}, {0, 2}},  {{0x3110}, {0, 8}},  {{0x6666}, {0, 2}},  {{0x366c}, {0, 2}},
     {{0x17e8}, {0, 8}},  {{0x0ff0}, {0, 8}},  {{0x718e}, {0, 2}},  {{0x399c}, {0, 2}},
     {{0xaaaa}, {0, 15}}, {{0xf0f0}, {0, 15}}, {{0x5a5a}, {0, 6}},  {{0x33cc}, {0, 8}},
     {{0x3c3c}, {0, 2}},  {{0x55aa}, {0, 8}},  {{0x9696}, {0, 15}}, {{0xa55a}, {0, 15}},
     {{0x73ce}, {0, 2}},  {{0x13c8}, {0, 8}},  {{0x324c}, {0, 2}},  {{0x3bdc}, {0, 2}},
     {{0x6996}, {0, 2}},  {{0xc33c}, {0, 15}}, {{0x9966}, {0, 15}}, {{0x0660}, {0, 6}},
     {{0x0272}, {0, 6}},  {{0x04e4}, {0, 2}},  {{0x4e40}, {0, 6}},  {{0x2720}, {0, 8}},
     {{0xc936}, {0, 15}}, {{0x936c}, {0, 15}}, {{0x39c6}, {0, 2}},  {{0x639c}, {0, 2}},
     {{0x9336}, {0, 15}}, {{0x9cc6}, {0, 15}}, {{0x817e}, {0, 15}}, {{0xe718}, {0, 15}},
     {{0xccf0}, {0, 15}}, {{0x0fcc}, {0, 2}},  {{0x7744}, {0, 2}},  {{0xee22}, {0, 15}}},
    {{{0x08cc, 0xf600}, {0, 3, 15}},  {{0x8cc8, 0x7300}, {0, 3, 8}},
     {{0xcc80, 0x3310}, {0, 15, 8}},  {{0xec00, 0x00ce}, {0, 15, 3}},
     {{0x3300, 0xcc00}, {0, 8, 15}},  {{0x00cc, 0xcc00}, {0, 3, 15}},
     {{0xff00, 0x00cc}, {0, 15, 3}},  {{0xcccc, 0x3300}, {0, 15, 8}},
     {{0x0f00, 0xf000}, {0, 8, 15}},  {{0x0ff0, 0xf000}, {0, 8, 15}},
     {{0x00f0, 0xff00}, {0, 6, 15}},  {{0x4444, 0x8888}, {0, 6, 15}},
     {{0x6666, 0x8888}, {0, 6, 15}},  {{0x2222, 0xcccc}, {0, 5, 15}},
     {{0x136c, 0xec80}, {0, 3, 15}},  {{0x008c, 0x7310}, {0, 3, 8}},
     {{0x36c8, 0xc800}, {0, 3, 15}},  {{0x08ce, 0x3100}, {0, 3, 8}},
     {{0x3330, 0xccc0}, {0, 8, 15}},  {{0xf000, 0x0ccc}, {0, 15, 3}},
     {{0x00ee, 0xee00}, {0, 3, 15}},  {{0x8888, 0x7700}, {0, 3, 8}},
     {{0x22c0, 0xcc00}, {0, 6, 15}},  {{0x4430, 0x3300}, {0, 10, 8}},
     {{0x0c22, 0x00cc}, {0, 5, 3}},   {{0x0344, 0xfc88}, {0, 8, 15}},
     {{0x6996, 0x0660}, {0, 8, 6}},   {{0x9960, 0x6600}, {0, 6, 10}},
     {{0x0330, 0xc88c}, {0, 8, 15}},  {{0x0066, 0xf900}, {0, 5, 15}},
     {{0xc22c, 0x0cc0}, {0, 15, 10}}, {{0x8c00, 0x7310}, {0, 15, 8}},
     {{0x1300, 0xec80}, {0, 8, 15}},  {{0xc400, 0x08ce}, {0, 15, 3}},
     {{0x004c, 0xec80}, {0, 3, 15}},  {{0x2222, 0x4444}, {0, 5, 10}},
     {{0x00f0, 0x0f00}, {0, 6, 10}},  {{0x2492, 0x4924}, {0, 10, 8}},
     {{0x2942, 0x4294}, {0, 8, 9}},   {{0xc30c, 0x0c30}, {0, 15, 10}},
     {{0xc03c, 0x03c0}, {0, 15, 6}},  {{0x00aa, 0xff00}, {0, 3, 15}},
     {{0xaa00, 0x5500}, {0, 15, 8}},  {{0x3030, 0xcccc}, {0, 5, 15}},
     {{0xc0c0, 0x0c0c}, {0, 15, 3}},  {{0x9090, 0x6666}, {0, 15, 6}},
     {{0xa00a, 0x0ff0}, {0, 15, 6}},  {{0xaaa0, 0x5550}, {0, 15, 8}},
     {{0x0aaa, 0xf000}, {0, 3, 15}},  {{0xe0e0, 0x0e0e}, {0, 15, 3}},
     {{0x7070, 0x8888}, {0, 5, 15}},  {{0x6660, 0x9990}, {0, 5, 15}},
     {{0x0ee0, 0xe00e}, {0, 5, 15}},  {{0x0770, 0x8888}, {0, 8, 15}},
     {{0x0666, 0xf000}, {0, 5, 15}},  {{0x6600, 0x9900}, {0, 10, 15}},
     {{0x0066, 0xff00}, {0, 5, 15}},  {{0x0cc0, 0xc00c}, {0, 10, 15}},
     {{0x0330, 0xcccc}, {0, 8, 15}},  {{0x6000, 0x9000}, {0, 13, 15}},
     {{0x8080, 0x0808}, {0, 15, 3}},  {{0x1010, 0xeeee}, {0, 12, 15}},
     {{0x000a, 0xfff0}, {0, 3, 15}},  {{0x08ce, 0x7310}, {0, 3, 8}}},
};

void bptc_describe_indices(BlockLayout *layout, const BptcPartition *partition, BptcIndices indices,
                           int first_bit, const char *name) {
  for (int texel = 0; texel < 16; texel++) {
    const bool anchor = partition->anchors[bptc_subset(partition, texel)] == texel;
    const BlockField field = {.role = FIELD_INDEX,
                              .first_bit = first_bit,
                              .bit_count = indices.bits - anchor,
                              .value = (uint32_t)bptc_index(indices, texel)};
    layout_add_field(layout, field, "%s %d%s", name, texel, anchor ? " (anchor)" : "");
    first_bit += field.bit_count;
  }
}

BlockRamp *bptc_add_ramp(BlockLayout *layout, const BptcPartition *partition, int subset,
                         BptcIndices indices) {
  BlockRamp *ramp = partition == &bptc_whole_block
                        ? layout_add_ramp(layout, 7, "colour")
                        : layout_add_ramp(layout, 7, "subset %d", subset);
  ramp->color_count = 1 << indices.bits;
  for (int texel = 0; texel < 16; texel++)
    if (bptc_subset(partition, texel) == subset)
      ramp->indices[texel] = (int8_t)bptc_index(indices, texel);
  return ramp;
}

void bptc_describe_reserved(BlockLayout *layout, const uint8_t *block, int mode_bits) {
  BcReader bits = bc_reader(block, 16, 0);
  bc_read(&bits, mode_bits);
  layout_add_field(layout, bc_last_field(&bits, FIELD_MODE), "mode");
  for (int word = 0; word < 4; word++) {
    bc_read(&bits, 32 - bits.position % 32);
    layout_add_field(layout, bc_last_field(&bits, FIELD_UNUSED), "unused %d", word);
  }
}
