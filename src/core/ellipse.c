#include "core/ellipse.h"

// Axes of a whole pixel step blur more than the box pixel that we measure against.
static const float AXIS_SCALE = 0.7f;

static float major_squared(Ellipse ellipse) {
  const float half_difference = (ellipse.ss - ellipse.tt) / 2;
  return (ellipse.ss + ellipse.tt) / 2 +
         sqrtf(half_difference * half_difference + ellipse.st * ellipse.st);
}

float ellipse_minor(Ellipse ellipse) {
  return sqrtf(fmaxf(ellipse.ss + ellipse.tt - major_squared(ellipse), 0));
}

Ellipse ewa_ellipse(vec2s dx, vec2s dy) {
  dx = glms_vec2_scale(dx, AXIS_SCALE);
  dy = glms_vec2_scale(dy, AXIS_SCALE);
  const Ellipse ellipse = {dx.x * dx.x + dy.x * dy.x, dx.x * dx.y + dy.x * dy.y,
                           dx.y * dx.y + dy.y * dy.y};
  const float minor = ellipse_minor(ellipse);
  const float lack =
      fmaxf(major_squared(ellipse) / (EWA_MAX_RATIO * EWA_MAX_RATIO) - minor * minor, 0);
  return (Ellipse){ellipse.ss + lack, ellipse.st, ellipse.tt + lack};
}

Ellipse ellipse_at_level(Ellipse ellipse, vec2s shrink) {
  return (Ellipse){ellipse.ss * shrink.x * shrink.x + 1, ellipse.st * shrink.x * shrink.y,
                   ellipse.tt * shrink.y * shrink.y + 1};
}

float ewa_weight(Ellipse ellipse, vec2s offset) {
  const float radius_squared =
      (ellipse.tt * offset.x * offset.x + ellipse.ss * offset.y * offset.y -
       2 * ellipse.st * offset.x * offset.y) /
      (ellipse.ss * ellipse.tt - ellipse.st * ellipse.st);
  return radius_squared < 1 ? expf(-2 * radius_squared) - expf(-2) : 0;
}
