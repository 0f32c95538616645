#include "app/side.h"

#include "render/screen.h"

// Slow enough to watch single pixels flicker. In the hour that `time` spans it makes whole turns.
static const float DRIFT_DEGREES_A_SECOND = 0.8f;

void side_describe(Side *side, const Lesson *lesson, int width, int height) {
  Scene *scene = &side->scene;
  Frame *frame = &side->frame;
  *scene = (Scene){&side->values, frame, width, height, (float)width / (float)height};
  scene->time = param_number(scene, "time");
  scene->truth = lesson->has_truth && param_on(scene, "truth");
  const float drift = lesson->animates ? 0 : DRIFT_DEGREES_A_SECOND * scene->time;
  const Orbit orbit = {param_number(scene, "yaw") + drift, param_number(scene, "pitch"),
                       param_number(scene, "distance")};
  scene->camera = camera_orbit(orbit, scene->aspect);
  frame_begin(frame, width, height, scene->camera);
  frame->truth = scene->truth;
  for (const Value *value = side->values.all; value < side->values.all + side->values.count;
       value++)
    frame_share(frame, uniform_vec2(value->param->key, value->number));
  lesson->describe(scene, frame);
}

bool side_is_ready(Side *side) {
  return screen_request(&side->frame) && side->frame.pass_count && !cache_failure();
}

void values_set_aside(Values *values, bool for_truth) {
  for (Value *value = values->all; value < values->all + values->count; value++)
    if (value->param->in_truth && (for_truth || value->param->is_guide))
      value_parse(value, value->param->in_truth, &(Error){});
}

void values_write_identity(const Values *values, Text *out) {
  for (const Value *value = values->all; value < values->all + values->count; value++) {
    if (value->param->type == PARAM_PRESET || param_is_shared(value->param)) continue;
    text_add(out, "&");
    value_write(value, out);
    text_add(out, value->text);
  }
}
