// Which triangles of a mesh hold a point. Each search reads every triangle in its range once.
#pragma once

#include "core/mesh.h"

typedef struct {
  int triangle;  // -1 if there is none.
  vec3s weights; // Barycentric.
} MeshPoint;

// The point of the surface nearest to one that a rasteriser interpolated, and so is within 0.01 of
// it. The s,t tells apart faces that lie in the same place.
MeshPoint mesh_find_point(const Mesh *mesh, vec3s position, vec2s st);
// The first triangle from `first` to before `end` that covers an s,t.
MeshPoint mesh_find_st(const Mesh *mesh, vec2s st, int first, int end);
Vertex mesh_vertex_at(const Mesh *mesh, MeshPoint point);
