// Drives whole lessons, as the command line does. Any error fails the test.
#pragma once

#include "app/measure.h"
#include "platform/native/headless.h"
#include "render/prediction.h"
#include "support/check.h"

// These draw a state. Free the picture: sRGB bytes, top row first.
void lab_draw(const char *state, int width, int height);
Texture *lab_render(const char *state, int width, int height);
Score lab_score(const char *state, int width, int height);

// These are about the last state drawn. Their results last until the next call.
const Probe *lab_probe(int x, int y);
vec4s lab_watch(int x, int y, const char *name);
const char *lab_report();
const char *lab_state();
// Presses a handle or region, and draws the result.
void lab_act(const char *id, float x, float y);
// Writes the texture as a PNG under build/, and opens it as the user's only file.
void lab_open_picture(const Texture *texture, const char *name);

// Linear light.
vec4s pixel_of(const Texture *picture, int x, int y);
// The RMS difference of two pictures' sRGB codes, from 0 to 255.
double picture_gap(const Texture *a, const Texture *b);
// The same, for two states.
double state_gap(const char *a, const char *b, int width, int height);
