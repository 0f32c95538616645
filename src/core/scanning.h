// A texture on a quarter cylinder of radius 1, seen along its x axis, and the two orders in which
// it can be scanned: Heckbert, "Survey of Texture Mapping" (1986). The screen's (x, y) is the
// world's (Y, Z), and runs from 0 to 1.
#pragma once

#include "core/vector.h"

#include <stdint.h>

enum { SCAN_MAX_SCREEN = 64 };

// u = a·s + b·t + c and v = t. The surface is 0 ≤ u ≤ π/2.
typedef struct {
  float a, b, c;
} SurfaceMap;

vec2s scan_st_to_uv(SurfaceMap map, vec2s st);
vec2s scan_uv_to_st(SurfaceMap map, vec2s uv);
vec3s scan_uv_to_world(vec2s uv);
// x is NaN if u is off the surface.
vec2s scan_uv_to_screen(vec2s uv);
// A place beyond the screen's side counts as that side.
vec2s scan_screen_to_uv(vec2s place);
// Whether the texture covers the centre of a pixel.
bool scan_covers(SurfaceMap map, int screen, int x, int y);

typedef struct {
  SurfaceMap map;
  int texels, screen; // Along a side.
  int rows_done;      // Of texels, from t = 0.
} Scan;

// What texture scanning leaves in one pixel.
typedef struct {
  uint16_t writes;
  uint8_t column, row; // The last texel written.
} Landing;

typedef struct {
  int holes;    // Pixels that the texture covers and no texel reached.
  int overlaps; // Pixels written more than once.
  int lost;     // Texels that were overwritten.
} ScanCounts;

// Sends each texel's centre to the pixel that it lands in. Fills screen² landings, bottom row
// first.
ScanCounts scan_texture(Scan scan, Landing *landings);
