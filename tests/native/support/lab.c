#include "support/lab.h"

#include "app/panel.h"
#include "formats/png_write.h"
#include "platform/native/files.h"

static Error error;
static Text text;

void lab_draw(const char *state, int width, int height) {
  if (!headless_draw(state, width, height, &error)) fail_msg("%s: %s", state, error.message);
}

Texture *lab_render(const char *state, int width, int height) {
  lab_draw(state, width, height);
  return headless_picture(&error);
}

Score lab_score(const char *state, int width, int height) {
  text_clear(&text);
  text_format(&text, "%s&measure=error", state);
  lab_draw(text.data, width, height);
  return measurement.sides[0];
}

const Probe *lab_probe(int x, int y) {
  const Probe *probe = stage_probe(x, y, &(int){}, &error);
  if (!probe) fail_msg("%s", error.message);
  return probe;
}

vec4s lab_watch(int x, int y, const char *name) {
  const Watch *watch = probe_watch(lab_probe(x, y), name);
  if (!watch) fail_msg("nothing watches %s at %d, %d", name, x, y);
  return watch ? watch->value : v4(0, 0, 0, 0);
}

const char *lab_report() {
  text_clear(&text);
  panel_write(&text);
  assert_contains(text.data, "\"error\":\"\"}");
  assert_null(strstr(text.data, "The probe failed"));
  return text.data;
}

const char *lab_state() {
  text_clear(&text);
  state_write(&stage.state, &text);
  return text.data;
}

void lab_act(const char *id, float x, float y) {
  if (!panel_act((Action){id, v2(x, y), true}, &error) ||
      !stage_finish(stage.layout.width, stage.layout.height, &error))
    fail_msg("%s: %s", id, error.message);
}

void lab_open_picture(const Texture *texture, const char *name) {
  char path[128];
  snprintf(path, sizeof path, "build/tests/%s.png", name);
  Bytes *png = png_write(texture, 0, &error);
  headless_close_files();
  assert_true(png && file_write(path, png->data, bytes_count(png), &error) &&
              headless_open_file(path, &error));
  free(png);
}

vec4s pixel_of(const Texture *picture, int x, int y) {
  return texture_get(picture, (TexelAt){x, y});
}

double picture_gap(const Texture *a, const Texture *b) {
  const int count = a->shape.width * a->shape.height;
  double sum = 0;
  for (int i = 0; i < 4 * count; i++) sum += pow(a->data[i] - b->data[i], 2);
  return sqrt(sum / (3 * count));
}

double state_gap(const char *a, const char *b, int width, int height) {
  Texture *first = lab_render(a, width, height);
  Texture *second = lab_render(b, width, height);
  const double gap = picture_gap(first, second);
  free(first);
  free(second);
  return gap;
}
