// Accepts a student's shader only once it has been seen to work.
#pragma once

#include "render/frame.h"

bool frame_uses_shader(const Frame *frame, const char *name);
// Replaces a fragment shader's source. The old one stays unless the frame draws with the new, and
// it also compiles in the form that the probe runs.
bool shader_try_edit(Frame *frame, const char *name, const char *source, Error *error);
void shader_revert(const char *name);
