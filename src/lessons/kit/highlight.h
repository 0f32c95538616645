// Yellow with a dark rim, which reads over any texture.
#pragma once

#include "lessons/figure.h"

static inline void highlight_path(Report *report, const vec2s *points, int count, Ink ink) {
  const Ink rim = {"#14171c", .width = ink.width + 2.5f, .opacity = 0.8f, .dashed = ink.dashed};
  ink.stroke = "#ffd43b";
  figure_path(report, points, count, rim);
  figure_path(report, points, count, ink);
}

static inline void highlight_point(Report *report, vec2s at) {
  figure_circle(report, at, 4, (Ink){"#14171c", "#ffd43b"});
}
