#include "lessons/scene.h"

#include "core/query.h"
#include "render/gpu.h"

#include <assert.h>

static const Value *value_of(const Scene *scene, const char *key) {
  const Value *value = values_find(scene->values, key);
  assert(value);
  return value;
}

bool param_exists(const Scene *scene, const char *key) { return values_find(scene->values, key); }
float param_number(const Scene *scene, const char *key) { return value_of(scene, key)->number.x; }
int param_integer(const Scene *scene, const char *key) { return (int)param_number(scene, key); }
bool param_on(const Scene *scene, const char *key) { return param_number(scene, key) != 0; }
vec2s param_point(const Scene *scene, const char *key) { return value_of(scene, key)->number; }
const char *param_text(const Scene *scene, const char *key) { return value_of(scene, key)->text; }

const Choice *param_choice(const Scene *scene, const char *key) {
  return value_choice(value_of(scene, key));
}

bool param_is(const Scene *scene, const char *key, const char *choice) {
  return same_text(param_choice(scene, key)->name, choice);
}

void file_recipe(FileKind kind, const char *name, const char *raw, Text *out) {
  text_add(out, kind == FILE_MODEL ? "model?file=" : "picture?file=");
  query_escape(out, name);
  if (kind == FILE_PICTURE) text_format(out, "&max=%d", gpu_limits()->texture_side);
  if (*raw && file_has_extension(name, "raw")) patch_text(out, "raw", raw);
  text_add(out, "|keep");
}

const char *param_recipe(const Scene *scene, const char *key) {
  const Value *value = value_of(scene, key);
  if (!value_is_file(value)) return value_choice(value)->means;
  Text recipe = {};
  file_recipe(value->param->file, value->text, param_text(scene, "raw"), &recipe);
  const char *kept = frame_text(scene->frame, "%s", text_string(&recipe));
  text_release(&recipe);
  return kept;
}

vec2s overlay_size(const Scene *scene) {
  return v2(OVERLAY_HEIGHT * scene->aspect, OVERLAY_HEIGHT);
}

vec2s overlay_from_place(const Scene *scene, vec2s place) {
  return glms_vec2_mul(place, overlay_size(scene));
}

vec2s overlay_to_place(const Scene *scene, vec2s point) {
  return glms_vec2_div(point, overlay_size(scene));
}

vec2s overlay_project(const Scene *scene, vec3s point) {
  const vec3s place = camera_project(&scene->camera, point);
  return place.z > 0 ? overlay_from_place(scene, glms_vec2(place)) : v2(NAN, NAN);
}

static double tidy(const Param *param, float number) {
  const double scale = param->type == PARAM_INTEGER ? 1 : 1e4;
  return fmin(fmax(round(number * scale) / scale, param->min), param->max);
}

void patch_number(const Scene *scene, Text *patch, const char *key, float number) {
  text_format(patch, "&%s=%.9g", key, tidy(value_of(scene, key)->param, number));
}

void patch_point(const Scene *scene, Text *patch, const char *key, vec2s point) {
  const Param *param = value_of(scene, key)->param;
  text_format(patch, "&%s=%.9g,%.9g", key, tidy(param, point.x), tidy(param, point.y));
}

void patch_text(Text *patch, const char *key, const char *text) {
  text_format(patch, "&%s=", key);
  query_escape(patch, text);
}
