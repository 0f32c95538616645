// ASTC's LDR endpoint modes, from the Khronos Data Format Specification. Each is a way to spend
// two to eight values on a pair of RGBA colours.
#include "formats/codecs/astc_block.h"

const char *astc_endpoint_mode_name(int endpoint_mode) {
  static const char *const names[16] = {
      [0] = "grey",      [1] = "grey+offset", [4] = "grey-alpha", [5] = "grey-alpha+offset",
      [6] = "RGB×scale", [8] = "RGB",         [9] = "RGB+offset", [10] = "RGB×scale-alpha",
      [12] = "RGBA",     [13] = "RGBA+offset"};
  return astc_endpoints_are_hdr(endpoint_mode) ? "HDR" : names[endpoint_mode];
}

// Reads the values in pairs as grey, grey and alpha, RGB or RGBA.
static void read_pairs(const uint8_t *values, int count, const int absent_alpha[2], i32x4 ends[2]) {
  for (int end = 0; end < 2; end++) {
    const uint8_t *own = values + end;
    const int alpha = count % 4 ? absent_alpha[end] : own[count - 2];
    ends[end] =
        count < 6 ? (i32x4){own[0], own[0], own[0], alpha} : (i32x4){own[0], own[2], own[4], alpha};
  }
}

// The offset gives its top bit to the base, and keeps six signed bits.
static void add_offsets(i32x4 ends[2]) {
  const i32x4 offset = ((ends[1] >> 1 & 63) ^ 32) - 32;
  ends[0] = ends[0] >> 1 | (ends[1] & 128);
  ends[1] = ends[0] + offset;
}

// Endpoints stored brighter first ask for red and green to be pulled halfway to blue, which gives
// colours near grey one more bit.
static void contract_towards_blue(i32x4 ends[2]) {
  const i32x4 rise = ends[1] - ends[0];
  if (rise[0] + rise[1] + rise[2] >= 0) return;
  const i32x4 first = ends[0], second = ends[1];
  ends[0] = (second + __builtin_shufflevector(second, second, 2, 2, 2, 3)) >> 1;
  ends[1] = (first + __builtin_shufflevector(first, first, 2, 2, 2, 3)) >> 1;
}

void astc_unpack_endpoints(int endpoint_mode, const uint8_t *values, i32x4 ends[2]) {
  const int count = astc_color_value_count(endpoint_mode);
  switch (endpoint_mode) {
  case 0:
  case 4:
  case 8:
  case 12:
    read_pairs(values, count, (int[]){255, 255}, ends);
    if (count >= 6) contract_towards_blue(ends);
    break;
  case 1: {
    const int base = values[0] >> 2 | (values[1] & 0xc0), top = base + (values[1] & 63);
    ends[0] = (i32x4){base, base, base, 255};
    ends[1] = (i32x4){top, top, top, 255};
    break;
  }
  case 5:
  case 9:
  case 13:
    // These two stand for a base of 255 and no offset.
    read_pairs(values, count, (int[]){255, 128}, ends);
    add_offsets(ends);
    if (count >= 6) contract_towards_blue(ends);
    break;
  case 6:
  case 10:
    ends[1] = (i32x4){values[0], values[1], values[2], count == 6 ? values[5] : 255};
    ends[0] = ends[1] * values[3] >> 8;
    ends[0][3] = count == 6 ? values[4] : 255;
    break;
  default: ends[0] = ends[1] = astc_error_color;
  }
  for (int end = 0; end < 2; end++) ends[end] = lanes_clamp(ends[end], 0, 255);
}
