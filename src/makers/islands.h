// What the "seams" maker finds out about an OBJ's mesh, and leaves in the annex of its own.
#pragma once

#include "core/mesh.h"

typedef struct {
  vec2s low, high;
} StBounds;

typedef struct {
  int islands, seams;
  float st_per_area; // The area covered in s,t, over the area of the surface.
  StBounds whole;    // Every one of these takes in the unit square.
  StBounds parts[];
} Islands;

static inline const Islands *islands_of(const Mesh *seams) { return mesh_annex(seams); }

// The model from the front, tilted so that a level band in a picture is worn as a sash.
static inline vec2s second_set_st(vec3s position) {
  const vec2s tilted = glms_vec2_rotate(v2(position.x, position.z), glm_rad(20));
  return v2((tilted.x + 1) / 2, (tilted.y + 1) / 2);
}
