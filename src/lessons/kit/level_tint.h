// Colours the scene by the mip level that the GPU reads, or by which way the texture is scaled.
#pragma once

#include "lessons/lesson.h"

extern const Param tint_params[]; // tint

// Gives the draw the map "levels", which shaders/lib/tint.glsl reads, if the tint needs it.
void tint_add_map(const Scene *scene, Draw *draw);
// The key to the colours, on the overlay.
void tint_explain(const Scene *scene, const Map *picture, Report *report);
