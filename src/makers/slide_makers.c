// A round window of stained glass, for a projector. Outside its rim it is transparent.
#include "core/color.h"
#include "core/noise.h"
#include "makers/maker.h"

enum { SIDE = 512, PETALS = 12 };

static const float RIM = 0.97f, LEAD = 0.011f;

typedef struct {
  uint32_t color;
  float to_lead; // The distance to the pane's nearest edge.
} Pane;

// Lays a shape, given by its signed distance, over the panes so far.
static void lay(Pane *pane, float distance, uint32_t color) {
  *pane =
      distance < 0 ? (Pane){color, -distance} : (Pane){pane->color, fminf(pane->to_lead, distance)};
}

// Where two discs overlap, with its points along x.
static float petal(vec2s point, float centre, float length, float width) {
  const float radius = (length * length + width * width) / (2 * width);
  return hypotf(point.x - centre, fabsf(point.y) + radius - width) - radius;
}

static Pane pane_at(vec2s point) {
  const float sector = 2 * GLM_PIf / PETALS;
  const float radius = glms_vec2_norm(point);
  const float sectors = atan2f(point.y, point.x) / sector + PETALS;
  const bool odd = lroundf(sectors) % 2;
  // The point as seen from the nearest petal's axis, and from the nearest line between two petals.
  const float angle = fabsf(sectors - roundf(sectors)) * sector;
  const vec2s on = glms_vec2_rotate(v2(radius, 0), angle);
  const vec2s between = glms_vec2_rotate(v2(radius, 0), sector / 2 - angle);

  Pane pane = {0x2f6fe0, between.y};
  lay(&pane, 0.85f - radius, odd ? 0xffd43b : 0xff922b);
  pane.to_lead = fminf(pane.to_lead, radius > 0.85f ? between.y : 1);
  lay(&pane, glms_vec2_distance(between, v2(0.73f, 0)) - 0.085f, 0xfff3bf);
  lay(&pane, petal(on, 0.53f, 0.32f, 0.125f), odd ? 0xf03e3e : 0x38d9a9);
  lay(&pane, petal(on, 0.55f, 0.17f, 0.055f), odd ? 0xffc078 : 0xd3f9d8);
  lay(&pane, petal(between, 0.26f, 0.17f, 0.062f), 0xda77f2);
  lay(&pane, radius - 0.15f, 0xffd43b);
  lay(&pane, radius - 0.07f, 0xfff9db);
  pane.to_lead = fminf(pane.to_lead, RIM - LEAD - radius);
  return pane;
}

static bool rose_window(Step *step) {
  const TextureShape shape = {.width = SIDE, .height = SIDE, .srgb = true};
  if (!step_replace(step, texture_create(shape, step->error))) return false;
  const float texel = 2.0f / SIDE;
  for (int y = 0; y < SIDE; y++) {
    for (int x = 0; x < SIDE; x++) {
      const vec2s point = v2(((float)x + 0.5f) * texel - 1, ((float)y + 0.5f) * texel - 1);
      const Pane pane = pane_at(point);
      const float ripple = 0.88f + 0.2f * noise_at(v3(14 * point.x, 14 * point.y, 0.5f), 256, 0);
      const float glass = glm_clamp_zo((pane.to_lead - LEAD) / texel + 0.5f);
      vec4s color = glms_vec4_lerp(color_from_hex(0x1a1b1e),
                                   glms_vec4_scale(color_from_hex(pane.color), ripple), glass);
      color.w = glm_clamp_zo((RIM - glms_vec2_norm(point)) / texel + 0.5f);
      texture_set(step->texture, (TexelAt){x, y}, color);
    }
  }
  return true;
}

const Maker slide_makers[] = {{"rose-window", rose_window, .heavy = true}, {}};
