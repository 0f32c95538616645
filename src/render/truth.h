// The ground truth: each pixel's mean over its square, from jittered samples that read textures
// by nearest at level 0. It is accumulated in linear light, each quarter of the pixel apart.
#pragma once

#include "render/frame.h"

enum { TRUTH_SAMPLES = 256 };

typedef struct {
  double rmse;    // Over red, green and blue, in linear light.
  double flicker; // The RMS change in that error when the picture moves half a pixel diagonally.
} Score;

// Starts again, unless the truth so far is of the picture that this text names.
void truth_aim(const char *picture);
int truth_sample_count();
// Adds samples of a frame whose `truth` is set. Paced, it adds only as many as the GPU is keeping
// up with, which may be none. Otherwise it adds all that remain.
bool truth_advance(Frame *frame, bool paced, Error *error);
// Needs every sample.
bool truth_score(Frame *frame, Score *score, Error *error);
double score_psnr(Score score);
void truth_release();
