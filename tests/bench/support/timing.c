#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)
#include "timing.h"

#include <math.h>
#include <time.h>

static double now() {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

double best_milliseconds(void (*work)(void *context), void *context, int runs) {
  double best = INFINITY;
  while (runs-- > 0) {
    const double start = now();
    work(context);
    best = fmin(best, now() - start);
  }
  return best;
}
