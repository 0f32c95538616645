#include "lessons/figure.h"

#include "core/color.h"

enum { THUMBNAIL_SIDE = 128 };

static bool is_drawable(vec2s point) { return fabsf(point.x) < 1e6f && fabsf(point.y) < 1e6f; }

static void add_length(Report *report, const char *name, float value) {
  json_number_field(report->out, name, round(value * 100.0) / 100);
}

static void end_mark(Report *report) { text_add(report->out, "}]"); }

void report_figure(Report *report, vec2s size, const char *description) {
  report_open_block(report, BLOCK_FIGURE, "svg");
  json_key(report->out, "viewBox");
  text_format(report->out, "\"0 0 %g %g\"", size.x, size.y);
  add_length(report, "width", size.x);
  json_string_field(report->out, "role", "group");
  json_string_field(report->out, "aria-label", description);
  json_close(report->out, '}');
}

void report_overlay(Report *report) { report_card(report, PLACE_OVERLAY, "%s", ""); }

static void end_with_ink(Report *report, Ink ink) {
  json_string_field(report->out, "fill", ink.fill ? ink.fill : "none");
  if (ink.stroke) json_string_field(report->out, "stroke", ink.stroke);
  if (ink.width != 0) add_length(report, "stroke-width", ink.width);
  if (ink.opacity != 0) add_length(report, "opacity", ink.opacity);
  if (ink.dashed) json_string_field(report->out, "stroke-dasharray", "5 4");
  end_mark(report);
}

static void begin_path(Report *report) {
  report_tag(report, "path");
  text_add(report->out, "\"d\":\"");
}

static void add_points(Report *report, const vec2s *points, int count) {
  for (int i = 0; i < count; i++)
    if (is_drawable(points[i]))
      text_format(report->out, "%c%.1f %.1f", i && is_drawable(points[i - 1]) ? 'L' : 'M',
                  points[i].x, points[i].y);
}

static void end_path(Report *report, Ink ink) {
  text_add(report->out, "\"");
  end_with_ink(report, ink);
}

void figure_path(Report *report, const vec2s *points, int count, Ink ink) {
  begin_path(report);
  add_points(report, points, count);
  end_path(report, ink);
}

void figure_polygon(Report *report, const vec2s *points, int count, Ink ink) {
  begin_path(report);
  add_points(report, points, count);
  if (count && is_drawable(points[0]) && is_drawable(points[count - 1])) text_add(report->out, "Z");
  end_path(report, ink);
}

void figure_line(Report *report, vec2s from, vec2s to, Ink ink) {
  figure_path(report, (vec2s[]){from, to}, 2, ink);
}

void figure_arrow(Report *report, vec2s from, vec2s to, Ink ink) {
  const float length = glms_vec2_distance(from, to);
  if (!(length > 0.01f)) return;
  const vec2s back = glms_vec2_scale_as(glms_vec2_sub(from, to), fminf(6 + 2 * ink.width, length));
  const vec2s head[] = {to, glms_vec2_add(to, glms_vec2_rotate(back, 0.4f)),
                        glms_vec2_add(to, glms_vec2_rotate(back, -0.4f))};
  figure_line(report, from, glms_vec2_muladds(back, 0.8f, to), ink);
  figure_polygon(report, head, 3, (Ink){.fill = ink.stroke, .opacity = ink.opacity});
}

void figure_rect(Report *report, vec2s corner, vec2s size, Ink ink) {
  const vec2s far = glms_vec2_add(corner, size);
  figure_polygon(report, (vec2s[]){corner, v2(far.x, corner.y), far, v2(corner.x, far.y)}, 4, ink);
}

void figure_grid(Report *report, vec2s corner, vec2s size, int columns, int rows, Ink ink) {
  begin_path(report);
  for (int i = 0; i <= columns; i++)
    text_format(report->out, "M%.1f %.1fv%.1f", corner.x + size.x * (float)i / (float)columns,
                corner.y, size.y);
  for (int i = 0; i <= rows; i++)
    text_format(report->out, "M%.1f %.1fh%.1f", corner.x,
                corner.y + size.y * (float)i / (float)rows, size.x);
  end_path(report, ink);
}

static void begin_circle(Report *report, vec2s centre, float radius) {
  report_tag(report, "circle");
  add_length(report, "cx", centre.x);
  add_length(report, "cy", centre.y);
  add_length(report, "r", radius);
}

void figure_circle(Report *report, vec2s centre, float radius, Ink ink) {
  if (!is_drawable(centre) || !(radius >= 0)) return;
  begin_circle(report, centre, radius);
  end_with_ink(report, ink);
}

void figure_label(Report *report, vec2s at, Font font, const char *format, ...) {
  static const char *const anchors[] = {"middle", "start", "end"};
  if (!is_drawable(at)) return;
  REPORT_FORMAT(report, format, text);
  const float size = font.size != 0 ? font.size : report->out == &report->overlay ? 16 : 12;
  report_tag(report, "text");
  add_length(report, "x", at.x);
  add_length(report, "y", at.y + 0.35f * size);
  add_length(report, "font-size", size);
  json_string_field(report->out, "text-anchor", anchors[font.anchor]);
  json_string_field(report->out, "fill", font.color ? font.color : INK);
  if (font.width != 0) add_length(report, "textLength", font.width);
  if (font.mono) json_string_field(report->out, "font-family", "ui-monospace, monospace");
  json_close(report->out, '}');
  json_string(report->out, text);
  json_close(report->out, ']');
}

static void begin_box(Report *report, const char *tag, vec2s corner, vec2s size) {
  report_tag(report, tag);
  add_length(report, "x", corner.x);
  add_length(report, "y", corner.y);
  add_length(report, "width", size.x);
  add_length(report, "height", size.y);
}

void figure_cells(Report *report, vec2s corner, vec2s size, int columns, int rows, CellColor *color,
                  const void *context) {
  static const char digits[] = "0123456789abcdef";
  begin_box(report, "image", corner, size);
  json_string_field(report->out, "preserveAspectRatio", "none");
  json_key(report->out, "data-cells");
  text_format(report->out, "\"%d ", columns);
  for (int i = 0; i < columns * rows; i++) {
    const vec4s cell = color(i % columns, i / columns, context);
    char hex[8];
    for (int channel = 0; channel < 4; channel++) {
      const int code = channel < 3 ? srgb_encode_byte(cell.raw[channel]) : unorm_to_byte(cell.w);
      hex[2 * channel] = digits[code >> 4];
      hex[2 * channel + 1] = digits[code & 15];
    }
    text_add_bytes(report->out, hex, sizeof hex);
  }
  text_add(report->out, "\"");
  end_mark(report);
}

typedef struct {
  const Texture *texture;
  int level, slice, columns, rows;
} Thumbnail;

static vec4s thumbnail_color(int column, int row, const void *context) {
  const Thumbnail *thumbnail = context;
  const Texture *texture = thumbnail->texture;
  if (texture->bottom_first) row = thumbnail->rows - 1 - row;
  const int x = column * mip_side(texture->shape.width, thumbnail->level) / thumbnail->columns;
  const int y = row * mip_side(texture->shape.height, thumbnail->level) / thumbnail->rows;
  const vec4s color = texture_get(texture, (TexelAt){x, y, thumbnail->slice, thumbnail->level});
  if (!texture->premultiplied || color.w == 0) return color;
  return glms_vec4(glms_vec3_divs(glms_vec3(color), color.w), color.w);
}

void figure_texture(Report *report, vec2s corner, vec2s size, const Texture *texture, int slice) {
  const TextureShape *shape = &texture->shape;
  int level = 0;
  while (level + 1 < shape->levels && shape->kind != TEXTURE_3D &&
         max_int(shape->width, shape->height) >> level > THUMBNAIL_SIDE)
    level++;
  const Thumbnail thumbnail = {texture, level, slice,
                               min_int(mip_side(shape->width, level), THUMBNAIL_SIDE),
                               min_int(mip_side(shape->height, level), THUMBNAIL_SIDE)};
  figure_cells(report, corner, size, thumbnail.columns, thumbnail.rows, thumbnail_color,
               &thumbnail);
}

static void make_active(Report *report, const char *style, const char *id, const char *label) {
  json_string_field(report->out, "class", style);
  json_string_field(report->out, "data-act", id);
  json_string_field(report->out, "role", "button");
  json_string_field(report->out, "aria-label", label);
  json_number_field(report->out, "tabindex", 0);
}

void figure_handle(Report *report, const char *id, vec2s at, const char *color, const char *label) {
  if (!is_drawable(at)) return;
  begin_circle(report, at, report->out == &report->overlay ? 10 : 7);
  make_active(report, "handle", id, label);
  end_with_ink(report, (Ink){.stroke = "#fff", .fill = color, .width = 2});
}

void figure_region(Report *report, const char *id, vec2s corner, vec2s size, vec2s cell,
                   const char *label) {
  begin_box(report, "rect", corner, size);
  make_active(report, "region", id, label);
  json_number_field(report->out, "data-cell-width", cell.x);
  json_number_field(report->out, "data-cell-height", cell.y);
  end_with_ink(report, (Ink){.fill = "transparent"});
}
