// Flat meshes in the x-y plane, on which s,t = (x + 1) / 2, (y + 1) / 2.
#include "makers/maker.h"

enum { GROUND_SPOKES = 16, GROUND_RINGS = 20 };

static void set_point(Vertex *vertex, vec2s point) {
  *vertex =
      (Vertex){v3(point.x, point.y, 0), v3(0, 0, 1), v2((point.x + 1) / 2, (point.y + 1) / 2)};
}

static void square_surface(Vertex *vertex, const void *) {
  set_point(vertex, v2(2 * vertex->st.x - 1, 2 * vertex->st.y - 1));
}

// Rings that double in radius. Rasterisers snap vertices, which on two huge triangles would move
// the near texels by whole pixels.
static void ground_surface(Vertex *vertex, const void *) {
  const float radius = vertex->st.x > 0 ? exp2f(roundf(vertex->st.x * GROUND_RINGS) - 5) : 0;
  const float angle = 2 * GLM_PIf * (vertex->st.y < 1 ? vertex->st.y : 0);
  set_point(vertex, v2(radius * cosf(angle), radius * sinf(angle)));
}

static bool square(Step *step) {
  const int cells = query_integer(step->arguments, "cells", 1);
  return step_replace(step, mesh_from_surface(square_surface, nullptr, cells, cells, step->error));
}

static bool ground(Step *step) {
  return step_replace(
      step, mesh_from_surface(ground_surface, nullptr, GROUND_RINGS, GROUND_SPOKES, step->error));
}

const Maker plane_makers[] = {{"square", square}, {"ground", ground}, {}};
