// Questions made from a seed. Links to them are kept for years, so a seed's numbers never change:
// each is drawn in a statement of its own, and only integers decide whether to draw again.
#pragma once

#include "app/exercises/question.h"
#include "core/random.h"
#include "lessons/param.h"

// "off", then each exercise. `means` is the scene that is shown beside it.
extern const Choice exercise_choices[];

// False for a name that is not known, or if memory runs out.
bool exercise_pose(const char *name, uint32_t seed, Question *question, Error *error);

typedef struct {
  Question *question;
  uint32_t random;
  Error *error;
} Setter;

static inline int draw_between(Setter *setter, int low, int high) {
  return random_between(&setter->random, low, high);
}
// From low to high, or the negative of that.
int draw_signed(Setter *setter, int low, int high);
// In tenths from 0 to 1, with an alpha of 1.
vec4s draw_color(Setter *setter);

// These fail only if memory runs out.
bool pose_wrap(Setter *setter);
bool pose_sphere(Setter *setter);
bool pose_perspective(Setter *setter);
bool pose_cube_face(Setter *setter);
bool pose_bilinear(Setter *setter);
bool pose_lod(Setter *setter);
bool pose_mip_memory(Setter *setter);
bool pose_normal(Setter *setter);
bool pose_blending(Setter *setter);
bool pose_bc1(Setter *setter);
