// An OBJ corner has three indices, and the GPU takes one. So each distinct triple becomes a vertex.
#pragma once

#include "formats/obj.h"

typedef struct {
  LIST_OF(ObjCorner) vertices;
  int *corner_vertices;
} Welded;

// False if memory runs out. Release the result either way.
bool obj_weld(const Obj *obj, Welded *welded, Error *error);
void welded_release(Welded *welded);
