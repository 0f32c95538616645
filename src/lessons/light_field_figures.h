// The light field lesson's cards and handles.
#pragma once

#include "lessons/lesson.h"
#include "lessons/light_field_rig.h"

typedef struct {
  vec2s uv; // Counted in cameras.
  vec3s eye;
} Viewer;

// A plan of the planes and of the probed pixel's rays, with the handle "focus".
void explain_light_field_rays(const Scene *scene, const Viewer *viewer, const Probe *probe,
                              Report *report);
// The cameras on the overlay, with each one's weight and the handle "viewpoint".
void explain_light_field_grid(const Scene *scene, const Viewer *viewer, const Probe *probe,
                              Report *report);
void explain_light_field_memory(const Rig *rig, Report *report);

// What a place in those figures means.
float depth_in_plan(vec2s at);
vec2s viewpoint_on_overlay(vec2s at);
