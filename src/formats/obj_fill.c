#include "formats/obj_fill.h"

#include "core/cube_map.h"
#include "formats/obj_faces.h"

#include <stdlib.h>

enum { MAX_FANS = 12 };
static const float CREASE_COSINE = 0.64f;

// The faces round one position that share a normal.
typedef struct {
  vec3s first_normal;
  int next; // Counts from 1, like each position's first fan.
} Fan;

typedef LIST_OF(Fan) Fans;

static vec3s unit_normal(AreaVector area) {
  const double length = area_of(area);
  if (length == 0) return v3(0, 0, 0);
  return v3((float)(area.x / length), (float)(area.y / length), (float)(area.z / length));
}

// The fan that a face should join, or 0 to begin another. The cap on their number keeps the time
// linear where thousands of faces meet.
static int find_fan(const Fans *fans, int first, vec3s normal) {
  int best = first, seen = 0;
  float best_cosine = -2;
  for (int fan = first; fan && fans->items; fan = fans->items[fan - 1].next, seen++) {
    const float cosine = glms_vec3_dot(fans->items[fan - 1].first_normal, normal);
    if (cosine > best_cosine) best = fan, best_cosine = cosine;
  }
  return best_cosine > CREASE_COSINE || seen == MAX_FANS ? best : 0;
}

static bool gather_fans(Obj *obj, Fans *fans, int *first_fans, Error *error) {
  const int own = obj->normals.count;
  for (int face = 0; face < obj->faces.count; face++) {
    const vec3s normal = unit_normal(obj_face_area(obj, face));
    ObjCorner *corner = obj_corners(obj, face);
    for (int left = obj_corner_count(obj, face); left > 0; left--, corner++) {
      if (corner->normal) continue;
      int *first = &first_fans[corner->position - 1];
      int fan = find_fan(fans, *first, normal);
      if (!fan) {
        if (!LIST_ADD(*fans, ((Fan){normal, *first}), error) ||
            !LIST_ADD(obj->normals, v3(0, 0, 0), error))
          return false;
        fan = *first = fans->count;
      }
      corner->normal = own + fan;
      vec3s *sum = &obj->normals.items[corner->normal - 1];
      *sum = glms_vec3_add(*sum, normal);
    }
  }
  return true;
}

bool obj_fill_normals(Obj *obj, Error *error) {
  Fans fans = {};
  int *first_fans = array_create((size_t)obj->positions.count, sizeof *first_fans, error);
  const bool filled = first_fans && gather_fans(obj, &fans, first_fans, error);
  free(first_fans);
  free(fans.items);
  return filled;
}

void obj_fill_box_sides(Obj *obj) {
  for (int face = 0; face < obj->faces.count; face++) {
    const int st = obj->sts.count + 1 + cube_face(unit_normal(obj_face_area(obj, face)));
    ObjCorner *corner = obj_corners(obj, face);
    for (int left = obj_corner_count(obj, face); left > 0; left--, corner++)
      if (!corner->st) corner->st = st;
  }
}

vec2s obj_box_st(vec3s point, int side) {
  // From outside, a cube map's face has t running down.
  const vec3s on_side = cube_to_face(side, point);
  const int column = side / 2, row = side % 2;
  return v2(((float)column + 0.5f + 0.48f * on_side.x) / 3,
            ((float)row + 0.5f) / 2 - 0.48f * on_side.y / 3);
}
