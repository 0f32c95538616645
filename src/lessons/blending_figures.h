// The cards of the blending lesson.
#pragma once

#include "lessons/lesson.h"

void explain_blend_function(Blend blend, Report *report);
// The arithmetic of each draw that reached the pixel.
void explain_layers(const Probe *probe, Report *report);
// The sprite's colour and alpha apart, and what filtering makes of one of its edges.
void explain_sprite(const Scene *scene, const Draw *sprite, Report *report);
