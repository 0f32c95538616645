// Textured objects that furnish a scene.
#pragma once

#include "lessons/kit/shapes.h"

#define PENGUIN_MESH "model?asset=model.obj|keep"
#define PENGUIN_PICTURE "picture?asset=model.png"

typedef struct {
  const char *name;
  const char *mesh, *picture; // Recipes.
  vec3s centre;
  float size; // Scales the mesh, whose radius is about 1.
  float turn; // Degrees about z.
} Prop;

// By lit.frag, which needs u_light_direction.
Draw prop_draw(const Prop *prop);
// The lesson's `shape`: the penguin in its own colours, and anything else in the lettered grid.
Prop chosen_prop(const Scene *scene, vec3s centre, float size);
