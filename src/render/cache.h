// Blobs by recipe. What a frame asks for stays until the next frame has been drawn.
#pragma once

#include "core/mesh.h"
#include "core/texture.h"

// From now on heavy recipes wait as jobs, rather than run at once.
void cache_defer_heavy_recipes();
// Starts a frame, and lets go of old blobs beyond the budget.
void cache_begin_frame();

// nullptr while it is waiting, if it failed, or if the recipe makes something else.
const Texture *cache_texture(const char *recipe);
const Mesh *cache_mesh(const char *recipe);
const Bytes *cache_bytes(const char *recipe);

// The first failure among what this frame asked for, or nullptr.
const Error *cache_failure();
// A recipe that this frame is waiting for, or nullptr.
const char *cache_next_job();
bool cache_is_waiting_for(const char *recipe);
// Takes the blob, or notes the failure if that is nullptr. A result nobody waits for is dropped.
void cache_finish_job(const char *recipe, Blob *blob, const char *failure);

// Lets what failed or was cancelled be tried again.
void cache_forget_failures();
// For when the user's files change.
void cache_forget_files();
void cache_release_gpu();
void cache_release();
