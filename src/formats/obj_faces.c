#include "formats/obj_faces.h"

#include <stdio.h>
#include <stdlib.h>

static vec3s position_of(const Obj *obj, ObjCorner corner) {
  return obj->positions.items[corner.position - 1];
}

static inline AreaVector triangle_area(vec3s a, vec3s b, vec3s c) {
  const AreaVector u = {(double)b.x - a.x, (double)b.y - a.y, (double)b.z - a.z};
  const AreaVector v = {(double)c.x - a.x, (double)c.y - a.y, (double)c.z - a.z};
  return (AreaVector){(u.y * v.z - u.z * v.y) / 2, (u.z * v.x - u.x * v.z) / 2,
                      (u.x * v.y - u.y * v.x) / 2};
}

AreaVector obj_face_area(const Obj *obj, int face) {
  const ObjCorner *corners = obj_corners(obj, face);
  AreaVector sum = {};
  for (int i = 2; i < obj_corner_count(obj, face); i++) {
    const AreaVector part =
        triangle_area(position_of(obj, corners[0]), position_of(obj, corners[i - 1]),
                      position_of(obj, corners[i]));
    sum = (AreaVector){sum.x + part.x, sum.y + part.y, sum.z + part.z};
  }
  return sum;
}

// The diagonal from the first corner, unless the halves then face opposite ways.
static const int *split_quad(const Obj *obj, const ObjCorner *corners) {
  static const int splits[2][6] = {{0, 1, 2, 0, 2, 3}, {0, 1, 3, 1, 2, 3}};
  vec3s at[4];
  for (int i = 0; i < 4; i++) at[i] = position_of(obj, corners[i]);
  const AreaVector a = triangle_area(at[0], at[1], at[2]), b = triangle_area(at[0], at[2], at[3]);
  if (a.x * b.x + a.y * b.y + a.z * b.z > 0) return splits[0];
  const AreaVector c = triangle_area(at[0], at[1], at[3]), d = triangle_area(at[1], at[2], at[3]);
  return splits[c.x * d.x + c.y * d.y + c.z * d.z >= 0];
}

// Drops the axis that the face looks along most, which keeps equal points equal.
static void flatten(const Obj *obj, int face, Point *points) {
  const AreaVector area = obj_face_area(obj, face);
  const double normal[] = {area.x, area.y, area.z};
  int axis = fabs(area.y) > fabs(area.x);
  if (fabs(area.z) > fabs(normal[axis])) axis = 2;
  const int across = (axis + 1) % 3, up = (axis + 2) % 3;
  for (int i = 0; i < obj_corner_count(obj, face); i++) {
    const vec3s position = position_of(obj, obj_corners(obj, face)[i]);
    points[i] =
        (Point){position.raw[across], normal[axis] < 0 ? -position.raw[up] : position.raw[up]};
  }
}

static bool is_convex(const Point *points, int count) {
  for (int i = 0, before = count - 1; i < count; before = i++)
    if (turn_of(points[before], points[i], points[i + 1 < count ? i + 1 : 0]) <= 0) return false;
  return true;
}

static bool reserve(FaceScratch *scratch, int count, Error *error) {
  if (count <= scratch->capacity) return true;
  face_scratch_release(scratch);
  scratch->points = array_create((size_t)count, sizeof(Point), error);
  scratch->triangles = array_create(3 * (size_t)count, sizeof(int), error);
  if (scratch->points && scratch->triangles) scratch->capacity = count;
  return scratch->capacity;
}

const int *obj_face_triangles(const Obj *obj, int face, FaceScratch *scratch, Error *error) {
  static const int triangle[] = {0, 1, 2};
  const int count = obj_corner_count(obj, face);
  if (count == 3) return triangle;
  if (count == 4) return split_quad(obj, obj_corners(obj, face));
  if (!reserve(scratch, count, error)) return nullptr;
  flatten(obj, face, scratch->points);
  if (is_convex(scratch->points, count)) {
    int *index = scratch->triangles;
    for (int i = 2; i < count; i++) *index++ = 0, *index++ = i - 1, *index++ = i;
  } else if (!clip_ears(scratch->points, count, scratch->triangles, error)) {
    char line[24];
    snprintf(line, sizeof line, "line %d", obj->faces.items[face].line);
    error_prefix(error, line);
    return nullptr;
  }
  return scratch->triangles;
}

void face_scratch_release(FaceScratch *scratch) {
  free(scratch->points);
  free(scratch->triangles);
  *scratch = (FaceScratch){};
}

static bool add_up_area(const Obj *obj, double *area, FaceScratch *scratch, Error *error) {
  for (int face = 0; face < obj->faces.count; face++) {
    const ObjCorner *corners = obj_corners(obj, face);
    const int *index = obj_face_triangles(obj, face, scratch, error);
    if (!index) return false;
    for (int left = obj_corner_count(obj, face) - 2; left > 0; left--, index += 3)
      *area += area_of(triangle_area(position_of(obj, corners[index[0]]),
                                     position_of(obj, corners[index[1]]),
                                     position_of(obj, corners[index[2]])));
  }
  return true;
}

bool obj_summarize(const Bytes *file, ObjSummary *summary, Error *error) {
  Obj obj;
  FaceScratch scratch = {};
  double area = 0;
  const bool read = obj_parse(file, &obj, error) && add_up_area(&obj, &area, &scratch, error);
  *summary = (ObjSummary){.triangles = obj.triangles,
                          .vertices = obj.positions.count,
                          .materials = obj.materials.list.count,
                          .area = area};
  face_scratch_release(&scratch);
  obj_release(&obj);
  return read;
}
