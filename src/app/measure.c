#include "app/measure.h"

#include "app/stage.h"
#include "render/gpu.h"

Measurement measurement;
static Side truth, rival;

static bool gpu_can_measure(void) {
  return gpu_needs(FEATURE_FLOAT_TARGETS, "there is no ground truth");
}

void measure_check_side(Side *side) {
  Value *value = values_find(&side->values, "truth");
  if (!value || value->number.x == 0) return;
  if (gpu_can_measure()) {
    values_copy(&rival.values, &side->values);
    side_take_as_truth(side, &rival.values);
  } else {
    value->number.x = 0;
  }
}

static void describe_truth_of(int side, Text *identity) {
  side_take_as_truth(&truth, &stage.sides[side].values);
  side_describe(&truth, stage.state.lesson, stage.layout.width, stage.layout.height);
  side_write_identity(&truth, stage.state.lesson, identity);
}

bool measure_begin(void) {
  const Lesson *lesson = stage.state.lesson;
  const int last = stage.side_count - 1;
  const int owner = stage.sides[last].scene.truth ? last : 0;
  const int asked = (int)state_number(&stage.state, "measure");
  measurement = (Measurement){(asked || stage.sides[owner].scene.truth) && gpu_can_measure()};
  if (!measurement.active) {
    truth_release();
    return true;
  }
  Text identities[2] = {0};
  describe_truth_of(last - owner, &identities[0]);
  describe_truth_of(owner, &identities[1]);
  truth_aim(text_string(&identities[1]));
  measurement.comparable[last - owner] = same_text(identities[0].data, identities[1].data);
  measurement.comparable[owner] = true;
  for (int i = 0; i < 2; i++) text_release(&identities[i]);

  measurement.wanted = 2;
  const bool ranks = values_meet(&stage.state.sides[0], "measure=all") && measurement.comparable[0];
  for (int i = 0; ranks && lesson->rivals && lesson->rivals[i].name && i < MAX_RIVALS; i++)
    measurement.wanted++;
  return side_is_ready(&truth);
}

static bool score_rival(int index, Error *error) {
  const Lesson *lesson = stage.state.lesson;
  values_copy(&rival.values, &stage.sides[0].values);
  if (!values_apply(&rival.values, "truth=off", error) ||
      !values_apply(&rival.values, lesson->rivals[index].means, error))
    return false;
  side_describe(&rival, lesson, stage.layout.width, stage.layout.height);
  if (!side_is_ready(&rival)) return true;
  measurement.scored++;
  return truth_score(&rival.frame, &measurement.rivals[index], error);
}

bool measure_advance(Error *error) {
  if (measure_is_done()) return true;
  if (truth_sample_count() < TRUTH_SAMPLES) return truth_advance(&truth.frame, stage.paced, error);
  if (measurement.scored >= 2) return score_rival(measurement.scored - 2, error);
  const int side = measurement.scored++;
  if (!measurement.comparable[side] || stage.sides[side].scene.truth) return true;
  return truth_score(&stage.sides[side].frame, &measurement.sides[side], error);
}

bool measure_is_done(void) { return measurement.scored == measurement.wanted; }
