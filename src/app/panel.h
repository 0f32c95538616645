// Everything that the page shows around the picture, and what its buttons and handles do.
#pragma once

#include "app/stage.h"

// Which side the controls edit and the lesson explains.
void panel_edit_side(int side);
// Where the pointer is, in fractions of the screen. It stands in for a probe that is not pinned.
void panel_hover(vec2s place);
void panel_pin_probe(vec2s place);
// Moves the pinned probe by whole pixels, or pins it at the centre.
void panel_step_probe(int right, int down);

// Starts a comparison in which the sides differ.
bool panel_compare(Error *error);

// Applies a patch, whose plain keys go to the side being edited, unless it starts with this.
#define SIDE_A_ONLY "!"
bool panel_patch(const char *patch, Error *error);
bool panel_act(Action action, Error *error);
// JSON, which web/report.ts describes.
void panel_write(Text *out);
