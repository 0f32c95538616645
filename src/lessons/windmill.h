// The flat scenes of the antialiasing lesson, made of convex shapes.
#pragma once

#include "lessons/lesson.h"

// Adds the scene as it is at `time`, with each pixel's sample moved by `offset` pixels, y up.
void windmill_draw(const Scene *scene, float time, vec2s offset);
