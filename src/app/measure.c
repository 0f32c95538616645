#include "app/measure.h"

#include "app/stage.h"
#include "render/gpu.h"

Measurement measurement;
static Side truth, scored;
static Text truth_identity, scores_identity;

static bool gpu_can_measure() {
  return gpu_needs(FEATURE_FLOAT_TARGETS, "there is no ground truth");
}

void measure_check_side(Side *side) {
  Value *value = values_find(&side->values, "truth");
  if (!value || value->number.x == 0) return;
  if (gpu_can_measure())
    values_set_aside(&side->values, true);
  else
    value->number.x = 0;
}

// Loads `scored` with a side's values, changed by a rival's unless that is nullptr.
static void take_values(int side, const Choice *rival, bool for_truth) {
  values_copy(&scored.values, &stage.sides[side].values);
  if (rival) {
    values_apply(&scored.values, "truth=off", &(Error){});
    values_apply(&scored.values, rival->means, &(Error){});
  }
  values_set_aside(&scored.values, for_truth);
}

static void write_truth_identity(int side, const Choice *rival, Text *out) {
  take_values(side, rival, true);
  text_clear(out);
  text_format(out, "%s %d %d", stage.state.lesson->id, stage.layout.width, stage.layout.height);
  values_write_identity(&scored.values, out);
}

static bool shares_the_truth(int side, const Choice *rival) {
  Text identity = {};
  write_truth_identity(side, rival, &identity);
  const bool shares = same_text(identity.data, truth_identity.data);
  text_release(&identity);
  return shares;
}

// Moving the wipe or the probe changes no score.
static bool scores_still_hold(int asked) {
  Text identity = {};
  text_format(&identity, "%d", asked);
  for (int side = 0; side < stage.side_count; side++)
    values_write_identity(&stage.sides[side].values, &identity);
  const bool hold =
      same_text(identity.data, scores_identity.data) && truth_sample_count() == TRUTH_SAMPLES;
  text_release(&scores_identity);
  scores_identity = identity;
  return hold;
}

static void plan_scores() {
  const Choice *rival = stage.state.lesson->rivals;
  measurement = (Measurement){true, .wanted = 2};
  for (int side = 0; side < stage.side_count; side++)
    measurement.comparable[side] = shares_the_truth(side, nullptr);
  if (!values_meet(&stage.state.sides[0], "measure=all")) return;
  for (; rival && rival->name && measurement.wanted - 2 < MAX_RIVALS; rival++)
    if (shares_the_truth(0, rival)) measurement.methods[measurement.wanted++ - 2] = rival;
}

bool measure_begin() {
  const int owner = stage.side_count == 2 && stage.sides[1].scene.truth;
  const int asked = (int)state_number(&stage.state, "measure");
  if ((!asked && !stage.sides[owner].scene.truth) || !gpu_can_measure()) {
    measurement = (Measurement){};
    truth_release();
    return true;
  }
  write_truth_identity(owner, nullptr, &truth_identity);
  truth_aim(text_string(&truth_identity));
  values_copy(&truth.values, &scored.values);
  side_describe(&truth, stage.state.lesson, stage.layout.width, stage.layout.height);
  if (!scores_still_hold(asked)) plan_scores();
  return side_is_ready(&truth);
}

// It leaves the count as it is while the frame is waiting for a job.
static bool add_score(int side, const Choice *rival, Score *score, Error *error) {
  take_values(side, rival, false);
  side_describe(&scored, stage.state.lesson, stage.layout.width, stage.layout.height);
  if (!side_is_ready(&scored)) return true;
  measurement.scored++;
  return truth_score(&scored.frame, score, error);
}

bool measure_advance(Error *error) {
  const int next = measurement.scored;
  if (measure_is_done()) return true;
  if (truth_sample_count() < TRUTH_SAMPLES) return truth_advance(&truth.frame, stage.paced, error);
  if (next >= 2)
    return add_score(0, measurement.methods[next - 2], &measurement.rivals[next - 2], error);
  if (measurement.comparable[next] && !stage.sides[next].scene.truth)
    return add_score(next, nullptr, &measurement.sides[next], error);
  measurement.scored++;
  return true;
}

bool measure_is_done() { return measurement.scored == measurement.wanted; }
