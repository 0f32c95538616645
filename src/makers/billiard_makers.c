// A ray-traced still life that tries an encoder as a photograph does: smooth gradients, sharp
// edges between colours, highlights and grain.
#include "core/camera.h"
#include "core/color.h"
#include "core/paint.h"
#include "core/random.h"
#include "makers/maker.h"

#include <stdio.h>
#include <stdlib.h>

enum { BALL_COUNT = 9, LABEL_SIDE = 96, PICTURE_SIDE = 512 };

// Each has radius 1 and rests on z = 0. Those numbered above 8 are striped.
typedef struct {
  float x, y;
  int number;
  uint32_t color;
  vec3s facing, top; // Of its number.
} Ball;

static const Ball balls[BALL_COUNT] = {
    {-0.95f, -1.7f, 11, 0xd8231c, {{0.3f, -0.8f, 0.5f}}, {{-0.5f, 0, 1}}},
    {1.25f, -0.7f, 1, 0xffc20e, {{-0.3f, -0.8f, 0.55f}}, {{0.3f, 0, 1}}},
    {-0.3f, 0.75f, 2, 0x1446c8, {{0.15f, -0.6f, 0.8f}}, {{0.2f, 0.5f, 1}}},
    {-2.45f, 0.5f, 5, 0xff6d12, {{0.3f, -0.7f, 0.7f}}, {{-0.3f, 0.3f, 1}}},
    {1.9f, 1.7f, 12, 0x6a2aa0, {{0.05f, -0.45f, 0.9f}}, {{0.9f, 0.4f, 0.3f}}},
    {0.1f, 3.3f, 8, 0x101012, {{0.12f, -0.6f, 0.8f}}, {{-0.2f, 0.4f, 1}}},
    {-2.1f, 3.6f, 9, 0xffc20e, {{0.6f, -0.6f, 0.5f}}, {{0.6f, 0.4f, 1}}},
    {3.3f, 4.6f, 3, 0xd8231c, {{-0.5f, -0.8f, 0.3f}}, {{0, 0.4f, 1}}},
    {-0.6f, 7.4f, 4, 0xe85a9b, {{0.4f, -0.7f, 0.6f}}, {{0, 0.4f, 1}}},
};

static const vec3s TO_LAMP = {{-0.48f, -0.36f, 0.8f}};

typedef struct {
  Ray corner; // Not normalised, so that rays through other places are sums.
  vec3s right, down;
  Texture *labels; // One layer a ball.
  vec3s colors[BALL_COUNT], cloth, ivory;
  bool cut_out;
} Table;

static vec3s centre_of(const Ball *ball) { return v3(ball->x, ball->y, 1); }

static float smooth_between(float low, float high, float value) {
  return glm_smoothstep(low, high, value);
}

// The nearest ball's index, or -1.
static int hit_ball(Ray ray, int skipped, float *distance) {
  int nearest = -1;
  for (int i = 0; i < BALL_COUNT; i++) {
    const float x = balls[i].x - ray.origin.x, y = balls[i].y - ray.origin.y, z = 1 - ray.origin.z;
    const float along = x * ray.direction.x + y * ray.direction.y + z * ray.direction.z;
    const float inside = 1 - (x * x + y * y + z * z - along * along);
    if (i == skipped || along < 0 || inside < 0) continue;
    const float entry = along - sqrtf(inside);
    if (nearest >= 0 && entry > *distance) continue;
    nearest = i;
    *distance = entry;
  }
  return nearest;
}

// A broad lamp's light with soft shadows, and the room's light less what the balls hide of it.
static float light_at(vec3s point, vec3s normal, int skipped) {
  float lamp = fmaxf(glms_vec3_dot(normal, TO_LAMP), 0), room = 0.6f + 0.4f * normal.z;
  for (int i = 0; i < BALL_COUNT; i++) {
    if (i == skipped) continue;
    const float x = balls[i].x - point.x, y = balls[i].y - point.y, z = 1 - point.z;
    const float squared = x * x + y * y + z * z;
    const float along = x * TO_LAMP.x + y * TO_LAMP.y + z * TO_LAMP.z;
    if (along > 0 && squared - along * along < 4)
      lamp *= smooth_between(-0.22f * along, 0.22f * along,
                             sqrtf(fmaxf(squared - along * along, 0)) - 1);
    room *= 1 - fmaxf(x * normal.x + y * normal.y + z * normal.z, 0) / (squared * sqrtf(squared));
  }
  return 0.82f * lamp + 0.34f * room;
}

static vec3s cloth_at(const Table *table, vec3s point) {
  const float pool = 1 / (1 + 0.022f * (point.x * point.x + (point.y + 1) * (point.y + 1)));
  return glms_vec3_scale(table->cloth, pool * light_at(point, v3(0, 0, 1), -1));
}

static vec3s paint_of(const Table *table, int index, vec3s normal) {
  const Ball *ball = &balls[index];
  const vec3s facing = glms_vec3_normalize(ball->facing);
  const vec3s right = glms_vec3_normalize(glms_vec3_cross(ball->top, facing));
  const vec2s across =
      v2(glms_vec3_dot(normal, right), glms_vec3_dot(normal, glms_vec3_cross(facing, right)));
  if (glms_vec2_norm(across) >= 0.43f)
    return ball->number > 8 && fabsf(across.y) > 0.58f ? table->ivory : table->colors[index];
  const TexelAt at = {(int)((0.5f + across.x) * LABEL_SIDE), (int)((0.5f - across.y) * LABEL_SIDE),
                      index};
  return glms_vec3_mul(table->ivory, glms_vec3(texture_get(table->labels, at)));
}

// What a ball mirrors: its neighbours, the cloth, the lamp and a window.
static vec3s mirrored(const Table *table, Ray ray, int from) {
  float distance = 0;
  const int index = hit_ball(ray, from, &distance);
  const vec3s towards = ray.direction;
  if (index >= 0) return glms_vec3_scale(table->colors[index], 0.5f);
  if (towards.z < 0) return glms_vec3_scale(table->cloth, -0.8f * towards.z);
  const float lamp = 30 * smooth_between(0.965f, 0.985f, glms_vec3_dot(towards, TO_LAMP));
  const float window = 5 * smooth_between(0.72f, 0.8f, towards.x) *
                       smooth_between(0.08f, 0.16f, towards.z) *
                       smooth_between(0.02f, 0.06f, fabsf(towards.y + 0.05f));
  const float ceiling = 0.1f + 0.5f * towards.z;
  return v3(ceiling + lamp + 0.75f * window, ceiling + 0.96f * lamp + 0.88f * window,
            ceiling + 0.88f * lamp + window);
}

// Premultiplied. Cut out, the cloth leaves only the shadows that fall on it.
static vec4s trace(const Table *table, float x, float y) {
  const vec3s towards = glms_vec3_muladds(
      table->right, x, glms_vec3_muladds(table->down, y, table->corner.direction));
  const Ray ray = {table->corner.origin, glms_vec3_normalize(towards)};
  float distance = 0;
  const int index = hit_ball(ray, -1, &distance);
  if (index < 0) distance = -ray.origin.z / ray.direction.z;
  const vec3s point = glms_vec3_muladds(ray.direction, distance, ray.origin);
  if (index < 0 && table->cut_out)
    return v4(0, 0, 0, glm_clamp_zo(0.9f - light_at(point, v3(0, 0, 1), -1)));
  if (index < 0) return glms_vec4(cloth_at(table, point), 1);

  const vec3s normal = glms_vec3_sub(point, centre_of(&balls[index]));
  const float facing = -glms_vec3_dot(normal, ray.direction);
  const vec3s bounce = glms_vec3_scale(table->cloth, 0.25f * (1 - normal.z));
  const vec3s light = glms_vec3_adds(bounce, light_at(point, normal, index));
  const Ray onward = {point, glms_vec3_muladds(normal, 2 * facing, ray.direction)};
  const float fresnel = 0.04f + 0.6f * powf(1 - facing, 5);
  const vec3s color = glms_vec3_lerp(glms_vec3_mul(paint_of(table, index, normal), light),
                                     mirrored(table, onward, index), fresnel);
  return glms_vec4(glms_vec3_clamp(color, 0, 1), 1);
}

static vec4s traced_finely(const Table *table, int x, int y) {
  vec4s sum = {};
  for (int i = 0; i < 8; i++) {
    const vec4s sample = trace(table, (float)x + ((float)i + 0.5f) / 8 * 1.3f - 0.15f,
                               (float)y + ((float)(i * 3 % 8) + 0.5f) / 8 * 1.3f - 0.15f);
    sum = glms_vec4_muladds(sample, 0.125f, sum);
  }
  return sum;
}

static bool differ(vec4s a, vec4s b) { return glms_vec4_distance2(a, b) > 0.003f; }

// One ray a texel, and eight where its neighbours show an edge.
static void expose(const Table *table, vec4s *rough, Texture *picture) {
  enum { SIDE = PICTURE_SIDE };
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      rough[y * SIDE + x] = trace(table, (float)x + 0.5f, (float)y + 0.5f);
  uint32_t seed = 1;
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++) {
      const vec4s *here = &rough[y * SIDE + x];
      const bool on_edge = differ(here[x ? -1 : 0], here[x + 1 < SIDE]) ||
                           differ(here[y ? -SIDE : 0], here[y + 1 < SIDE ? SIDE : 0]);
      const vec4s color = on_edge ? traced_finely(table, x, y) : *here;
      const float grain = 0.97f + 0.06f * random_unit(&seed);
      const vec3s straight = glms_vec3_scale(glms_vec3(color), grain / fmaxf(color.w, 1e-6f));
      texture_set(picture, (TexelAt){x, y}, glms_vec4(straight, color.w));
    }
}

static void lay_table(Table *table) {
  const vec3s eye = v3(0, -11.5f, 8.2f);
  const vec3s forward = glms_vec3_normalize(glms_vec3_sub(v3(-0.15f, 0.6f, 0.75f), eye));
  const vec3s right = glms_vec3_normalize(glms_vec3_cross(forward, v3(0, 0, 1)));
  table->right = glms_vec3_scale(right, 0.46f / PICTURE_SIDE);
  table->down = glms_vec3_cross(forward, table->right);
  table->corner = (Ray){eye, glms_vec3_muladds(glms_vec3_add(table->right, table->down),
                                               -PICTURE_SIDE / 2.0f, forward)};
  table->cloth = glms_vec3(color_from_hex(0x1c9a6c));
  table->ivory = glms_vec3(color_from_hex(0xf6efdc));
  for (int i = 0; i < BALL_COUNT; i++) {
    char number[12];
    snprintf(number, sizeof number, "%d", balls[i].number);
    const Canvas canvas = {table->labels, 0, i};
    paint_fill(canvas, v4(1, 1, 1, 1));
    paint_text(canvas, number, v2(LABEL_SIDE / 2.0f, LABEL_SIDE / 2.0f), 0.38f * LABEL_SIDE,
               (Pen){v4(0.01f, 0.01f, 0.01f, 1), 0.07f * LABEL_SIDE});
    table->colors[i] = glms_vec3(color_from_hex(balls[i].color));
  }
}

// billiards, or billiards?alpha=1 for the balls and their shadows alone.
static bool billiards(Step *step) {
  const TextureShape shape = {.width = PICTURE_SIDE, .height = PICTURE_SIDE, .srgb = true};
  const TextureShape labels = {TEXTURE_ARRAY, LABEL_SIDE, LABEL_SIDE, BALL_COUNT, .srgb = true};
  Table table = {.labels = texture_create(labels, step->error),
                 .cut_out = query_integer(step->arguments, "alpha", 0)};
  vec4s *rough = malloc(sizeof *rough * PICTURE_SIDE * PICTURE_SIDE);
  if (!rough) error_set(step->error, ERROR_MEMORY, "there is not enough memory for the picture");
  const bool made = rough && table.labels && step_replace(step, texture_create(shape, step->error));
  if (made) {
    lay_table(&table);
    expose(&table, rough, step->texture);
  }
  free(rough);
  free(table.labels);
  return made;
}

const Maker billiard_makers[] = {{.name = "billiards", .make = billiards, .heavy = true}, {}};
