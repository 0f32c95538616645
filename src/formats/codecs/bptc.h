// What BC6H and BC7 share, from the Khronos Data Format Specification's chapter on BPTC. A
// partition splits a block into subsets, and each subset has endpoints of its own.
#pragma once

#include "formats/block_codec.h"
#include "formats/codecs/bc_bits.h"

// Swapping a subset's endpoints reverses its indices, so the top bit of one index can always be
// made zero and left out. That texel is the subset's anchor.
typedef struct {
  uint16_t later_subsets[2]; // Bit n is set if texel n is in subset 1, or in subset 2.
  uint8_t anchors[3];
} BptcPartition;

// In 64ths of the way from one endpoint to the other, by bits per index and then by index.
extern const uint8_t bptc_weights[5][16];
extern const BptcPartition bptc_whole_block, bptc_partitions[2][64];

static inline const BptcPartition *bptc_partition(int subset_count, int number) {
  return subset_count == 1 ? &bptc_whole_block : &bptc_partitions[subset_count - 2][number];
}

static inline int bptc_subset(const BptcPartition *partition, int texel) {
  return (partition->later_subsets[0] >> texel & 1) | (partition->later_subsets[1] >> texel & 1)
                                                          << 1;
}

// A bit for each texel of the subset.
static inline unsigned bptc_subset_texels(const BptcPartition *partition, int subset) {
  const unsigned second = partition->later_subsets[0], third = partition->later_subsets[1];
  return subset == 0 ? 0xffff ^ second ^ third : partition->later_subsets[subset - 1];
}

// An index for each texel, all of one width, with texel 0 in the lowest bits.
typedef struct {
  uint64_t packed;
  int bits;
} BptcIndices;

static inline int bptc_index(BptcIndices indices, int texel) {
  return (int)(indices.packed >> indices.bits * texel) & ((1 << indices.bits) - 1);
}

// The bits under the top one of the nth anchor's index, counting anchors in the texels' order.
static inline uint64_t bptc_below_anchor(const BptcPartition *partition, int subset_count, int nth,
                                         int bits) {
  const uint8_t *anchors = partition->anchors;
  const bool swapped = subset_count == 3 && anchors[1] > anchors[2];
  const int texel = nth == 0 ? 0 : anchors[swapped ? 3 - nth : nth];
  return (1ULL << (bits * (texel + 1) - 1)) - 1;
}

SPECIALIZED BptcIndices bptc_read_indices(BcReader *reader, const BptcPartition *partition,
                                          int subset_count, int bits) {
  uint64_t packed = bc_read(reader, 16 * bits - subset_count);
  for (int nth = 0; nth < subset_count; nth++) {
    const uint64_t below = bptc_below_anchor(partition, subset_count, nth, bits);
    packed = (packed & below) | (packed & ~below) << 1;
  }
  return (BptcIndices){packed, bits};
}

// Each anchor's top bit must be zero.
SPECIALIZED void bptc_write_indices(BcWriter *writer, const BptcPartition *partition,
                                    int subset_count, BptcIndices indices) {
  for (int nth = subset_count - 1; nth >= 0; nth--) {
    const uint64_t below = bptc_below_anchor(partition, subset_count, nth, indices.bits);
    indices.packed = (indices.packed & below) | (indices.packed >> 1 & ~below);
  }
  bc_write(writer, indices.packed, 16 * indices.bits - subset_count);
}

void bptc_describe_indices(BlockLayout *layout, const BptcPartition *partition, BptcIndices indices,
                           int first_bit, const char *name);
// Adds a ramp that the subset's texels use. Its colours are left to the caller.
BlockRamp *bptc_add_ramp(BlockLayout *layout, const BptcPartition *partition, int subset,
                         BptcIndices indices);
// For a block that has only its first `mode_bits` to show.
void bptc_describe_reserved(BlockLayout *layout, const uint8_t *block, int mode_bits);

typedef struct {
  int subsets, partition_bits, rotation_bits, selector_bits;
  int color_bits, alpha_bits;
  int p_bits; // For each subset: 2 if each endpoint has its own, and 1 if they share one.
  int index_bits, second_index_bits;
} Bc7Mode;

// Here, so that the compiler can fold a mode into the code that reads or writes it.
static const Bc7Mode bc7_modes[8] = {
    {.subsets = 3, .partition_bits = 4, .color_bits = 4, .p_bits = 2, .index_bits = 3},
    {.subsets = 2, .partition_bits = 6, .color_bits = 6, .p_bits = 1, .index_bits = 3},
    {.subsets = 3, .partition_bits = 6, .color_bits = 5, .index_bits = 2},
    {.subsets = 2, .partition_bits = 6, .color_bits = 7, .p_bits = 2, .index_bits = 2},
    {.subsets = 1,
     .rotation_bits = 2,
     .selector_bits = 1,
     .color_bits = 5,
     .alpha_bits = 6,
     .index_bits = 2,
     .second_index_bits = 3},
    {.subsets = 1,
     .rotation_bits = 2,
     .color_bits = 7,
     .alpha_bits = 8,
     .index_bits = 2,
     .second_index_bits = 2},
    {.subsets = 1, .color_bits = 7, .alpha_bits = 7, .p_bits = 2, .index_bits = 4},
    {.subsets = 2,
     .partition_bits = 6,
     .color_bits = 5,
     .alpha_bits = 5,
     .p_bits = 2,
     .index_bits = 2},
};

void bc7_encode_row(const BlockImage *image, int row);
void bc7_decode(const BlockImage *image, int column, int row, void *tile, BlockLayout *layout);
