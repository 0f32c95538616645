// BC6H, from the Khronos Data Format Specification's chapter on BPTC. It interpolates the bits of
// half floats as if they were integers, which spaces its colours about evenly in their logarithm.
#include "core/half.h"
#include "formats/codecs/bc6h.h"

enum { MOST_FIELDS = 12 };

static void read_endpoints(BcReader *bits, const Bc6hMode *mode, int fields[MOST_FIELDS]) {
  for (const Bc6hRun *run = mode->runs; bits->position < bc6h_endpoints_end(mode); run++) {
    if (run->to >= run->from)
      fields[run->field] |= (int)bc_read(bits, bc6h_run_length(*run)) << run->from;
    else
      for (int bit = run->from; bit >= run->to; bit--)
        fields[run->field] |= (int)bc_read(bits, 1) << bit;
  }
}

static void describe_endpoints(const Bc6hMode *mode, const int fields[MOST_FIELDS], int first_bit,
                               BlockLayout *layout) {
  for (const Bc6hRun *run = mode->runs; first_bit < bc6h_endpoints_end(mode); run++) {
    const bool offset = run->field >= 3 && mode->delta_bits[0];
    const BlockField field = {.role = offset ? FIELD_MODIFIER : FIELD_ENDPOINT,
                              .first_bit = first_bit,
                              .bit_count = bc6h_run_length(*run),
                              .value = (uint32_t)fields[run->field]};
    layout_add_field(layout, field, "e%d %s%s", run->field / 3, bc_channel_name(run->field % 3),
                     offset ? " offset" : "");
    first_bit += field.bit_count;
  }
}

static void describe_mode(int number, int partition_number, BlockLayout *layout) {
  const Bc6hMode *mode = &bc6h_modes[number];
  layout_add_mode(layout, "mode %d: ", number);
  if (mode->subsets == 1)
    layout_add_mode(layout, "one subset");
  else
    layout_add_mode(layout, "two subsets in partition %d", partition_number);
  layout_add_mode(layout, ", %d-bit endpoints", mode->endpoint_bits);
  if (mode->delta_bits[0])
    layout_add_mode(layout, " stored as %d:%d:%d-bit offsets from e0", mode->delta_bits[0],
                    mode->delta_bits[1], mode->delta_bits[2]);
  layout_add_mode(layout, ", %d-bit indices", 5 - mode->subsets);
}

int bc6h_unquantize(int value, int bits, bool is_signed) {
  if (bits == 16 || value == 0) return value;
  const int size = abs(value), size_bits = bits - is_signed;
  const int stretched =
      size >= (1 << size_bits) - 1 ? 0xffff >> is_signed : ((size << 15) + 0x4000) >> (bits - 1);
  return value < 0 ? -stretched : stretched;
}

// Turns the stored fields into 16-bit endpoints. Offsets wrap around.
static void unpack_endpoints(const Bc6hMode *mode, bool is_signed, int fields[MOST_FIELDS]) {
  const int bits = mode->endpoint_bits;
  for (int i = 6 * mode->subsets - 1; i >= 0; i--) {
    int value = fields[i];
    if (i >= 3 && mode->delta_bits[0])
      value = fields[i % 3] + bc_sign_extend(value, mode->delta_bits[i % 3]);
    value = is_signed ? bc_sign_extend(value, bits) : value & ((1 << bits) - 1);
    fields[i] = bc6h_unquantize(value, bits, is_signed);
  }
}

vec4s bc6h_interpolate(const int ends[6], int weight, bool is_signed) {
  vec4s color = v4(0, 0, 0, 1);
  for (int channel = 0; channel < 3; channel++) {
    const int value = ((64 - weight) * ends[channel] + weight * ends[3 + channel] + 32) >> 6;
    // Scaling by 31/32 stops short of the top exponent, which means infinity or NaN.
    const int size = abs(value) * 31 >> (is_signed ? 5 : 6);
    color.raw[channel] = half_to_float((uint16_t)(value < 0 ? size | 0x8000 : size));
  }
  return color;
}

void bc6h_decode(const BlockImage *image, int column, int row, void *tile, BlockLayout *layout) {
  const uint8_t *block = block_address(image, column, row);
  vec4s *texels = tile;
  BcReader bits = bc_reader(block, 16, 0);
  const int mode_bits = block[0] & 2 ? 5 : 2;
  const int number = (int)bc_read(&bits, mode_bits);
  const Bc6hMode *mode = &bc6h_modes[number];
  if (!mode->subsets) {
    for (int texel = 0; texel < 16; texel++) texels[texel] = v4(0, 0, 0, 1);
    if (layout) layout_add_mode(layout, "mode %d is reserved, and decodes to black", number);
    if (layout) bptc_describe_reserved(layout, block, mode_bits);
    return;
  }
  if (layout) layout_add_field(layout, bc_last_field(&bits, FIELD_MODE), "mode");

  int fields[MOST_FIELDS] = {};
  read_endpoints(&bits, mode, fields);
  if (layout) describe_endpoints(mode, fields, mode_bits, layout);
  unpack_endpoints(mode, image->codec->is_signed, fields);

  const int subsets = mode->subsets == 1 ? 1 : 2;
  const int partition_number = (int)bc_read(&bits, subsets == 1 ? 0 : 5);
  if (layout && subsets > 1)
    layout_add_field(layout, bc_last_field(&bits, FIELD_PARTITION), "partition");
  const BptcPartition *partition = bptc_partition(subsets, partition_number);
  const int first_index_bit = bits.position;
  const BptcIndices indices = bptc_read_indices(&bits, partition, subsets, 5 - subsets);

  // One subset has 16 colours, and two have 8 each.
  vec4s palette[16];
  const int count = 1 << indices.bits;
  for (int i = 0; i < 16; i++)
    palette[i] =
        bc6h_interpolate(fields + 6 * (i >> indices.bits),
                         bptc_weights[indices.bits][i & (count - 1)], image->codec->is_signed);
  for (int texel = 0; texel < 16; texel++)
    texels[texel] = palette[count * bptc_subset(partition, texel) + bptc_index(indices, texel)];

  if (!layout) return;
  describe_mode(number, partition_number, layout);
  bptc_describe_indices(layout, partition, indices, first_index_bit, "index");
  for (int subset = 0; subset < subsets; subset++) {
    BlockRamp *ramp = bptc_add_ramp(layout, partition, subset, indices);
    memcpy(ramp->colors, palette + count * subset, count * sizeof *palette);
    ramp->endpoints[0] = ramp->colors[0];
    ramp->endpoints[1] = ramp->colors[count - 1];
  }
}
