// Accepts a student's shader only once it has been seen to work.
#pragma once

#include "render/frame.h"

bool frame_uses_shader(const Frame *frame, const char *name);
// Like screen_edit_shader, for a source that must also compile in the form that the probe runs.
bool shader_try_edit(Frame *frame, const char *name, const char *source, Error *error);
