#include "render/target.h"

#include "render/gpu.h"

static const GLenum formats[] = {GL_SRGB8_ALPHA8, GL_RGBA8, GL_RGBA16F, GL_RGBA32F};

bool same_target_shape(const TargetShape *a, const TargetShape *b) {
  return a->kind == b->kind && a->width == b->width && a->height == b->height &&
         a->layers == b->layers && a->format == b->format && a->samples == b->samples &&
         a->mips == b->mips && a->copies == b->copies;
}

static GLuint attach_renderbuffer(const TargetShape *shape, GLenum attachment, GLenum format) {
  GLuint name;
  glGenRenderbuffers(1, &name);
  glBindRenderbuffer(GL_RENDERBUFFER, name);
  const int samples = shape->samples > 1 ? min_int(shape->samples, gpu_limits()->samples) : 0;
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, shape->width, shape->height);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, name);
  return name;
}

bool target_ensure(Target *target, TargetShape shape, Error *error) {
  if (target->framebuffer && same_target_shape(&target->shape, &shape)) return true;
  target_release(target);
  if (shape.format >= TARGET_HALF && !gpu_has(FEATURE_FLOAT_TARGETS))
    return FAIL(error, ERROR_UNSUPPORTED, "this needs %s, which this GPU lacks",
                gpu_feature_name(FEATURE_FLOAT_TARGETS));
  if (max_int(shape.width, shape.height) > gpu_limits()->texture_side)
    return FAIL(error, ERROR_LIMIT, "%d×%d pixels are over this GPU's limit of %d a side",
                shape.width, shape.height, gpu_limits()->texture_side);
  target->shape = shape;
  TextureShape texels = {shape.kind,
                         shape.width,
                         shape.height,
                         shape.kind == TEXTURE_CUBE ? 6 : max_int(shape.layers, 1),
                         .floats = shape.format >= TARGET_HALF,
                         .srgb = shape.format == TARGET_SRGB};
  texels.levels = shape.mips ? texture_full_levels(&texels) : 1;
  gpu_texture_create(&target->texture, texels);
  if (shape.copies)
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, texels.levels - 1);
  else
    gpu_texture_allocate(&target->texture, formats[shape.format]);
  glGenFramebuffers(1, &target->framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
  if (!shape.copies) gpu_texture_attach(&target->texture, 0, 0);
  if (shape.copies || shape.samples > 1) {
    glGenFramebuffers(1, &target->scratch_framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->scratch_framebuffer);
    target->scratch_color =
        attach_renderbuffer(&shape, GL_COLOR_ATTACHMENT0, formats[shape.format]);
  }
  if (gpu_check(error)) return true;
  target_release(target);
  return false;
}

void target_begin(Target *target, int slice, bool with_depth) {
  glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
  if (slice != target->slice) gpu_texture_attach(&target->texture, 0, slice);
  target->slice = slice;
  if (target->scratch_framebuffer) glBindFramebuffer(GL_FRAMEBUFFER, target->scratch_framebuffer);
  if (with_depth && !target->depth)
    target->depth = attach_renderbuffer(&target->shape, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
  glViewport(0, 0, target->shape.width, target->shape.height);
}

void target_end(Target *target) {
  const TargetShape *shape = &target->shape;
  if (shape->copies) {
    glBindTexture(GL_TEXTURE_2D, target->texture.name);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, formats[shape->format], 0, 0, shape->width, shape->height,
                     0);
  } else if (target->scratch_framebuffer) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target->framebuffer);
    glBlitFramebuffer(0, 0, shape->width, shape->height, 0, 0, shape->width, shape->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
  }
  gpu_texture_changed(&target->texture);
}

void target_generate_mips(const Target *target) {
  const GLenum kind = gl_texture_target(target->shape.kind);
  glBindTexture(kind, target->texture.name);
  glGenerateMipmap(kind);
}

void target_release(Target *target) {
  if (!target->framebuffer) return;
  glDeleteFramebuffers(2, (GLuint[]){target->framebuffer, target->scratch_framebuffer});
  glDeleteRenderbuffers(2, (GLuint[]){target->depth, target->scratch_color});
  gpu_texture_release(&target->texture);
  *target = (Target){};
}
