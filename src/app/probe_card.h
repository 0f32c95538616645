// The probe as a worked example, from the pixel to the texels and back.
#pragma once

#include "lessons/lesson.h"

// `on_screen` is where the pixel is shown, which in a pair is not where its side drew it.
void probe_explain(const Scene *scene, const Probe *probe, vec2s on_screen, Report *report);

// Steps 2 to 5. They need a texture.
void lookup_explain(const ProbedLookup *probed, const Trace *trace, Report *report);
void footprint_explain(const ProbedLookup *probed, const Trace *trace, Report *report);
