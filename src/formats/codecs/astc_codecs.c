// ASTC's fourteen two-dimensional block sizes, in the order of KHR_texture_compression_astc_ldr.
#include "formats/codecs/astc.h"

static const char encoder_limits[] =
    "Our encoder uses at most two partitions or two planes, and only the "
    "endpoint modes that store colours directly.";

#define ASTC_CODEC(index, width, height)                                                           \
  {"astc-" #width "x" #height,                                                                     \
   "ASTC " #width "×" #height,                                                                     \
   width,                                                                                          \
   height,                                                                                         \
   16,                                                                                             \
   .channels = 4,                                                                                  \
   .gl_internal_format = 0x93b0 + (index),                                                         \
   .gl_srgb_internal_format = 0x93d0 + (index),                                                    \
   .encoder_limits = encoder_limits,                                                               \
   .decode = astc_decode,                                                                          \
   .encode_row = astc_encode_row}

const BlockCodec astc_codecs[] = {
    ASTC_CODEC(0, 4, 4),    ASTC_CODEC(1, 5, 4),    ASTC_CODEC(2, 5, 5),
    ASTC_CODEC(3, 6, 5),    ASTC_CODEC(4, 6, 6),    ASTC_CODEC(5, 8, 5),
    ASTC_CODEC(6, 8, 6),    ASTC_CODEC(7, 8, 8),    ASTC_CODEC(8, 10, 5),
    ASTC_CODEC(9, 10, 6),   ASTC_CODEC(10, 10, 8),  ASTC_CODEC(11, 10, 10),
    ASTC_CODEC(12, 12, 10), ASTC_CODEC(13, 12, 12), {},
};
