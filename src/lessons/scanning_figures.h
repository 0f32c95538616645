// Where the scanning lesson's three spaces go, and what it writes on and beside them.
#pragma once

#include "core/scanning.h"
#include "lessons/lesson.h"

typedef enum { PANEL_TEXTURE, PANEL_SURFACE, PANEL_SCREEN } ScanPanel;

// Each is square.
Rect scanning_panel(const Scene *scene, ScanPanel panel);
// It orbits the quarter cylinder's middle, inside the surface's panel.
Camera scanning_surface_camera(const Scene *scene);
void scanning_explain(const Scene *scene, Scan scan, const Probe *probe, Report *report);
