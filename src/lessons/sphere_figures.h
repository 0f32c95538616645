// What the sphere lesson draws over its globe and its flat map.
#pragma once

#include "lessons/lesson.h"

// Where the flat map goes: as large as fits in the corner beside the opening view's globe.
Rect sphere_flat_rect(const Scene *scene);
// Marks one point on both, with the arcs of its two angles.
void sphere_mark_point(const Scene *scene, vec2s st, Report *report);
