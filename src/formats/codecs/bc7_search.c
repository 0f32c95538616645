// Fits and writes one BC7 mode, as the Khronos Data Format Specification's chapter on BPTC has it.
#include "formats/codecs/bc7_search.h"

#include "formats/codecs/bc_line_kernel.h"
#include "formats/codecs/bptc.h"

typedef struct {
  i32x4 codes[6][4];    // By endpoint and channel, with any P-bit as bit 0.
  i32x4 indices[2][16]; // The two sets, in their stored order.
  const BptcPartition *partitions[4];
  f32x4 error;
} Candidate;

typedef enum { QUICK_AND_OPAQUE, QUICK, CAREFUL } Effort;

// Where a line goes in the candidate.
typedef struct {
  int subset, first_channel, index_set;
} Slot;

// Swaps the endpoints wherever the anchor's index would need its top bit.
SPECIALIZED void add_line(Effort effort, const LineProblem *problem, Slot slot,
                          Candidate *candidate) {
  LineFit fit;
  if (effort == QUICK_AND_OPAQUE) {
    fit_kind((Kind){3, .masked = problem->members != nullptr}, problem, &fit);
  } else {
    LineProblem refined = *problem;
    refined.refits = effort == CAREFUL ? 2 : 0;
    refined.careful = refined.as_bc7 = effort == CAREFUL;
    line_fit(&refined, &fit);
  }
  candidate->error += fit.error;
  i32x4 anchor = fit.indices[0];
  for (int lane = 0; lane < 4 && slot.subset; lane++)
    anchor[lane] = fit.indices[candidate->partitions[lane]->anchors[slot.subset]][lane];
  const i32x4 reversed = anchor > problem->steps / 2;
  for (int channel = 0; channel < problem->channel_count; channel++) {
    swap_lanes(reversed, &fit.ends.codes[0][channel], &fit.ends.codes[1][channel]);
    for (int end = 0; end < 2; end++)
      candidate->codes[2 * slot.subset + end][slot.first_channel + channel] =
          fit.ends.codes[end][channel];
  }
  i32x4 *indices = candidate->indices[slot.index_set];
  for (int i = 0; i < 16; i++) {
    const i32x4 index = fit.indices[i] ^ (reversed & problem->steps);
    indices[i] = slot.subset ? lanes_select(problem->members[i], index, indices[i]) : index;
  }
}

SPECIALIZED void fit_subsets(const Bc7Search *search, Effort effort, const Bc7Mode *mode,
                             Candidate *candidate) {
  const int bits = mode->color_bits + (mode->p_bits != 0);
  LineProblem problem = {.channels = search->rgba,
                         .channel_count = mode->alpha_bits ? 4 : 3,
                         .steps = (1 << mode->index_bits) - 1,
                         .bits = {bits, bits, bits, bits},
                         .p_bits = (PBits)mode->p_bits};
  if (mode->alpha_bits && (effort == QUICK_AND_OPAQUE || !lanes_any(~search->opaque))) {
    // Alpha is 255 only if all of its bits are set, and the P-bit is one of them.
    problem.channel_count = 3;
    problem.p_bits = P_BITS_SET;
    for (int end = 0; end < 2 * mode->subsets; end++)
      candidate->codes[end][3] = (i32x4){} + ((1 << bits) - 1);
  }
  for (int subset = 0; subset < mode->subsets; subset++) {
    i32x4 members[16];
    if (mode->subsets > 1) {
      i32x4 texels = {};
      for (int lane = 0; lane < 4; lane++)
        texels[lane] = (int32_t)bptc_subset_texels(candidate->partitions[lane], subset);
      for (int i = 0; i < 16; i++) members[i] = (texels & 1 << i) != 0;
      problem.members = members;
    }
    add_line(effort, &problem, (Slot){.subset = subset}, candidate);
  }
  if (!mode->alpha_bits)
    candidate->error = f32x4_select(search->opaque, candidate->error, f32x4_splat(INFINITY));
}

SPECIALIZED void fit_two_planes(const Bc7Search *search, Effort effort, Bc7Trial trial,
                                Candidate *candidate) {
  const Bc7Mode *mode = &bc7_modes[trial.mode];
  const int lone = trial.rotation ? trial.rotation - 1 : 3;
  QuadChannel others[3];
  for (int i = 0; i < 3; i++) others[i] = search->rgba[i == lone ? 3 : i];
  const int steps[] = {(1 << mode->index_bits) - 1, (1 << mode->second_index_bits) - 1};
  const int bits = mode->color_bits;
  add_line(effort,
           &(LineProblem){others, 3, .steps = steps[trial.selector], .bits = {bits, bits, bits}},
           (Slot){.index_set = trial.selector}, candidate);
  add_line(effort,
           &(LineProblem){&search->rgba[lone], 1, .steps = steps[!trial.selector],
                          .bits = {mode->alpha_bits}},
           (Slot){.first_channel = 3, .index_set = !trial.selector}, candidate);
}

// Everything before the indices has the same place in all four blocks.
typedef struct {
  u32x4 words[4];
  int position;
} QuadWriter;

SPECIALIZED void put(QuadWriter *writer, i32x4 value, int count) {
  const int word = writer->position / 32, shift = writer->position % 32;
  if (count) writer->words[word] |= (u32x4)value << shift;
  if (shift + count > 32) writer->words[word + 1] |= (u32x4)value >> (32 - shift);
  writer->position += count;
}

SPECIALIZED QuadWriter write_endpoints(Bc7Trial trial, const Candidate *candidate) {
  const Bc7Mode *mode = &bc7_modes[trial.mode];
  QuadWriter writer = {};
  put(&writer, (i32x4){} + (1 << trial.mode), trial.mode + 1);
  put(&writer, trial.partitions, mode->partition_bits);
  put(&writer, (i32x4){} + trial.rotation, mode->rotation_bits);
  put(&writer, (i32x4){} + trial.selector, mode->selector_bits);
  for (int channel = 0; channel < (mode->alpha_bits ? 4 : 3); channel++)
    for (int end = 0; end < 2 * mode->subsets; end++)
      put(&writer, candidate->codes[end][channel] >> (mode->p_bits ? 1 : 0),
          channel < 3 ? mode->color_bits : mode->alpha_bits);
  for (int end = 0; end < 2 * mode->subsets; end++)
    if (end % 2 < mode->p_bits) put(&writer, candidate->codes[end][0] & 1, 1);
  return writer;
}

SPECIALIZED void try_mode(Bc7Search *search, Effort effort, Bc7Trial trial) {
  const Bc7Mode *mode = &bc7_modes[trial.mode];
  Candidate candidate;
  candidate.error = (f32x4){};
  for (int lane = 0; lane < 4; lane++)
    candidate.partitions[lane] = bptc_partition(mode->subsets, trial.partitions[lane]);
  if (mode->second_index_bits)
    fit_two_planes(search, effort, trial, &candidate);
  else
    fit_subsets(search, effort, mode, &candidate);
  // A cutout stays exact only where alpha has indices of its own.
  if (!mode->second_index_bits || trial.rotation)
    candidate.error = f32x4_select(search->cutout, f32x4_splat(INFINITY), candidate.error);
  const i32x4 better = candidate.error < search->error;
  if (!lanes_any(better)) return;
  search->error = f32x4_min(search->error, candidate.error);

  const QuadWriter head = write_endpoints(trial, &candidate);
  const int index_bits[] = {mode->index_bits, mode->second_index_bits};
  u32x4 halves[2][2];
  for (int set = 0; set < 2 && index_bits[set]; set++)
    for (int half = 0; half < 2; half++)
      halves[set][half] = quad_pack_eight(candidate.indices[set] + 8 * half, index_bits[set]);
  for (int lane = 0; lane < 4; lane++) {
    if (!better[lane]) continue;
    BcWriter writer = {head.words[0][lane] | (uint64_t)head.words[1][lane] << 32,
                       head.words[2][lane] | (uint64_t)head.words[3][lane] << 32, head.position};
    for (int set = 0; set < 2 && index_bits[set]; set++) {
      const uint64_t packed = halves[set][0][lane] | (uint64_t)halves[set][1][lane]
                                                         << 8 * index_bits[set];
      bptc_write_indices(&writer, candidate.partitions[lane], mode->subsets,
                         (BptcIndices){packed, index_bits[set]});
    }
    bc_store(&writer, search->blocks[lane]);
  }
}

void bc7_try(Bc7Search *search, Bc7Trial trial) {
  // The quick encoder spends its time in these two, which are worth a copy each.
  if (!search->careful && trial.mode == 6 && !lanes_any(~search->opaque))
    try_mode(search, QUICK_AND_OPAQUE, (Bc7Trial){.mode = 6});
  else if (!search->careful && trial.mode == 1)
    try_mode(search, QUICK_AND_OPAQUE, (Bc7Trial){.mode = 1, .partitions = trial.partitions});
  else
    try_mode(search, search->careful ? CAREFUL : QUICK, trial);
}
