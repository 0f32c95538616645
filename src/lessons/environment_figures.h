// The environment lesson's cards: the map laid flat, and the rays at the probed pixel.
#pragma once

#include "core/environment_map.h"
#include "core/tone.h"
#include "lessons/lesson.h"

// A cube is unfolded into a cross. Each lookup of the probe is marked, with its footprint.
void explain_environment_map(const Texture *map, EnvironmentLayout layout, ToneCurve tone,
                             const Probe *probe, Report *report);
// Adds nothing unless the probe is on the shape.
void explain_environment_rays(const Scene *scene, const Probe *probe, Report *report);
