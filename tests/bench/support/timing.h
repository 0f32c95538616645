#pragma once

// The best of several runs, in milliseconds. The first runs also let the engine optimise the wasm.
double best_milliseconds(void (*work)(void *context), void *context, int runs);
