// Steps for an alpha-tested texture whose levels exist. Each takes the test's least passing `code`.
#include "core/coverage.h"
#include "makers/maker.h"

static int code_of(const Step *step) {
  return clamp_int(query_integer(step->arguments, "code", 128), 1, 255);
}

static bool preserve(Step *step) {
  if (!texture_set_levels(&step->texture, step->texture->shape.levels, step->error)) return false;
  coverage_preserve(step->texture, code_of(step));
  return true;
}

// A vec2s for each level: the share that passes as it is, and once preserved.
static bool table(Step *step) {
  vec2s shares[TEXTURE_MAX_LEVELS];
  const int levels = step->texture->shape.levels;
  for (int preserved = 0; preserved < 2; preserved++) {
    if (preserved) coverage_preserve(step->texture, code_of(step));
    for (int level = 0; level < levels; level++)
      shares[level].raw[preserved] = coverage_of_level(step->texture, level, code_of(step));
  }
  return step_replace(step, bytes_create(shares, (size_t)levels * sizeof *shares, step->error));
}

const Maker coverage_makers[] = {
    {"preserve-coverage", preserve, BLOB_TEXTURE},
    {"coverage-table", table, BLOB_TEXTURE},
    {},
};
