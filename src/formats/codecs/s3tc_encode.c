// Encodes BC1, BC2 and BC3, as the Khronos Data Format Specification's chapter on S3TC has them.
#include "formats/codecs/bc_line_kernel.h"
#include "formats/codecs/rgtc.h"
#include "formats/codecs/s3tc.h"

typedef struct {
  i32x4 c0, c1, indices;
  f32x4 error;
} ColorBlocks;

static const int32_t LOW_BITS = 0x55555555; // Of each index.

static i32x4 pack_indices(const i32x4 indices[16]) {
  return (i32x4)(quad_pack_eight(indices, 2) | quad_pack_eight(indices + 8, 2) << 16);
}

// The indices still count steps from c0.
SPECIALIZED ColorBlocks fit_colors(const BlockImage *image, const QuadChannel rgb[3], int steps,
                                   const i32x4 *members) {
  LineFit fit;
  LineProblem problem = {rgb,        3, .members = members, .steps = steps, .bits = {5, 6, 5},
                         .refits = 1};
  if (image->best || members) {
    LineProblem careful = problem;
    careful.refits = 4;
    careful.careful = true;
    line_fit(&careful, &fit);
  } else {
    fit_kind((Kind){3}, &problem, &fit);
  }
  const i32x4 *first = fit.ends.codes[0], *last = fit.ends.codes[1];
  return (ColorBlocks){.c0 = first[0] << 11 | first[1] << 5 | first[2],
                       .c1 = last[0] << 11 | last[1] << 5 | last[2],
                       .indices = pack_indices(fit.indices),
                       .error = fit.error};
}

static ColorBlocks four_colors(const BlockImage *image, const QuadChannel rgb[3]) {
  ColorBlocks blocks = fit_colors(image, rgb, 3, nullptr);
  const i32x4 ascending = blocks.c0 < blocks.c1;
  swap_lanes(ascending, &blocks.c0, &blocks.c1);
  // Equal endpoints mean three colours, of which only the first is wanted.
  const u32x4 steps = (u32x4)((blocks.indices ^ ascending) & (blocks.c0 != blocks.c1));
  // Steps 0, 1, 2 and 3 are stored as 0, 2, 3 and 1.
  blocks.indices = (i32x4)((steps >> 1 & LOW_BITS) | ((steps ^ steps >> 1) & LOW_BITS) << 1);
  return blocks;
}

static ColorBlocks three_colors(const BlockImage *image, const QuadChannel rgb[3],
                                const i32x4 visible[16]) {
  ColorBlocks blocks = fit_colors(image, rgb, 2, visible);
  const i32x4 descending = blocks.c0 > blocks.c1;
  swap_lanes(descending, &blocks.c0, &blocks.c1);
  // Steps 0, 1 and 2 are stored as 0, 2 and 1, and 3 is transparent.
  const i32x4 middle = blocks.indices & LOW_BITS;
  const i32x4 far_end = ((blocks.indices >> 1) ^ (descending & ~middle)) & LOW_BITS;
  i32x4 holes[16];
  for (int i = 0; i < 16; i++) holes[i] = ~visible[i] & 3;
  blocks.indices = (i32x4)((u32x4)middle << 1) | far_end | pack_indices(holes);
  return blocks;
}

// Holes need the three-colour mode, and now and then it is the closer one without them.
static void consider_three_colors(const BlockImage *image, const i32x4 words[16],
                                  const QuadChannel rgb[3], ColorBlocks *blocks) {
  const int32_t ignore_alpha = image->codec->channels == 4 ? 0 : -1;
  i32x4 visible[16], use = {};
  for (int i = 0; i < 16; i++) {
    visible[i] = (words[i] < 0) | ignore_alpha; // The sign is alpha's top bit.
    use |= ~visible[i];
  }
  if (!image->best && !lanes_any(use)) return;
  const ColorBlocks three = three_colors(image, rgb, visible);
  if (image->best) use |= three.error < blocks->error;
  blocks->c0 = lanes_select(use, three.c0, blocks->c0);
  blocks->c1 = lanes_select(use, three.c1, blocks->c1);
  blocks->indices = lanes_select(use, three.indices, blocks->indices);
}

static void encode_colors(const BlockImage *image, const QuadPlace *place, const i32x4 words[16]) {
  const int offset = image->codec->block_bytes - 8;
  QuadChannel rgb[3];
  quad_split_words(words, 0, 3, rgb);
  ColorBlocks blocks = four_colors(image, rgb);
  if (offset == 0 && (image->best || image->codec->channels == 4))
    consider_three_colors(image, words, rgb, &blocks);
  quad_write_half(image, place, offset, (u32x4)blocks.c0 | (u32x4)blocks.c1 << 16,
                  (u32x4)blocks.indices);
}

void bc1_encode_row(const BlockImage *image, int row) {
  for (int column = 0; 4 * column < image->width; column += 4) {
    const QuadPlace place = quad_place(image, column, row);
    i32x4 words[16];
    quad_read_words(image, &place, words);
    encode_colors(image, &place, words);
  }
}

void bc2_encode_row(const BlockImage *image, int row) {
  for (int column = 0; 4 * column < image->width; column += 4) {
    const QuadPlace place = quad_place(image, column, row);
    i32x4 words[16], alphas[16];
    quad_read_words(image, &place, words);
    encode_colors(image, &place, words);
    for (int i = 0; i < 16; i++)
      alphas[i] = f32x4_round_positive(lanes_to_float(words[i] >> 24 & 255) * (15 / 255.0f));
    quad_write_half(image, &place, 0, quad_pack_eight(alphas, 4), quad_pack_eight(alphas + 8, 4));
  }
}

void bc3_encode_row(const BlockImage *image, int row) {
  bc1_encode_row(image, row);
  rgtc_encode_part(image, row, (RgtcPart){.channel = 3});
}
