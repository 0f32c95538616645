#pragma once

#include "render/target.h"
#include "render/truth.h"

// Needs at least one call of truth_advance.
bool truth_draw_into(Target *target, Error *error);
