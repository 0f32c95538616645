#pragma once

#include "core/text.h"

#include <emscripten.h>

#define EXPORTED EMSCRIPTEN_KEEPALIVE

// Why the last exported function that returned false or nullptr did so.
extern Error last_error;

// The text that an exported function returns, emptied. It lasts until the next such call.
Text *reply_begin();
