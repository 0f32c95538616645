// Indexed triangles, counter-clockwise from outside.
#pragma once

#include "core/blob.h"
#include "core/vector.h"

typedef struct {
  vec3s position, normal;
  vec2s st;
} Vertex;

// A run of indices that share a material.
typedef struct {
  int first_index, index_count;
  vec4s color; // Linear light.
  char name[64];
  char picture[512];      // The recipe of its colour map, or empty.
  char picture_name[256]; // What its material calls that map, without folders, open or not.
} MeshPart;

typedef struct {
  int vertices, indices, parts;
  bool tangents;        // Per vertex: the direction of s, and in w the sign of the bitangent.
  bool extras;          // Per vertex: any four numbers, such as a colour or second coordinates.
  bool lines;           // Indices come in pairs.
  uint32_t annex_bytes; // For the maker's own use. The GPU never sees them.
} MeshShape;

typedef struct {
  Blob blob;
  MeshShape shape;
  alignas(8) uint8_t data[];
} Mesh;

// The contents start undefined. nullptr if memory runs out.
Mesh *mesh_create(MeshShape shape, Error *error);

// In the order of their bytes.
Vertex *mesh_vertices(const Mesh *mesh);
vec4s *mesh_tangents(const Mesh *mesh);
vec4s *mesh_extras(const Mesh *mesh);
uint32_t *mesh_indices(const Mesh *mesh);
MeshPart *mesh_parts(const Mesh *mesh);
void *mesh_annex(const Mesh *mesh);

// Gives the position and normal at (u, v) in 0...1, and may change st from (u, v). The outside is
// where dP/du × dP/dv points.
typedef void Surface(Vertex *vertex, const void *context);
// (columns + 1) × (rows + 1) vertices, row by row, so a closed surface has its seam twice.
Mesh *mesh_from_surface(Surface *surface, const void *context, int columns, int rows, Error *error);

// A copy with tangents that follow s. nullptr if memory runs out.
Mesh *mesh_with_tangents(const Mesh *mesh, Error *error);
