// Exports for jobs and for shader sources.
#include "app/panel.h"
#include "platform/web/exported.h"
#include "render/shader_text.h"

EXPORTED const char *texelscope_job_next() { return cache_next_job(); }
EXPORTED bool texelscope_job_wanted(const char *recipe) { return cache_is_waiting_for(recipe); }

// Takes the blob, which the page allocated with malloc.
EXPORTED void texelscope_job_finish(const char *recipe, Blob *blob, const char *failure) {
  cache_finish_job(recipe, blob, failure);
  stage_invalidate();
}

EXPORTED const char *texelscope_shader(const char *name) { return shader_source(name); }
