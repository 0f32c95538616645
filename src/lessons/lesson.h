// A lesson is a constant, and its functions are pure: no GL, and nothing kept between calls.
// src/lessons/ID.c defines ID_lesson, and syllabus.txt gives the order.
#pragma once

#include "lessons/figure.h"
#include "lessons/scene.h"
#include "render/cache.h"
#include "render/probe.h"

typedef enum {
  CHAPTER_MAPPING,
  CHAPTER_SAMPLING,
  CHAPTER_SURFACES,
  CHAPTER_MAKING,
  CHAPTER_COLOR,
  CHAPTER_STORAGE,
} Chapter;

// Which of the camera's keys the lesson uses, and so what dragging and the wheel do.
typedef enum { STEER_ORBIT, STEER_ZOOM, STEER_NONE } Steering;

// A press or drag on a figure's handle or region.
typedef struct {
  const char *id;
  vec2s at;     // In that figure's units.
  bool pressed; // The first of a drag.
} Action;

enum { LESSON_MAX_GROUPS = 8 };

typedef struct {
  const char *id, *title;
  Chapter chapter;
  const Param *groups[LESSON_MAX_GROUPS];
  const char *opening;  // A state string that replaces the groups' and the camera's defaults.
  const char *controls; // The three or four keys that matter, between spaces. The rest fold away.
  const char *compare;  // What the Compare button first gives side B: "b.min=linear".
  bool has_truth;       // Whether supersampling it, at level 0, gives the picture that it aims for.
  const Choice *rivals; // What the plot of error and flicker ranks.
  Steering steering;
  bool animates;    // It uses `time` itself. Otherwise time slowly turns an orbiting camera.
  bool reads_probe; // `explain` always gets a probe: the pinned pixel, the pointer or the centre.

  // It may return early, with nothing drawn, while a blob that it needs is nullptr.
  void (*describe)(const Scene *scene, Frame *frame);
  // Optional. Adds the lesson's own numbers and figures. The probe may be nullptr.
  void (*explain)(const Scene *scene, const Probe *probe, Report *report);
  // Optional. Turns an action into a state patch.
  void (*act)(const Scene *scene, Action action, Text *patch);
} Lesson;

// Ends with nullptr.
extern const Lesson *const lessons[];
