// The video lesson's footage: the page's video, or a built-in film that depends on time alone.
#pragma once

#include "lessons/lesson.h"

static const float TABLE_HEIGHT = -1;

typedef struct {
  bool live;
  vec2s size;
  // The rest is known only of the built-in film.
  int frame;  // The one that the texture holds.
  Orbit sway; // How far the camera has strayed from its resting place.
  vec4s ball; // Its centre and radius.
} Footage;

Footage footage_of(const Scene *scene);
// The camera that filmed it, had it rested at that place.
Camera footage_camera(const Footage *footage, Orbit resting, bool sways);
// Adds the pass that makes the built-in film's frame, if need be, and then begins the screen's.
void footage_shoot(const Footage *footage, Frame *frame);
// The map named "video".
Map footage_map(const Scene *scene, const Footage *footage);
void footage_explain(const Scene *scene, const Footage *footage, Report *report);
