// The light field's two planes, and the scene that its cameras photograph.
#pragma once

#include "lessons/scene.h"

// Cameras stand in the plane y = RIG_CAMERA_Y. All look through one window in the plane y = 0.
static const float RIG_CAMERA_Y = -4, RIG_BACKDROP_Y = 3.5f;
static const vec2s RIG_WINDOW = {{1.5f, 1}}; // Half its size.

typedef struct {
  int grid;       // Cameras a side. Layer v × grid + u holds camera (u, v), from the bottom left.
  float baseline; // From the first camera of a row to the last.
  int width, height; // Of each view.
} Rig;

Rig rig_of(const Scene *scene);
// A place in the cameras' plane, counted in cameras.
vec3s rig_place(const Rig *rig, vec2s uv);
// A camera that is sheared, not turned, so that its picture is this much of the plane y = 0.
Camera camera_through_window(vec3s eye, vec2s half_size);
// Fills the array "views", unless it holds them already.
void rig_capture(const Scene *scene, Frame *frame);

// Where the objects stand, with their radius in w, nearest first.
enum { RIG_OBJECTS = 4 };
extern const vec4s rig_objects[RIG_OBJECTS];
