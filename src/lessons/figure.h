// Diagrams, as SVG in a report. Units are about a pixel, with y down. A mark at NaN is skipped.
#pragma once

#include "core/texture.h"
#include "lessons/report.h"

// These read in both themes. Others come from css_color.
#define INK "currentColor"
#define ORANGE "#e8590c"
#define BLUE "#228be6"
#define GREEN "#2f9e44"
#define GREY "#868e96"

typedef struct {
  const char *stroke, *fill; // Left out, none.
  float width, opacity;      // Left out, 1.
  bool dashed;
} Ink;

typedef enum { ANCHOR_MIDDLE, ANCHOR_START, ANCHOR_END } Anchor;

typedef struct {
  const char *color; // Left out, INK.
  float size;        // Left out, 12 in a card and 16 on the overlay.
  Anchor anchor;     // Text is always centred vertically.
  bool mono;
  float width; // Unless left out, the letters are spaced to fill this.
} Font;

// The description is what a screen reader says.
void report_figure(Report *report, vec2s size, const char *description);
// Draws over the scene from here on, in overlay units. INK is then white, and marks get a shadow.
void report_overlay(Report *report);

void figure_line(Report *report, vec2s from, vec2s to, Ink ink);
void figure_arrow(Report *report, vec2s from, vec2s to, Ink ink);
// A point at NaN breaks the line.
void figure_path(Report *report, const vec2s *points, int count, Ink ink);
void figure_polygon(Report *report, const vec2s *points, int count, Ink ink);
void figure_rect(Report *report, vec2s corner, vec2s size, Ink ink);
void figure_circle(Report *report, vec2s centre, float radius, Ink ink);
// The lines of a grid of cells that fills a rectangle.
void figure_grid(Report *report, vec2s corner, vec2s size, int columns, int rows, Ink ink);
void figure_label(Report *report, vec2s at, Font font, const char *format, ...) PRINTF_LIKE(4);

// Gives the linear colour of one square, counted from the top left.
typedef vec4s CellColor(int column, int row, const void *context);
// Crisp squares, of which there should be no more than about 16,000.
void figure_cells(Report *report, vec2s corner, vec2s size, int columns, int rows, CellColor *color,
                  const void *context);
// One slice, upright, from the first level no more than 128 texels a side.
void figure_texture(Report *report, vec2s corner, vec2s size, const Texture *texture, int slice);

// A point that the pointer and the arrow keys move, through the lesson's `act`.
void figure_handle(Report *report, const char *id, vec2s at, const char *color, const char *label);
// An area whose presses and drags go to `act`. The keyboard moves through it cell by cell.
void figure_region(Report *report, const char *id, vec2s corner, vec2s size, vec2s cell,
                   const char *label);
