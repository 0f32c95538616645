// BC6H and BC7, from the Khronos Data Format Specification's chapter on BPTC.
#include "formats/codecs/bc6h.h"

const BlockCodec bptc_codecs[] = {
    {"bc6h", "BC6H (HDR)", 4, 4, 16, .channels = 3, .floats = true, .hdr = true,
     .gl_internal_format = 0x8e8f, .decode = bc6h_decode},
    {"bc6h-signed", "BC6H, signed", 4, 4, 16, .channels = 3, .floats = true, .is_signed = true,
     .hdr = true, .gl_internal_format = 0x8e8e, .decode = bc6h_decode},
    {"bc7", "BC7", 4, 4, 16, .channels = 4, .gl_internal_format = 0x8e8c,
     .gl_srgb_internal_format = 0x8e8d, .decode = bc7_decode},
    {0},
};
