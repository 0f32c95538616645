// A triangle or quad in the x-y plane, whose corners are given one by one.
#include "makers/maker.h"

#include <string.h>

static float corner_number(const Step *step, char name, int corner) {
  return (float)query_number(step->arguments, (char[]){name, (char)('0' + corner), '\0'}, 1);
}

// Corner 0 is x0, y0, s0, t0 and q0, and so on. Its q goes in the first of its extras.
static bool flat_polygon(Step *step) {
  static const uint32_t fan[] = {0, 1, 2, 0, 2, 3};
  const int count = clamp_int(query_integer(step->arguments, "corners", 3), 3, 4);
  const MeshShape shape = {.vertices = count, .indices = 3 * (count - 2), .extras = true};
  if (!step_replace(step, mesh_create(shape, step->error))) return false;
  for (int i = 0; i < count; i++) {
    mesh_vertices(step->mesh)[i] =
        (Vertex){v3(corner_number(step, 'x', i), corner_number(step, 'y', i), 0), v3(0, 0, 1),
                 v2(corner_number(step, 's', i), corner_number(step, 't', i))};
    mesh_extras(step->mesh)[i] = v4(corner_number(step, 'q', i), 0, 0, 0);
  }
  memcpy(mesh_indices(step->mesh), fan, (size_t)shape.indices * sizeof *fan);
  return true;
}

const Maker polygon_makers[] = {{"flat-polygon", flat_polygon}, {}};
