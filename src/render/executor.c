#include "render/executor.h"

#include "core/color.h"
#include "render/cache_entry.h"
#include "render/gpu.h"
#include "render/live_texture.h"
#include "render/notices.h"
#include "render/program.h"

#include <stdio.h>

enum { MAX_TARGETS = 48 };

typedef struct {
  char name[32];
  Target target;
  Text contents;
  bool used;
} NamedTarget;

static NamedTarget targets[MAX_TARGETS];

void executor_release_targets(bool all) {
  for (NamedTarget *named = targets; named < targets + MAX_TARGETS; named++) {
    if (*named->name && (all || !named->used)) {
      target_release(&named->target);
      text_release(&named->contents);
      *named->name = '\0';
    }
    named->used = false;
  }
}

static NamedTarget *target_for(const Pass *pass, Error *error) {
  NamedTarget *found = nullptr;
  for (NamedTarget *named = targets; named < targets + MAX_TARGETS; named++) {
    if (!found && !*named->name) found = named;
    if (same_text(named->name, pass->name) &&
        same_target_shape(&named->target.shape, &pass->target)) {
      found = named;
      break;
    }
  }
  if (!found) error_set(error, ERROR_LIMIT, "there are more than %d targets", MAX_TARGETS);
  if (!found || !target_ensure(&found->target, pass->target, error)) return nullptr;
  snprintf(found->name, sizeof found->name, "%s", pass->name);
  found->used = true;
  return found;
}

static GpuTexture *texture_for(Frame *frame, const TextureRecipe *recipe, Error *error) {
  if (recipe->live) return live_texture(error);
  for (const Pass *pass = frame->passes; pass < frame->passes + frame->pass_count; pass++) {
    if (!same_text(pass->name, recipe->pass)) continue;
    NamedTarget *named = target_for(pass, error);
    return named ? &named->target.texture : nullptr;
  }
  const size_t mark = frame->arena_used;
  CacheEntry *entry =
      recipe->source ? cache_entry(frame_texture_recipe(frame, recipe), BLOB_TEXTURE) : nullptr;
  frame->arena_used = mark;
  if (!entry) error_set(error, ERROR_MISSING, "a texture is not ready");
  const bool ready = entry && (entry->texture.name ||
                               gpu_texture_upload(&entry->texture, (const Texture *)entry->blob,
                                                  recipe->mips == MIPS_GPU, error));
  return ready ? &entry->texture : nullptr;
}

// The map whose texture a sampler reads, and on which unit.
static const Map *map_read_by(const Draw *draw, const char *sampler, int *unit) {
  const Map *own = nullptr;
  for (const Map *map = draw->maps; map < draw->maps + DRAW_MAX_MAPS; map++)
    if (same_text(map->name, sampler)) own = map;
  if (!own || !own->wired) return own;
  *unit = own->reads_from;
  const Map *bound = nullptr;
  for (const Map *map = draw->maps; map < draw->maps + DRAW_MAX_MAPS; map++)
    if (map->wired && map->bound_to == *unit) bound = map;
  return bound;
}

static Sampler sampler_in_effect(const Map *map, const TextureShape *shape, bool truth) {
  Sampler sampler = map->sampler;
  const bool has_mips = filter_uses_mips(sampler.min) && shape->levels > 1;
  if (truth && !map->exact)
    return (Sampler){.wrap_s = sampler.wrap_s,
                     .wrap_t = sampler.wrap_t,
                     .wrap_r = sampler.wrap_r,
                     .border = sampler.border};
  // GPUs disagree on what anisotropy means without mips.
  if (sampler.anisotropy > 1 && !has_mips) {
    notice("Anisotropy is off: it needs a MIPMAP filter and a texture with mip levels.");
    sampler.anisotropy = 1;
  } else if (sampler.anisotropy > 1 && gpu_max_anisotropy() == 1) {
    const bool cube = shape->kind == TEXTURE_CUBE;
    notice("This GPU has no usable %s, so %s.", gpu_feature_name(FEATURE_ANISOTROPY),
           cube ? "cube maps go without" : "the shader simulates it");
    if (cube) sampler.anisotropy = 1;
  } else if (sampler.anisotropy > 1) {
    sampler.anisotropy = min_int(sampler.anisotropy, gpu_max_anisotropy());
  }
  // GL leaves the result undefined for a range that is upside down.
  sampler.max_lod = fmaxf(sampler.min_lod, sampler.max_lod);
  return sampler;
}

bool executor_bind(Frame *frame, const Draw *draw, BoundDraw *bound, Error *error) {
  *bound = (BoundDraw){draw, program_text(draw->vertex, draw->shader, error)};
  if (!bound->text) return false;
  for (int i = 0; i < bound->text->map_count; i++) {
    Binding *binding = &bound->bindings[i];
    binding->unit = i;
    const Map *map = map_read_by(draw, bound->text->maps[i].name, &binding->unit);
    if (!map || (!map->texture.source && !map->texture.pass && !map->texture.live)) continue;
    binding->map = map;
    binding->texture = texture_for(frame, &map->texture, error);
    if (!binding->texture) return false;
    binding->sampler = sampler_in_effect(map, &binding->texture->shape, frame->truth);
  }
  return true;
}

void clip_to_pixels(Rect clip, int width, int height, int *pixels) {
  if (clip.width == 0) clip = (Rect){0, 0, 1, 1};
  pixels[0] = (int)lroundf(clip.x * (float)width);
  pixels[1] = (int)lroundf((1 - clip.y - clip.height) * (float)height);
  pixels[2] = max_int((int)lroundf((clip.x + clip.width) * (float)width) - pixels[0], 0);
  pixels[3] = max_int((int)lroundf((1 - clip.y) * (float)height) - pixels[1], 0);
}

vec4s pass_clear_color(const Pass *pass, Output output) {
  const vec4s clear = *pass->clear;
  if (output != OUTPUT_ENCODED) return clear;
  return v4(srgb_encode(clear.x), srgb_encode(clear.y), srgb_encode(clear.z), 1);
}

bool frame_can_encode_itself(const Frame *frame) {
  const Pass *last = &frame->passes[frame->pass_count - 1];
  for (int i = last->first_draw; i < frame->draw_count; i++)
    if (frame->draws[i].blend != BLEND_NONE) return false;
  return last->target.samples <= 1;
}

static bool draw_pass(Frame *frame, const Pass *pass, Output output, Error *error) {
  DrawSetting setting = {frame, pass->target.width, pass->target.height, output};
  if (pass->role == PASS_SCENE || (pass->role == PASS_USUAL && !pass->name))
    setting.offset = v2(frame->offset.x * (float)setting.width / (float)frame->width,
                        frame->offset.y * (float)setting.height / (float)frame->height);
  const vec4s clear = pass_clear_color(pass, output);
  if (!pass->keeps) draw_clear(&clear);
  bool drawn = true;
  for (int i = 0; drawn && i < pass->draw_count; i++) {
    const Draw *draw = &frame->draws[pass->first_draw + i];
    BoundDraw bound;
    if (!executor_bind(frame, draw, &bound, error)) return false;
    if (draw->clip.width != 0) {
      int box[4];
      clip_to_pixels(draw->clip, setting.width, setting.height, box);
      glEnable(GL_SCISSOR_TEST);
      glScissor(box[0], box[1], box[2], box[3]);
    }
    if (draw->clears_depth) draw_clear(nullptr);
    drawn = draw_issue(&bound, &setting, error);
    if (draw->clip.width != 0) glDisable(GL_SCISSOR_TEST);
  }
  return drawn;
}

bool is_last_into_target(const Frame *frame, const Pass *pass) {
  for (const Pass *later = pass + 1; later < frame->passes + frame->pass_count; later++)
    if (same_text(later->name, pass->name)) return false;
  return true;
}

bool executor_draw_offscreen(Frame *frame, Error *error) {
  for (const Pass *pass = frame->passes; pass < frame->passes + frame->pass_count - 1; pass++) {
    NamedTarget *named = target_for(pass, error);
    if (!named) return false;
    if (same_text(text_string(&named->contents), pass->contents)) continue;
    text_clear(&named->contents);
    target_begin(&named->target, pass->slice, true);
    if (!draw_pass(frame, pass, OUTPUT_LINEAR, error)) return false;
    target_end(&named->target);
    if (!is_last_into_target(frame, pass)) continue;
    if (pass->target.mips) target_generate_mips(&named->target);
    if (pass->contents) text_add(&named->contents, pass->contents);
  }
  return true;
}

bool executor_draw_last(Frame *frame, Output output, Error *error) {
  return draw_pass(frame, &frame->passes[frame->pass_count - 1], output, error);
}

bool executor_draw_into(Frame *frame, Target *target, Error *error) {
  if (!executor_draw_offscreen(frame, error) ||
      !target_ensure(target, frame->passes[frame->pass_count - 1].target, error))
    return false;
  target_begin(target, 0, true);
  if (!executor_draw_last(frame, OUTPUT_LINEAR, error)) return false;
  target_end(target);
  return true;
}
