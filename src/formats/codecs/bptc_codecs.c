// BC6H and BC7, from the Khronos Data Format Specification's chapter on BPTC.
#include "formats/codecs/bc6h.h"

static const char bc6h_limits[] =
    "Our encoder uses the four modes with one subset, and none of the ten with two.";

const BlockCodec bptc_codecs[] = {
    {"bc6h", "BC6H (HDR)", 4, 4, 16, .channels = 3, .floats = true, .hdr = true,
     .gl_internal_format = 0x8e8f, .decode = bc6h_decode, .encode_row = bc6h_encode_row,
     .encoder_limits = bc6h_limits},
    {"bc6h-signed", "BC6H, signed", 4, 4, 16, .channels = 3, .floats = true, .is_signed = true,
     .hdr = true, .gl_internal_format = 0x8e8e, .decode = bc6h_decode,
     .encode_row = bc6h_encode_row, .encoder_limits = bc6h_limits},
    {"bc7", "BC7", 4, 4, 16, .channels = 4, .gl_internal_format = 0x8e8c,
     .gl_srgb_internal_format = 0x8e8d, .decode = bc7_decode, .encode_row = bc7_encode_row,
     .encoder_limits = "At its quick setting, our encoder uses only modes 1, 5, 6 and 7, and half "
                       "of the partitions."},
    {},
};
