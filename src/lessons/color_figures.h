// The colour lesson's cards.
#pragma once

#include "lessons/lesson.h"

// The probed pixel at each step from texel to screen, and the sRGB curve.
void explain_color_steps(const Scene *scene, const Probe *probe, Report *report);
// How much light the panorama's texels hold, under the tone curve, and the probed pixel's share.
void explain_color_range(const Scene *scene, const Texture *panorama, const Probe *probe,
                         Report *report);
