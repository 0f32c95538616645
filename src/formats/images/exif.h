// The Orientation tag of Exif 2.32 (CIPA DC-008), section 4.6.4.
#pragma once

#include <stddef.h>
#include <stdint.h>

// From a TIFF header on. 1, which means upright, if the tag is absent or cannot be read.
int exif_orientation(const uint8_t *bytes, size_t count);
