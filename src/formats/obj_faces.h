// The geometry of one face of a parsed OBJ.
#pragma once

#include "formats/ear_clipping.h"
#include "formats/obj.h"

// In doubles, since the products of a file's floats can overflow a float.
typedef struct {
  double x, y, z;
} AreaVector;

// Room to work in, kept from face to face. Start from {}.
typedef struct {
  Point *points;
  int *triangles;
  int capacity;
} FaceScratch;

static inline int obj_corner_count(const Obj *obj, int face) {
  return obj->faces.items[face + 1].first_corner - obj->faces.items[face].first_corner;
}

static inline ObjCorner *obj_corners(const Obj *obj, int face) {
  return obj->corners.items + obj->faces.items[face].first_corner;
}

// The face after the run's last.
static inline int obj_run_end(const Obj *obj, int run) {
  return run + 1 < obj->runs.count ? obj->runs.items[run + 1].first_face : obj->faces.count;
}

static inline double area_of(AreaVector vector) {
  return sqrt(vector.x * vector.x + vector.y * vector.y + vector.z * vector.z);
}

// The face's normal, as long as its area.
AreaVector obj_face_area(const Obj *obj, int face);
// Three indices among the face's own corners for each of its triangles, valid until the next call.
// nullptr on failure.
const int *obj_face_triangles(const Obj *obj, int face, FaceScratch *scratch, Error *error);
void face_scratch_release(FaceScratch *scratch);
