#include "render/listing/inventory.h"

#include "render/cache.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_taken(const Inventory *inventory, const char *name) {
  bool taken = false;
  for (int i = 0; i < inventory->texture_count; i++)
    taken |= same_text(inventory->textures[i].name.text, name);
  for (int i = 0; i < inventory->sampler_count; i++)
    taken |= same_text(inventory->samplers[i].name.text, name);
  for (int i = 0; i < inventory->mesh_count; i++)
    taken |= same_text(inventory->meshes[i].name.text, name);
  for (int i = 0; i < inventory->program_count; i++)
    taken |= same_text(inventory->programs[i].name.text, name);
  return taken;
}

// An identifier from the start of a recipe or a file's name.
static Snippet new_name(const Inventory *inventory, const char *from, const char *kind) {
  Snippet stem = snippet("%s%.32s", isalpha((unsigned char)*from) ? "" : "_", from);
  stem.text[strcspn(stem.text, "?|.")] = '\0';
  for (char *at = stem.text; *at; at++)
    *at = isalnum((unsigned char)*at) ? (char)tolower(*at) : '_';
  Snippet name = snippet("%s_%s", stem.text, kind);
  for (int number = 2; is_taken(inventory, name.text); number++)
    name = snippet("%s_%s%d", stem.text, kind, number);
  return name;
}

static bool has_room(int count, int limit, const char *what, Error *error) {
  return count < limit ||
         FAIL(error, ERROR_LIMIT, "the scene has over %d %s, too many to list", limit, what);
}

static ListedTexture *add_texture(Inventory *inventory, const char *name, Error *error) {
  if (!has_room(inventory->texture_count, INVENTORY_MAX_OBJECTS, "textures", error)) return nullptr;
  ListedTexture *texture = &inventory->textures[inventory->texture_count];
  texture->name = new_name(inventory, name, "texture");
  inventory->texture_count++;
  return texture;
}

static ListedTexture *target_of(Inventory *inventory, const Pass *pass, Error *error) {
  const char *name = pass->name ? pass->name : "linear light";
  for (int i = 0; i < inventory->texture_count; i++) {
    ListedTexture *known = &inventory->textures[i];
    if (same_text(known->pass_name, name) && same_target_shape(known->target, &pass->target))
      return known;
  }
  ListedTexture *texture = add_texture(inventory, name, error);
  if (!texture) return nullptr;
  texture->target = &pass->target;
  texture->pass_name = name;
  return texture;
}

static ListedTexture *texture_of(Inventory *inventory, const Binding *binding, Error *error) {
  Frame *frame = inventory->frame;
  const TextureRecipe *recipe = &binding->map->texture;
  for (int i = 0; i < frame->pass_count; i++)
    if (same_text(frame->passes[i].name, recipe->pass))
      return target_of(inventory, &frame->passes[i], error);
  for (int i = 0; i < inventory->texture_count; i++) {
    ListedTexture *known = &inventory->textures[i];
    if (known->reader && known->reader->texture == binding->texture) return known;
  }
  ListedTexture *texture = add_texture(inventory, binding->map->name, error);
  const size_t mark = frame->arena_used;
  if (texture && !recipe->live)
    texture->texels = cache_texture(frame_texture_recipe(frame, recipe));
  frame->arena_used = mark;
  return texture;
}

static bool same_sampler(const Sampler *a, const Sampler *b) {
  return a->min == b->min && a->mag == b->mag && a->wrap_s == b->wrap_s && a->wrap_t == b->wrap_t &&
         a->wrap_r == b->wrap_r && a->anisotropy == b->anisotropy && a->ewa == b->ewa &&
         a->bias == b->bias && a->clamps_lod == b->clamps_lod && a->min_lod == b->min_lod &&
         a->max_lod == b->max_lod && glms_vec4_eqv(a->border, b->border);
}

static const ListedSampler *sampler_of(Inventory *inventory, const Binding *binding, Error *error) {
  ListedSampler *sampler = inventory->samplers;
  for (; sampler < inventory->samplers + inventory->sampler_count; sampler++)
    if (same_sampler(&sampler->reader->sampler, &binding->sampler) &&
        sampler->reader->texture->shape.kind == binding->texture->shape.kind)
      return sampler;
  if (!has_room(inventory->sampler_count, INVENTORY_MAX_OBJECTS, "samplers", error)) return nullptr;
  *sampler = (ListedSampler){new_name(inventory, binding->map->name, "sampler"), binding};
  inventory->sampler_count++;
  return sampler;
}

static const ListedMesh *mesh_of(Inventory *inventory, const char *recipe, Error *error) {
  const Mesh *mesh = cache_mesh(recipe);
  if (!mesh) error_set(error, ERROR_MISSING, "a mesh is not ready");
  ListedMesh *listed = inventory->meshes;
  for (; listed < inventory->meshes + inventory->mesh_count; listed++)
    if (listed->mesh == mesh) return listed;
  if (!mesh || !has_room(inventory->mesh_count, INVENTORY_MAX_OBJECTS, "meshes", error))
    return nullptr;
  *listed = (ListedMesh){new_name(inventory, recipe, "mesh"), mesh};
  inventory->mesh_count++;
  return listed;
}

static const ListedProgram *program_of(Inventory *inventory, const BoundDraw *bound, Output output,
                                       Error *error) {
  vec4s descriptions[4 * DRAW_MAX_MAPS];
  const Variant variant = draw_variant(bound, output, descriptions);
  ListedProgram *program = inventory->programs;
  for (; program < inventory->programs + inventory->program_count; program++)
    if (program->text == bound->text && memcmp(&program->variant, &variant, sizeof variant) == 0)
      return program;
  if (!has_room(inventory->program_count, INVENTORY_MAX_PROGRAMS, "programs", error))
    return nullptr;
  *program =
      (ListedProgram){new_name(inventory, bound->draw->shader, "program"), bound->text, variant};
  for (const ListedProgram *other = inventory->programs; other <= program; other++)
    program->version += same_text(other->text->fragment_name, bound->text->fragment_name);
  inventory->program_count++;
  return program;
}

static bool list_draw(Inventory *inventory, const Draw *draw, Output output, Error *error) {
  ListedDraw *listed = &inventory->draws[inventory->draw_count++];
  // In an earlier pass, a backdrop is part of a texture.
  const bool in_last_pass = inventory->pass_count == inventory->frame->pass_count - 1;
  if (draw->decoration && in_last_pass && !inventory->whole) return true;
  if (!executor_bind(inventory->frame, draw, &listed->bound, error)) return false;
  for (int i = 0; i < listed->bound.text->map_count; i++) {
    const Binding *binding = &listed->bound.bindings[i];
    if (!binding->texture) continue;
    ListedTexture *texture = texture_of(inventory, binding, error);
    if (!texture) return false;
    if (!texture->reader) texture->reader = binding;
    listed->textures[i] = texture;
    if (same_sampler(&texture->reader->sampler, &binding->sampler)) continue;
    listed->samplers[i] = sampler_of(inventory, binding, error);
    if (!listed->samplers[i]) return false;
  }
  listed->mesh = mesh_of(inventory, draw->mesh, error);
  listed->program = listed->mesh ? program_of(inventory, &listed->bound, output, error) : nullptr;
  return listed->program;
}

static bool list_encoding(Inventory *inventory, ListedTexture *scene, Error *error) {
  const Frame *frame = inventory->frame;
  inventory->encoding_draw =
      (Draw){.shader = "copy.frag", .vertex = "copy.vert", .mesh = "square", .depth = DEPTH_OFF};
  inventory->encoding_pass = (Pass){.target = {.width = frame->width, .height = frame->height},
                                    .clear = &FRAME_BACKDROP,
                                    .keeps = true,
                                    .first_draw = frame->draw_count,
                                    .draw_count = 1};
  inventory->passes[inventory->pass_count++] = (ListedPass){&inventory->encoding_pass};
  inventory->draws[inventory->draw_count].textures[0] = scene;
  return list_draw(inventory, &inventory->encoding_draw, OUTPUT_ENCODED, error);
}

static bool list_passes(Inventory *inventory, Error *error) {
  const Frame *frame = inventory->frame;
  ListedTexture *target = nullptr;
  for (const Pass *pass = frame->passes; pass < frame->passes + frame->pass_count; pass++) {
    const bool direct =
        pass == &frame->passes[frame->pass_count - 1] && frame_can_encode_itself(frame);
    for (int i = pass->first_draw; i < pass->first_draw + pass->draw_count; i++)
      if (!list_draw(inventory, &frame->draws[i], direct ? OUTPUT_ENCODED : OUTPUT_LINEAR, error))
        return false;
    target = direct ? nullptr : target_of(inventory, pass, error);
    if (!direct && !target) return false;
    inventory->passes[inventory->pass_count++] =
        (ListedPass){pass, target, pass->target.mips && is_last_into_target(frame, pass)};
  }
  return !target || list_encoding(inventory, target, error);
}

Inventory *inventory_create(Frame *frame, bool whole, Error *error) {
  Inventory *inventory = calloc(1, sizeof *inventory);
  if (!inventory) {
    error_set(error, ERROR_MEMORY, "out of memory while listing the GL calls");
    return nullptr;
  }
  inventory->frame = frame;
  inventory->whole = whole;
  if (list_passes(inventory, error)) return inventory;
  free(inventory);
  return nullptr;
}
