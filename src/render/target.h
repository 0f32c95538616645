// Something to draw into, and then to read as a texture.
#pragma once

#include "render/frame.h"
#include "render/gpu_texture.h"

typedef struct {
  TargetShape shape;
  GpuTexture texture;
  GLuint framebuffer, depth;
  GLuint scratch_framebuffer, scratch_color; // For multisampling and for copying.
  int slice;
} Target;

// Keeps its contents if it already has this shape.
bool target_ensure(Target *target, TargetShape shape, Error *error);
// Binds it, with a viewport over all of it. The depth buffer comes when first asked for.
void target_begin(Target *target, int slice, bool with_depth);
// Brings what was drawn into the texture.
void target_end(Target *target);
void target_generate_mips(const Target *target);
void target_release(Target *target);
bool same_target_shape(const TargetShape *a, const TargetShape *b);
