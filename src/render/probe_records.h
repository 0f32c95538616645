// Asks a shader what it did at one pixel. Each question is a draw into its own 2×2 cell of a
// strip, with the full-size viewport shifted so that the pixel's quad lands on the cell.
#pragma once

#include "render/draw.h"

enum { PROBE_CELLS = FRAME_MAX_DRAWS, RECORD_SUMMARY = -1 };

// Written by shaders/lib/epilogue.glsl.
typedef union {
  vec4s attachments[4];
  struct {
    float covered, discarded, depth, event_count;
    vec4s unused[2];
    vec4s color;
  } summary;
  struct {
    vec3s at;
    float tag; // 4 × map + how for a lookup, and -1 - name for a watch.
    vec3s dx;
    float lod; // For a watch, how many numbers it has.
    vec3s dy;
    float gpu_lod; // -1000 if it is out of the range that we can measure.
    vec4s value;
  } event;
} Record;

typedef struct {
  const Frame *frame;
  int x, y; // From the bottom left.
} ProbeSite;

void probe_records_begin();
bool probe_records_ask(ProbeSite site, const BoundDraw *bound, int event, int cell, Error *error);
// The records of the first cells: each has its quad's four, bottom row first.
void probe_records_read(int cell_count, Record (*quads)[4]);
void probe_records_release();
