#pragma once

#include "core/text.h"

// Every lesson and its parameters, as JSON.
void catalog_write(Text *out);
