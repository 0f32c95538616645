// Exports for the user's files, for jobs and for shader sources.
#include "app/panel.h"
#include "app/user_files.h"
#include "platform/web/exported.h"
#include "render/shader_text.h"

// The recipe that reads all of a file and makes nothing. Empty if it cannot be checked alone.
EXPORTED const char *texelscope_file_check(const char *name) {
  const FileKind kind = user_file_kind(name);
  if (!kind || file_has_extension(name, "raw")) return "";
  Text *reply = reply_begin();
  file_recipe(kind, name, "", reply);
  text_add(reply, kind == FILE_MODEL ? "|discard-model" : "|discard-picture");
  return text_string(reply);
}

EXPORTED void texelscope_file_add(const char *name) {
  user_files_add(name);
  cache_forget_files();
  stage_invalidate_truth();
}

// Shows the file in this lesson or, if it has no place for one, in the lesson about such files.
EXPORTED bool texelscope_file_show(const char *name) {
  Text *patch = reply_begin();
  user_file_patch(&stage.state, name, patch);
  if (!patch->length) {
    const bool model = user_file_kind(name) == FILE_MODEL;
    if (!stage_load(model ? "lesson=models" : "lesson=filtering", &last_error)) return false;
    user_file_patch(&stage.state, name, patch);
  }
  return panel_patch(text_string(patch), &last_error);
}

EXPORTED const char *texelscope_job_next() { return cache_next_job(); }
EXPORTED bool texelscope_job_wanted(const char *recipe) { return cache_is_waiting_for(recipe); }

// Takes the blob, which the page allocated with malloc.
EXPORTED void texelscope_job_finish(const char *recipe, Blob *blob, const char *failure) {
  cache_finish_job(recipe, blob, failure);
  stage_invalidate();
}

EXPORTED const char *texelscope_shader(const char *name) { return shader_source(name); }
