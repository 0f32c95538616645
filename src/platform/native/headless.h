// The stage with no window, for the command line and the native tests.
#pragma once

#include "app/stage.h"

// Lets states use a file, or every file in a folder.
bool headless_open_file(const char *path, Error *error);
void headless_close_files();
// Draws the state whole. Open files fill the slots that it does not name.
bool headless_draw(const char *state, int width, int height, Error *error);
// The screen's sRGB bytes. nullptr if memory runs out.
Texture *headless_picture(Error *error);
