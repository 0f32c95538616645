#include "app/stage.h"

#include "app/measure.h"
#include "app/user_files.h"
#include "core/color.h"
#include "render/notices.h"

Stage stage;

void stage_invalidate() { stage.stale = true; }

void stage_invalidate_truth() {
  truth_aim("");
  stage_invalidate();
}

bool stage_load(const char *text, Error *error) {
  if (!state_parse(&stage.state, text, error)) return false;
  cache_forget_failures();
  stage_invalidate();
  return true;
}

bool stage_patch(const char *patch, Error *error) {
  if (!state_patch(&stage.state, patch, error)) return false;
  cache_forget_failures();
  stage_invalidate();
  return true;
}

static bool describe_sides() {
  const State *state = &stage.state;
  bool ready = true;
  for (int i = 0; i < stage.side_count; i++) {
    Side *side = &stage.sides[i];
    values_copy(&side->values, &state->sides[i]);
    Error missing;
    if (!user_files_resolve(&side->values, state->lesson, &missing)) {
      if (!stage.paced) stage.error = missing;
      notice("This link's %s. Drop it here; until then a built-in one stands in.", missing.message);
    }
    measure_check_side(side);
    side_describe(side, state->lesson, stage.layout.width, stage.layout.height);
    ready &= side_is_ready(side);
    if (side->frame.overflowed)
      error_set(&stage.error, ERROR_LIMIT, "the scene has more draws than a frame holds");
  }
  return measure_begin() && ready;
}

static StageStatus not_ready() {
  if (!stage.error.code && cache_failure()) stage.error = *cache_failure();
  if (!stage.error.code && !cache_next_job())
    error_set(&stage.error, ERROR_MISSING, "there is nothing to draw");
  return stage.error.code ? STAGE_FAILED : STAGE_WAITING;
}

static StageStatus redraw() {
  const State *state = &stage.state;
  stage.stale = stage.drawn = false;
  stage.error.code = ERROR_NONE;
  stage.layout.mode = (ViewMode)state_number(state, "view");
  stage.layout.wipe = state_number(state, "wipe");
  stage.layout.gain = state_number(state, "gain");
  stage.side_count = stage.layout.mode == VIEW_SINGLE ? 1 : 2;
  cache_begin_frame();
  notices_clear();
  if (!describe_sides() || stage.error.code) return not_ready();
  screen_begin();
  for (int i = 0; i < stage.side_count; i++)
    if (!stage.sides[i].scene.truth &&
        !screen_draw_side(&stage.sides[i].frame, i, stage.layout, &stage.error))
      return STAGE_FAILED;
  stage.drawn = true;
  return STAGE_DONE;
}

// `fresh` is whether the sides were just drawn.
static bool refine_and_present(bool fresh) {
  const int samples = truth_sample_count();
  if (!measure_advance(&stage.error)) return false;
  bool changed = fresh;
  for (int i = 0; i < stage.side_count; i++) {
    if (!stage.sides[i].scene.truth || (!fresh && samples == truth_sample_count())) continue;
    if (!screen_draw_truth(i, &stage.error)) return false;
    changed = true;
  }
  return !changed || screen_present(stage.layout, &stage.error);
}

StageStatus stage_frame(int width, int height) {
  const bool fresh = stage.stale || width != stage.layout.width || height != stage.layout.height;
  stage.layout.width = width;
  stage.layout.height = height;
  const StageStatus status = fresh ? redraw() : stage.drawn ? STAGE_DONE : not_ready();
  if (status != STAGE_DONE) return status;
  if (!refine_and_present(fresh) || cache_failure()) {
    stage.drawn = false;
    return not_ready();
  }
  if (cache_next_job()) return STAGE_WAITING;
  return measure_is_done() ? STAGE_DONE : STAGE_REFINING;
}

bool stage_finish(int width, int height, Error *error) {
  StageStatus status = STAGE_REFINING;
  while (status == STAGE_REFINING) status = stage_frame(width, height);
  *error = stage.error;
  return status == STAGE_DONE;
}

const Probe *stage_probe(int x, int y, int *side, Error *error) {
  static Probe probe;
  const Layout layout = stage.layout;
  if (!stage.drawn) {
    error_set(error, ERROR_MISSING, "there is no picture yet");
    return nullptr;
  }
  if (x < 0 || y < 0 || x >= layout.width || y >= layout.height) {
    error_set(error, ERROR_BAD_STATE, "pixel %d, %d is outside the %d×%d picture", x, y,
              layout.width, layout.height);
    return nullptr;
  }
  int column = x;
  *side = layout_side_at(layout, &column);
  if (!probe_frame(&stage.sides[*side].frame, column, y, &probe, error)) return nullptr;
  uint8_t codes[4];
  screen_read(x, layout.height - 1 - y, 1, 1, codes);
  const float *linear = srgb_decode_table();
  probe.pixel = v4(linear[codes[0]], linear[codes[1]], linear[codes[2]], 1);
  return &probe;
}
