// What the parts of the units lesson share.
#pragma once

#include "lessons/lesson.h"

enum { UNIT_COUNT = 3, UNBOUND = UNIT_COUNT };

// Texture names are 1 and 2, at indices 0 and 1.
typedef struct {
  int bound_to[2]; // A unit, or UNBOUND.
  bool is_cube[2];
  int reads_from[2];                  // For each sampler uniform.
  const char *const *samplers;        // Their names.
  const Texture *textures[2], *array; // nullptr until they are ready.
} Wiring;

// The index of the texture on one of a unit's targets, or -1. A later binding replaces an earlier.
int wiring_texture_on(const Wiring *wiring, int unit, bool cube);

void units_draw_diagram(const Scene *scene, Rect rect, const Wiring *wiring, Report *report);

typedef struct {
  bool of_sampler;
  int index;
} Plug;

// Where an action takes a plug: to a unit, or for a texture also to UNBOUND.
int units_plug_moves_to(const Scene *scene, Rect rect, const Wiring *wiring, Plug plug,
                        Action action);
