// Wavefront OBJ (the Advanced Visualizer manual, appendix B1), as exporters really write it.
#pragma once

#include "core/blob.h"
#include "core/vector.h"
#include "formats/mtl.h"

enum {
  OBJ_MAX_BYTES = 512 << 20,
  OBJ_MAX_TRIANGLES = 5000000,
  OBJ_MAX_VALUES = 3 * OBJ_MAX_TRIANGLES, // Of each of v, vt and vn.
  OBJ_MAX_MATERIALS = 65536,
};

// Indices count from 1. Zero is one that the file leaves out.
typedef struct {
  int position, st, normal;
} ObjCorner;

// Its corners end where the next face's begin. One more entry follows the last face.
typedef struct {
  int first_corner, line;
} ObjFace;

// The faces from here to the next run share a material: its number, or -1 for none.
typedef struct {
  int first_face, material;
} ObjRun;

// Names point into the file, which must outlive this.
typedef struct {
  double origin[3]; // Positions are relative to it, so that a surveyed site keeps its detail.
  LIST_OF(vec3s) positions, normals;
  LIST_OF(vec3s) colors; // As written. NaN, or past the end, for a position that has none.
  LIST_OF(vec2s) sts;
  LIST_OF(ObjCorner) corners;
  LIST_OF(ObjFace) faces;
  LIST_OF(ObjRun) runs;
  Names materials, libraries;
  const MapPlacement *placements; // For each material, if the caller has any that move a map.
  int triangles;
  bool lacks_sts, lacks_normals; // At any corner.
  int lines_and_points;          // Statements, which are checked but not kept.
  Name first_unread;             // The keyword of the first statement that was skipped.
  int first_unread_line;
} Obj;

// Fails on a file with no faces too. Release the result either way.
bool obj_parse(const Bytes *file, Obj *obj, Error *error);
void obj_release(Obj *obj);

typedef struct {
  int triangles;
  int vertices;  // The v lines.
  int materials; // The different names after usemtl.
  double area;   // In the file's own units.
} ObjSummary;

// Validates the whole file. False if it is bad or past a limit.
bool obj_summarize(const Bytes *file, ObjSummary *summary, Error *error);
