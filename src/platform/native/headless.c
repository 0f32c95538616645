#include "platform/native/headless.h"

#include "app/user_files.h"
#include "makers/file_finder.h"
#include "makers/host.h"
#include "platform/native/files.h"
#include "platform/native/gl_context.h"
#include "platform/native/named_files.h"
#include "render/gpu.h"

bool headless_open_file(const char *path, Error *error) {
  int first = 0;
  while (host_file_name(first)) first++;
  const bool brought = file_is_offered(path); // By a model that names it.
  if (!files_offer(path, error)) {
    error_prefix(error, path);
    return false;
  }
  if (brought) user_files_add(path);
  for (int i = first; host_file_name(i); i++) user_files_add(host_file_name(i));
  if (user_file_kind(path) == FILE_MODEL) offer_files_named_by(path);
  cache_forget_files();
  return true;
}

void headless_close_files() {
  files_withdraw_all();
  user_files_clear();
  cache_forget_files();
  stage_invalidate_truth();
}

static bool state_asks_for(FileKind kind) {
  for (int side = 0; side < 2; side++) {
    const Values *values = &stage.state.sides[side];
    for (const Value *value = values->all; value < values->all + values->count; value++)
      if (value->param->file == kind && value_is_file(value)) return true;
  }
  return false;
}

// With `only`, nullptr if there are several.
static const char *picture_by_name(bool only) {
  const char *found = nullptr, *name;
  for (int i = 0; (name = user_file_at(FILE_PICTURE, i)); i++) {
    if (!is_named_like_picture(name)) continue;
    if (found) return only ? nullptr : found;
    found = name;
  }
  return found;
}

static bool has_library() {
  for (int i = 0; host_file_name(i); i++)
    if (file_has_extension(host_file_name(i), "mtl")) return true;
  return false;
}

// Appends the keys that show the file, unless the state already asks for one of its kind.
static bool adopt_file(const char *name, Text *patch, Error *error) {
  const FileKind kind = user_file_kind(name);
  if (state_asks_for(kind)) return true;
  user_file_patch(&stage.state, name, patch);
  return user_file_slot(&stage.state, kind) ||
         FAIL(error, ERROR_BAD_STATE, "%s: the lesson %s takes no %s", name, stage.state.lesson->id,
              kind == FILE_MODEL ? "model" : "picture");
}

// A model's pictures come with its MTL, so they replace its materials only if it has none.
static bool adopt_files(Error *error) {
  const char *model = user_file_at(FILE_MODEL, 0), *library = user_file_at(FILE_NONE, 0);
  const char *picture = model && has_library() ? nullptr : picture_by_name(model);
  if (!model && !picture) picture = user_file_at(FILE_PICTURE, 0);
  if (!model && !picture) return !library || refuse_lone_library(library, error);
  Text text = {};
  bool adopted = (!model || adopt_file(model, &text, error)) &&
                 (!picture || adopt_file(picture, &text, error));
  text_add(&text, "&");
  state_write(&stage.state, &text);
  adopted = adopted && stage_load(text_string(&text), error);
  text_release(&text);
  return adopted;
}

bool headless_draw(const char *state, int width, int height, Error *error) {
  static bool begun;
  if (!stage_load(state, error) || !adopt_files(error) || !gl_context_open(error)) return false;
  if (!begun) gpu_begin();
  begun = true;
  screen_make_headless();
  return stage_finish(width, height, error) && gpu_check(error);
}

Texture *headless_picture(Error *error) {
  const TextureShape shape = {
      .width = stage.layout.width, .height = stage.layout.height, .srgb = true};
  Texture *picture = texture_create(shape, error);
  if (!picture) return nullptr;
  screen_read(0, 0, shape.width, shape.height, picture->data);
  picture->bottom_first = true;
  texture_flip(picture);
  return picture;
}
