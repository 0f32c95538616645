// Triangles for a polygon, by Meisters, "Polygons Have Ears" (1975). Holes joined to the outline by
// a doubled edge are allowed.
#pragma once

#include "core/error.h"

typedef struct {
  double x, y;
} Point;

// Twice the signed area: positive for a left turn.
static inline double turn_of(Point a, Point b, Point c) {
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

// Writes count - 2 triples of indices into `points`, which run counter-clockwise. An outline that
// crosses itself still gets that many, though they overlap. False if memory runs out, or if the
// outline is so intricate that the time would grow much faster than the count.
bool clip_ears(const Point *points, int count, int *triangles, Error *error);
