// Sentences that the user should read beside the current picture.
#pragma once

#include "core/error.h"

// One that is already there is not added again.
void notice(const char *format, ...) PRINTF_LIKE(1);
void notices_clear();
// One a line, each ending in a newline.
const char *notices_text();
