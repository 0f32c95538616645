// The keys and values that KTX and KTX2 files share.
#pragma once

#include "formats/containers/reader.h"

// Takes `count` bytes of entries, and notes the orientation and the swizzle.
bool take_ktx_metadata(Reader *reader, uint32_t count);
