// The page's video, as a texture.
#pragma once

#include "core/vector.h"

// Each platform defines this. It gives the bound 2D texture the video's picture as level 0, in
// SRGB8_ALPHA8 and top row first.
void live_upload();
// A new picture is ready. A width of 0 means that there is no video.
void live_announce(int width, int height);
vec2s live_size();
