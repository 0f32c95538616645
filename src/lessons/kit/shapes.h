// The choice of shape, which many lessons share. Each fits a radius of about 1.
#pragma once

#include "lessons/kit/pictures.h"

#define SHAPE_CHOICES                                                                              \
  {"sphere", "Sphere", "sphere?upright=1"}, {"cube", "Cube", "cube"},                              \
      {"cylinder", "Cylinder", "cylinder"}, {"torus", "Torus", "torus"},                           \
      {"model", "Penguin", "model?asset=model.obj|keep"}

enum { MAX_MATERIAL_DRAWS = 128 };

extern const Param shape_params[]; // shape
// In place of picture_params. It adds the choice "own": each material's picture or colour.
extern const Param shape_picture_params[];

// Adds the draw, whose first map is the picture. For the texture "own" that is one draw a material.
void draw_with_materials(const Scene *scene, Frame *frame, Draw draw);

// Scales, then moves.
mat4s placed(vec3s position, vec3s scale);
// A camera for a flat lesson, on which this much of the x-y plane just fits at `distance` 3.
Camera camera_fitting(const Scene *scene, vec2s half_size);
// Fills part of the screen with a colour.
void draw_panel(Frame *frame, Rect rect, vec4s color);
