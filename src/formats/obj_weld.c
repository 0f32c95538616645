#include "formats/obj_weld.h"

#include "core/random.h"
#include "formats/obj_faces.h"

#include <stdlib.h>

enum { UNPLACED = -1 };

static bool same_corner(ObjCorner a, ObjCorner b) {
  return a.position == b.position && a.st == b.st && a.normal == b.normal;
}

// A slot holds a vertex's number plus 1. This fills an empty one, and gives UNPLACED if another
// triple has it.
static inline bool try_slot(Welded *welded, int *slot, ObjCorner corner, int *vertex,
                            Error *error) {
  if (!*slot) {
    if (!LIST_ADD(welded->vertices, corner, error)) return false;
    *slot = welded->vertices.count;
  }
  *vertex = same_corner(welded->vertices.items[*slot - 1], corner) ? *slot - 1 : UNPLACED;
  return true;
}

// Most positions have one triple, and a table by position finds it without leaving the cache.
static bool weld_by_position(const Obj *obj, Welded *welded, size_t *unplaced, Error *error) {
  int *slots = array_create((size_t)obj->positions.count, sizeof *slots, error);
  bool fine = slots;
  for (int i = 0; fine && i < obj->corners.count; i++) {
    const ObjCorner corner = obj->corners.items[i];
    int *vertex = &welded->corner_vertices[i];
    fine = try_slot(welded, &slots[corner.position - 1], corner, vertex, error);
    *unplaced += *vertex == UNPLACED;
  }
  free(slots);
  return fine;
}

static bool weld_by_hash(const Obj *obj, Welded *welded, size_t unplaced, Error *error) {
  uint32_t size = 1;
  while (size < 2 * unplaced) size *= 2;
  int *slots = array_create(size, sizeof *slots, error);
  bool fine = slots;
  for (int i = 0; fine && i < obj->corners.count; i++) {
    int *vertex = &welded->corner_vertices[i];
    if (*vertex != UNPLACED) continue;
    const ObjCorner corner = obj->corners.items[i];
    uint32_t hash = random_hash((uint32_t)corner.position);
    hash = random_hash(random_hash(hash + (uint32_t)corner.st) + (uint32_t)corner.normal);
    while (fine && *vertex == UNPLACED)
      fine = try_slot(welded, &slots[hash++ & (size - 1)], corner, vertex, error);
  }
  free(slots);
  return fine;
}

// `copies` has each first vertex's latest copy, or 0.
static bool claim_run(const Obj *obj, int run, Welded *welded, int *copies, Error *error) {
  const int owner = obj->runs.items[run].material + 2;
  const int end = obj->faces.items[obj_run_end(obj, run)].first_corner;
  for (int i = obj->faces.items[obj->runs.items[run].first_face].first_corner; i < end; i++) {
    const int vertex = welded->corner_vertices[i];
    if (!welded->owners.items[vertex]) welded->owners.items[vertex] = owner;
    if (welded->owners.items[vertex] == owner) continue;
    if (!copies[vertex] || welded->owners.items[copies[vertex]] != owner) {
      copies[vertex] = welded->vertices.count;
      if (!LIST_ADD(welded->vertices, obj->corners.items[i], error) ||
          !LIST_ADD(welded->owners, owner, error))
        return false;
    }
    welded->corner_vertices[i] = copies[vertex];
  }
  return true;
}

// Materials that place their maps differently give one triple different coordinates. Taking a
// material's runs together lets it find the copies that it has already made.
static bool part_materials(const Obj *obj, Welded *welded, Error *error) {
  const int count = welded->vertices.count, materials = obj->materials.list.count + 1;
  int *copies = array_create((size_t)count, sizeof(int), error);
  int *first_runs = array_create((size_t)materials, sizeof(int), error);
  int *next_runs = array_create((size_t)obj->runs.count, sizeof(int), error);
  bool fine = copies && first_runs && next_runs;
  while (fine && welded->owners.count < count) fine = LIST_ADD(welded->owners, 0, error);
  for (int run = 0; fine && run < obj->runs.count; run++) {
    int *first = &first_runs[obj->runs.items[run].material + 1];
    next_runs[run] = *first;
    *first = run + 1;
  }
  for (int material = 0; fine && material < materials; material++)
    for (int run = first_runs[material]; fine && run; run = next_runs[run - 1])
      fine = claim_run(obj, run - 1, welded, copies, error);
  free(copies);
  free(first_runs);
  free(next_runs);
  return fine;
}

bool obj_weld(const Obj *obj, Welded *welded, Error *error) {
  *welded = (Welded){};
  size_t unplaced = 0;
  welded->corner_vertices = array_create((size_t)obj->corners.count, sizeof(int), error);
  return welded->corner_vertices && weld_by_position(obj, welded, &unplaced, error) &&
         (!unplaced || weld_by_hash(obj, welded, unplaced, error)) &&
         (!obj->placements || part_materials(obj, welded, error));
}

void welded_release(Welded *welded) {
  free(welded->vertices.items);
  free(welded->corner_vertices);
  free(welded->owners.items);
  *welded = (Welded){};
}
