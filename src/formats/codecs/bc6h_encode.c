// Encodes BC6H's one-subset modes, as the Khronos Data Format Specification's chapter on BPTC has
// them. The line is fitted where the decoder interpolates: among the bits of half floats.
#include "core/half.h"
#include "formats/codecs/bc6h.h"
#include "formats/codecs/bc_line_fit.h"

// The fit has no negative endpoints, so signed values are moved up by this meanwhile.
enum { SIGNED_ZERO = 0x7fff };

static float storable_unsigned(float value) { return value > 0 ? glm_min(value, 65504) : 0; }
static float storable_signed(float value) {
  return isnan(value) ? 0 : glm_clamp(value, -65504, 65504);
}

// Undoes the decoder's last scaling.
static int to_integer(float value, bool is_signed) {
  const int size = (half_from_float(fabsf(value)) * (is_signed ? 32 : 64) + 30) / 31;
  return value < 0 ? -size : size;
}

// What the fit works on. A third of the integers lie between -0.03 and 0.03, which would swamp it
// in a block that crosses zero. Such a block is fitted in linear light.
typedef struct {
  QuadChannel values[3], fitted[3];
  f32x4 low[3], high[3];
  i32x4 linear;
  f32x4 linear_scale;
} Texels;

static void read_texels(const BlockImage *image, const QuadPlace *place, Texels *texels) {
  const bool is_signed = image->codec->is_signed;
  f32x4 largest = f32x4_splat(0x1p-24f);
  texels->linear = (i32x4){};
  for (int channel = 0; channel < 3; channel++) {
    quad_read_floats(image, place, channel, is_signed ? storable_signed : storable_unsigned,
                     &texels->values[channel]);
    const f32x4 *values = texels->values[channel].texels;
    f32x4 low = values[0], high = values[0];
    for (int i = 1; i < 16; i++) {
      low = f32x4_min(low, values[i]);
      high = f32x4_max(high, values[i]);
    }
    texels->low[channel] = low;
    texels->high[channel] = high;
    texels->linear |= (low < 0) & (high > 0);
    largest = f32x4_max(largest, f32x4_max(high, -low));
  }
  texels->linear_scale = (float)SIGNED_ZERO / largest;
  for (int channel = 0; channel < 3; channel++)
    for (int i = 0; i < 16; i++) {
      const f32x4 value = texels->values[channel].texels[i];
      const i32x4 integer = {to_integer(value[0], is_signed), to_integer(value[1], is_signed),
                             to_integer(value[2], is_signed), to_integer(value[3], is_signed)};
      texels->fitted[channel].texels[i] =
          (is_signed ? (float)SIGNED_ZERO : 0) +
          f32x4_select(texels->linear, value * texels->linear_scale, lanes_to_float(integer));
    }
}

// On this scale a small overshoot is a large factor, so the endpoints stay within the texels'
// range.
static void fitted_endpoints(const Texels *texels, const LineEnds *fitted, int lane, bool is_signed,
                             int ends[6]) {
  for (int i = 0; i < 6; i++) {
    int end = fitted->codes[i / 3][i % 3][lane] - is_signed * SIGNED_ZERO;
    if (texels->linear[lane]) end = to_integer((float)end / texels->linear_scale[lane], true);
    ends[i] = clamp_int(end, to_integer(texels->low[i % 3][lane], is_signed),
                        to_integer(texels->high[i % 3][lane], is_signed));
  }
}

// Most codes stand for the middle of their range, but the first and last stand for its very ends.
static int quantize(int value, int bits, bool is_signed) {
  const int size = abs(value), code = size >> (16 - bits), top = (1 << (bits - is_signed)) - 1;
  int best = code;
  for (int other = max_int(code - 1, 0); other <= min_int(code + 1, top); other++)
    if (abs(bc6h_unquantize(other, bits, is_signed) - size) <
        abs(bc6h_unquantize(best, bits, is_signed) - size))
      best = other;
  return value < 0 ? -best : best;
}

typedef struct {
  int mode, codes[6];
  int values[6]; // As the decoder will unquantise them.
} Endpoints;

// Takes the finest mode whose offsets reach from either endpoint to the other, since the anchor
// may yet swap them. The last, mode 3, has no offsets.
static Endpoints quantize_endpoints(const int ends[6], bool is_signed) {
  for (int number = 15;; number -= 4) {
    const Bc6hMode *mode = &bc6h_modes[number];
    Endpoints endpoints = {.mode = number};
    bool reaches = true;
    for (int channel = 0; channel < 3 && reaches; channel++) {
      for (int i = channel; i < 6; i += 3)
        endpoints.codes[i] = quantize(ends[i], mode->endpoint_bits, is_signed);
      const int distance = abs(endpoints.codes[3 + channel] - endpoints.codes[channel]);
      reaches = !mode->delta_bits[channel] || distance < 1 << (mode->delta_bits[channel] - 1);
    }
    if (!reaches) continue;
    for (int i = 0; i < 6; i++)
      endpoints.values[i] = bc6h_unquantize(endpoints.codes[i], mode->endpoint_bits, is_signed);
    return endpoints;
  }
}

static uint64_t nearest_in_linear_light(const Texels *texels, int lane,
                                        const Endpoints *endpoints) {
  vec4s palette[16];
  for (int i = 0; i < 16; i++)
    palette[i] = bc6h_interpolate(endpoints->values, bptc_weights[4][i], true);
  uint64_t packed = 0;
  for (int texel = 0; texel < 16; texel++) {
    const QuadChannel *rgb = texels->values;
    const vec4s color =
        v4(rgb[0].texels[texel][lane], rgb[1].texels[texel][lane], rgb[2].texels[texel][lane], 1);
    uint64_t best = 0;
    float least = INFINITY;
    for (int i = 0; i < 16; i++) {
      const float distance = glms_vec4_distance2(palette[i], color);
      if (distance < least) best = (uint64_t)i;
      least = glm_min(least, distance);
    }
    packed |= best << 4 * texel;
  }
  return packed;
}

static void write_block(const Endpoints *endpoints, BptcIndices indices, uint8_t *block) {
  const Bc6hMode *mode = &bc6h_modes[endpoints->mode];
  const bool reversed = bptc_index(indices, 0) >= 8;
  if (reversed) indices.packed = ~indices.packed;
  uint32_t fields[6];
  for (int channel = 0; channel < 3; channel++) {
    fields[channel] = (uint32_t)endpoints->codes[3 * reversed + channel];
    fields[3 + channel] = (uint32_t)endpoints->codes[3 * !reversed + channel] -
                          (mode->delta_bits[channel] ? fields[channel] : 0);
  }
  BcWriter writer = {};
  bc_write(&writer, (uint64_t)endpoints->mode, 5);
  for (const Bc6hRun *run = mode->runs; writer.position < bc6h_endpoints_end(mode); run++) {
    const int length = bc6h_run_length(*run);
    if (run->to >= run->from)
      bc_write(&writer, fields[run->field] >> run->from & ((1U << length) - 1), length);
    else
      for (int bit = run->from; bit >= run->to; bit--)
        bc_write(&writer, fields[run->field] >> bit & 1, 1);
  }
  bptc_write_indices(&writer, &bptc_whole_block, 1, indices);
  bc_store(&writer, block);
}

static void encode_quad(const BlockImage *image, const QuadPlace *place) {
  const bool is_signed = image->codec->is_signed;
  Texels texels;
  read_texels(image, place, &texels);
  const LineProblem problem = {.channels = texels.fitted,
                               .channel_count = 3,
                               .steps = 15,
                               .top = is_signed ? 2 * SIGNED_ZERO : 0xffff,
                               .refits = 1};
  LineFit fit;
  line_fit(&problem, &fit);
  Endpoints endpoints[4];
  for (int lane = 0; lane < 4; lane++) {
    int ends[6];
    fitted_endpoints(&texels, &fit.ends, lane, is_signed, ends);
    endpoints[lane] = quantize_endpoints(ends, is_signed);
    for (int i = 0; i < 6; i++)
      fit.ends.values[i / 3][i % 3][lane] =
          (float)(endpoints[lane].values[i] + is_signed * SIGNED_ZERO);
  }
  line_fit_indices(&problem, &fit);
  const u32x4 early = quad_pack_eight(fit.indices, 4), late = quad_pack_eight(fit.indices + 8, 4);
  for (int lane = 0; lane < 4; lane++) {
    const uint64_t packed = texels.linear[lane]
                                ? nearest_in_linear_light(&texels, lane, &endpoints[lane])
                                : early[lane] | (uint64_t)late[lane] << 32;
    write_block(&endpoints[lane], (BptcIndices){packed, 4},
                block_address(image, place->columns[lane], place->row));
  }
}

void bc6h_encode_row(const BlockImage *image, int row) {
  for (int column = 0; 4 * column < image->width; column += 4) {
    const QuadPlace place = quad_place(image, column, row);
    encode_quad(image, &place);
  }
}
