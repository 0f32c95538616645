// Parts of steps that several makers share.
#pragma once

#include "core/mips.h"
#include "makers/maker.h"

// Scales the step's texture down, with a note, if a side is over the limit.
bool step_fit_side(Step *step, int limit, MipOptions options);
