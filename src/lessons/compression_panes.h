#pragma once

#include "lessons/compression_block.h"

// A rectangle of the overlay or of a figure, and the texels that it shows.
typedef struct {
  vec2s corner, size;
  vec2s first_texel;
  float scale;   // Units a texel.
  bool mirrored; // Its first row is at the bottom.
} Pane;

void panes_draw(const Scene *scene, const OpenBlock *block);
// Titles, outlines, and the regions whose presses go to panes_act.
void panes_explain(const Scene *scene, const OpenBlock *block, Report *report);
void panes_act(const Scene *scene, const OpenBlock *block, Action action, Text *patch);
// Draws nothing where blocks are too small to tell apart.
void pane_block_edges(const Pane *pane, vec2s block, Report *report);
