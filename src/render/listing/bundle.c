#include "render/listing/listing.h"
#include "render/listing/sections.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_MEGABYTES = 64 };

// With no bytes yet, it only counts.
typedef struct {
  Bytes *bytes;
  Text *json;
  uint64_t count;
} Packer;

static void pack(Packer *packer, Snippet key, const char *array, const void *data, size_t count) {
  if (packer->bytes) {
    memcpy(packer->bytes->data + packer->count, data, count);
    json_key(packer->json, key.text);
    json_open(packer->json, '[');
    json_string(packer->json, array);
    json_raw(packer->json, snippet("%zu,%zu", (size_t)packer->count, count).text);
    json_close(packer->json, ']');
  }
  packer->count += (count + 3) & ~(size_t)3;
}

// WebGL insists on the typed array that matches the type.
static const char *array_for(GLenum type) {
  switch (type) {
  case GL_BYTE: return "Int8Array";
  case GL_SHORT: return "Int16Array";
  case GL_INT: return "Int32Array";
  case GL_FLOAT: return "Float32Array";
  case GL_HALF_FLOAT:
  case GL_UNSIGNED_SHORT:
  case GL_UNSIGNED_SHORT_5_6_5:
  case GL_UNSIGNED_SHORT_4_4_4_4:
  case GL_UNSIGNED_SHORT_5_5_5_1: return "Uint16Array";
  case GL_UNSIGNED_BYTE:
  case GL_NONE: return "Uint8Array";
  default: return "Uint32Array";
  }
}

static void pack_texture(Packer *packer, const ListedTexture *listed) {
  const Texture *texture = listed->texels;
  const Stored form = gpu_texture_form(texture);
  const int faces = texture->shape.kind == TEXTURE_CUBE ? 6 : 1;
  for (int level = 0; level < texture->shape.levels; level++) {
    const size_t count = form.level_bytes[level] / (size_t)faces;
    for (int face = 0; face < faces; face++)
      pack(packer, snippet("%s %d %d", listed->name.text, level, face), array_for(form.gl_type),
           gpu_texture_level(texture, level) + (size_t)face * count, count);
  }
}

static void pack_mesh(Packer *packer, const ListedMesh *listed) {
  const Mesh *mesh = listed->mesh;
  const char *name = listed->name.text;
  const size_t vertices = (size_t)mesh->shape.vertices;
  pack(packer, snippet("%s vertices", name), "Float32Array", mesh_vertices(mesh),
       vertices * sizeof(Vertex));
  if (mesh->shape.tangents)
    pack(packer, snippet("%s tangents", name), "Float32Array", mesh_tangents(mesh),
         vertices * sizeof(vec4s));
  if (mesh->shape.extras)
    pack(packer, snippet("%s extras", name), "Float32Array", mesh_extras(mesh),
         vertices * sizeof(vec4s));
  pack(packer, snippet("%s indices", name), "Uint32Array", mesh_indices(mesh),
       (size_t)mesh->shape.indices * sizeof(uint32_t));
}

static void pack_all(Packer *packer, const Inventory *inventory) {
  for (int i = 0; i < inventory->texture_count; i++)
    if (inventory->textures[i].texels) pack_texture(packer, &inventory->textures[i]);
  for (int i = 0; i < inventory->mesh_count; i++) pack_mesh(packer, &inventory->meshes[i]);
}

static Bytes *write_arrays(const Inventory *inventory, Text *json, Error *error) {
  Packer counter = {};
  pack_all(&counter, inventory);
  if (counter.count > MAX_MEGABYTES << 20) {
    error_set(error, ERROR_LIMIT,
              "the scene's textures and meshes are over a page's limit of %d MB", MAX_MEGABYTES);
    return nullptr;
  }
  Packer packer = {bytes_create(nullptr, counter.count, error), json};
  if (!packer.bytes) return nullptr;
  memset(packer.bytes->data, 0, (size_t)counter.count);
  json_key(json, "arrays");
  json_open(json, '{');
  pack_all(&packer, inventory);
  json_close(json, '}');
  return packer.bytes;
}

static bool write_code(const Inventory *inventory, Text *json, Error *error) {
  Text code = {};
  Writer writer = {&code, DIALECT_WEBGL, .exact = true};
  const bool written = write_listing(&writer, inventory, error);
  json_string_field(json, "script", text_string(&code));
  // Programs that share a vertex shader repeat its key, with the same source.
  json_key(json, "shaders");
  json_open(json, '{');
  for (int i = 0; i < 2 * inventory->program_count; i++) {
    const ListedProgram *program = &inventory->programs[i / 2];
    text_clear(&code);
    program_write_source(program, i % 2 == 0, &code);
    json_string_field(json, stage_name(program, i % 2 == 0).text, text_string(&code));
  }
  json_close(json, '}');
  text_release(&code);
  return written;
}

static bool stands_alone(const Inventory *inventory, Error *error) {
  for (int i = 0; i < inventory->texture_count; i++)
    if (!inventory->textures[i].texels && !inventory->textures[i].target)
      return FAIL(error, ERROR_UNSUPPORTED, "a stand-alone page cannot hold a video");
  return true;
}

Bytes *listing_bundle(Frame *frame, Text *json, Error *error) {
  Inventory *inventory = inventory_create(frame, true, error);
  json_open(json, '{');
  json_number_field(json, "width", frame->width);
  json_number_field(json, "height", frame->height);
  Bytes *bytes = inventory && stands_alone(inventory, error) && write_code(inventory, json, error)
                     ? write_arrays(inventory, json, error)
                     : nullptr;
  json_close(json, '}');
  free(inventory);
  return bytes;
}
