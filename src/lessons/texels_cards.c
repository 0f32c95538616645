// The texels lesson's cards: one texel, the call that uploads them all, and their bytes.
#include "lessons/texels.h"

#include <string.h>

enum { BYTE_WIDTH = 22, BYTE_HEIGHT = 18, LEFT = 102, TOP = 2 };

static int offset_of(const Upload *upload, TexelAt texel) {
  return texel.y * upload->read_stride + texel.x * upload->channels;
}

static int written_row_bytes(const Upload *upload) {
  return upload->image->shape.width * (int)strlen(upload->order);
}

void texels_explain_texel(const Upload *upload, TexelAt texel, Report *report) {
  const int width = upload->image->shape.width;
  const int height = upload->image->shape.height;
  const int offset = offset_of(upload, texel);
  const uint8_t *bytes = texture_stored_level(upload->uploaded, 0) + offset;
  report_card(report, PLACE_BENCH, "The outlined texel");
  report_value(report, "Column, row", "%d, %d", texel.x, texel.y);
  report_value(report, "Centre's s", "(%d + ½) / %d = %.3f", texel.x, width,
               (texel.x + 0.5) / width);
  report_value(report, "Centre's t", "(%d + ½) / %d = %.3f", texel.y, height,
               (texel.y + 0.5) / height);
  report_value(report, "First byte", "%d × %d + %d × %d = %d", texel.y, upload->read_stride,
               texel.x, upload->channels, offset);
  report_value(report, "R, G, B", "%d, %d, %d", bytes[0], bytes[1], bytes[2]);
  report_value(report, "In hex", "%02x %02x %02x", bytes[0], bytes[1], bytes[2]);
  report_text(report, "Point at another texel to see its numbers.");
}

void texels_explain_call(const Upload *upload, Report *report) {
  const TextureShape *shape = &upload->image->shape;
  const bool alpha = upload->channels == 4;
  report_card(report, PLACE_BENCH, "The upload, argument by argument");
  report_code(report,
              "glPixelStorei(\n"
              "  GL_UNPACK_ALIGNMENT, %d);\n"
              "glTexImage2D(\n"
              " GL_TEXTURE_2D,    // target\n"
              " 0,                // mip level\n"
              " %-17s // GPU's format\n"
              " %2d, %2d,           // size\n"
              " 0,                // no border\n"
              " %-17s // your format\n"
              " GL_UNSIGNED_BYTE, // your type\n"
              " array);           // %d bytes",
              upload->alignment, alpha ? "GL_SRGB8_ALPHA8," : "GL_SRGB8,", shape->width,
              shape->height, alpha ? "GL_RGBA," : "GL_RGB,",
              upload->written_stride * shape->height);
}

static void explain_faults(const Upload *upload, Report *report) {
  const TextureShape *shape = &upload->image->shape;
  const int written = (int)strlen(upload->order);
  const int beyond = offset_of(upload, (TexelAt){shape->width, shape->height - 1}) -
                     upload->written_stride * shape->height;
  if (written != upload->channels)
    report_alert(report, "The array has %d bytes a texel, but GL is told that it has %d.", written,
                 upload->channels);
  else if (upload->read_stride != upload->written_stride && shape->height > 1)
    report_alert(report,
                 "The array's rows are %d bytes apart, but GL rounds that up to %d, a multiple of "
                 "%d. So it starts each row later than the last.",
                 upload->written_stride, upload->read_stride, upload->alignment);
  if (upload->order[0] == 'b')
    report_alert(report, "The array has blue first, but GL takes each first byte as red.");
  if (beyond > 0)
    report_text(report,
                "GL reads %d bytes past the array's end, where the lab has put zeros. In C that is "
                "undefined behaviour, and WebGL refuses the upload with INVALID_OPERATION.",
                beyond);
}

// The colour of the texel that a byte was written for, or clear for padding.
static vec4s byte_color(int column, int row, const void *context) {
  const Upload *upload = context;
  const int offset = row * upload->read_stride + column;
  const int y = offset / upload->written_stride;
  const int within = offset % upload->written_stride;
  const int height = upload->image->shape.height;
  if (y >= height || within >= written_row_bytes(upload)) return v4(0, 0, 0, 0);
  const bool reversed = upload->image->bottom_first != upload->flipped;
  const TexelAt at = {within / (int)strlen(upload->order), reversed ? height - 1 - y : y};
  return glms_vec4(glms_vec3(texture_get(upload->image, at)), 1);
}

static const char *byte_ink(int column, int row, const Upload *upload) {
  const vec4s under = byte_color(column, row, upload);
  return under.w == 0 ? GREY : under.y + 0.3f * under.x > 0.25f ? "#000" : "#fff";
}

static vec2s byte_corner(int column, int row) {
  return v2((float)(LEFT + column * BYTE_WIDTH), (float)(TOP + row * BYTE_HEIGHT));
}

static vec2s bytes_size(int columns, int rows) {
  return v2((float)(columns * BYTE_WIDTH), (float)(rows * BYTE_HEIGHT));
}

static void label_row(const Upload *upload, int row, Report *report) {
  const uint8_t *bytes = texture_stored_level(upload->uploaded, 0) + row * upload->read_stride;
  const float y = byte_corner(0, row).y + BYTE_HEIGHT / 2.0f;
  figure_label(report, v2(0, y), (Font){.size = 11, .anchor = ANCHOR_START}, "row %d: byte %d", row,
               row * upload->read_stride);
  // One label for each run in one ink, since hundreds of labels are slow to lay out.
  for (int first = 0, end = 0; first < upload->read_stride; first = end) {
    const char *ink = byte_ink(first, row, upload);
    Text run = {};
    for (; end < upload->read_stride && same_text(byte_ink(end, row, upload), ink); end++)
      text_format(&run, end > first ? " %02x" : "%02x", bytes[end]);
    const float gap = BYTE_WIDTH / 3.0f;
    figure_label(
        report, v2(byte_corner(first, row).x + gap / 2, y),
        (Font){ink, 11, ANCHOR_START, .mono = true, .width = bytes_size(end - first, 1).x - gap},
        "%s", text_string(&run));
    text_release(&run);
  }
}

void texels_explain_bytes(const Upload *upload, TexelAt texel, Report *report) {
  const int width = upload->image->shape.width;
  const int height = upload->image->shape.height;
  const int stride = upload->read_stride;
  const int used = width * upload->channels;
  report_card(report, PLACE_WIDE, "The array's bytes, in the rows that GL reads");
  explain_faults(upload, report);
  report_figure(report, glms_vec2_add(byte_corner(stride, height), v2(56, 18)),
                "The array's bytes in hexadecimal, one line for each row that GL reads");
  figure_cells(report, byte_corner(0, 0), bytes_size(stride, height), stride, height, byte_color,
               upload);
  for (int row = 0; row < height; row++) label_row(upload, row, report);
  figure_grid(report, byte_corner(0, 0), bytes_size(used, height), width, height, (Ink){GREY});
  if (used < stride) {
    figure_rect(report, byte_corner(used, 0), bytes_size(stride - used, height),
                (Ink){.fill = GREY, .opacity = 0.7f});
    figure_label(report, glms_vec2_add(byte_corner(used, height), v2(0, 10)),
                 (Font){.anchor = ANCHOR_START}, "skipped");
  }
  figure_rect(report, byte_corner(texel.x * upload->channels, texel.y),
              bytes_size(upload->channels, 1), (Ink){ORANGE, .width = 3});
  report_text(report,
              "Each byte, in hexadecimal, has the colour of the texel that it was written for. Row "
              "0 goes to t = 0, the bottom edge, and holds the %s of your image.",
              upload->flipped ? "bottom" : "top");
}
