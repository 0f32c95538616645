#include "render/frame.h"

#include "render/gpu.h"

#include <stdio.h>
#include <string.h>

// sRGB #232a33.
const vec4s FRAME_BACKDROP = {{0.016807f, 0.023153f, 0.033105f, 1}};

void frame_begin(Frame *frame, int width, int height, Camera camera) {
  frame->width = width;
  frame->height = height;
  frame->camera = camera;
  frame->pass_count = frame->draw_count = frame->uniform_count = 0;
  frame->arena_used = 0;
  frame->overflowed = frame->truth = false;
  frame->offset = v2(0, 0);
}

static bool has_room(Frame *frame, bool room) {
  frame->overflowed |= !room;
  return room;
}

static const void *keep(Frame *frame, const void *bytes, size_t count) {
  const size_t start = (frame->arena_used + 15) & ~(size_t)15;
  if (!has_room(frame, start + count < FRAME_ARENA_BYTES)) return frame->arena;
  frame->arena_used = start + count;
  return memcpy(frame->arena + start, bytes, count);
}

const float *frame_floats(Frame *frame, const void *floats, int count) {
  return keep(frame, floats, (size_t)count * sizeof(float));
}

const char *frame_text(Frame *frame, const char *format, ...) {
  char *text = frame->arena + frame->arena_used;
  const size_t room = FRAME_ARENA_BYTES - frame->arena_used;
  va_list arguments;
  va_start(arguments, format);
  const size_t length = (size_t)vsnprintf(text, room, format, arguments);
  va_end(arguments);
  if (!has_room(frame, length + 1 < room)) return "";
  frame->arena_used += length + 1;
  return text;
}

void frame_pass(Frame *frame, Pass pass) {
  if (!pass.target.width) {
    pass.target.width = frame->width;
    pass.target.height = frame->height;
  }
  pass.clear = pass.clear ? keep(frame, pass.clear, sizeof *pass.clear) : &FRAME_BACKDROP;
  pass.first_draw = frame->draw_count;
  pass.draw_count = 0;
  if (has_room(frame, frame->pass_count < FRAME_MAX_PASSES))
    frame->passes[frame->pass_count++] = pass;
}

void frame_draw(Frame *frame, Draw draw) {
  if (!frame->pass_count) frame_pass(frame, (Pass){});
  if (!has_room(frame, frame->draw_count < FRAME_MAX_DRAWS)) return;
  if (!draw.vertex) draw.vertex = "mesh.vert";
  if (draw.model.m33 == 0) draw.model = glms_mat4_identity();
  draw.camera = draw.camera ? keep(frame, draw.camera, sizeof *draw.camera) : &frame->camera;
  frame->draws[frame->draw_count++] = draw;
  frame->passes[frame->pass_count - 1].draw_count++;
}

void frame_share(Frame *frame, Uniform uniform) {
  if (has_room(frame, frame->uniform_count < FRAME_MAX_UNIFORMS))
    frame->uniforms[frame->uniform_count++] = uniform;
}

const char *frame_texture_recipe(Frame *frame, const TextureRecipe *texture) {
  static const char *const spaces[] = {"color", "data", "tagged"};
  static const char *const mips[] = {"default", "given", "box", "kaiser", "lanczos", "gpu", "none"};
  const bool flips = !texture->top_first && texture->kind != TEXTURE_CUBE;
  return frame_text(frame, "%s|prepare?kind=%d&space=%s&mips=%s&gamma=%d&max=%d%s%s|orient?up=%d%s",
                    texture->source, texture->kind, spaces[texture->space], mips[texture->mips],
                    texture->mips_in_gamma, gpu_side_limit(texture->kind), texture->then ? "|" : "",
                    texture->then ? texture->then : "", flips,
                    texture->straight || texture->space == SPACE_DATA ? "" : "|premultiply");
}

void draw_add_map(Draw *draw, Map map) {
  int slot = 0;
  while (slot < DRAW_MAX_MAPS - 1 && draw->maps[slot].name) slot++;
  draw->maps[slot] = map;
}

void draw_add_uniform(Draw *draw, Uniform uniform) {
  int slot = 0;
  while (slot < DRAW_MAX_UNIFORMS - 1 && draw->uniforms[slot].name) slot++;
  draw->uniforms[slot] = uniform;
}

static Uniform uniform_of(const char *name, const void *floats, size_t bytes) {
  Uniform uniform = {name};
  memcpy(uniform.value, floats, bytes);
  return uniform;
}

Uniform uniform_vec2(const char *name, vec2s value) {
  return uniform_of(name, &value, sizeof value);
}
Uniform uniform_vec3(const char *name, vec3s value) {
  return uniform_of(name, &value, sizeof value);
}
Uniform uniform_vec4(const char *name, vec4s value) {
  return uniform_of(name, &value, sizeof value);
}
Uniform uniform_mat3(const char *name, mat3s value) {
  return uniform_of(name, &value, sizeof value);
}
Uniform uniform_mat4(const char *name, mat4s value) {
  return uniform_of(name, &value, sizeof value);
}

vec4s blend_colors(Blend blend, vec4s source, vec4s destination) {
  source = glms_vec4_clamp(source, 0, 1);
  if (blend == BLEND_NONE) return source;
  if (blend == BLEND_OVER_STRAIGHT)
    source = glms_vec4(glms_vec3_scale(glms_vec3(source), source.w), source.w);
  const vec4s sum = blend == BLEND_ADD ? glms_vec4_add(source, destination)
                    : blend == BLEND_UNDER
                        ? glms_vec4_muladds(source, 1 - destination.w, destination)
                        : glms_vec4_muladds(destination, 1 - source.w, source);
  return glms_vec4_clamp(sum, 0, 1);
}
