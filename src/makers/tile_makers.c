// Eight seamless tiles, the atlas that packs them, and a landscape of cubes that wears them.
#include "core/color.h"
#include "core/noise.h"
#include "core/random.h"
#include "core/tile_set.h"
#include "makers/maker.h"

// Unlike colours are neighbours in the atlas, so that bleeding shows.
typedef enum { GRASS, LAVA, WATER, SAND, SNOW, EARTH, BRICK, STONE } Tile;

// From 0 to 1, between the tile's two colours.
static float tile_shade(Tile tile, int x, int y) {
  const vec3s point = v3((float)x * 4 / TILE_SIDE, (float)y * 4 / TILE_SIDE, 0.5f);
  const float cloud = noise_fbm(point, 4, 2, tile);
  const float speck = (float)(random_hash(x / 2 + 16 * (y / 2) + 256 * tile) % 64) / 64 - 0.5f;
  if (tile == WATER) return 0.9f * powf(1 - fabsf(sinf(GLM_PIf * point.y / 2 + 2 * cloud)), 3);
  if (tile == LAVA) return 1 - 3 * fabsf(cloud);
  if (tile == BRICK)
    return y % 8 == 3 || (x + (y + 4) / 8 * 8) % 16 == 4 ? 1 : 0.08f + 0.16f * speck;
  if (tile == STONE) return fabsf(cloud) < 0.04f ? 0 : 0.6f + 0.5f * cloud + 0.25f * speck;
  return 0.5f + 0.4f * cloud + 0.6f * speck;
}

static bool tiles(Step *step) {
  static const uint32_t colors[TILE_COUNT][2] = {
      {0x3c8a2a, 0x7cc242}, {0xd41c00, 0xffb01f}, {0x1867c8, 0x7cc8f5}, {0xe0c583, 0xf6e6b4},
      {0xdbe6f5, 0xffffff}, {0x5e3d22, 0x94683c}, {0xb03a26, 0xe8dccb}, {0x4c4f57, 0x9a9da5}};
  const TextureShape shape = {TEXTURE_ARRAY, TILE_SIDE, TILE_SIDE, TILE_COUNT, .srgb = true};
  if (!step_replace(step, texture_create(shape, step->error))) return false;
  step->texture->bottom_first = true;
  for (int tile = 0; tile < TILE_COUNT; tile++)
    for (int y = 0; y < TILE_SIDE; y++)
      for (int x = 0; x < TILE_SIDE; x++)
        texture_set(step->texture, (TexelAt){x, y, tile},
                    glms_vec4_lerpc(color_from_hex(colors[tile][0]),
                                    color_from_hex(colors[tile][1]), tile_shade(tile, x, y)));
  return true;
}

// tile-atlas?padding=N. The padding continues each tile as REPEAT would.
static bool tile_atlas(Step *step) {
  const int padding = clamp_int(query_integer(step->arguments, "padding", 0), 0, TILE_SIDE);
  const int cell = TILE_SIDE + 2 * padding;
  if (!tiles(step)) return false;
  const TextureShape shape = {
      .width = ATLAS_COLUMNS * cell, .height = ATLAS_ROWS * cell, .srgb = true};
  Texture *atlas = texture_create(shape, step->error);
  if (!atlas) return false;
  atlas->bottom_first = true;
  uint32_t *texel = texture_texels(atlas, 0, 0);
  for (int y = 0; y < shape.height; y++)
    for (int x = 0; x < shape.width; x++) {
      const uint32_t *tile = texture_texels(step->texture, 0, y / cell * ATLAS_COLUMNS + x / cell);
      *texel++ = tile[(y % cell + TILE_SIDE - padding) % TILE_SIDE * TILE_SIDE +
                      (x % cell + TILE_SIDE - padding) % TILE_SIDE];
    }
  return step_replace(step, atlas);
}

enum { LAND_SIDE = 56, CUBES_A_UNIT = 4, MAX_HEIGHT = 9 };

typedef struct {
  int8_t heights[LAND_SIDE][LAND_SIDE];
  Mesh *mesh; // nullptr while the faces are being counted.
  int faces;
} Land;

static int height_of(const Land *land, int x, int y) {
  return x < 0 || y < 0 || x >= LAND_SIDE || y >= LAND_SIDE ? -1 : land->heights[y][x];
}

// A meadow by a lake in the middle, with hills round it and a tower.
static bool is_tower(int x, int y) { return x / 2 == 11 && y / 2 == 17; }

static int land_height(int x, int y) {
  const vec2s from_centre = v2((float)x - LAND_SIDE / 2.0f, (float)y - LAND_SIDE / 2.0f);
  const float lake = fminf(glms_vec2_distance(from_centre, v2(5, 4)) / 3.6f - 0.6f, 2.5f);
  const float hills = fmaxf(glms_vec2_norm(from_centre) - 12, 0) * (from_centre.y > 0 ? 0.3f : 0);
  const float bumps = noise_fbm(v3((float)x / 9, (float)y / 9, 0.5f), 256, 2, 5);
  if (is_tower(x, y)) return 6;
  return clamp_int((int)(lake + hills + bumps * (0.6f + hills) + 0.4f), 0, MAX_HEIGHT);
}

static Tile tile_at(int x, int y, int height, bool top) {
  if (is_tower(x, y)) return top ? LAVA : BRICK;
  if (height < 2) return height ? SAND : WATER;
  if (height < 5) return top ? GRASS : EARTH;
  return top && height > 6 ? SNOW : STONE;
}

static void add_face(Land *land, vec3s cube, vec3s normal, Tile tile) {
  const int face = land->faces++;
  if (!land->mesh) return;
  const vec3s up = normal.z > 0 ? v3(0, 1, 0) : v3(0, 0, 1);
  const vec3s right = glms_vec3_cross(up, normal);
  const vec3s centre = glms_vec3_muladds(
      normal, 0.5f,
      glms_vec3_add(cube, v3(0.5f - LAND_SIDE / 2.0f, 0.5f - LAND_SIDE / 2.0f, -2.5f)));
  for (int corner = 0; corner < 4; corner++) {
    const vec2s st = v2((float)(corner & 1), (float)(corner >> 1));
    const vec3s position =
        glms_vec3_muladds(right, st.x - 0.5f, glms_vec3_muladds(up, st.y - 0.5f, centre));
    mesh_vertices(land->mesh)[4 * face + corner] =
        (Vertex){glms_vec3_divs(position, CUBES_A_UNIT), normal, st};
    mesh_extras(land->mesh)[4 * face + corner] = v4((float)tile, 0, 0, 0);
  }
  static const int corners[] = {0, 1, 3, 0, 3, 2};
  for (int i = 0; i < 6; i++) mesh_indices(land->mesh)[6 * face + i] = 4 * face + corners[i];
}

static void add_faces(Land *land) {
  static const int steps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  land->faces = 0;
  for (int y = 0; y < LAND_SIDE; y++)
    for (int x = 0; x < LAND_SIDE; x++) {
      const int height = height_of(land, x, y);
      add_face(land, v3((float)x, (float)y, (float)height), v3(0, 0, 1),
               tile_at(x, y, height, true));
      for (int side = 0; side < 4; side++)
        for (int z = height; z > height_of(land, x + steps[side][0], y + steps[side][1]); z--)
          add_face(land, v3((float)x, (float)y, (float)z),
                   v3((float)steps[side][0], (float)steps[side][1], 0), tile_at(x, y, z, false));
    }
}

// Each face has coordinates from 0 to 1, and its tile's number as the first extra.
static bool tile_land(Step *step) {
  Land land = {};
  for (int y = 0; y < LAND_SIDE; y++)
    for (int x = 0; x < LAND_SIDE; x++) land.heights[y][x] = (int8_t)land_height(x, y);
  add_faces(&land);
  land.mesh = mesh_create((MeshShape){4 * land.faces, 6 * land.faces, .extras = true}, step->error);
  if (land.mesh) add_faces(&land);
  return step_replace(step, land.mesh);
}

const Maker tile_makers[] = {
    {"tiles", tiles}, {"tile-atlas", tile_atlas}, {"tile-land", tile_land}, {}};
