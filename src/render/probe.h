// What the GPU did at one pixel of a frame's last pass. Pointers last until the next frame.
#pragma once

#include "render/frame.h"

enum { PROBE_MAX_LAYERS = 32, PROBE_MAX_EVENTS = 256 };

// A draw that had a say in the pixel.
typedef struct {
  const Draw *draw;
  vec4s color;         // What its shader gave.
  vec4s before, after; // The pixel on either side of blending it.
  bool discarded;
} Layer;

typedef struct {
  const char *map;
  int layer;
  const Texture *texture; // nullptr if nothing was bound.
  Sampler sampler;
  Lookup lookup;
  bool own_derivatives; // The shader gave them, through lookup_grad.
  vec3s quad[4];        // The coordinates in the 2×2 quad, bottom row first.
  bool in_quad[4];      // False where the triangle does not cover that pixel.
  bool software;        // Filtered by the shader, for want of hardware.
  bool has_gpu_lod;
  float gpu_lod; // Before bias and clamps.
  vec4s measured;
} ProbedLookup;

typedef struct {
  const char *name;
  int layer;
  vec4s value;
  int count;
} Watch;

typedef struct {
  int x, y;                       // From the top left.
  int corner;                     // The pixel's place in its quad.
  vec4s pixel;                    // As displayed, in linear light.
  Layer layers[PROBE_MAX_LAYERS]; // In drawing order, from the last that hid all before it.
  ProbedLookup lookups[PROBE_MAX_EVENTS];
  Watch watches[PROBE_MAX_EVENTS];
  int layer_count, lookup_count, watch_count;
  bool cut_short; // There were more lookups and watches than fit.
} Probe;

// Fills all but `pixel`.
bool probe_frame(Frame *frame, int x, int y, Probe *probe, Error *error);

// The last watch of that name, and the last lookup of that map. nullptr if there is none.
const Watch *probe_watch(const Probe *probe, const char *name);
const ProbedLookup *probe_lookup(const Probe *probe, const char *map);
