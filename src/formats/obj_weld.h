// An OBJ corner has three indices, and the GPU takes one. So each distinct triple becomes a vertex.
#pragma once

#include "formats/obj.h"

typedef struct {
  LIST_OF(ObjCorner) vertices;
  int *corner_vertices;
  // Only if the OBJ has placements: each vertex's material plus 2. No two materials then share one.
  LIST_OF(int) owners;
} Welded;

// -1 if the vertex has no material, or the OBJ has no placements.
static inline int welded_material(const Welded *welded, int vertex) {
  return welded->owners.count ? welded->owners.items[vertex] - 2 : -1;
}

// False if memory runs out. Release the result either way.
bool obj_weld(const Obj *obj, Welded *welded, Error *error);
void welded_release(Welded *welded);
