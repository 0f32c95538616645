// ASTC's weight grids and partition patterns, from the Khronos Data Format Specification.
#include "formats/codecs/astc_block.h"

// The eleven bits take one of ten forms, to fit in every useful size. False if they are reserved.
static bool read_shape(unsigned mode, AstcGrid *grid) {
  const int a = (int)(mode >> 5 & 3), b = (int)(mode >> 7 & 3);
  const unsigned range_top = mode & 3 ? mode & 3 : mode >> 2 & 3;
  const int coarse_range = (int)(range_top << 1 | (mode >> 4 & 1)) - 2;
  *grid =
      (AstcGrid){.planes = mode >> 10 & 1 ? 2 : 1, .range = coarse_range + (mode >> 9 & 1 ? 6 : 0)};
  if (mode & 3) {
    const int sizes[5][2] = {
        {b + 4, a + 2}, {b + 8, a + 2}, {a + 2, b + 8}, {a + 2, b + 6}, {b, a + 2}};
    const unsigned form = (mode >> 2 & 3) + ((mode & 0x10c) == 0x10c);
    grid->width = sizes[form][0];
    grid->height = sizes[form][1];
  } else if (b == 2) {
    // This form spends the plane and precision bits on its height.
    *grid = (AstcGrid){
        .width = a + 6, .height = (int)(mode >> 9 & 3) + 6, .planes = 1, .range = coarse_range};
  } else {
    const int long_side = b == 3 ? 10 : 12, short_side = b == 3 ? 6 : a + 2;
    const bool wide = b == 3 ? a == 1 : b == 0;
    grid->width = wide ? long_side : short_side;
    grid->height = wide ? short_side : long_side;
    if (b == 3 && a > 1) return false;
  }
  return range_top != 0;
}

const char *astc_read_grid(const BlockCodec *codec, unsigned block_mode, AstcGrid *grid) {
  if (!read_shape(block_mode, grid)) return "its block mode is reserved";
  if (grid->width > codec->block_width || grid->height > codec->block_height)
    return "its weight grid is larger than the block";
  const int count = grid->width * grid->height * grid->planes;
  if (count > ASTC_MAX_WEIGHTS) return "it has more than 64 weights";
  grid->bit_count = astc_sequence_bits(count, grid->range);
  if (grid->bit_count < 24) return "its weights take fewer than 24 bits";
  return grid->bit_count > 96 ? "its weights take more than 96 bits" : nullptr;
}

void astc_infill(const BlockCodec *codec, const AstcGrid *grid, const uint8_t *grid_weights,
                 uint8_t *texel_weights) {
  const int width = codec->block_width, height = codec->block_height;
  const int grid_width = grid->width, grid_height = grid->height;
  if (grid_width == width && grid_height == height) {
    memcpy(texel_weights, grid_weights, (size_t)width * (size_t)height);
    return;
  }
  int columns[ASTC_MAX_SIDE];
  for (int x = 0; x < width; x++) columns[x] = astc_grid_position(x, width, grid_width);
  for (int y = 0; y < height; y++) {
    const int row = astc_grid_position(y, height, grid_height), down = row & 15;
    const uint8_t *above = grid_weights + (row >> 4) * grid_width;
    const uint8_t *below = down ? above + grid_width : above;
    for (int x = 0; x < width; x++) {
      const int across = columns[x] & 15, left = columns[x] >> 4, right = left + (across != 0);
      const int both = (across * down + 8) >> 4;
      *texel_weights++ =
          (uint8_t)((above[left] * (16 - across - down + both) + above[right] * (across - both) +
                     below[left] * (down - both) + below[right] * both + 8) >>
                    4);
    }
  }
}

static uint32_t scramble(uint32_t value) {
  value ^= value >> 15;
  value *= 0xeede0891; // (1 - 2^17)(1 + 2^7)(1 + 2^4), modulo 2^32.
  value ^= value >> 5;
  value *= 0x10001;
  value ^= value >> 7;
  value ^= value >> 3;
  value ^= value << 6;
  return value ^ value >> 17;
}

// Each partition has a sawtooth wave with a random slope and phase, and the highest owns the texel.
void astc_partition(const BlockCodec *codec, int partition_count, unsigned seed, uint8_t *owners) {
  const int width = codec->block_width, height = codec->block_height;
  const uint32_t random = scramble(seed + 1024U * (unsigned)(partition_count - 1));
  const int shifts[2] = {partition_count == 3 ? 6 : 5, seed & 2 ? 4 : 5};
  const int small_block_scale = width * height < 31 ? 2 : 1;
  i32x4 slopes[2] = {}, phases = {};
  for (int wave = 0; wave < partition_count; wave++) {
    for (unsigned axis = 0; axis < 2; axis++) {
      const int nibble = (int)(random >> (8 * wave + 4 * axis) & 15);
      slopes[axis][wave] = (nibble * nibble >> shifts[(seed & 1) ^ axis]) * small_block_scale;
    }
    phases[wave] = (int)(random >> (14 - 4 * wave) & 63);
  }
  for (int y = 0; y < height; y++, phases += slopes[1]) {
    i32x4 waves = phases;
    for (int x = 0; x < width; x++, waves += slopes[0]) {
      // The low bits name the wave, and give a tie to the first.
      const i32x4 ranks = (waves & 63) << 2 | (i32x4){3, 2, 1, 0};
      *owners++ = ~max_int(max_int(ranks[0], ranks[1]), max_int(ranks[2], ranks[3])) & 3;
    }
  }
}
