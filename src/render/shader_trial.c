#include "render/shader_trial.h"

#include "render/executor.h"
#include "render/program.h"

bool frame_uses_shader(const Frame *frame, const char *name) {
  for (int i = 0; i < frame->draw_count; i++)
    if (same_text(frame->draws[i].shader, name)) return true;
  return false;
}

// Only that form compiles the value of a watch.
static bool can_be_probed(Frame *frame, const char *name, Error *error) {
  for (const Draw *draw = frame->draws; draw < frame->draws + frame->draw_count; draw++) {
    if (!same_text(draw->shader, name)) continue;
    BoundDraw bound;
    vec4s descriptions[4 * DRAW_MAX_MAPS];
    if (!executor_bind(frame, draw, &bound, error) ||
        !program_use(bound.text, draw_variant(&bound, OUTPUT_PROBE, descriptions), error))
      return false;
  }
  return true;
}

static void replace_source(const char *name, const char *source) {
  shader_source_edit(name, source);
  programs_release();
  executor_release_targets(true);
}

bool shader_try_edit(Frame *frame, const char *name, const char *source, Error *error) {
  if (!frame_uses_shader(frame, name))
    return FAIL(error, ERROR_MISSING, "this picture does not use %s", name);
  Text good = {};
  text_add(&good, shader_source(name));
  replace_source(name, source);
  Target trial = {};
  const bool works = executor_draw_into(frame, &trial, error) && can_be_probed(frame, name, error);
  target_release(&trial);
  if (!works) replace_source(name, text_string(&good));
  text_release(&good);
  return works;
}

void shader_revert(const char *name) { replace_source(name, nullptr); }
