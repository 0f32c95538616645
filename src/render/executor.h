// Runs a frame's passes. For src/render alone: the app goes through screen.h.
#pragma once

#include "render/draw.h"
#include "render/target.h"

// Finds a draw's textures and uploads those that are new.
bool executor_bind(Frame *frame, const Draw *draw, BoundDraw *bound, Error *error);
// Every pass but the last.
bool executor_draw_offscreen(Frame *frame, Error *error);
// The last pass, into the bound framebuffer.
bool executor_draw_last(Frame *frame, Output output, Error *error);
// The whole frame, as linear light.
bool executor_draw_into(Frame *frame, Target *target, Error *error);
// Lets go of the targets that nothing has used since the last call, or of all of them.
void executor_release_targets(bool all);

// Blending and resolving must happen in linear light, which the screen does not hold.
bool frame_can_encode_itself(const Frame *frame);
bool is_last_into_target(const Frame *frame, const Pass *pass);
vec4s pass_clear_color(const Pass *pass, Output output);
// A rectangle in pixels from the bottom left: x, y, width, height.
void clip_to_pixels(Rect clip, int width, int height, int *pixels);
