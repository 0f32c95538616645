// The calls that executor.c and draw.c make. A call is left out if GL is known to be in that state.
#include "render/listing/sections.h"
#include "render/listing/uniforms.h"

#include <string.h>

enum { MAX_UNITS = 16, LEAST_FOLDED_DRAWS = 2 };

typedef enum { STATE_BLEND, STATE_DEPTH, STATE_CULL, STATE_COVERAGE, STATE_COUNT } StateKind;

typedef struct {
  Writer *writer;
  const Inventory *inventory;
  Error *error;
  // What some draw of the frame does, and so what the others must undo.
  bool varies[STATE_COUNT], unit_has_texture[MAX_UNITS], unit_has_sampler[MAX_UNITS];
  bool tests_depth, masks_depth;
  Text changed; // The uniforms that folded draws set.
  // What this pass has done so far.
  DrawSetting setting;
  const ListedDraw *last, *last_with_program[INVENTORY_MAX_PROGRAMS];
  int state[STATE_COUNT];
  struct {
    GLenum target; // Zero while unknown.
    const ListedTexture *texture;
    const ListedSampler *sampler;
  } units[MAX_UNITS];
} Walk;

static int state_of(const Draw *draw, StateKind kind) {
  const int states[] = {draw->blend, draw->depth, draw->cull, draw->alpha_to_coverage};
  return states[kind];
}

static void survey(Walk *walk) {
  const Inventory *inventory = walk->inventory;
  walk->varies[STATE_DEPTH] = walk->unit_has_texture[0] = true;
  for (const ListedDraw *draw = inventory->draws; draw < inventory->draws + inventory->draw_count;
       draw++) {
    if (!draw->program) continue;
    for (int kind = 0; kind < STATE_COUNT; kind++)
      walk->varies[kind] |= state_of(draw->bound.draw, kind) != 0;
    walk->tests_depth |= draw->bound.draw->depth != DEPTH_OFF;
    walk->masks_depth |= draw->bound.draw->depth == DEPTH_READ_ONLY;
    for (int i = 0; i < draw->bound.text->map_count; i++) {
      walk->unit_has_texture[draw->bound.bindings[i].unit] |= draw->textures[i] != nullptr;
      walk->unit_has_sampler[draw->bound.bindings[i].unit] |= draw->samplers[i] != nullptr;
    }
  }
}

static void write_blend(Writer *writer, Blend blend) {
  const GLenum *factors = blend_factors(blend);
  const Snippet source = constant_snippet(writer, factors[0]);
  const Snippet destination = constant_snippet(writer, factors[1]);
  if (factors[2] == factors[0])
    write_line(writer, "glBlendFunc(%s, %s);", source.text, destination.text);
  else
    write_line(writer, "glBlendFuncSeparate(%s, %s, %s, %s);", source.text, destination.text,
               constant_snippet(writer, factors[2]).text, destination.text);
}

static void write_state(Walk *walk, const Draw *draw) {
  static const char *const capabilities[] = {"BLEND", "DEPTH_TEST", "CULL_FACE",
                                             "SAMPLE_ALPHA_TO_COVERAGE"};
  Writer *writer = walk->writer;
  for (int kind = 0; kind < STATE_COUNT; kind++) {
    const int value = state_of(draw, kind);
    if (!walk->varies[kind] || walk->state[kind] == value) continue;
    walk->state[kind] = value;
    const bool on = kind == STATE_DEPTH ? value != DEPTH_OFF : value != 0;
    write_line(writer, "gl%s(GL_%s);", on ? "Enable" : "Disable", capabilities[kind]);
    if (on && kind == STATE_BLEND) write_blend(writer, draw->blend);
    if (on && kind == STATE_CULL)
      write_line(writer, "glCullFace(GL_%s);", value == CULL_FRONT ? "FRONT" : "BACK");
    if (on && kind == STATE_DEPTH && walk->masks_depth)
      write_line(writer, "glDepthMask(GL_%s);", value == DEPTH_TEST ? "TRUE" : "FALSE");
  }
}

static void write_clear(Walk *walk, const vec4s *color) {
  Writer *writer = walk->writer;
  if (walk->masks_depth) {
    write_line(writer, "glDepthMask(GL_TRUE);");
    walk->state[STATE_DEPTH] = -1;
  }
  if (color)
    write_line(writer, "glClearColor(%s, %s, %s, %s);", number_snippet(writer, color->x).text,
               number_snippet(writer, color->y).text, number_snippet(writer, color->z).text,
               number_snippet(writer, color->w).text);
  write_line(writer, "glClear(%sGL_DEPTH_BUFFER_BIT);", color ? "GL_COLOR_BUFFER_BIT | " : "");
}

static bool names_map(const Draw *draw, const char *name) {
  for (int i = 0; i < DRAW_MAX_MAPS; i++)
    if (same_text(draw->maps[i].name, name)) return true;
  return false;
}

static void write_bindings(Walk *walk, const ListedDraw *draw) {
  Writer *writer = walk->writer;
  const char *none = either(writer, "0", "null");
  for (int i = 0; i < draw->bound.text->map_count; i++) {
    const int unit = draw->bound.bindings[i].unit;
    const char *name = draw->bound.text->maps[i].name;
    const GLenum target = binding_target(&draw->bound, i);
    const ListedTexture *texture = draw->textures[i];
    const ListedSampler *sampler = draw->samplers[i];
    const bool known = walk->units[unit].target == target;
    if (!texture && names_map(draw->bound.draw, name))
      write_comment(writer, "Unit %d has no texture, so %s reads opaque black.", unit, name);
    if (walk->unit_has_texture[unit] && (!known || walk->units[unit].texture != texture)) {
      write_line(writer, "glActiveTexture(GL_TEXTURE%d);", unit);
      write_line(writer, "glBindTexture(%s, %s);", constant_snippet(writer, target).text,
                 texture ? texture->name.text : none);
    }
    if (walk->unit_has_sampler[unit] && (!known || walk->units[unit].sampler != sampler))
      write_line(writer, "glBindSampler(%d, %s);", unit, sampler ? sampler->name.text : none);
    walk->units[unit].target = target;
    walk->units[unit].texture = texture;
    walk->units[unit].sampler = sampler;
  }
}

static bool write_draw(Walk *walk, const ListedDraw *listed) {
  Writer *writer = walk->writer;
  const Draw *draw = listed->bound.draw;
  const ListedDraw *last = walk->last;
  const ListedDraw **before = &walk->last_with_program[listed->program - walk->inventory->programs];
  if (last || draw->name) write_gap(writer);
  if (draw->name) write_comment(writer, "Draw: %s.", draw->name);
  if (!last || last->program != listed->program)
    write_line(writer, "glUseProgram(%s);", listed->program->name.text);
  write_bindings(walk, listed);
  if (!write_uniforms(writer, listed, *before, &walk->setting, &walk->changed, walk->error))
    return false;
  if (draw->clip.width != 0) {
    int box[4];
    clip_to_pixels(draw->clip, walk->setting.width, walk->setting.height, box);
    write_line(writer, "glEnable(GL_SCISSOR_TEST);");
    write_line(writer, "glScissor(%d, %d, %d, %d);", box[0], box[1], box[2], box[3]);
  }
  if (draw->clears_depth) write_clear(walk, nullptr);
  write_state(walk, draw);
  if (!last || last->mesh != listed->mesh)
    write_line(writer, "glBindVertexArray(%s);", listed->mesh->name.text);
  const MeshShape *shape = &listed->mesh->mesh->shape;
  write_line(writer, "glDrawElements(GL_%s, %d, GL_UNSIGNED_INT, %s%zu);",
             shape->lines ? "LINES" : "TRIANGLES",
             draw->index_count ? draw->index_count : shape->indices,
             draw->first_index ? either(writer, "(void *)", "") : "",
             (size_t)draw->first_index * sizeof(uint32_t));
  if (draw->clip.width != 0) write_line(writer, "glDisable(GL_SCISSOR_TEST);");
  walk->last = *before = listed;
  return true;
}

// Whether they differ only in uniforms, and in which pixels and triangles they cover.
static bool is_repeat(const ListedDraw *a, const ListedDraw *b) {
  if (!a->program || a->program != b->program || a->mesh != b->mesh) return false;
  bool same = true;
  for (int kind = 0; kind < STATE_COUNT; kind++)
    same &= state_of(a->bound.draw, kind) == state_of(b->bound.draw, kind);
  for (int i = 0; i < DRAW_MAX_MAPS; i++)
    same &= a->textures[i] == b->textures[i] && a->samplers[i] == b->samplers[i];
  return same;
}

static bool fold_draws(Walk *walk, const ListedDraw *first, int count) {
  Writer *writer = walk->writer;
  text_clear(&walk->changed);
  bool written = true;
  writer->muted = true;
  for (int i = 0; written && i < count; i++) written = write_draw(walk, first + i);
  writer->muted = false;
  walk->last_with_program[first->program - walk->inventory->programs] = nullptr;
  if (walk->changed.length)
    write_comment(writer, "%d more draws like that follow, each with its own%.*s.", count,
                  (int)walk->changed.length - 1, text_string(&walk->changed));
  else
    write_comment(writer, "%d more draws like that follow.", count);
  return written;
}

static bool write_draws(Walk *walk, const Pass *pass) {
  const ListedDraw *draw = &walk->inventory->draws[pass->first_draw];
  const ListedDraw *end = draw + pass->draw_count;
  int left_out = 0;
  for (; draw < end; draw++) {
    left_out += !draw->program;
    if (!draw->program) continue;
    if (!write_draw(walk, draw)) return false;
    int repeats = 0;
    while (draw + repeats + 1 < end && is_repeat(draw, draw + repeats + 1)) repeats++;
    if (walk->inventory->whole || repeats < LEAST_FOLDED_DRAWS) continue;
    if (!fold_draws(walk, draw + 1, repeats)) return false;
    draw += repeats;
  }
  if (left_out)
    write_comment(walk->writer, "Left out: %d %s of guides and backdrops.", left_out,
                  left_out == 1 ? "draw" : "draws");
  return true;
}

static bool write_pass(Walk *walk, const ListedPass *listed) {
  Writer *writer = walk->writer;
  const Pass *pass = listed->pass;
  const Output output = listed->target ? OUTPUT_LINEAR : OUTPUT_ENCODED;
  walk->setting =
      (DrawSetting){walk->inventory->frame, pass->target.width, pass->target.height, output};
  walk->last = nullptr;
  memset((void *)walk->last_with_program, 0, sizeof walk->last_with_program);
  memset(walk->state, -1, sizeof walk->state);
  memset(walk->units, 0, sizeof walk->units);
  write_gap(writer);
  if (listed->target)
    write_comment(writer, "Into %s%s.", listed->target->name.text,
                  pass->contents ? ", only when what it shows has changed" : "");
  else
    write_comment(writer,
                  "Onto the screen. The fragment shader ends by encoding its colour as sRGB.");
  write_target_begin(writer, listed);
  const vec4s clear = pass_clear_color(pass, output);
  if (!pass->keeps) write_clear(walk, &clear);
  if (!write_draws(walk, pass)) return false;
  write_target_end(writer, listed);
  return true;
}

static bool is_repeated_pass(const Inventory *inventory, const ListedPass *a, const ListedPass *b) {
  bool same = a->target && b->target && same_target_shape(&a->pass->target, &b->pass->target) &&
              a->pass->draw_count == b->pass->draw_count;
  for (int i = 0; same && i < a->pass->draw_count; i++)
    same = inventory->draws[a->pass->first_draw + i].program ==
           inventory->draws[b->pass->first_draw + i].program;
  return same;
}

static void write_mips(Writer *writer, const ListedPass *pass) {
  if (!pass->target || !pass->generates_mips) return;
  const Snippet target = constant_snippet(writer, gl_texture_target(pass->pass->target.kind));
  write_line(writer, "glBindTexture(%s, %s);", target.text, pass->target->name.text);
  write_line(writer, "glGenerateMipmap(%s);", target.text);
}

// Follows the first of a run of passes that are alike, in place of the others.
static void fold_passes(Writer *writer, const ListedPass *first, const ListedPass *last) {
  static const char *const slices[] = {"", ", once for each face", ", once for each layer",
                                       ", once for each slice"};
  const int count = (int)(last - first) + 1;
  bool one_target = true;
  Text names = {};
  for (const ListedPass *pass = first + 1; pass <= last; pass++) {
    one_target &= pass->target == first->target;
    if (pass == first + 1 || pass->target != pass[-1].target)
      text_format(&names, "%s%s", names.length ? ", then " : "", pass->target->name.text);
  }
  if (one_target) {
    write_comment(writer, "That pass runs %d times in all%s.", count,
                  first->pass->slice == last->pass->slice ? "" : slices[last->pass->target.kind]);
    write_mips(writer, last);
  } else {
    write_mips(writer, first);
    write_gap(writer);
    write_comment(writer, "That pass runs again with other inputs, into %s.", text_string(&names));
  }
  text_release(&names);
}

bool write_passes(Writer *writer, const Inventory *inventory, Error *error) {
  Walk walk = {writer, inventory, error};
  survey(&walk);
  if (walk.tests_depth) write_line(writer, "glDepthFunc(GL_LEQUAL);");
  if (inventory->whole) write_line(writer, "glDisable(GL_DITHER);");
  bool written = true;
  const ListedPass *end = inventory->passes + inventory->pass_count;
  for (const ListedPass *pass = inventory->passes; written && pass < end; pass++) {
    written = write_pass(&walk, pass);
    const ListedPass *first = pass;
    while (!inventory->whole && pass + 1 < end && is_repeated_pass(inventory, first, pass + 1))
      pass++;
    if (pass > first)
      fold_passes(writer, first, pass);
    else
      write_mips(writer, pass);
  }
  text_release(&walk.changed);
  return written;
}
