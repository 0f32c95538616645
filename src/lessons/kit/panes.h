// Two views side by side, such as a diagram and the scene that it explains.
#pragma once

#include "lessons/lesson.h"

extern const Param pane_params[]; // diagram

// Part of the screen that shows part of the x-y plane, with y up.
typedef struct {
  Rect rect;
  Camera camera;
  vec2s origin; // On the overlay.
  float unit;   // In overlay units.
} Pane;

// The diagram takes its share of the width, or of the height if the picture is upright.
Rect pane_diagram_rect(const Scene *scene, float share);
// What the diagram leaves, which is everything while it is off.
Rect pane_scene_rect(const Scene *scene, float share);
// The box from `low` to `high` just fits, under a title.
Pane pane_fitting(const Scene *scene, Rect rect, vec2s low, vec2s high);
// The scene's orbiting camera, framed for part of the screen.
Camera pane_orbit_camera(const Scene *scene, Rect rect);
// A draw of the chosen picture, whose x and y are its s and t. Each runs from ends.x to ends.y.
Draw pane_texture_space(const Scene *scene, const Pane *pane, vec2s ends);

vec2s pane_to_overlay(const Pane *pane, vec2s point);
vec2s pane_from_overlay(const Pane *pane, vec2s at);
// To the nearest hundredth, which keeps links and sums short.
vec2s rounded_point(vec2s point);

void pane_title(Report *report, const Scene *scene, Rect rect, const char *title);
// Arrows named s and t along a box from the origin to `size`, whose far edges are marked 1.
void pane_st_axes(Report *report, const Pane *pane, vec2s size);
