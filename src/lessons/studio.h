// The room of the render-to-texture lesson: a model on a turntable, a camera and a monitor.
#pragma once

#include "lessons/lesson.h"

extern const vec4s STUDIO_WALL;

// The camera that stands in the room.
Camera studio_camera(float aspect);
// Adds the room's draws. `base` gives their camera and clip, and as its first map what the monitor
// shows: if that names no pass, the monitor is dark.
void studio_draw(const Scene *scene, Draw base, bool with_camera);
// Draws what that camera sees on the overlay.
void studio_outline_view(const Scene *scene, float aspect, Report *report);
