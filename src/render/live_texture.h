#pragma once

#include "render/gpu_texture.h"

// nullptr if there is no video.
GpuTexture *live_texture(Error *error);
void live_texture_release();
