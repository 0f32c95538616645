// A distant light, dragged over the scene. It is fixed to the camera, so no side is always dark.
#pragma once

#include "lessons/lesson.h"

extern const Param light_params[]; // light

// The unit vector towards the light, in the world.
vec3s light_direction(const Scene *scene);
// Gives every draw u_light_direction, which shaders/lib/phong.glsl uses.
void light_shine(const Scene *scene, Frame *frame);
// Puts the light's handle on the overlay, which is left open.
void light_explain(const Scene *scene, Report *report);
// Ignores any action but the light's.
void light_act(const Scene *scene, Action action, Text *patch);
