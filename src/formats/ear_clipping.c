// Only a corner that is not convex can spoil an ear. Those are kept in a tree of boxes over a
// Z-order curve, and a corner is tried again only when a neighbour goes (as in Held's FIST, 2001).
#include "formats/ear_clipping.h"

#include "core/vector.h"
#include "formats/list.h"

#include <stdint.h>
#include <stdlib.h>

enum { LEAF_SIZE = 8, VISITS_PER_CORNER = 600 };

typedef struct {
  Point low, high;
} Box;

typedef struct {
  int before, after, leaf;
  bool gone, blocks;
  bool queued, waits; // One that waits goes to the back, which keeps triangles from fanning out.
} Corner;

typedef struct {
  uint32_t key;
  int corner;
} Place;

typedef struct {
  const Point *points;
  Corner *corners;
  Place *places; // Along the curve.
  Box *boxes;    // Box 1 is the root, and box i holds boxes 2i and 2i + 1.
  int *queue;
  int count, leaves, left, survivor, queue_start, queue_count;
  int64_t visits;
  int *triangles;
} Clipper;

static const Box EMPTY = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

static double lesser(double a, double b) { return a < b ? a : b; }
static double greater(double a, double b) { return a > b ? a : b; }
static bool same_point(Point a, Point b) { return a.x == b.x && a.y == b.y; }

static Box box_join(Box a, Box b) {
  return (Box){{lesser(a.low.x, b.low.x), lesser(a.low.y, b.low.y)},
               {greater(a.high.x, b.high.x), greater(a.high.y, b.high.y)}};
}

static Box box_with(Box box, Point point) { return box_join(box, (Box){point, point}); }

static double turn_at(const Clipper *clipper, int index) {
  const Corner *corner = &clipper->corners[index];
  const Point *points = clipper->points;
  return turn_of(points[corner->before], points[index], points[corner->after]);
}

static int leaf_end(const Clipper *clipper, int leaf) {
  return min_int((leaf + 1) * LEAF_SIZE, clipper->count);
}

static void fit_box(Clipper *clipper, int node) {
  const int leaf = node - clipper->leaves;
  Box box = leaf < 0 ? box_join(clipper->boxes[2 * node], clipper->boxes[2 * node + 1]) : EMPTY;
  for (int i = leaf * LEAF_SIZE; leaf >= 0 && i < leaf_end(clipper, leaf); i++) {
    const int corner = clipper->places[i].corner;
    if (clipper->corners[corner].blocks) box = box_with(box, clipper->points[corner]);
  }
  clipper->boxes[node] = box;
}

static void update_blocking(Clipper *clipper, int index) {
  Corner *corner = &clipper->corners[index];
  const bool blocks = !corner->gone && turn_at(clipper, index) <= 0;
  if (blocks == corner->blocks) return;
  corner->blocks = blocks;
  for (int node = clipper->leaves + corner->leaf; node; node /= 2) fit_box(clipper, node);
}

static uint32_t spread_bits(double fraction) {
  uint32_t bits = (uint32_t)(int32_t)(fraction * 65535);
  bits = (bits | bits << 8) & 0x00ff00ff;
  bits = (bits | bits << 4) & 0x0f0f0f0f;
  bits = (bits | bits << 2) & 0x33333333;
  return (bits | bits << 1) & 0x55555555;
}

static int compare_places(const void *first, const void *second) {
  const Place *a = first, *b = second;
  return a->key != b->key ? (a->key < b->key ? -1 : 1) : a->corner - b->corner;
}

static void build_tree(Clipper *clipper) {
  const int count = clipper->count;
  Box all = EMPTY;
  for (int i = 0; i < count; i++) all = box_with(all, clipper->points[i]);
  const double width = greater(all.high.x - all.low.x, 1e-300);
  const double height = greater(all.high.y - all.low.y, 1e-300);
  for (int i = 0; i < count; i++) {
    const Point point = clipper->points[i];
    const uint32_t key = spread_bits((point.x - all.low.x) / width) |
                         spread_bits((point.y - all.low.y) / height) << 1;
    clipper->places[i] = (Place){key, i};
    clipper->corners[i] = (Corner){.before = (i + count - 1) % count, .after = (i + 1) % count};
    clipper->corners[i].blocks = turn_at(clipper, i) <= 0;
  }
  if (count > LEAF_SIZE) qsort(clipper->places, (size_t)count, sizeof(Place), compare_places);
  for (int i = 0; i < count; i++) clipper->corners[clipper->places[i].corner].leaf = i / LEAF_SIZE;
  for (int node = 2 * clipper->leaves - 1; node; node--) fit_box(clipper, node);
}

typedef struct {
  Point corners[4]; // The first comes again at the end.
  Box box;
} Ear;

// Exact for a box that is one point. The ear's edges belong to it.
static bool ear_meets(const Ear *ear, Box box) {
  if (box.low.x > ear->box.high.x || box.high.x < ear->box.low.x || box.low.y > ear->box.high.y ||
      box.high.y < ear->box.low.y)
    return false;
  for (int i = 0; i < 3; i++) {
    const Point from = ear->corners[i], to = ear->corners[i + 1];
    const Point leftmost = {to.y > from.y ? box.low.x : box.high.x,
                            to.x > from.x ? box.high.y : box.low.y};
    if (turn_of(from, to, leftmost) < 0) return false;
  }
  return true;
}

static bool is_blocked(Clipper *clipper, const Ear *ear, int node) {
  clipper->visits++;
  if (!ear_meets(ear, clipper->boxes[node])) return false;
  const int leaf = node - clipper->leaves;
  if (leaf < 0) return is_blocked(clipper, ear, 2 * node) || is_blocked(clipper, ear, 2 * node + 1);
  for (int i = leaf * LEAF_SIZE; i < leaf_end(clipper, leaf); i++) {
    const int corner = clipper->places[i].corner;
    const Point point = clipper->points[corner];
    if (clipper->corners[corner].blocks && ear_meets(ear, (Box){point, point}) &&
        !same_point(point, ear->corners[0]) && !same_point(point, ear->corners[1]) &&
        !same_point(point, ear->corners[2]))
      return true;
  }
  return false;
}

// A doubled point, or the tip of a spike with no width.
static bool is_sliver(const Clipper *clipper, int index) {
  const Corner *corner = &clipper->corners[index];
  const Point a = clipper->points[corner->before], b = clipper->points[index],
              c = clipper->points[corner->after];
  return turn_of(a, b, c) == 0 && (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) <= 0;
}

static bool is_ear(Clipper *clipper, int index) {
  const Corner *corner = &clipper->corners[index];
  if (corner->blocks) return false;
  const Point a = clipper->points[corner->before], b = clipper->points[index],
              c = clipper->points[corner->after];
  const Ear ear = {{a, b, c, a}, box_with(box_with((Box){a, a}, b), c)};
  return !is_blocked(clipper, &ear, 1);
}

static void enqueue(Clipper *clipper, int index) {
  Corner *corner = &clipper->corners[index];
  corner->waits = corner->queued;
  if (corner->queued) return;
  corner->queued = true;
  clipper->queue[(clipper->queue_start + clipper->queue_count++) % clipper->count] = index;
}

static void clip_one(Clipper *clipper, int index) {
  Corner *corner = &clipper->corners[index];
  const int triangle[] = {corner->before, index, corner->after};
  clipper->corners[corner->before].after = clipper->survivor = corner->after;
  clipper->corners[corner->after].before = corner->before;
  corner->gone = true;
  clipper->left--;
  for (int i = 0; i < 3; i++) {
    *clipper->triangles++ = triangle[i];
    update_blocking(clipper, triangle[i]);
  }
  enqueue(clipper, corner->before);
  enqueue(clipper, corner->after);
}

// Slivers go at once, since beside one a corner can look convex and yet be outside.
static void clip(Clipper *clipper, int index) {
  while (index >= 0 && clipper->left > 2) {
    const Corner *corner = &clipper->corners[index];
    clip_one(clipper, index);
    index = is_sliver(clipper, corner->before)  ? corner->before
            : is_sliver(clipper, corner->after) ? corner->after
                                                : -1;
  }
}

static bool over_budget(const Clipper *clipper) {
  return clipper->visits > (int64_t)VISITS_PER_CORNER * (clipper->count + 1000);
}

static void clip_queued(Clipper *clipper) {
  while (clipper->queue_count && clipper->left > 2 && !over_budget(clipper)) {
    const int index = clipper->queue[clipper->queue_start];
    clipper->queue_start = (clipper->queue_start + 1) % clipper->count;
    clipper->queue_count--;
    Corner *corner = &clipper->corners[index];
    corner->queued = false;
    if (corner->gone) continue;
    if (corner->waits)
      enqueue(clipper, index);
    else if (is_ear(clipper, index))
      clip(clipper, index);
  }
}

static bool clip_all(Clipper *clipper, Error *error) {
  build_tree(clipper);
  for (int i = 0; i < clipper->count; i++)
    if (!clipper->corners[i].gone && is_sliver(clipper, i)) clip(clipper, i);
  for (int before = 0; clipper->left > 2 && clipper->left != before;) {
    before = clipper->left;
    for (int i = 0, at = clipper->survivor; i < before; i++, at = clipper->corners[at].after)
      enqueue(clipper, at);
    clipper->visits += before;
    clip_queued(clipper);
    if (over_budget(clipper))
      return FAIL(error, ERROR_LIMIT,
                  "a face of %d corners is too intricate to fill: export it as triangles",
                  clipper->count);
  }
  // Only an outline that crosses itself, or has no area, runs out of ears.
  while (clipper->left > 2) clip_one(clipper, clipper->survivor);
  return true;
}

bool clip_ears(const Point *points, int count, int *triangles, Error *error) {
  Clipper clipper = {
      .points = points, .count = count, .left = count, .leaves = 1, .triangles = triangles};
  while (clipper.leaves * LEAF_SIZE < count) clipper.leaves *= 2;
  const bool clipped =
      (clipper.corners = array_create((size_t)count, sizeof(Corner), error)) &&
      (clipper.places = array_create((size_t)count, sizeof(Place), error)) &&
      (clipper.queue = array_create((size_t)count, sizeof(int), error)) &&
      (clipper.boxes = array_create(2 * (size_t)clipper.leaves, sizeof(Box), error)) &&
      clip_all(&clipper, error);
  free(clipper.corners);
  free(clipper.places);
  free(clipper.queue);
  free(clipper.boxes);
  return clipped;
}
