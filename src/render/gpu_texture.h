#pragma once

#include "core/texture.h"
#include "render/gl.h"

typedef struct {
  GLuint name;
  TextureShape shape;
  bool flips, premultiplies, incomplete;
  const Texture *mirror; // The same texels on the CPU, or nullptr if only the GPU has them.
  Texture *read_back;
} GpuTexture;

GLenum gl_texture_target(TextureKind kind);
// Makes and binds a texture that has no storage yet.
void gpu_texture_create(GpuTexture *gpu, TextureShape shape);
// Gives it storage that cannot be resized.
void gpu_texture_allocate(const GpuTexture *gpu, GLenum format);
// The form in which a texture goes up to this GPU, and one level's bytes in that form.
Stored gpu_texture_form(const Texture *texture);
const uint8_t *gpu_texture_level(const Texture *texture, int level);
// The texture must outlive the upload, since it becomes the mirror.
bool gpu_texture_upload(GpuTexture *gpu, const Texture *texture, bool generate_mips, Error *error);
// Makes one slice of one level the bound framebuffer's colour.
void gpu_texture_attach(const GpuTexture *gpu, int level, int slice);
// Its texels, read from the GPU if need be, which unbinds the framebuffer. nullptr on failure.
const Texture *gpu_texture_texels(GpuTexture *gpu, Error *error);
// Call after drawing into it.
void gpu_texture_changed(GpuTexture *gpu);
void gpu_texture_release(GpuTexture *gpu);
