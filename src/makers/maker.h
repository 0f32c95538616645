// A recipe says how to make a blob, as steps joined by '|': "checker?size=64|mips?kernel=box".
// It is also the blob's key in the cache, so a maker depends on nothing but its arguments, the
// blob before it and the host's files. Each src/makers/NAME_makers.c defines NAME_makers[].
#pragma once

#include "core/mesh.h"
#include "core/query.h"
#include "core/texture.h"

typedef struct {
  union { // What the step before made. A maker changes it in place or calls step_replace.
    Blob *blob;
    Bytes *bytes;
    Texture *texture;
    Mesh *mesh;
  };
  const Query *arguments;
  Error *error;
} Step;

typedef struct {
  const char *name; // nullptr ends a list.
  bool (*make)(Step *step);
  BlobKind takes;
  bool heavy; // It reads the host or may take over 20 ms, so the page runs it in the worker.
} Maker;

extern const Maker *const maker_lists[];

// Releases the old blob and carries its note over. False if `made` is nullptr, so that a maker can
// end with `return step_replace(step, texture_create(...))`.
bool step_replace(Step *step, void *made);

// nullptr on failure. A step named "keep" holds on to what the steps before it made, so that a
// recipe which starts the same way skips them.
Blob *recipe_run(const char *recipe, Error *error);
// Whether any step is heavy, or is missing from this build.
bool recipe_is_heavy(const char *recipe);
// For when the host's files change.
void recipe_forget_kept();
