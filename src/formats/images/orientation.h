#pragma once

#include "core/texture.h"

// Turns a picture of one level upright, in place, from an Exif orientation of 1 to 8. Those from 5
// on need byte texels. False, with the picture unchanged, if memory runs out.
bool orientation_apply(Texture *texture, int orientation, Error *error);
