// Antialiased marks on RGBA byte texels, for the pictures that we generate. Positions are in
// texels from the top left, and colours are linear with straight alpha.
#pragma once

#include "core/texture.h"

typedef struct {
  Texture *texture;
  int level, slice;
} Canvas;

typedef struct {
  vec4s color;
  float width; // Of a line or of a letter's stroke.
} Pen;

// The point's signed distance from a shape: negative inside.
float distance_to_segment(vec2s point, vec2s from, vec2s to);
float distance_to_polygon(vec2s point, const vec2s *corners, int count);

// Lays the colour over one texel. Outside the canvas it does nothing.
void paint_texel(Canvas canvas, int x, int y, vec4s color, float coverage);
void paint_fill(Canvas canvas, vec4s color);
void paint_rect(Canvas canvas, vec2s low, vec2s high, vec4s color);
void paint_line(Canvas canvas, vec2s from, vec2s to, Pen pen);
void paint_disc(Canvas canvas, vec2s centre, float radius, vec4s color);
void paint_polygon(Canvas canvas, const vec2s *corners, int count, vec4s color);
// Capitals, digits and + - . , = ( ) and /, centred on a point.
void paint_text(Canvas canvas, const char *text, vec2s centre, float height, Pen pen);
