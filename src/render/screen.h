// Puts frames on the screen: one alone, or two compared.
#pragma once

#include "render/frame.h"

typedef enum { VIEW_SINGLE, VIEW_WIPE, VIEW_PAIR, VIEW_DIFFERENCE } ViewMode;

typedef struct {
  ViewMode mode;
  int width, height;
  float wipe, gain;
} Layout;

// The screen is then a target of our own, for programs with no window.
void screen_make_headless();
// Lets go of everything on the GPU, as when its context is lost. The cache's blobs stay.
void screen_release();
// Call before a new picture. It lets go of the targets that the last one did not use.
void screen_begin();

// Asks the cache for all that the frame needs. False until all of it is there.
bool screen_request(Frame *frame);
// Draws one side, to be shown by screen_present. A frame alone may go straight to the screen.
bool screen_draw_side(Frame *frame, int side, Layout layout, Error *error);
// Takes a side from the ground truth as it stands.
bool screen_draw_truth(int side, Error *error);
bool screen_present(Layout layout, Error *error);

// Which side a column of the screen shows. It changes x to that side's own column.
int layout_side_at(Layout layout, int *x);
// Displayed sRGB bytes, bottom row first. The corner counts from the bottom left.
void screen_read(int x, int y, int width, int height, uint8_t *rgba);
