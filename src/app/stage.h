// The running lab: the current state, and the work of getting its picture onto the screen.
#pragma once

#include "app/side.h"
#include "render/screen.h"

typedef enum {
  STAGE_DONE,
  STAGE_REFINING, // There is a picture, and another call will take the ground truth further.
  STAGE_WAITING,  // For the cache's jobs. The old picture stays.
  STAGE_FAILED,
} StageStatus;

typedef struct {
  State state;
  Side sides[2];
  int side_count;
  Layout layout;
  bool stale;  // Something has changed since the last picture.
  bool drawn;  // The screen shows the sides as they are described.
  bool paced;  // Spread long work over many calls, and stand in for a file that is not open.
  Error error; // Why the last frame failed.
} Stage;

extern Stage stage;

// These two apply all of the text or none of it.
bool stage_load(const char *text, Error *error);
bool stage_patch(const char *patch, Error *error);
// For anything else that changes the picture, such as a finished job.
void stage_invalidate();
// For a change that the state does not show, such as a file's contents. It restarts the truth.
void stage_invalidate_truth();

// Draws only what has changed since the last call.
StageStatus stage_frame(int width, int height);
// Takes all the calls that the picture and its measurements need. For programs with no jobs.
bool stage_finish(int width, int height, Error *error);

// X and y count from the screen's top left. The probe lasts until the next call or frame, and
// `side` is set to the one that the pixel shows. nullptr on failure.
const Probe *stage_probe(int x, int y, int *side, Error *error);
