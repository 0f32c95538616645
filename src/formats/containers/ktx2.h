// What reading and writing KTX2 share.
#pragma once

#define KTX2_IDENTIFIER "\xabKTX 20\xbb\r\n\x1a\n"

enum { KTX2_HEADER_BYTES = 80, KTX2_LEVEL_ENTRY_BYTES = 24, KTX2_DESCRIPTOR_BYTES = 28 };
enum { KTX2_TRANSFER_LINEAR = 1, KTX2_TRANSFER_SRGB = 2 };
