#include "render/gpu_texture.h"

#include "render/gpu.h"

#include <stdlib.h>

enum { WORTH_CHECKING_BYTES = 16 << 20 };

GLenum gl_texture_target(TextureKind kind) {
  static const GLenum targets[] = {GL_TEXTURE_2D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_2D_ARRAY,
                                   GL_TEXTURE_3D};
  return targets[kind];
}

static bool is_layered(TextureKind kind) { return kind >= TEXTURE_ARRAY; }

static GLenum face_target(TextureKind kind, int face) {
  return kind == TEXTURE_CUBE ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)face : GL_TEXTURE_2D;
}

void gpu_texture_create(GpuTexture *gpu, TextureShape shape) {
  *gpu = (GpuTexture){.shape = shape};
  glGenTextures(1, &gpu->name);
  glBindTexture(gl_texture_target(shape.kind), gpu->name);
}

void gpu_texture_allocate(const GpuTexture *gpu, GLenum format) {
  const TextureShape *shape = &gpu->shape;
  const GLenum target = gl_texture_target(shape->kind);
  if (is_layered(shape->kind))
    glTexStorage3D(target, shape->levels, format, shape->width, shape->height, shape->depth);
  else
    glTexStorage2D(target, shape->levels, format, shape->width, shape->height);
}

static void upload_level(const TextureShape *shape, const Stored *form, int level,
                         const uint8_t *bytes) {
  const int width = mip_side(shape->width, level);
  const int height = mip_side(shape->height, level);
  const int depth = texture_level_depth(shape, level);
  const GLenum internal = shape->srgb ? form->gl_srgb_internal_format : form->gl_internal_format;
  const GLsizei count = (GLsizei)form->level_bytes[level];
  if (is_layered(shape->kind)) {
    const GLenum target = gl_texture_target(shape->kind);
    if (form->gl_format)
      glTexImage3D(target, level, (GLint)internal, width, height, depth, 0, form->gl_format,
                   form->gl_type, bytes);
    else
      glCompressedTexSubImage3D(target, level, 0, 0, 0, width, height, depth, internal, count,
                                bytes);
    return;
  }
  for (int face = 0; face < depth; face++, bytes += count / depth) {
    const GLenum target = face_target(shape->kind, face);
    if (form->gl_format)
      glTexImage2D(target, level, (GLint)internal, width, height, 0, form->gl_format, form->gl_type,
                   bytes);
    else
      glCompressedTexSubImage2D(target, level, 0, 0, width, height, internal, count / depth, bytes);
  }
}

static Stored plain_form(const TextureShape *shape) {
  Stored form = {.gl_internal_format = shape->floats ? GL_RGBA16F : GL_RGBA8,
                 .gl_srgb_internal_format = GL_SRGB8_ALPHA8,
                 .gl_format = GL_RGBA,
                 .gl_type = shape->floats ? GL_FLOAT : GL_UNSIGNED_BYTE};
  for (int level = 0; level < shape->levels; level++) {
    const uint64_t texels =
        texture_texels_before(shape, level + 1) - texture_texels_before(shape, level);
    form.level_bytes[level] = (uint32_t)(texels * texture_texel_bytes(shape));
  }
  return form;
}

Stored gpu_texture_form(const Texture *texture) {
  return gpu_refuses_stored(texture) ? plain_form(&texture->shape) : texture->stored;
}

const uint8_t *gpu_texture_level(const Texture *texture, int level) {
  return gpu_refuses_stored(texture) ? texture_texels(texture, level, 0)
                                     : texture_stored_level(texture, level);
}

static bool fits(const TextureShape *shape, Error *error) {
  const int side = gpu_side_limit(shape->kind);
  const int depth = shape->kind == TEXTURE_3D ? side : gpu_limits()->layers;
  return (max_int(shape->width, shape->height) <= side && shape->depth <= depth) ||
         FAIL(error, ERROR_LIMIT, "%d×%d×%d texels are over this GPU's limit of %d×%d×%d",
              shape->width, shape->height, shape->depth, side, side, depth);
}

bool gpu_texture_upload(GpuTexture *gpu, const Texture *texture, bool generate_mips, Error *error) {
  const TextureShape *shape = &texture->shape;
  if (!fits(shape, error)) return false;
  gpu_texture_create(gpu, *shape);
  gpu->flips = texture->lookup_flips;
  gpu->premultiplies = texture->lookup_premultiplies;
  gpu->incomplete = texture->incomplete;
  gpu->mirror = texture;

  const Stored form = gpu_texture_form(texture);
  if (!form.gl_format)
    gpu_texture_allocate(gpu, shape->srgb ? form.gl_srgb_internal_format : form.gl_internal_format);
  glPixelStorei(GL_UNPACK_ALIGNMENT, max_int(form.row_alignment, 1));
  for (int level = 0; level < shape->levels; level++)
    upload_level(shape, &form, level, gpu_texture_level(texture, level));
  glPixelStorei(GL_UNPACK_ALIGNMENT, 4);

  const GLenum target = gl_texture_target(shape->kind);
  if (generate_mips &&
      (!shape->floats || gpu_needs(FEATURE_FLOAT_TARGETS, "it cannot generate HDR mip levels"))) {
    glGenerateMipmap(target);
    gpu->shape.levels = texture_full_levels(shape);
    gpu->mirror = nullptr;
  } else if (!texture->incomplete) {
    glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, shape->levels - 1);
  }
  if (texture->blob.size < WORTH_CHECKING_BYTES || gpu_check(error)) return true;
  gpu_texture_release(gpu);
  return false;
}

void gpu_texture_attach(const GpuTexture *gpu, int level, int slice) {
  if (is_layered(gpu->shape.kind))
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, gpu->name, level, slice);
  else
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                           face_target(gpu->shape.kind, slice), gpu->name, level);
}

const Texture *gpu_texture_texels(GpuTexture *gpu, Error *error) {
  if (gpu->mirror) return gpu->mirror;
  if (gpu->read_back) return gpu->read_back;
  const TextureShape *shape = &gpu->shape;
  Texture *copy = gpu->read_back = texture_create(*shape, error);
  if (!copy) return nullptr;
  copy->lookup_flips = gpu->flips;
  copy->bottom_first = !gpu->flips && shape->kind != TEXTURE_CUBE;
  GLuint framebuffer;
  glGenFramebuffers(1, &framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  for (int level = 0; level < shape->levels; level++) {
    for (int slice = 0; slice < texture_level_depth(shape, level); slice++) {
      gpu_texture_attach(gpu, level, slice);
      glReadPixels(0, 0, mip_side(shape->width, level), mip_side(shape->height, level), GL_RGBA,
                   shape->floats ? GL_FLOAT : GL_UNSIGNED_BYTE, texture_texels(copy, level, slice));
    }
  }
  glDeleteFramebuffers(1, &framebuffer);
  return copy;
}

void gpu_texture_changed(GpuTexture *gpu) {
  free(gpu->read_back);
  gpu->read_back = nullptr;
}

void gpu_texture_release(GpuTexture *gpu) {
  if (gpu->name) glDeleteTextures(1, &gpu->name);
  free(gpu->read_back);
  *gpu = (GpuTexture){};
}
