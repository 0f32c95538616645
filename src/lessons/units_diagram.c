// The wiring diagram, left to right: the array, texture names, units and sampler uniforms.
#include "lessons/kit/panes.h"
#include "lessons/units.h"

// In the diagram's own units, with y up.
enum {
  WIDTH = 600,
  HEIGHT = 480,
  ARRAY_X = 52,
  TEXTURE_X = 160,
  UNIT_X = 350,
  SAMPLER_X = 535,
  FIRST_UNIT_Y = 370,
  UNIT_SPACING = 120,
  UNIT_WIDTH = 136,
  UNIT_HEIGHT = 96,
  SLOT_HEIGHT = 30,
  THUMBNAIL = 72,
  THUMBNAIL_CELLS = 64,
};

static const char *const WIRE_COLORS[] = {"#4dabf7", "#ffa94d"};
static const char SAMPLER_COLOR[] = "#69db7c";

typedef struct {
  Pane pane;
  const Wiring *wiring;
  Report *report;
} Diagram;

static Pane diagram_pane(const Scene *scene, Rect rect) {
  return pane_fitting(scene, rect, v2(0, 20), v2(WIDTH, HEIGHT - 50));
}

static float unit_y(int unit) { return (float)(FIRST_UNIT_Y - unit * UNIT_SPACING); }
static float slot_y(int unit, bool cube) { return unit_y(unit) - (cube ? SLOT_HEIGHT : 0); }
static float item_y(int index) { return unit_y(0) - 20 - 170 * (float)index; }

static int unit_of(const Wiring *wiring, Plug plug) {
  return (plug.of_sampler ? wiring->reads_from : wiring->bound_to)[plug.index];
}

// Two plugs on one socket sit apart, so that each can be picked up.
static vec2s plug_place(const Wiring *wiring, Plug plug) {
  const int unit = unit_of(wiring, plug);
  const bool has_slot = !plug.of_sampler && unit != UNBOUND;
  const bool shared = unit == unit_of(wiring, (Plug){plug.of_sampler, !plug.index}) &&
                      !(has_slot && wiring->is_cube[0] != wiring->is_cube[1]);
  return v2(UNIT_X + (plug.of_sampler ? 0.5f : -0.5f) * UNIT_WIDTH,
            slot_y(unit, has_slot && wiring->is_cube[plug.index]) +
                (shared ? 12 - 24 * (float)plug.index : 0));
}

int units_plug_moves_to(const Scene *scene, Rect rect, const Wiring *wiring, Plug plug,
                        Action action) {
  const Pane pane = diagram_pane(scene, rect);
  const vec2s moved = glms_vec2_sub(action.at, pane_to_overlay(&pane, plug_place(wiring, plug)));
  // An arrow key moves a handle straight up or down, by far less than the way to the next unit.
  const bool by_key = action.pressed && fabsf(moved.x) < 0.02f && fabsf(moved.y) > 1;
  const float unit = by_key ? (float)unit_of(wiring, plug) + glm_signf(moved.y)
                            : (FIRST_UNIT_Y - pane_from_overlay(&pane, action.at).y) / UNIT_SPACING;
  return (int)roundf(glm_clamp(unit, 0, plug.of_sampler ? UNIT_COUNT - 1 : UNBOUND));
}

static vec2s spot(const Diagram *diagram, float x, float y) {
  return pane_to_overlay(&diagram->pane, v2(x, y));
}

static Font font(const Diagram *diagram, float size) {
  return (Font){.size = size * diagram->pane.unit};
}

static void draw_box(const Diagram *diagram, vec2s centre, vec2s size, Ink ink) {
  figure_rect(diagram->report, spot(diagram, centre.x - size.x / 2, centre.y + size.y / 2),
              glms_vec2_scale(size, diagram->pane.unit), ink);
}

static vec4s thumbnail_color(int column, int row, const void *context) {
  const vec2s st =
      v2(((float)column + 0.5f) / THUMBNAIL_CELLS, 1 - ((float)row + 0.5f) / THUMBNAIL_CELLS);
  const Lookup lookup = {v3(st.x, st.y, 0), v3(1.0f / THUMBNAIL_CELLS, 0, 0)};
  return sampler_sample(context, &SAMPLER_TRILINEAR, lookup, nullptr);
}

static void draw_thumbnail(const Diagram *diagram, vec2s centre, const Texture *texture,
                           const char *frame) {
  const vec2s size = v2(THUMBNAIL, THUMBNAIL);
  if (texture)
    figure_cells(diagram->report, spot(diagram, centre.x - size.x / 2, centre.y + size.y / 2),
                 glms_vec2_scale(size, diagram->pane.unit), THUMBNAIL_CELLS, THUMBNAIL_CELLS,
                 thumbnail_color, texture);
  draw_box(diagram, centre, size, (Ink){frame, texture ? nullptr : "#000", 2});
}

static void draw_wire(const Diagram *diagram, vec2s from, vec2s to, Ink ink) {
  vec2s points[17];
  for (int i = 0; i < COUNT_OF(points); i++) {
    const float along = (float)i / (COUNT_OF(points) - 1);
    points[i] = spot(diagram, glm_lerp(from.x, to.x, along),
                     glm_lerp(from.y, to.y, glm_smoothstep(0, 1, along)));
  }
  figure_path(diagram->report, points, COUNT_OF(points), ink);
}

static void draw_unit(const Diagram *diagram, int unit) {
  draw_box(diagram, v2(UNIT_X, unit_y(unit)), v2(UNIT_WIDTH, UNIT_HEIGHT), (Ink){GREY, "#2b3038"});
  figure_label(diagram->report, spot(diagram, UNIT_X, unit_y(unit) + SLOT_HEIGHT + 1),
               font(diagram, 19), "unit %d", unit);
  for (int cube = 0; cube < 2; cube++) {
    const int texture = wiring_texture_on(diagram->wiring, unit, cube);
    draw_box(diagram, v2(UNIT_X, slot_y(unit, cube)), v2(UNIT_WIDTH - 26, SLOT_HEIGHT - 5),
             (Ink){texture < 0 ? GREY : WIRE_COLORS[texture], .width = texture < 0 ? 1 : 2});
    Font label = font(diagram, 16);
    label.color = texture < 0 ? "#adb5bd" : INK;
    figure_label(diagram->report, spot(diagram, UNIT_X, slot_y(unit, cube)), label, "%s",
                 cube ? "CUBE_MAP" : "2D");
  }
}

static void draw_texture(const Diagram *diagram, int index) {
  const Wiring *wiring = diagram->wiring;
  const int unit = wiring->bound_to[index];
  const bool cube = wiring->is_cube[index];
  const bool holds = unit != UNBOUND && wiring_texture_on(wiring, unit, cube) == index;
  const float y = item_y(index);
  const vec2s plug = plug_place(wiring, (Plug){false, index});
  draw_thumbnail(diagram, v2(TEXTURE_X, y), wiring->textures[index], WIRE_COLORS[index]);
  figure_label(diagram->report, spot(diagram, TEXTURE_X, y + 52), font(diagram, 19), "texture %d",
               index + 1);
  draw_wire(diagram, v2(TEXTURE_X + THUMBNAIL / 2.0f, y), plug,
            (Ink){WIRE_COLORS[index], .width = holds ? 4 : 2, .dashed = !holds});
  figure_handle(diagram->report, index ? "bind_2" : "bind_1", spot(diagram, plug.x, plug.y),
                WIRE_COLORS[index], index ? "Texture 2's unit" : "Texture 1's unit");
}

static void draw_sampler(const Diagram *diagram, int index) {
  const Wiring *wiring = diagram->wiring;
  const int unit = wiring->reads_from[index];
  const int found = wiring_texture_on(wiring, unit, false);
  const float y = item_y(index);
  const vec2s plug = plug_place(wiring, (Plug){true, index});
  draw_thumbnail(diagram, v2(SAMPLER_X, y), found < 0 ? nullptr : wiring->textures[found],
                 SAMPLER_COLOR);
  figure_label(diagram->report, spot(diagram, SAMPLER_X, y + 52), font(diagram, 19), "%s = %d",
               wiring->samplers[index], unit);
  draw_wire(diagram, plug, v2(SAMPLER_X - THUMBNAIL / 2.0f, y), (Ink){SAMPLER_COLOR, .width = 4});
  figure_handle(diagram->report, index ? "badge_unit" : "wall_unit", spot(diagram, plug.x, plug.y),
                SAMPLER_COLOR, index ? "The unit that badge reads" : "The unit that wall reads");
}

static void draw_array(const Diagram *diagram) {
  const float y = (item_y(0) + item_y(1)) / 2;
  draw_thumbnail(diagram, v2(ARRAY_X, y), diagram->wiring->array, GREY);
  for (int i = 0; i < 2; i++)
    figure_arrow(diagram->report, spot(diagram, ARRAY_X, y + (i ? -42 : 42)),
                 spot(diagram, TEXTURE_X - 42, item_y(i)), (Ink){GREY, .width = 2, .dashed = true});
  for (int i = 0; i < 2; i++)
    figure_label(diagram->report, spot(diagram, ARRAY_X + 6, item_y(i) + (i ? -12 : 12)),
                 font(diagram, 16), "%s copy", i ? "2nd" : "1st");
}

void units_draw_diagram(const Scene *scene, Rect rect, const Wiring *wiring, Report *report) {
  static const struct {
    float x;
    const char *title;
  } columns[] = {{ARRAY_X, "Array"},
                 {TEXTURE_X, "Names"},
                 {UNIT_X, "Units, targets"},
                 {SAMPLER_X, "Samplers"}};
  const Diagram diagram = {diagram_pane(scene, rect), wiring, report};
  report_overlay(report);
  for (int i = 0; i < COUNT_OF(columns); i++)
    figure_label(report, spot(&diagram, columns[i].x, HEIGHT - 22), font(&diagram, 19), "%s",
                 columns[i].title);
  draw_array(&diagram);
  for (int unit = 0; unit < UNIT_COUNT; unit++) draw_unit(&diagram, unit);
  Font faint = font(&diagram, 17);
  faint.color = "#adb5bd";
  figure_label(report, spot(&diagram, UNIT_X, unit_y(UNBOUND)), faint, "no unit");
  for (int i = 0; i < 2; i++) {
    draw_texture(&diagram, i);
    draw_sampler(&diagram, i);
  }
}
