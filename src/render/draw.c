#include "render/draw.h"

#include "render/cache_entry.h"
#include "render/gpu.h"
#include "render/gpu_sampler.h"
#include "render/program.h"

#include <string.h>

// What GL was last told. -1 is unknown.
static struct {
  int blend, depth, cull, coverage;
} current = {-1, -1, -1, -1};

void draw_forget_state() { memset(&current, -1, sizeof current); }

static bool changes(int *setting, int value) {
  const bool changed = *setting != value;
  *setting = value;
  return changed;
}

static void enable(GLenum capability, bool on) {
  if (on)
    glEnable(capability);
  else
    glDisable(capability);
}

static void set_depth(Depth depth) {
  if (!changes(&current.depth, depth)) return;
  enable(GL_DEPTH_TEST, depth != DEPTH_OFF);
  glDepthMask(depth != DEPTH_READ_ONLY);
}

const GLenum *blend_factors(Blend blend) {
  static const GLenum factors[][3] = {{GL_ONE, GL_ZERO, GL_ONE},
                                      {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE},
                                      {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE},
                                      {GL_ONE_MINUS_DST_ALPHA, GL_ONE, GL_ONE_MINUS_DST_ALPHA},
                                      {GL_ONE, GL_ONE, GL_ONE}};
  return factors[blend];
}

static void set_state(const Draw *draw, bool probing) {
  const Blend blend = probing ? BLEND_NONE : draw->blend;
  if (changes(&current.blend, blend)) {
    enable(GL_BLEND, blend != BLEND_NONE);
    const GLenum *factors = blend_factors(blend);
    glBlendFuncSeparate(factors[0], factors[1], factors[2], factors[1]);
  }
  set_depth(probing ? DEPTH_TEST : draw->depth);
  if (changes(&current.cull, draw->cull)) {
    enable(GL_CULL_FACE, draw->cull != CULL_NONE);
    glCullFace(draw->cull == CULL_FRONT ? GL_FRONT : GL_BACK);
  }
  if (changes(&current.coverage, draw->alpha_to_coverage && !probing))
    enable(GL_SAMPLE_ALPHA_TO_COVERAGE, current.coverage);
}

void draw_clear(const vec4s *color) {
  if (current.depth == DEPTH_READ_ONLY || current.depth < 0) set_depth(DEPTH_TEST);
  if (color) glClearColor(color->x, color->y, color->z, color->w);
  glClear(GL_DEPTH_BUFFER_BIT | (color ? GL_COLOR_BUFFER_BIT : 0));
}

bool binding_is_software(const Binding *binding) {
  const Sampler *sampler = &binding->sampler;
  const GpuTexture *texture = binding->texture;
  if (!texture || texture->shape.kind == TEXTURE_CUBE || texture->incomplete) return false;
  return sampler->ewa || (sampler->anisotropy > 1 && gpu_max_anisotropy() == 1) ||
         sampler->wrap_s == WRAP_BORDER || sampler->wrap_t == WRAP_BORDER ||
         (texture->shape.kind == TEXTURE_3D && sampler->wrap_r == WRAP_BORDER);
}

// Fills ts_maps, as shaders/lib/prelude.glsl describes it.
static void describe_map(const Binding *binding, vec4s *rows) {
  const Sampler *sampler = &binding->sampler;
  rows[0] =
      v4(sampler->bias, sampler->clamps_lod ? sampler->min_lod : -1000,
         sampler->clamps_lod ? sampler->max_lod : 1000, (float)binding->texture->shape.levels - 1);
  rows[1] =
      v4(sampler->wrap_s, sampler->wrap_t, sampler->wrap_r, (float)max_int(sampler->anisotropy, 1));
  rows[2] = v4(sampler->min, sampler->mag, sampler->ewa, 0);
  rows[3] = sampler->border;
}

GLenum binding_target(const BoundDraw *bound, int index) {
  const int form = bound->text->maps[index].form;
  return gl_texture_target(form <= TEXTURE_3D ? form : TEXTURE_2D);
}

static void bind_maps(const BoundDraw *bound) {
  for (int i = 0; i < bound->text->map_count; i++) {
    const Binding *binding = &bound->bindings[i];
    glActiveTexture(GL_TEXTURE0 + (GLenum)binding->unit);
    glBindTexture(binding_target(bound, i), binding->texture ? binding->texture->name : 0);
    if (binding->texture) gpu_sampler_bind(binding->unit, &binding->sampler);
  }
}

Variant draw_variant(const BoundDraw *bound, Output output, vec4s *descriptions) {
  Variant variant = {(uint8_t)output};
  for (int i = 0; i < bound->text->map_count; i++) {
    const Binding *binding = &bound->bindings[i];
    if (!binding->texture) continue;
    describe_map(binding, descriptions + 4 * i);
    variant.software |= binding_is_software(binding) << i;
    variant.biased |= (binding->sampler.bias != 0) << i;
    variant.flips |= binding->texture->flips << i;
    variant.premultiplies |= binding->texture->premultiplies << i;
  }
  return variant;
}

static const float *find_value(const Uniform *uniforms, int count, const char *name) {
  for (const Uniform *uniform = uniforms; uniform && count-- && uniform->name; uniform++)
    if (same_text(uniform->name, name)) return uniform->array ? uniform->array : uniform->value;
  return nullptr;
}

// The uniforms that every shader may declare, and its samplers' units.
static const float *built_in_value(const BoundDraw *bound, const DrawSetting *setting,
                                   const char *name, mat4s *scratch) {
  const Draw *draw = bound->draw;
  for (int i = 0; i < bound->text->map_count; i++) {
    scratch->m00 = (float)bound->bindings[i].unit;
    if (same_text(bound->text->maps[i].name, name)) return *scratch->raw;
  }
  if (same_text(name, "u_model")) return *draw->model.raw;
  if (same_text(name, "u_view")) return *draw->camera->view.raw;
  if (same_text(name, "u_eye")) return draw->camera->eye.raw;
  const vec2s size = v2((float)setting->width, (float)setting->height);
  if (same_text(name, "u_resolution")) return memcpy(scratch, &size, sizeof size);
  if (same_text(name, "u_normal_matrix")) {
    const mat3s normals = glms_mat3_transpose(glms_mat3_inv(glms_mat4_pick3(draw->model)));
    return memcpy(scratch, &normals, sizeof normals);
  }
  const bool with_view = same_text(name, "u_view_projection");
  if (!with_view && !same_text(name, "u_projection")) return nullptr;
  const Rect moved = {-setting->offset.x / size.x, setting->offset.y / size.y, 1, 1};
  *scratch = camera_inset(*draw->camera, moved).projection;
  if (with_view) *scratch = glms_mat4_mul(*scratch, draw->camera->view);
  return *scratch->raw;
}

const float *draw_uniform_value(const BoundDraw *bound, const DrawSetting *setting,
                                const char *name, mat4s *scratch) {
  const Frame *frame = setting->frame;
  const float *value = find_value(setting->extras, DRAW_MAX_UNIFORMS, name);
  if (!value) value = find_value(bound->draw->uniforms, DRAW_MAX_UNIFORMS, name);
  if (!value) value = built_in_value(bound, setting, name, scratch);
  if (!value && frame && strncmp(name, "u_", 2) == 0)
    value = find_value(frame->uniforms, frame->uniform_count, name + 2);
  return value;
}

static bool set_uniforms(Program *program, const BoundDraw *bound, const DrawSetting *setting,
                         const vec4s *descriptions, Error *error) {
  for (int i = 0; i < program->uniform_count; i++) {
    const char *name = program->uniforms[i].name;
    mat4s scratch;
    const float *value = same_text(name, "ts_maps")
                             ? descriptions->raw
                             : draw_uniform_value(bound, setting, name, &scratch);
    if (!value)
      return FAIL(error, ERROR_GPU, "%s: nothing sets the uniform %s", bound->draw->shader, name);
    program_set(&program->uniforms[i], value);
  }
  return true;
}

bool draw_issue(const BoundDraw *bound, const DrawSetting *setting, Error *error) {
  const Draw *draw = bound->draw;
  CacheEntry *entry = cache_entry(draw->mesh, BLOB_MESH);
  if (!entry) return FAIL(error, ERROR_MISSING, "a mesh is not ready");
  vec4s descriptions[4 * DRAW_MAX_MAPS] = {};
  bind_maps(bound);
  Program *program =
      program_use(bound->text, draw_variant(bound, setting->output, descriptions), error);
  if (!program || !set_uniforms(program, bound, setting, descriptions, error)) return false;
  set_state(draw, setting->output == OUTPUT_PROBE);
  const Mesh *mesh = (const Mesh *)entry->blob;
  gpu_mesh_bind(&entry->mesh, mesh);
  const size_t first_byte = (size_t)draw->first_index * sizeof(uint32_t);
  glDrawElements(mesh->shape.lines ? GL_LINES : GL_TRIANGLES,
                 draw->index_count ? draw->index_count : mesh->shape.indices, GL_UNSIGNED_INT,
                 (void *)first_byte); // NOLINT(performance-no-int-to-ptr): a buffer offset.
  return true;
}

bool draw_fullscreen(const char *shader, GpuTexture *const *textures, DrawSetting setting,
                     Error *error) {
  const Camera camera = camera_flat(v2(1, 1));
  const Draw draw = {.shader = shader,
                     .mesh = "square",
                     .model = glms_mat4_identity(),
                     .camera = &camera,
                     .depth = DEPTH_OFF};
  BoundDraw bound = {&draw, program_text("mesh.vert", shader, error)};
  if (!bound.text) return false;
  for (int i = 0; i < bound.text->map_count; i++)
    bound.bindings[i] = (Binding){textures[i], .unit = i};
  return draw_issue(&bound, &setting, error);
}
