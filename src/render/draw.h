// Issues one draw, once its textures are on the GPU.
#pragma once

#include "render/gpu_texture.h"
#include "render/shader_text.h"

// What one of the shader's samplers reads. With no texture it reads opaque black.
typedef struct {
  GpuTexture *texture;
  Sampler sampler;
  int unit;
  const Map *map; // May be nullptr.
} Binding;

typedef struct {
  const Draw *draw;
  const ShaderText *text;
  Binding bindings[DRAW_MAX_MAPS]; // In the shader's order.
} BoundDraw;

typedef struct {
  const Frame *frame; // May be nullptr.
  int width, height;
  Output output;
  vec2s offset;          // Moves each pixel's sample from its centre, in pixels, y up.
  const Uniform *extras; // Ends with a nameless one. May be nullptr.
} DrawSetting;

// Leaves the scissor and the viewport to the caller. A probing draw never blends.
bool draw_issue(const BoundDraw *bound, const DrawSetting *setting, Error *error);
// Runs a shader over the viewport. The textures are given in the order that it declares them.
bool draw_fullscreen(const char *shader, GpuTexture *const *textures, DrawSetting setting,
                     Error *error);
// Clears the depth, and the colour unless that is nullptr.
void draw_clear(const vec4s *color);
// Whether the shader filters by hand, for want of hardware.
bool binding_is_software(const Binding *binding);
void draw_forget_state();

// What draw_issue tells GL, for the listing to say too.
// Also fills ts_maps, which has four rows for each map.
Variant draw_variant(const BoundDraw *bound, Output output, vec4s *descriptions);
// It may point into `scratch`. nullptr if nothing sets the uniform.
const float *draw_uniform_value(const BoundDraw *bound, const DrawSetting *setting,
                                const char *name, mat4s *scratch);
// Source colour, destination, and source alpha.
const GLenum *blend_factors(Blend blend);
GLenum binding_target(const BoundDraw *bound, int index);
