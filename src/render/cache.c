#include "render/cache.h"

#include "makers/maker.h"
#include "render/cache_entry.h"
#include "render/notices.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_ENTRIES = 512, SPARE_ENTRIES = 96, SPARE_BYTES = 192 << 20 };

static CacheEntry entries[MAX_ENTRIES];
static CacheEntry *end = entries;
static unsigned frame_number;
static bool defers;
static Error first_failure;

void cache_defer_heavy_recipes() { defers = true; }

static void evict(CacheEntry *entry) {
  gpu_texture_release(&entry->texture);
  gpu_mesh_release(&entry->mesh);
  text_release(&entry->recipe);
  free(entry->blob);
  free(entry->failure);
  *entry = *--end;
}

// The oldest entry that the last frame did not use, if those are over their budget.
static CacheEntry *surplus_entry() {
  CacheEntry *oldest = nullptr;
  size_t bytes = 0;
  int count = 0;
  for (CacheEntry *entry = entries; entry < end; entry++) {
    if (entry->last_frame == frame_number) continue;
    if (!entry->blob) return entry;
    bytes += entry->blob->size;
    count++;
    if (!oldest || entry->last_frame < oldest->last_frame) oldest = entry;
  }
  return bytes > SPARE_BYTES || count > SPARE_ENTRIES ? oldest : nullptr;
}

void cache_begin_frame() {
  for (CacheEntry *entry = surplus_entry(); entry; entry = surplus_entry()) evict(entry);
  frame_number++;
  first_failure.code = ERROR_NONE;
}

static CacheEntry *find(const char *recipe) {
  const size_t length = strlen(recipe);
  for (CacheEntry *entry = entries; entry < end; entry++)
    if (entry->recipe.length == length && same_text(entry->recipe.data, recipe)) return entry;
  return nullptr;
}

static void settle(CacheEntry *entry, Blob *blob, const Error *error) {
  entry->blob = blob;
  entry->failure = blob ? nullptr : malloc(sizeof *error);
  if (entry->failure) *entry->failure = *error;
}

static CacheEntry *fail(const Error *error) {
  if (!first_failure.code) first_failure = *error;
  return nullptr;
}

CacheEntry *cache_entry(const char *recipe, BlobKind kind) {
  CacheEntry *entry = find(recipe);
  if (!entry) {
    if (end == entries + MAX_ENTRIES)
      return fail(&(Error){ERROR_LIMIT, "the scene needs more pictures and meshes than fit"});
    entry = end++;
    *entry = (CacheEntry){};
    text_add(&entry->recipe, recipe);
    Error error;
    if (!defers || !recipe_is_heavy(recipe)) settle(entry, recipe_run(recipe, &error), &error);
  }
  entry->last_frame = frame_number;
  if (entry->failure) return fail(entry->failure);
  if (!entry->blob) return nullptr;
  if (entry->blob->kind != kind)
    return fail(&(Error){ERROR_BAD_FILE, "a file is of the wrong kind"});
  if (*entry->blob->note) notice("%s", entry->blob->note);
  return entry;
}

static const void *blob_of(const char *recipe, BlobKind kind) {
  const CacheEntry *entry = cache_entry(recipe, kind);
  return entry ? entry->blob : nullptr;
}

const Texture *cache_texture(const char *recipe) { return blob_of(recipe, BLOB_TEXTURE); }
const Mesh *cache_mesh(const char *recipe) { return blob_of(recipe, BLOB_MESH); }
const Bytes *cache_bytes(const char *recipe) { return blob_of(recipe, BLOB_BYTES); }

const Error *cache_failure() { return first_failure.code ? &first_failure : nullptr; }

static bool is_waiting(const CacheEntry *entry) {
  return entry && !entry->blob && !entry->failure && entry->last_frame == frame_number;
}

const char *cache_next_job() {
  for (const CacheEntry *entry = entries; entry < end; entry++)
    if (is_waiting(entry)) return entry->recipe.data;
  return nullptr;
}

bool cache_is_waiting_for(const char *recipe) { return is_waiting(find(recipe)); }

void cache_finish_job(const char *recipe, Blob *blob, const char *failure) {
  CacheEntry *entry = find(recipe);
  if (!entry || entry->blob || entry->failure) {
    free(blob);
    return;
  }
  Error error;
  error_set(&error, ERROR_BAD_FILE, "%s", failure);
  settle(entry, blob, &error);
}

void cache_forget_failures() {
  for (CacheEntry *entry = end; entry-- > entries;)
    if (entry->failure) evict(entry);
}

void cache_forget_files() {
  for (CacheEntry *entry = end; entry-- > entries;)
    if (strstr(text_string(&entry->recipe), "file=")) evict(entry);
}

void cache_release_gpu() {
  for (CacheEntry *entry = entries; entry < end; entry++) {
    gpu_texture_release(&entry->texture);
    gpu_mesh_release(&entry->mesh);
  }
}

void cache_release() {
  while (end > entries) evict(entries);
}
