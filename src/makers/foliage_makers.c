// A tree, its fallen leaves, the grass under it, and where a wood's trees stand.
#include "core/color.h"
#include "core/noise.h"
#include "core/paint.h"
#include "core/random.h"
#include "makers/maker.h"

enum { TREE_SIDE = 512, GROUND_SIDE = 256, MAX_TWIGS = 1024, GROVE_TREES = 420 };

static const uint32_t SUMMER[] = {0x1f4d1c, 0x4f9428, 0xc2dd4e};
static const uint32_t AUTUMN[] = {0x8a2410, 0xe8680f, 0xffd23f};

static float spread(uint32_t *seed) { return 2 * random_unit(seed) - 1; }

// Angles are clockwise from straight up.
static vec2s ahead(vec2s from, float angle, float length) {
  return v2(from.x + length * sinf(angle), from.y - length * cosf(angle));
}

static vec4s shade_of(const uint32_t *palette, float light) {
  const float place = 2 * glm_clamp(light, 0, 0.999f);
  const int low = (int)place;
  return glms_vec4_lerp(color_from_hex(palette[low]), color_from_hex(palette[low + 1]),
                        place - (float)low);
}

// A pointed oval, folded along its midrib so that one half catches more light.
static void paint_leaf(Canvas canvas, vec2s stalk, vec2s tip, vec4s color) {
  const vec2s along = glms_vec2_sub(tip, stalk);
  const vec2s middle = glms_vec2_lerp(stalk, tip, 0.5f);
  const float length = glms_vec2_norm(along);
  const int reach = (int)(length / 2) + 1;
  for (int y = (int)middle.y - reach; y <= (int)middle.y + reach; y++) {
    for (int x = (int)middle.x - reach; x <= (int)middle.x + reach; x++) {
      const vec2s offset = glms_vec2_sub(v2((float)x + 0.5f, (float)y + 0.5f), stalk);
      const float share = glms_vec2_dot(offset, along) / (length * length);
      if (share <= 0 || share >= 1) continue;
      const float across = glms_vec2_cross(along, offset) / length;
      const float half_width = length * share * (1 - share) * (1.45f - 0.8f * share);
      const float fold = across > 0 ? 1 : 0.72f;
      paint_texel(canvas, x, y, v4(fold * color.x, fold * color.y, fold * color.z, 1),
                  half_width + 0.5f - fabsf(across));
    }
  }
}

static bool begin_picture(Step *step, int side, vec4s color) {
  const TextureShape shape = {.width = side, .height = side, .srgb = true};
  if (!step_replace(step, texture_create(shape, step->error))) return false;
  paint_fill((Canvas){step->texture}, color);
  return true;
}

typedef struct {
  vec2s at;
  float angle, length, width;
} Limb;

typedef struct {
  Canvas canvas;
  uint32_t seed;
  Limb limbs[MAX_TWIGS]; // Those not yet painted come last.
  int count;
} Tree;

// From the middle of the crown, where 1 is its rim.
static vec2s in_crown(vec2s point) { return v2((point.x - 256) / 222, (point.y - 218) / 190); }

// Paints a limb, leaves its end in `at`, and queues the limbs that fork from it.
static void grow_limb(Tree *tree, Limb *limb) {
  enum { PIECES = 4 };
  for (int piece = 0; piece < PIECES; piece++) {
    const vec2s end = ahead(limb->at, limb->angle, limb->length / PIECES);
    if (limb->width < 9 && glms_vec2_norm(in_crown(end)) > 1) return;
    paint_line(tree->canvas, limb->at, end, (Pen){color_from_hex(0x43301f), limb->width});
    const vec2s lit = v2(-0.2f * limb->width, 0);
    paint_line(tree->canvas, glms_vec2_add(limb->at, lit), glms_vec2_add(end, lit),
               (Pen){color_from_hex(0x7d6142), 0.4f * limb->width});
    limb->at = end;
    limb->angle += (limb->width < 12 ? 0.2f : 0.06f) * spread(&tree->seed);
    limb->width *= 0.94f;
  }
  const int forks = limb->width > 4 ? 3 : limb->width > 1.1f ? 2 : 0;
  for (int fork = 0; fork < forks && tree->count < MAX_TWIGS; fork++) {
    const float side = 2 * (float)fork / (float)(forks - 1) - 1;
    const float angle =
        limb->angle + (forks == 3 ? 0.74f : 0.5f) * side + 0.18f * spread(&tree->seed);
    tree->limbs[tree->count++] =
        (Limb){limb->at, angle, limb->length * (0.73f + 0.1f * spread(&tree->seed)),
               limb->width * (side == 0 ? 0.8f : 0.7f)};
  }
}

// Leaves alternate along a drooping shoot. The sun is up and to the left.
static void paint_shoot(Tree *tree, vec2s at, const uint32_t *palette) {
  const vec2s place = in_crown(at);
  const float light = 0.48f - 0.17f * place.x - 0.24f * place.y + 0.25f * spread(&tree->seed);
  float angle = atan2f(place.x, -place.y) + 1.6f * spread(&tree->seed);
  for (int leaf = 0; leaf < 4; leaf++) {
    at = ahead(at, angle, 5.5f);
    angle += 0.2f * sinf(angle);
    const float turn = (leaf % 2 ? 0.9f : -0.9f) + 0.3f * spread(&tree->seed);
    const vec2s tip = ahead(at, angle + turn, 11 + 2 * spread(&tree->seed));
    paint_leaf(tree->canvas, at, tip, shade_of(palette, light + 0.12f * spread(&tree->seed)));
  }
}

static bool leafy_tree(Step *step) {
  if (!begin_picture(step, TREE_SIDE, v4(0, 0, 0, 0))) return false;
  const uint32_t *palette = query_integer(step->arguments, "autumn", 0) ? AUTUMN : SUMMER;
  Tree tree = {{step->texture}, 11, {{v2(256, 516), 0, 140, 22}}, 1};
  for (int i = 0; i < tree.count; i++) grow_limb(&tree, &tree.limbs[i]);
  for (int shoot = 0; shoot < 560; shoot++) {
    const float out = sqrtf(random_unit(&tree.seed));
    const vec2s place = ahead(v2(0, 0), GLM_PIf * spread(&tree.seed), out);
    const vec2s at = v2(256 + 222 * place.x, 218 + 190 * place.y);
    // Leaves grow only near the thin ends of limbs.
    float nearest = INFINITY;
    for (int i = 0; i < tree.count; i++)
      if (tree.limbs[i].width < 5)
        nearest = fminf(nearest, glms_vec2_distance2(at, tree.limbs[i].at));
    if (nearest < 24 * 24) paint_shoot(&tree, at, palette);
  }
  return true;
}

static bool fallen_leaves(Step *step) {
  if (!begin_picture(step, GROUND_SIDE, v4(0, 0, 0, 0))) return false;
  uint32_t seed = 5;
  for (int leaf = 0; leaf < 260; leaf++) {
    const float angle = GLM_PIf * spread(&seed);
    const vec2s at = ahead(v2(128, 128), angle, 110 * powf(random_unit(&seed), 0.7f));
    const vec2s tip = ahead(at, GLM_PIf * spread(&seed), 12);
    paint_leaf((Canvas){step->texture}, at, tip,
               shade_of(AUTUMN, 0.3f + 0.7f * random_unit(&seed)));
  }
  return true;
}

static bool meadow(Step *step) {
  static const uint32_t palette[] = {0x4a7a2a, 0x7fa83c, 0xb9c65c};
  if (!begin_picture(step, GROUND_SIDE, v4(0, 0, 0, 1))) return false;
  uint32_t seed = 3;
  for (int i = 0; i < GROUND_SIDE * GROUND_SIDE; i++) {
    const TexelAt at = {i % GROUND_SIDE, i / GROUND_SIDE};
    const vec3s point = v3((float)at.x * 8 / GROUND_SIDE, (float)at.y * 8 / GROUND_SIDE, 0.5f);
    const float light = 0.5f + 0.35f * noise_fbm(point, 8, 3, 1) + 0.25f * spread(&seed);
    texture_set(step->texture, at, shade_of(palette, light));
  }
  return true;
}

// A square for each tree. All four corners are at its foot, and the vertex shader spreads them by
// s,t. The extras are its height, its angle and a number for its tint.
static bool grove(Step *step) {
  const int count = clamp_int(query_integer(step->arguments, "trees", GROVE_TREES), 1, GROVE_TREES);
  const MeshShape shape = {.vertices = 4 * count, .indices = 6 * count, .extras = true};
  if (!step_replace(step, mesh_create(shape, step->error))) return false;
  uint32_t seed = 8;
  for (int tree = 0; tree < count; tree++) {
    // A sunflower's spiral spaces them evenly, around a clearing with the first tree in it.
    const float out = tree ? 5.5f + 0.62f * powf((float)tree, 0.75f) : 0;
    const vec2s foot = ahead(v2(0, 0), 2.39996f * (float)tree + 0.1f * spread(&seed), out);
    vec4s extra = v4(2.3f, 0, 0.3f, 0);
    for (int i = 0; tree && i < 3; i++) extra.raw[i] += (i == 1 ? GLM_PIf : 0.6f) * spread(&seed);
    for (int corner = 0; corner < 4; corner++) {
      const vec2s st = v2((float)(corner & 1), (float)(corner >> 1));
      mesh_vertices(step->mesh)[4 * tree + corner] =
          (Vertex){v3(foot.x, foot.y, 0), v3(0, 0, 1), st};
      mesh_extras(step->mesh)[4 * tree + corner] = extra;
    }
    static const int corners[] = {0, 1, 2, 2, 1, 3};
    for (int i = 0; i < 6; i++)
      mesh_indices(step->mesh)[6 * tree + i] = (uint32_t)(4 * tree + corners[i]);
  }
  return true;
}

const Maker foliage_makers[] = {
    {"leafy-tree", leafy_tree, .heavy = true},
    {"fallen-leaves", fallen_leaves},
    {"meadow", meadow, .heavy = true},
    {"grove", grove},
    {},
};
