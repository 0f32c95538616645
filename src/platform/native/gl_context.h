#pragma once

#include "core/error.h"

// Makes a headless OpenGL ES 3 context current for the rest of the process.
bool gl_context_open(Error *error);
