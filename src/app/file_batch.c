#include "app/file_batch.h"

#include "app/panel.h"
#include "app/user_files.h"
#include "core/query.h"
#include "makers/file_finder.h"

#include <stdlib.h>
#include <string.h>

// Past these counts, a file is read when it is first shown.
enum { MAX_CHECKED = 8, MAX_FOR_BROWSER = 128 };

typedef struct {
  char *name;
  FileKind kind;
  bool refused;
} Entry;

static struct {
  LIST_OF(Entry) files;
  int of_kind[FILE_MODEL + 1]; // FILE_NONE counts the MTLs.
  int checked, for_browser;
} batch;

bool file_batch_add(const char *name, Error *error) {
  if (is_hidden_file(name) || !LIST_HAS_ROOM(batch.files, error)) return false;
  const Entry entry = {array_create(strlen(name) + 1, 1, error), user_file_kind(name)};
  if (!entry.name) return false;
  memcpy(entry.name, name, strlen(name) + 1);
  batch.files.items[batch.files.count++] = entry;
  batch.of_kind[entry.kind]++;
  return true;
}

void file_batch_clear() {
  for (int i = 0; i < batch.files.count; i++) free(batch.files.items[i].name);
  free(batch.files.items);
  memset(&batch, 0, sizeof batch);
}

// What the batch is about. An MTL and its pictures are about the model that is showing.
static FileKind subject() {
  if (batch.of_kind[FILE_MODEL]) return FILE_MODEL;
  const bool for_model = batch.of_kind[FILE_NONE] && user_file_shown(&stage.state, FILE_MODEL);
  return for_model || !batch.of_kind[FILE_PICTURE] ? FILE_NONE : FILE_PICTURE;
}

// The first good file of the subject's kind, among the first `count`.
static const char *leader(int count) {
  const FileKind kind = subject();
  for (int i = 0; kind && i < count; i++)
    if (batch.files.items[i].kind == kind && !batch.files.items[i].refused)
      return batch.files.items[i].name;
  return nullptr;
}

static bool has_open_library(const char *model) {
  const Name stem = {model, (int)strlen(model) - 3};
  const char *name;
  for (int i = 0; (name = user_file_at(FILE_NONE, i)); i++)
    if (name_equals((Name){name, (int)strlen(name) - 3}, stem, true)) return true;
  return false;
}

// Many models come as an OBJ and one picture, with no MTL to join them.
static const Entry *skin() {
  const char *model = subject() == FILE_MODEL ? leader(batch.files.count) : nullptr;
  if (!model || batch.of_kind[FILE_NONE] || has_open_library(model)) return nullptr;
  const Entry *found = nullptr;
  for (int i = 0; i < batch.files.count; i++) {
    if (!is_named_like_picture(batch.files.items[i].name)) continue;
    if (found) return nullptr;
    found = &batch.files.items[i];
  }
  return found;
}

static bool needs_check(int index) {
  const Entry *entry = &batch.files.items[index];
  if (!entry->kind) return false;
  if (entry->kind == subject() && (batch.of_kind[entry->kind] <= MAX_CHECKED || !leader(index)))
    return true;
  // The worker cannot call the browser's decoder when a material asks for one of these.
  if (file_has_extension(entry->name, "webp") || file_has_extension(entry->name, "avif"))
    return batch.for_browser++ < MAX_FOR_BROWSER;
  return entry == skin();
}

static int by_name(const void *a, const void *b) {
  return strcmp(((const Entry *)a)->name, ((const Entry *)b)->name);
}

const char *file_batch_next() {
  if (!batch.checked && batch.files.count)
    qsort(batch.files.items, (size_t)batch.files.count, sizeof(Entry), by_name);
  while (batch.checked < batch.files.count)
    if (needs_check(batch.checked++)) return batch.files.items[batch.checked - 1].name;
  return nullptr;
}

void file_batch_refuse() { batch.files.items[batch.checked - 1].refused = true; }

bool file_batch_is_usable() {
  return subject() ? leader(batch.files.count) != nullptr : batch.files.count > 0;
}

static bool same_base_name(const char *a, const char *b) {
  return name_equals(base_name(name_of(a)), base_name(name_of(b)), true);
}

// A picture that is opened again stays in its slot. A model goes back to its own materials.
static bool slot_wants(const Values *values, const char *name) {
  for (const Value *slot = values->all; slot < values->all + values->count; slot++) {
    if (!value_is_file(slot) || !values_meet(values, slot->param->when)) continue;
    if (same_text(slot->text, name) && slot->param->file == FILE_PICTURE) return true;
    if (!user_file_of(slot) && user_file_matches(slot, name)) return true;
  }
  return false;
}

static const Mesh *model_in_own_materials() {
  const char *model = user_file_shown(&stage.state, FILE_MODEL);
  const Value *texture = values_find(&stage.state.sides[0], "texture");
  if (!model || !texture || !same_text(value_choice(texture)->name, "own")) return nullptr;
  Text recipe = {};
  file_recipe(FILE_MODEL, model, "", &recipe);
  const Mesh *mesh = cache_mesh(text_string(&recipe));
  text_release(&recipe);
  return mesh;
}

// Whether the link or a material already names a file of the batch, which then goes there.
static bool is_awaited(FileKind kind) {
  const Mesh *mesh = kind == FILE_PICTURE ? model_in_own_materials() : nullptr;
  const int sides = state_number(&stage.state, "view") == VIEW_SINGLE ? 1 : 2;
  for (int i = 0; i < batch.files.count; i++) {
    const Entry *entry = &batch.files.items[i];
    if (entry->refused || entry->kind != kind) continue;
    for (int side = 0; side < sides; side++)
      if (slot_wants(&stage.state.sides[side], entry->name)) return true;
    for (int part = 0; mesh && part < mesh->shape.parts; part++)
      if (same_base_name(mesh_parts(mesh)[part].picture_name, entry->name)) return true;
  }
  return false;
}

// In this lesson or, if it has no place for one, in the lesson about such files.
static bool show(const char *name, const char *slot, Error *error) {
  const bool model = user_file_kind(name) == FILE_MODEL;
  Text patch = {};
  if (*slot) {
    text_format(&patch, "%s.file=", slot);
    query_escape(&patch, name);
  } else {
    user_file_patch(&stage.state, name, &patch);
  }
  if (!patch.length && stage_load(model ? "lesson=models" : "lesson=filtering", error))
    user_file_patch(&stage.state, name, &patch);
  const bool shown = patch.length && panel_patch(patch.data, error);
  text_release(&patch);
  return shown;
}

bool file_batch_open(const char *slot, Error *error) {
  const FileKind kind = subject();
  const char *name = kind ? leader(batch.files.count) : user_file_shown(&stage.state, FILE_MODEL);
  if (kind != FILE_PICTURE) slot = "";
  if (!*slot && kind && is_awaited(kind)) name = nullptr;
  const Entry *picture = skin();
  for (int i = 0; i < batch.files.count; i++) {
    const Entry *entry = &batch.files.items[i];
    // What else lies in a model's folder, such as its README, is not offered as a texture.
    const bool stray =
        kind != FILE_PICTURE && entry->kind == FILE_PICTURE && !is_named_like_picture(entry->name);
    if (!entry->refused && !stray) user_files_add(entry->name);
  }
  cache_forget_files();
  stage_invalidate_truth();
  if (!name) return kind || refuse_lone_library(batch.files.items[0].name, error);
  return show(name, slot, error) &&
         (!picture || picture->refused || show(picture->name, "", error));
}
