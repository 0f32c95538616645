// Encodes BC4, BC5 and BC3's alpha, as the Khronos Data Format Specification's chapter on RGTC has
// them. Signed values are moved up by 127 meanwhile, so that both kinds run from 0 to a top.
#include "formats/codecs/bc_line_fit.h"
#include "formats/codecs/rgtc.h"

static float raise_signed(float value) {
  return isnan(value) ? 127 : glm_clamp(value, -1, 1) * 127 + 127;
}

typedef struct {
  i32x4 first, second, indices[16];
  f32x4 error;
} ChannelBlocks;

// Orders the endpoints to say which mode this is, and numbers the values as they are stored: the
// two endpoints, and then those between them.
static ChannelBlocks fit_channel(const LineProblem *problem) {
  LineFit fit;
  line_fit(problem, &fit);
  const int steps = problem->steps;
  ChannelBlocks blocks = {fit.ends.codes[0][0], fit.ends.codes[1][0], .error = fit.error};
  const i32x4 reversed = steps == 7 ? blocks.first < blocks.second : blocks.first > blocks.second;
  swap_lanes(reversed, &blocks.first, &blocks.second);
  for (int i = 0; i < 16; i++) {
    const i32x4 step = lanes_select(reversed, steps - fit.indices[i], fit.indices[i]);
    blocks.indices[i] = lanes_select(step == steps, (i32x4){} + 1, (step + 1) & (step != 0));
  }
  return blocks;
}

// The six-value mode has the bottom and the top for free. It is used wherever the eight values
// would miss one of them, so that clear stays clear and opaque stays opaque.
static void consider_six_values(LineProblem problem, ChannelBlocks *blocks) {
  const f32x4 *values = problem.channels->texels;
  const f32x4 high = lanes_to_float(blocks->first), low = lanes_to_float(blocks->second);
  i32x4 between[16], missed = {}, has_extremes = {};
  for (int i = 0; i < 16; i++) {
    const i32x4 at_bottom = values[i] == 0, at_top = values[i] == problem.top;
    between[i] = ~(at_bottom | at_top);
    has_extremes |= ~between[i];
    missed |= (at_bottom & (low != 0)) | (at_top & (high != problem.top));
  }
  if (!problem.careful && !lanes_any(missed | (has_extremes & (blocks->error > 1)))) return;
  problem.members = between;
  problem.steps = 5;
  const ChannelBlocks six = fit_channel(&problem);
  const i32x4 use = missed | (six.error < blocks->error);
  blocks->first = lanes_select(use, six.first, blocks->first);
  blocks->second = lanes_select(use, six.second, blocks->second);
  for (int i = 0; i < 16; i++) {
    const i32x4 index = lanes_select(between[i], six.indices[i], 6 - (values[i] > 0));
    blocks->indices[i] = lanes_select(use, index, blocks->indices[i]);
  }
}

static void encode_channel(const BlockImage *image, const QuadPlace *place, RgtcPart part,
                           const QuadChannel *channel) {
  const LineProblem problem = {.channels = channel,
                               .channel_count = 1,
                               .steps = 7,
                               .top = part.is_signed ? 254 : 255,
                               .refits = image->best ? 3 : 0,
                               .careful = image->best};
  ChannelBlocks blocks = fit_channel(&problem);
  consider_six_values(problem, &blocks);
  const int zero = part.is_signed ? 127 : 0;
  const u32x4 ends = (u32x4)(((blocks.first - zero) & 255) | ((blocks.second - zero) & 255) << 8);
  const u32x4 early = quad_pack_eight(blocks.indices, 3);
  const u32x4 late = quad_pack_eight(blocks.indices + 8, 3);
  quad_write_half(image, place, part.offset, ends | early << 16, early >> 16 | late << 8);
}

void rgtc_encode_part(const BlockImage *image, int row, RgtcPart part) {
  for (int column = 0; 4 * column < image->width; column += 4) {
    const QuadPlace place = quad_place(image, column, row);
    QuadChannel channel;
    if (part.is_signed) {
      quad_read_floats(image, &place, part.channel, raise_signed, &channel);
    } else {
      i32x4 words[16];
      quad_read_words(image, &place, words);
      quad_split_words(words, part.channel, 1, &channel);
    }
    encode_channel(image, &place, part, &channel);
  }
}

void rgtc_encode_row(const BlockImage *image, int row) {
  for (int i = 0; i < image->codec->channels; i++)
    rgtc_encode_part(image, row, (RgtcPart){i, 8 * i, image->codec->is_signed});
}
