// PVRTC1, from the Khronos Data Format Specification, after Fenney, "Texture Compression using
// Low-Frequency Signal Modulation" (2003). Each word holds one texel of two small pictures, A and
// B. They are enlarged bilinearly, and each texel's modulation then mixes the two.
#pragma once

#include "formats/block_codec.h"
#include "formats/codecs/block_word.h"
#include "formats/codecs/texel_vector.h"

#define PVRTC_MODE_BIT WORD_BIT(32)
// At 2 bits a texel, the mode bit stores only a chequerboard of texels. This bit then asks for
// the others to be filled in along one axis, and the next says that the axis is vertical.
#define PVRTC_ONE_AXIS_BIT WORD_BIT(0)
#define PVRTC_VERTICAL_BIT WORD_BIT(20)

// Where colours A and B keep red, green, blue and alpha: translucent, and then opaque.
static const uint64_t pvrtc_color_bits[2][2][4] = {
    {{WORD_BITS(43, 40), WORD_BITS(39, 36), WORD_BITS(35, 33), WORD_BITS(46, 44)},
     {WORD_BITS(46, 42), WORD_BITS(41, 37), WORD_BITS(36, 33)}},
    {{WORD_BITS(59, 56), WORD_BITS(55, 52), WORD_BITS(51, 48), WORD_BITS(62, 60)},
     {WORD_BITS(62, 58), WORD_BITS(57, 53), WORD_BITS(52, 48)}}};
#define PVRTC_OPAQUE_BIT(end) WORD_BIT(47 + 16 * (end))

// Eighths of B, by modulation.
static const int pvrtc_weights[4] = {0, 3, 5, 8};

// Words are in Morton order, so block_address does not find them.
uint8_t *pvrtc_word_address(const BlockImage *image, int column, int row);

// A word and its eight neighbours, by row and column. The picture wraps around.
typedef struct {
  int block_width;
  uint64_t words[3][3];
  i32x4 colors[2][3][3]; // A and B, with 5 bits of each colour and 4 of alpha.
} PvrtcPatch;

void pvrtc_load_patch(const BlockImage *image, int column, int row, PvrtcPatch *patch);

// Pictures A and B, as bytes, along `count` texels of a row. Places are counted from the middle
// word's first texel, and reach at most half a block beyond that word's texels.
void pvrtc_enlarge_row(const PvrtcPatch *patch, int first_x, int y, int count, i32x4 ends[][2]);

// The bits of one texel's modulation at 2 bits a texel. 0 if it is filled in from its neighbours.
uint64_t pvrtc_2_modulation_bits(uint64_t word, int x, int y);
// Fills in a texel's weight from those to its left, right, top and bottom.
int pvrtc_2_fill_in(uint64_t word, const int neighbors[4]);

void pvrtc_encode_row(const BlockImage *image, int row);
