// The stones are Worley's cells ("A Cellular Texture Basis Function", 1996), and the mountains are
// Musgrave's ridged multifractal ("Texturing and Modeling: A Procedural Approach").
#include "makers/relief_patterns.h"

#include "core/color.h"
#include "core/noise.h"
#include "core/random.h"
#include "core/text.h"

static float tile_noise(vec2s st, int period, int octaves, int seed) {
  return noise_fbm(v3(st.x * (float)period, st.y * (float)period, 0.37f), period, octaves, seed);
}

static vec2s warped(vec2s st, int period, float reach) {
  return glms_vec2_muladds(v2(tile_noise(st, period, 1, 1), tile_noise(st, period, 1, 2)), reach,
                           st);
}

static vec4s shaded(vec4s color, float factor) {
  return glms_vec4(glms_vec3_scale(glms_vec3(color), factor), 1);
}

static vec4s from_palette(const uint32_t *palette, int count, uint32_t *seed) {
  const vec4s color = color_from_hex(palette[random_between(seed, 0, count - 1)]);
  return shaded(color, 0.85f + 0.3f * random_unit(seed));
}

// A block stands in its bed: it covers the bed by `cover`, and rises out of it by `rise`.
static Spot bedded(Spot bed, Spot block, float cover, float rise) {
  return (Spot){.height = glm_lerp(bed.height, block.height, rise),
                .specular = glm_lerp(bed.specular, block.specular, cover),
                .opacity = glm_lerp(bed.opacity, block.opacity, cover),
                .roughness = glm_lerp(bed.roughness, block.roughness, cover),
                .albedo = glms_vec4_lerp(bed.albedo, block.albedo, cover)};
}

// A quarter circle from (0, 0) to (1, 1), which rounds an edge off.
static float shoulder(float across) {
  const float short_of_top = 1 - glm_clamp_zo(across);
  return sqrtf(1 - short_of_top * short_of_top);
}

static float depth_in_box(vec2s from_centre, vec2s half_size, float rounding) {
  const float x = fabsf(from_centre.x) - half_size.x + rounding;
  const float y = fabsf(from_centre.y) - half_size.y + rounding;
  return rounding - glms_vec2_norm(v2(fmaxf(x, 0), fmaxf(y, 0))) - fminf(fmaxf(x, y), 0);
}

static Spot brick_spot(vec2s st) {
  enum { ACROSS = 3, COURSES = 8 };
  static const uint32_t clays[] = {0xa9503a, 0xb8623f, 0x93412f, 0xc27a52, 0x9f4f3c, 0x74443d};
  const float course = floorf(st.y * COURSES);
  const float along = st.x * ACROSS + 0.5f * fmodf(course, 2);
  const vec2s local =
      v2((along - floorf(along) - 0.5f) / ACROSS, (st.y * COURSES - course - 0.5f) / COURSES);
  uint32_t seed = random_hash((uint32_t)((int)along % ACROSS + ACROSS * (int)course + 11));
  const float wear = tile_noise(st, 16, 3, 3);
  const float grit = tile_noise(st, 128, 1, 7);
  const float stain = tile_noise(st, 8, 2, 9);
  const float inside = depth_in_box(local, v2(0.158f, 0.054f), 0.012f) + 0.003f * wear -
                       0.014f * glm_smoothstep(0.2f, 0.9f, -wear - 0.5f * stain);
  const float pit = glm_smoothstep(0.5f, 0.8f, tile_noise(st, 64, 1, 12) + 0.4f * stain);
  const float firing = random_unit(&seed);
  const float tilt = (random_unit(&seed) - 0.5f) * 0.6f * local.x;
  const float top = 0.72f + 0.16f * random_unit(&seed) + tilt;
  const vec4s clay =
      glms_vec4_lerp(from_palette(clays, COUNT_OF(clays), &seed), color_from_hex(0xc9a88c),
                     0.3f * glm_smoothstep(0.1f, 0.9f, stain));
  const Spot brick = {.height = top + 0.05f * wear + 0.014f * grit - 0.1f * pit,
                      .specular = (0.2f + 0.35f * firing) * (1 - pit),
                      .opacity = firing > 0.85f ? 0.4f : 1,
                      .roughness = 0.66f - 0.3f * firing + 0.12f * stain + 0.2f * pit,
                      .albedo = shaded(clay, 1 + 0.3f * wear + 0.2f * grit - 0.35f * pit)};
  const Spot mortar = {.height = 0.14f + 0.05f * wear + 0.035f * grit,
                       .specular = 0.02f,
                       .roughness = 0.95f,
                       .albedo = shaded(color_from_hex(0xb5ab9b), 1 + 0.4f * grit + 0.25f * stain)};
  return bedded(mortar, brick, glm_smoothstep(-0.001f, 0.003f, inside),
                glm_smoothstep(-0.004f, 0.012f, inside));
}

enum { STONES_ACROSS = 5 };

static uint32_t stone_seed(int column, int row) {
  return random_hash((uint32_t)((column + STONES_ACROSS) % STONES_ACROSS +
                                (row + STONES_ACROSS) % STONES_ACROSS * STONES_ACROSS + 40));
}

// The distance, in cells, to the rounded edge of the nearest stone, whose seed it also gives.
static float depth_in_stone(vec2s point, uint32_t *nearest_seed) {
  vec2s centres[9];
  int nearest = 0;
  for (int i = 0; i < 9; i++) {
    const int column = (int)floorf(point.x) + i % 3 - 1;
    const int row = (int)floorf(point.y) + i / 3 - 1;
    uint32_t seed = stone_seed(column, row);
    centres[i].x = (float)column + 0.15f + 0.7f * random_unit(&seed) - point.x;
    centres[i].y = (float)row + 0.15f + 0.7f * random_unit(&seed) - point.y;
    if (glms_vec2_norm2(centres[i]) > glms_vec2_norm2(centres[nearest])) continue;
    nearest = i;
    *nearest_seed = seed;
  }
  const float sharpness = 13;
  float closeness = 0;
  for (int i = 0; i < 9; i++) {
    if (i == nearest) continue;
    const float to_bisector = (glms_vec2_norm2(centres[i]) - glms_vec2_norm2(centres[nearest])) /
                              (2 * glms_vec2_distance(centres[i], centres[nearest]));
    closeness += expf(-sharpness * to_bisector);
  }
  return -logf(closeness) / sharpness;
}

static Spot stone_spot(vec2s st) {
  static const uint32_t rocks[] = {0x9b968f, 0xb5a388, 0x7d8590, 0xb08e70, 0xc2b8a6, 0x8c7d73};
  uint32_t seed = 0;
  const float wear = tile_noise(st, 16, 3, 3);
  const float grit = tile_noise(st, 128, 1, 7);
  const float damp = tile_noise(st, 4, 2, 20);
  const float inside =
      depth_in_stone(glms_vec2_scale(warped(st, 8, 0.014f), STONES_ACROSS), &seed) - 0.015f +
      0.012f * wear;
  const float polish = random_unit(&seed);
  const float top = 0.7f + 0.24f * random_unit(&seed);
  const vec4s rock = from_palette(rocks, COUNT_OF(rocks), &seed);
  const Spot stone = {.height = top + 0.04f * wear + 0.006f * grit,
                      .specular = 0.3f + 0.3f * polish + 0.15f * grit,
                      .opacity = polish > 0.85f ? 0.4f : 1,
                      .roughness = 0.58f - 0.26f * polish + 0.12f * wear,
                      .albedo = shaded(rock, 1 + 0.3f * wear + 0.25f * grit + 0.15f * damp)};
  const vec4s soil = glms_vec4_lerp(color_from_hex(0x64533f), color_from_hex(0x5b7530),
                                    glm_smoothstep(-0.2f, 0.3f, damp));
  const Spot earth = {.height = 0.1f + 0.05f * wear + 0.03f * grit,
                      .specular = 0.02f,
                      .roughness = 0.95f,
                      .albedo = shaded(soil, 1 + 0.7f * grit)};
  const float rise = shoulder(inside / 0.3f) * glm_smoothstep(-0.02f, 0.04f, inside);
  return bedded(earth, stone, glm_smoothstep(0, 0.03f, inside), rise);
}

// A dome, a pyramid, a block and a ring: shapes whose right shading is plain to see.
static Spot stud_spot(vec2s st) {
  static const uint32_t paints[] = {0xd9604a, 0xe3b23c, 0x4b8fd0, 0x56a877};
  const int which = (st.x >= 0.5f) + 2 * (st.y >= 0.5f);
  const vec2s local = v2(fmodf(st.x, 0.5f) - 0.25f, fmodf(st.y, 0.5f) - 0.25f);
  const float radius = glms_vec2_norm(local);
  const float insides[] = {0.17f - radius, depth_in_box(local, v2(0.16f, 0.16f), 0),
                           depth_in_box(local, v2(0.13f, 0.13f), 0.03f),
                           0.055f - fabsf(radius - 0.13f)};
  const float inside = insides[which];
  const float rises[] = {1 - radius * radius / (0.17f * 0.17f), inside / 0.16f,
                         0.8f * glm_smoothstep(0, 0.024f, inside),
                         0.65f * shoulder(inside / 0.055f)};
  const float seam = glm_smoothstep(0.001f, 0.008f, depth_in_box(local, v2(0.25f, 0.25f), 0));
  const Spot board = {.height = 0.04f * seam,
                      .specular = 0.06f,
                      .opacity = 0.25f,
                      .roughness = 0.8f,
                      .albedo = shaded(color_from_hex(0xcfc6b6), 0.55f + 0.45f * seam)};
  const Spot stud = {.height = 1,
                     .specular = which % 2 ? 0.25f : 0.7f,
                     .opacity = 1,
                     .roughness = which / 2 ? 0.55f : 0.35f,
                     .albedo = color_from_hex(paints[which])};
  return bedded(board, stud, glm_smoothstep(-0.002f, 0.002f, inside), glm_clamp_zo(rises[which]));
}

// Each octave is weighted by the one before, so peaks are craggy and valleys smooth.
static float ridges(vec2s st) {
  float sum = 0;
  float weight = 1;
  for (int octave = 0; octave < 6; octave++) {
    const float crest = 1 - fabsf(tile_noise(st, 4 << octave, 1, 30 + octave)) * 1.25f;
    sum += weight * crest * crest / (float)(2 << octave);
    weight = glm_clamp_zo(1.3f * weight * crest * crest);
  }
  return sum;
}

static float woodland(vec2s st) { return tile_noise(st, 8, 5, 50); }

static Spot land_spot(float land, float patches) {
  if (land <= 0) {
    const vec4s water = glms_vec4_lerp(color_from_hex(0x1d5580), color_from_hex(0x58b5b8),
                                       glm_smoothstep(-0.065f, 0.01f, land));
    return (Spot){.specular = 0.6f, .opacity = 0.6f, .roughness = 0.3f, .albedo = water};
  }
  const vec4s meadow = glms_vec4_lerp(color_from_hex(0x7f9a48), color_from_hex(0x39602f),
                                      glm_smoothstep(-0.15f, 0.2f, patches + land - 0.12f));
  const vec4s ground =
      glms_vec4_lerp(color_from_hex(0xd9c89a), meadow, glm_smoothstep(0.006f, 0.022f, land));
  return (Spot){
      .height = land, .specular = 0.03f, .opacity = 1, .roughness = 0.9f, .albedo = ground};
}

static Spot terrain_spot(vec2s st) {
  const vec2s bent = warped(st, 4, 0.05f);
  const float inland = 1 - glms_vec2_distance(bent, v2(0.5f, 0.5f)) / 0.5f;
  const float patches = woodland(st);
  const float mass = glm_smoothstep(-0.15f, 0.85f, inland);
  const float land = 1.1f * mass * (0.12f + ridges(bent)) * (0.45f + 0.55f * mass) +
                     0.03f * patches * glm_smoothstep(0, 0.2f, inland) - 0.07f;
  return land_spot(land, patches);
}

// Soil slides off steep ground, and snow lies where it is high and level.
static void weather_terrain(Spot *spot, vec2s st, float upness) {
  if (spot->height <= 0) return;
  const float speckle = tile_noise(st, 64, 2, 60);
  const float bare =
      glm_smoothstep(0.5f, 0.75f, 0.9f * spot->height + (1 - upness) + 0.1f * speckle);
  const float snow = glm_smoothstep(0.86f, 0.94f, spot->height + 0.45f * upness + 0.08f * speckle);
  const vec4s ground = glms_vec4_lerp(spot->albedo, color_from_hex(0x857a6e), bare);
  spot->albedo = glms_vec4_lerp(shaded(ground, 1 + 0.3f * speckle), color_from_hex(0xf1f4f8), snow);
}

vec4s relief_land_color(vec2s st, float height, float upness) {
  Spot spot = land_spot(height, woodland(st));
  weather_terrain(&spot, st, upness);
  return spot.albedo;
}

// For detail maps: its albedo varies about sRGB 128, which changes nothing.
static Spot grain_spot(vec2s st) {
  const float grit = tile_noise(st, 16, 4, 70);
  return (Spot){.height = 0.5f + 0.4f * grit,
                .opacity = 1,
                .roughness = 1,
                .albedo = shaded(color_from_hex(0x808080), 1 + 0.6f * grit)};
}

const ReliefPattern *relief_pattern(const char *name) {
  static const ReliefPattern patterns[] = {
      {"bricks", .size = 512, .depth = 0.025f, .spot = brick_spot},
      {"stones", .size = 512, .depth = 0.05f, .spot = stone_spot},
      {"studs", .size = 512, .depth = 0.1f, .spot = stud_spot},
      {"terrain", .size = 512, .depth = 0.19f, .spot = terrain_spot, .weather = weather_terrain},
      {"grain", .size = 256, .depth = 0.02f, .spot = grain_spot},
  };
  for (int i = 0; i < COUNT_OF(patterns); i++)
    if (same_text(patterns[i].name, name)) return &patterns[i];
  return nullptr;
}
