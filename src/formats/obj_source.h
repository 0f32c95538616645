// What an OBJ's mesh keeps in its annex, so that a triangle can be traced back to the file.
#pragma once

#include "core/mesh.h"
#include "core/text.h"
#include "formats/obj.h"

// Counts leave out whatever was generated.
typedef struct {
  double origin[3];
  int positions, sts, normals, corners, faces;
} ObjCounts;

typedef struct {
  ObjCounts counts;
  vec3s *positions, *normals; // As in the file.
  vec2s *sts;                 // Likewise.
  ObjFace *faces;             // And one more, as in an Obj.
  int *corner_vertices;       // The mesh's vertex for each corner.
  ObjCorner *vertex_corners;  // The indices for each vertex. Generated ones are past the counts.
  int *triangle_faces;
} ObjSource;

uint64_t obj_source_bytes(const ObjCounts *counts, MeshShape shape);
// Lays out the annex of a new mesh.
ObjSource obj_source_create(Mesh *mesh, const ObjCounts *counts);
// False unless the mesh was made from an OBJ.
bool obj_source_of(const Mesh *mesh, ObjSource *source);

// A face's v, vt, vn and f statements, as numbers that were read. Indices count from the start,
// and a long f is continued with backslashes.
void obj_describe_face(const Mesh *mesh, int face, Text *text);
