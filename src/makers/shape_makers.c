// Solids of radius about 1, with their natural coordinates.
#include "core/sphere_map.h"
#include "makers/maker.h"

#include <stdlib.h>

static vec3s around(float s) { return sphere_position(v2(s, 0.5f)); }

// Its t runs down from the north pole, unless it is upright, as pictures are.
static void sphere_surface(Vertex *vertex, const void *upright) {
  const vec2s from_north = v2(vertex->st.x, 1 - vertex->st.y);
  vertex->position = vertex->normal = sphere_position(from_north);
  if (!*(const bool *)upright) vertex->st = from_north;
}

static void torus_surface(Vertex *vertex, const void *) {
  const vec3s outward = around(vertex->st.x);
  const vec3s tube = around(vertex->st.y);
  vertex->normal = glms_vec3_muladds(outward, tube.x, v3(0, 0, tube.y));
  vertex->position = glms_vec3_muladds(vertex->normal, 0.32f, glms_vec3_scale(outward, 0.75f));
}

static bool make_surface(Step *step, Surface *surface, const void *context) {
  return step_replace(
      step, mesh_from_surface(surface, context, query_integer(step->arguments, "columns", 96),
                              query_integer(step->arguments, "rows", 48), step->error));
}

static bool sphere(Step *step) {
  const bool upright = query_integer(step->arguments, "upright", 0);
  return make_surface(step, sphere_surface, &upright);
}

static bool torus(Step *step) { return make_surface(step, torus_surface, nullptr); }

// Joins patches of one surface, which is told each patch's number.
static bool make_patches(Step *step, Surface *surface, int count, int columns, int rows) {
  const int vertices = (columns + 1) * (rows + 1);
  const int indices = 6 * columns * rows;
  const MeshShape shape = {.vertices = count * vertices, .indices = count * indices};
  if (!step_replace(step, mesh_create(shape, step->error))) return false;
  for (int number = 0; number < count; number++) {
    Mesh *patch = mesh_from_surface(surface, &number, columns, rows, step->error);
    if (!patch) return false;
    for (int i = 0; i < vertices; i++)
      mesh_vertices(step->mesh)[number * vertices + i] = mesh_vertices(patch)[i];
    for (int i = 0; i < indices; i++)
      mesh_indices(step->mesh)[number * indices + i] = mesh_indices(patch)[i] + number * vertices;
    free(patch);
  }
  return true;
}

// Each face has the whole picture, upright on the four sides.
static void cube_surface(Vertex *vertex, const void *number) {
  static const vec3s rights[] = {{{1, 0, 0}},  {{0, 1, 0}}, {{-1, 0, 0}},
                                 {{0, -1, 0}}, {{1, 0, 0}}, {{1, 0, 0}}};
  const int face = *(const int *)number;
  const vec3s up = face < 4 ? v3(0, 0, 1) : v3(0, face == 4 ? 1 : -1, 0);
  vertex->normal = glms_vec3_cross(rights[face], up);
  const vec3s corner =
      glms_vec3_muladds(rights[face], 2 * vertex->st.x - 1,
                        glms_vec3_muladds(up, 2 * vertex->st.y - 1, vertex->normal));
  vertex->position = glms_vec3_scale(corner, 0.62f);
}

// The wall, the top and the bottom.
static void cylinder_surface(Vertex *vertex, const void *number) {
  const float radius = 0.65f;
  const float half_height = 0.8f;
  const int patch = *(const int *)number;
  const vec3s outward = around(vertex->st.x);
  if (patch == 0) {
    vertex->normal = outward;
    vertex->position =
        glms_vec3_muladds(outward, radius, v3(0, 0, (2 * vertex->st.y - 1) * half_height));
    return;
  }
  const float side = patch == 1 ? 1 : -1;
  const vec3s disc = glms_vec3_scale(outward, patch == 1 ? 1 - vertex->st.y : vertex->st.y);
  *vertex = (Vertex){v3(radius * disc.x, radius * disc.y, side * half_height), v3(0, 0, side),
                     v2((1 + disc.x) / 2, (1 + side * disc.y) / 2)};
}

static bool cube(Step *step) {
  const int cells = query_integer(step->arguments, "cells", 1);
  return make_patches(step, cube_surface, 6, cells, cells);
}

static bool cylinder(Step *step) {
  return make_patches(step, cylinder_surface, 3, query_integer(step->arguments, "columns", 96),
                      query_integer(step->arguments, "rows", 1));
}

static bool tangents(Step *step) {
  return step_replace(step, mesh_with_tangents(step->mesh, step->error));
}

// Every triangle's three edges, as lines.
static bool wireframe(Step *step) {
  const Mesh *solid = step->mesh;
  const MeshShape shape = {solid->shape.vertices, 2 * solid->shape.indices, .lines = true};
  Mesh *lines = mesh_create(shape, step->error);
  for (int i = 0; lines && i < shape.vertices; i++)
    mesh_vertices(lines)[i] = mesh_vertices(solid)[i];
  for (int i = 0; lines && i < shape.indices; i++)
    mesh_indices(lines)[i] = mesh_indices(solid)[i / 6 * 3 + (i % 6 + 1) / 2 % 3];
  return step_replace(step, lines);
}

const Maker shape_makers[] = {
    {"sphere", sphere},
    {"torus", torus},
    {"cube", cube},
    {"cylinder", cylinder},
    {"tangents", tangents, BLOB_MESH, .heavy = true},
    {"wireframe", wireframe, BLOB_MESH, .heavy = true},
    {},
};
