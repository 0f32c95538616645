// The clinic's cases. Each is a lesson's state in which one labelled choice is wrong.
#pragma once

#include "lessons/param.h"

// The values of the key `clinic`, in the gallery's order.
typedef enum {
  CASE_NONE,
  CASE_BLACK,
  CASE_EARLY,
  CASE_UPSIDE_DOWN,
  CASE_SHEARED,
  CASE_SWAPPED,
  CASE_SAME_TWICE,
  CASE_SCRAMBLED,
  CASE_SEAM,
  CASE_AFFINE,
  CASE_SHIMMER,
  CASE_SMEAR,
  CASE_EDGE_LINE,
  CASE_BLEEDING,
  CASE_FRINGES,
  CASE_DARK_MIPS,
  CASE_SRGB_NORMALS,
  CASE_GREEN,
  CASE_TANGENTS,
  CASE_MIRRORED_SKY,
  CASE_FOLIAGE,
  CASE_END,
} CaseId;

enum { CASE_SUSPECTS = 4 };

typedef struct {
  const char *cure;    // A patch of plain keys, which mends the scene.
  const char *words;   // What else a student might search for.
  const char *symptom; // What the student would report.
  const char *hint;    // Where to look for evidence.
  const char *cause;
  const char *sign; // What the cause does, for when it is wrongly blamed. It follows "That would".
  // The cases whose causes are offered, this one among them. Links hold a place in this list.
  CaseId suspects[CASE_SUSPECTS];
  const char *reason;
  const char *before, *after; // Lines of GL or GLSL. `before` is nullptr if they were left out.
} Case;

// Names and titles tell only the symptom, because the student sees them first. `means` is the
// scene.
extern const Choice case_choices[CASE_END + 1];
extern const Case cases[CASE_END];
