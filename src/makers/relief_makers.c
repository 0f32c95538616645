// The maps of the relief patterns: "bricks?map=albedo", height, normal, roughness, specular,
// occlusion or opacity. Only the albedo is sRGB. Normals are in tangent space, with green towards
// +t.
// With floats=1 the texels are not rounded to bytes.
#include "formats/texture_format.h"
#include "makers/maker.h"
#include "makers/relief_patterns.h"

#include <stdio.h>

// A pattern is worked out once, into two layers of floats, and each map is taken from those.
enum { LAYER_NUMBERS, LAYER_ALBEDO };
typedef enum { HEIGHT, SPECULAR, OPACITY, ROUGHNESS, ALBEDO, NORMAL, OCCLUSION, LAND } MapKind;

static float height_at(const Texture *heights, int x, int y) {
  const TextureShape *shape = &heights->shape;
  const size_t texel = (size_t)((y + shape->height) % shape->height) * (size_t)shape->width +
                       (size_t)((x + shape->width) % shape->width);
  return shape->floats ? ((const float *)heights->data)[4 * texel]
                       : (float)heights->data[4 * texel] / 255;
}

// By central differences, wrapping as a repeating sampler does.
static vec3s normal_at(const Texture *heights, int x, int y, float depth) {
  const int up = heights->bottom_first ? 1 : -1;
  const float rise_s = height_at(heights, x + 1, y) - height_at(heights, x - 1, y);
  const float rise_t = height_at(heights, x, y + up) - height_at(heights, x, y - up);
  return glms_vec3_normalize(v3(-depth * rise_s * (float)heights->shape.width / 2,
                                -depth * rise_t * (float)heights->shape.height / 2, 1));
}

static vec4s normal_color(vec3s normal) {
  return glms_vec4(glms_vec3_muladds(normal, 0.5f, v3(0.5f, 0.5f, 0.5f)), 1);
}

// The share of a uniform sky that level ground here would get: the mean of cos² of the horizon.
static float openness_at(const Texture *heights, int x, int y, float depth) {
  static const int ways[][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
  static const int reaches[] = {3, 7, 16, 36};
  const float here = height_at(heights, x, y);
  const float texels_high = depth * (float)heights->shape.width;
  float sum = 0;
  for (int way = 0; way < COUNT_OF(ways); way++) {
    float slope = 0;
    for (const int *reach = reaches; reach < reaches + COUNT_OF(reaches); reach++) {
      const float there = height_at(heights, x + ways[way][0] * *reach, y + ways[way][1] * *reach);
      slope = glm_max(slope, (there - here) / (float)*reach);
    }
    slope *= way % 2 ? texels_high / GLM_SQRT2f : texels_high;
    sum += 1 / (1 + slope * slope);
  }
  return sum / COUNT_OF(ways);
}

static vec2s st_of(int texel, int size) {
  const int row = texel / size;
  return v2(((float)(texel % size) + 0.5f) / (float)size, 1 - ((float)row + 0.5f) / (float)size);
}

static bool make_layers(Step *step) {
  const ReliefPattern *pattern = relief_pattern(query_text(step->arguments, "of", ""));
  if (!pattern) return FAIL(step->error, ERROR_MISSING, "there is no such relief pattern");
  const int size = pattern->size;
  const TextureShape shape = {TEXTURE_ARRAY, size, size, .depth = 2, .floats = true};
  if (!step_replace(step, texture_create(shape, step->error))) return false;
  vec4s *numbers = texture_texels(step->texture, 0, LAYER_NUMBERS);
  vec4s *albedos = texture_texels(step->texture, 0, LAYER_ALBEDO);
  for (int i = 0; i < size * size; i++) {
    const Spot spot = pattern->spot(st_of(i, size));
    numbers[i] = v4(glm_clamp_zo(spot.height), spot.specular, spot.opacity, spot.roughness);
    albedos[i] = spot.albedo;
  }
  for (int i = 0; pattern->weather && i < size * size; i++) {
    Spot spot = {.height = numbers[i].x, .albedo = albedos[i]};
    pattern->weather(&spot, st_of(i, size),
                     normal_at(step->texture, i % size, i / size, pattern->depth).z);
    albedos[i] = spot.albedo;
  }
  return true;
}

static vec4s map_color(const Texture *layers, MapKind kind, int x, int y, float depth) {
  if (kind == ALBEDO) return texture_get(layers, (TexelAt){x, y, LAYER_ALBEDO});
  if (kind == NORMAL) return normal_color(normal_at(layers, x, y, depth));
  if (kind == LAND) {
    const vec2s st =
        v2((float)x / (float)layers->shape.width, (float)y / (float)layers->shape.height);
    return relief_land_color(st, height_at(layers, x, y), normal_at(layers, x, y, depth).z);
  }
  const float grey = kind == OCCLUSION ? openness_at(layers, x, y, depth)
                                       : texture_get(layers, (TexelAt){x, y}).raw[kind];
  return v4(grey, grey, grey, 1);
}

static bool take_map(Step *step, MapKind kind, float depth) {
  const Texture *layers = step->texture;
  const bool floats = query_integer(step->arguments, "floats", 0);
  const TextureShape shape = {.width = layers->shape.width,
                              .height = layers->shape.height,
                              .floats = floats,
                              .srgb = (kind == ALBEDO || kind == LAND) && !floats};
  Texture *map = texture_create(shape, step->error);
  if (!map) return false;
  map->bottom_first = layers->bottom_first;
  for (int y = 0; y < shape.height; y++)
    for (int x = 0; x < shape.width; x++)
      texture_set(map, (TexelAt){x, y}, map_color(layers, kind, x, y, depth));
  return step_replace(step, map);
}

static bool make_map(Step *step, const char *pattern) {
  static const char *const names[] = {"height", "specular", "opacity",  "roughness",
                                      "albedo", "normal",   "occlusion"};
  const char *name = query_text(step->arguments, "map", "albedo");
  MapKind kind = 0;
  while ((int)kind < COUNT_OF(names) && !same_text(names[kind], name)) kind++;
  if (kind == COUNT_OF(names))
    return FAIL(step->error, ERROR_MISSING, "%s has no map called \"%.40s\"", pattern, name);
  char recipe[48];
  snprintf(recipe, sizeof recipe, "relief-layers?of=%s|keep", pattern);
  return step_replace(step, recipe_run(recipe, step->error)) &&
         take_map(step, kind, relief_pattern(pattern)->depth);
}

static bool bricks(Step *step) { return make_map(step, "bricks"); }
static bool stones(Step *step) { return make_map(step, "stones"); }
static bool studs(Step *step) { return make_map(step, "studs"); }
static bool terrain(Step *step) { return make_map(step, "terrain"); }
static bool grain(Step *step) { return make_map(step, "grain"); }

// The picture's red codes are the heights, whatever colour space it claims.
static bool height_to_normal(Step *step) {
  return take_map(step, NORMAL, query_number(step->arguments, "depth", RELIEF_USUAL_DEPTH));
}

static bool height_to_land(Step *step) {
  return take_map(step, LAND, relief_pattern("terrain")->depth);
}

// In floats, because no byte holds the ½ of a level normal.
static bool flat_normal(Step *step) {
  const TextureShape shape = {.width = 1, .height = 1, .floats = true};
  if (!step_replace(step, texture_create(shape, step->error))) return false;
  texture_set(step->texture, (TexelAt){}, normal_color(v3(0, 0, 1)));
  return true;
}

// A signed format holds n itself, where the shaders expect (n + 1) / 2.
static bool unsigned_normals(Step *step) {
  const TextureFormat format = texture_format_of(step->texture);
  if (!format.is_signed || format.hdr) return true;
  if (!texture_set_levels(&step->texture, step->texture->shape.levels, step->error)) return false;
  vec4s *texels = texture_texels(step->texture, 0, 0);
  const uint64_t count = texture_texels_before(&step->texture->shape, step->texture->shape.levels);
  for (size_t i = 0; i < count; i++)
    for (int channel = 0; channel < min_int(format.channels, 3); channel++)
      texels[i].raw[channel] = (texels[i].raw[channel] + 1) / 2;
  blob_add_note(step->blob, "The normal map is signed, and is shown here as (n + 1) / 2.");
  return true;
}

// Triangles past s = ½ reuse the first half of the picture backwards, as symmetrical models do.
// They get vertices of their own, since the tangent turns round at the join.
static bool mirror_s(Step *step) {
  const Mesh *plain = step->mesh;
  const int count = plain->shape.vertices;
  Mesh *mirrored = mesh_create((MeshShape){2 * count, plain->shape.indices}, step->error);
  if (!mirrored) return false;
  Vertex *vertices = mesh_vertices(mirrored);
  for (int i = 0; i < count; i++) {
    vertices[i] = vertices[count + i] = mesh_vertices(plain)[i];
    vertices[count + i].st.x = 1 - vertices[i].st.x;
  }
  for (int first = 0; first + 2 < plain->shape.indices; first += 3) {
    const uint32_t *corners = mesh_indices(plain) + first;
    const float sum =
        vertices[corners[0]].st.x + vertices[corners[1]].st.x + vertices[corners[2]].st.x;
    for (int i = 0; i < 3; i++)
      mesh_indices(mirrored)[first + i] = corners[i] + (sum > 1.5f ? (uint32_t)count : 0);
  }
  return step_replace(step, mirrored);
}

const Maker relief_makers[] = {
    {"relief-layers", make_layers, .heavy = true},
    {"bricks", bricks, .heavy = true},
    {"stones", stones, .heavy = true},
    {"studs", studs, .heavy = true},
    {"terrain", terrain, .heavy = true},
    {"grain", grain, .heavy = true},
    {"height-to-normal", height_to_normal, BLOB_TEXTURE, .heavy = true},
    {"height-to-land", height_to_land, BLOB_TEXTURE, .heavy = true},
    {"unsigned-normals", unsigned_normals, BLOB_TEXTURE, .heavy = true},
    {"flat-normal", flat_normal},
    {"mirror-s", mirror_s, BLOB_MESH},
    {},
};
