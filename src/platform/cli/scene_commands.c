// list, render, probe and measure.
#include "app/catalog.h"
#include "app/measure.h"
#include "app/probe_json.h"
#include "formats/png_write.h"
#include "platform/cli/command.h"
#include "platform/native/files.h"
#include "platform/native/headless.h"
#include "render/notices.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 8192 };

typedef struct {
  int width, height;
  int pixel; // Each drawn pixel covers this many of the output's, across and down.
} Size;

static bool print(Text *json) {
  puts(text_string(json));
  text_release(json);
  return true;
}

bool command_list(const Arguments *, Error *) {
  Text json = {};
  catalog_write(&json);
  return print(&json);
}

// Moves past a whole number and the character that must end it.
static bool take_integer(const char **text, char ending, int *number) {
  char *end;
  const long value = strtol(*text, &end, 10);
  const bool taken = end > *text && tolower((unsigned char)*end) == ending;
  *number = (int)fmax(fmin((double)value, 1e9), -1e9);
  *text = end + (*end != '\0');
  return taken;
}

static bool draw(const Arguments *arguments, const char *state, Size *size, Error *error) {
  const char *text = arguments->size ? arguments->size : "960x540";
  if (!take_integer(&text, 'x', &size->width) || !take_integer(&text, '\0', &size->height) ||
      min_int(size->width, size->height) < 1)
    return FAIL(error, ERROR_USAGE, "--size takes WxH, such as 960x540, not \"%s\"",
                arguments->size);
  if (max_int(size->width, size->height) > MAX_SIDE)
    return FAIL(error, ERROR_LIMIT, "--size %s: the limit is %d a side", arguments->size, MAX_SIDE);
  for (int i = 0; i < arguments->file_count; i++)
    if (!headless_open_file(arguments->files[i], error)) return false;
  if (!stage_load(state, error)) return false;
  size->pixel = (int)state_number(&stage.state, "pixel");
  return headless_draw(state, (size->width + size->pixel - 1) / size->pixel,
                       (size->height + size->pixel - 1) / size->pixel, error);
}

static bool print_notices() {
  fputs(notices_text(), stderr);
  return true;
}

static Texture *enlarged(const Texture *drawn, Size size, Error *error) {
  Texture *picture = texture_create(
      (TextureShape){.width = size.width, .height = size.height, .srgb = true}, error);
  for (int y = 0; picture && y < size.height; y++)
    for (int x = 0; x < size.width; x++)
      memcpy(picture->data + 4 * ((size_t)y * size.width + x),
             drawn->data + 4 * ((size_t)(y / size.pixel) * drawn->shape.width + x / size.pixel), 4);
  return picture;
}

bool command_render(const Arguments *arguments, Error *error) {
  if (!arguments->output) return FAIL(error, ERROR_USAGE, "-o OUT.png is missing");
  const char *name = strrchr(arguments->output, '/');
  if (strchr(name ? name : arguments->output, '.') && !file_has_extension(arguments->output, "png"))
    return FAIL(error, ERROR_USAGE, "%s: render writes only PNG", arguments->output);
  Size size;
  if (!draw(arguments, arguments->operands[0], &size, error)) return false;
  Texture *drawn = headless_picture(error);
  Texture *picture = drawn ? enlarged(drawn, size, error) : nullptr;
  Bytes *png = picture ? png_write(picture, 0, error) : nullptr;
  const bool written = png && file_write(arguments->output, png->data, bytes_count(png), error);
  if (!written) error_prefix(error, arguments->output);
  free(png);
  free(picture);
  free(drawn);
  return written && print_notices();
}

bool command_probe(const Arguments *arguments, Error *error) {
  const char *column = arguments->operands[1];
  const char *row = arguments->operands[2];
  int x, y, side;
  Size size;
  if (!take_integer(&column, '\0', &x) || !take_integer(&row, '\0', &y))
    return FAIL(error, ERROR_USAGE, "X and Y are whole numbers");
  if (!draw(arguments, arguments->operands[0], &size, error)) return false;
  if (x < 0 || y < 0 || x >= size.width || y >= size.height)
    return FAIL(error, ERROR_BAD_STATE, "pixel %d, %d is outside the %d×%d picture", x, y,
                size.width, size.height);
  const Probe *probe = stage_probe(x / size.pixel, y / size.pixel, &side, error);
  if (!probe) return false;
  Text json = {};
  probe_write_json(probe, &json);
  return print(&json) && print_notices();
}

static void write_score(Score score, Text *json) {
  json_number_field(json, "rmse", score.rmse);
  json_number_field(json, "psnr", score_psnr(score));
  json_number_field(json, "flicker", score.flicker);
}

static void write_measurement(Text *json) {
  json_open(json, '{');
  write_score(measurement.sides[0], json);
  if (stage.side_count == 2 && measurement.comparable[1]) {
    text_add(json, ",\"b\":{");
    write_score(measurement.sides[1], json);
    json_close(json, '}');
  }
  for (int i = 0; i < measurement.wanted - 2; i++) {
    text_add(json, i ? ",{" : ",\"methods\":[{");
    json_string_field(json, "method", measurement.methods[i]->label);
    write_score(measurement.rivals[i], json);
    text_add(json, i == measurement.wanted - 3 ? "}]" : "}");
  }
  json_close(json, '}');
}

bool command_measure(const Arguments *arguments, Error *error) {
  if (!stage_load(arguments->operands[0], error)) return false;
  if (!stage.state.lesson->has_truth)
    return FAIL(error, ERROR_BAD_STATE, "lesson=%s: this lesson has no ground truth",
                stage.state.lesson->id);
  Text text = {};
  state_write(&stage.state, &text);
  if (state_number(&stage.state, "measure") == 0) text_add(&text, "&measure=error");
  Size size;
  const bool drawn = draw(arguments, text_string(&text), &size, error);
  text_release(&text);
  if (!drawn) return false;
  if (!measurement.active) return FAIL(error, ERROR_GPU, "%s", notices_text());
  if (!measurement.comparable[0])
    return FAIL(error, ERROR_BAD_STATE, "b.truth=on: side B's truth is not of side A's scene");
  write_measurement(&text);
  return print(&text) && print_notices();
}
