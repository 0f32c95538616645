// What a lesson is given: one side's values, and the size of the picture.
#pragma once

#include "lessons/param.h"
#include "render/frame.h"

enum { OVERLAY_HEIGHT = 600 };

typedef struct {
  const Values *values;
  Frame *frame; // For frame_text, and in `explain` it holds what `describe` made.
  int width, height;
  float aspect;
  float time;
  Camera camera;
  bool truth; // This frame is one of the ground truth's samples.
} Scene;

// Asking for a key that the lesson does not declare is a bug, and aborts.
bool param_exists(const Scene *scene, const char *key);
float param_number(const Scene *scene, const char *key);
// An integer, or a choice's index.
int param_integer(const Scene *scene, const char *key);
bool param_on(const Scene *scene, const char *key);
bool param_is(const Scene *scene, const char *key, const char *choice);
const Choice *param_choice(const Scene *scene, const char *key);
vec2s param_point(const Scene *scene, const char *key);
// Text, or the name of the user's file.
const char *param_text(const Scene *scene, const char *key);
// What the choice means, or the recipe that reads the user's file.
const char *param_recipe(const Scene *scene, const char *key);

// Appends the recipe that reads one of the user's files. `raw` is the layout of a headerless one.
void file_recipe(FileKind kind, const char *name, const char *raw, Text *out);

// The overlay is OVERLAY_HEIGHT units high, with y down. A place is in fractions of the picture.
vec2s overlay_size(const Scene *scene);
vec2s overlay_from_place(const Scene *scene, vec2s place);
vec2s overlay_to_place(const Scene *scene, vec2s point);
// Where the scene's camera shows a point of the world. NaN behind the eye, which figures skip.
vec2s overlay_project(const Scene *scene, vec3s point);

// Appends "&key=value" to a state patch, within the parameter's range and to four decimals.
void patch_number(const Scene *scene, Text *patch, const char *key, float number);
void patch_point(const Scene *scene, Text *patch, const char *key, vec2s point);
void patch_text(Text *patch, const char *key, const char *text);
