// Porter and Duff, "Compositing Digital Images" (1984), done by the GPU's blender.
#include "lessons/blending_figures.h"
#include "lessons/kit/shapes.h"

static const Param params[] = {
    {"scene", "Scene", PARAM_CHOICE, "panes",
     CHOICES({"panes", "Three panes of glass"}, {"sprites", "Filtered sprites"})},
    {"operator", "Operator", PARAM_CHOICE, "over",
     CHOICES({"over", "Over"}, {"under", "Under"}, {"add", "Add"}), .when = "scene=panes"},
    {"order", "Draw order", PARAM_CHOICE, "far-first",
     CHOICES({"far-first", "Far to near"}, {"near-first", "Near to far"},
             {"listed", "Unsorted: A, B, C"}),
     .when = "scene=panes"},
    {"opacity", "Opacity", PARAM_NUMBER, "0.7", .max = 1, .step = 0.05f, .when = "scene=panes"},
    {"depth", "Write depth", PARAM_TOGGLE, "off", .when = "scene=panes"},
    {"alpha", "Texels, factor", PARAM_CHOICE, "premultiplied",
     CHOICES({"premultiplied", "Premultiplied, ONE"}, {"straight", "Straight, SRC_ALPHA"},
             {"twice", "Wrong: premultiplied, SRC_ALPHA"}, {"never", "Wrong: straight, ONE"}),
     .when = "scene=sprites"},
    {"hidden", "Transparent texels", PARAM_CHOICE, "kept",
     CHOICES({"kept", "As saved"}, {"magenta", "Magenta", "hidden-color"},
             {"bled", "Bled from the edge", "hidden-color?bleed=1"}),
     .when = "scene=sprites&alpha=straight|never"},
    {"texture", "Sprite", PARAM_CHOICE, "daisy",
     CHOICES({"daisy", "Daisy", "daisy"}, {"tree", "Tree", "leafy-tree|keep"}, CHOICE_FILE),
     .file = FILE_PICTURE, .when = "scene=sprites"},
    {"backdrop", "Backdrop", PARAM_CHOICE, "checks",
     CHOICES({"checks", "Checks"}, {"sky", "Pale sky"}, {"night", "Night"})},
    {},
};

typedef struct {
  const char *name;
  int tint;
  float side; // Radians clockwise from the top.
  float behind;
} Pane;

static const Pane PANES[] = {
    {"A", 0xfa1e3c, 0, 0.3f}, {"B", 0x14d25a, -2.094f, 0}, {"C", 0x1464ff, 2.094f, -0.3f}};

static const Sampler CLAMPED = {FILTER_LINEAR_MIPMAP_LINEAR, FILTER_LINEAR, WRAP_CLAMP, WRAP_CLAMP};

// A square that stands in the x-z plane and faces -y.
static mat4s standing(vec3s centre, vec2s half_size, float turn) {
  const float c = cosf(turn);
  const float s = sinf(turn);
  return (mat4s){{{half_size.x * c, 0, half_size.x * s},
                  {-half_size.y * s, 0, half_size.y * c},
                  {0, -1},
                  {centre.x, centre.y, centre.z, 1}}};
}

static void draw_backdrop(Frame *frame, Blend blend) {
  const Camera camera = camera_flat(v2(1, 1));
  frame_draw(frame, (Draw){.name = "backdrop",
                           .shader = "blending_backdrop.frag",
                           .mesh = "square",
                           .camera = &camera,
                           .blend = blend,
                           .depth = DEPTH_OFF,
                           .decoration = true});
}

// Parallel panes are ordered by their distance from the eye along their common normal.
static void sort_panes(const Scene *scene, const Pane **order) {
  const float sign = param_is(scene, "order", "far-first") ? -1 : 1;
  const float eye = scene->camera.eye.y;
  for (int i = 0; i < COUNT_OF(PANES); i++) {
    int slot = i;
    for (; slot > 0 && !param_is(scene, "order", "listed") &&
           sign * fabsf(order[slot - 1]->behind - eye) > sign * fabsf(PANES[i].behind - eye);
         slot--)
      order[slot] = order[slot - 1];
    order[slot] = &PANES[i];
  }
}

static void describe_panes(const Scene *scene, Frame *frame) {
  static const Blend blends[] = {BLEND_OVER, BLEND_UNDER, BLEND_ADD};
  const Blend blend = blends[param_integer(scene, "operator")];
  // Under needs a target that starts transparent, and takes the backdrop last.
  frame_pass(frame, (Pass){.clear = &(vec4s){{}}});
  if (blend != BLEND_UNDER) draw_backdrop(frame, BLEND_NONE);
  const Pane *order[COUNT_OF(PANES)];
  sort_panes(scene, order);
  for (int i = 0; i < COUNT_OF(PANES); i++) {
    const Pane *pane = order[i];
    const char *picture = frame_text(frame, "glass-pane?tint=%d&letter=%s&side=%g", pane->tint,
                                     pane->name, pane->side);
    const vec3s centre =
        v3(0.38f * sinf(pane->side), pane->behind, 0.38f * cosf(pane->side) - 0.06f);
    const vec4s fade = glms_vec4_broadcast(param_number(scene, "opacity"));
    frame_draw(frame, (Draw){.name = pane->name,
                             .shader = "blending.frag",
                             .mesh = "square",
                             .model = standing(centre, v2(0.64f, 0.64f), 0),
                             .maps = {{"picture", {picture}, CLAMPED}},
                             .uniforms = {uniform_vec4("u_fade", fade)},
                             .blend = blend,
                             .depth = param_on(scene, "depth") ? DEPTH_TEST : DEPTH_OFF});
  }
  if (blend == BLEND_UNDER) draw_backdrop(frame, BLEND_UNDER);
}

static void describe_sprites(const Scene *scene, Frame *frame) {
  // x, z, half the size, and the turn.
  static const vec4s places[] = {{{-1.2f, -0.55f, 0.36f, 0.3f}},
                                 {{1.25f, 0.6f, 0.3f, -0.2f}},
                                 {{-0.85f, 0.38f, 0.55f, -0.15f}},
                                 {{0.9f, -0.36f, 0.6f, 0.2f}},
                                 {{0, 0, 0.9f, 0}}};
  const Map map = {"picture",
                   {param_recipe(scene, "texture"), .then = param_recipe(scene, "hidden"),
                    .straight = values_meet(scene->values, "alpha=straight|never")},
                   CLAMPED};
  const bool multiplies = values_meet(scene->values, "alpha=straight|twice");
  const Texture *texture = map_texture(scene, &map);
  if (!texture) return;
  const vec2s size = v2((float)texture->shape.width, (float)texture->shape.height);
  draw_backdrop(frame, BLEND_NONE);
  for (int i = 0; i < COUNT_OF(places); i++) {
    const vec4s place = places[i];
    const vec2s half_size = glms_vec2_scale(size, place.z / fmaxf(size.x, size.y));
    frame_draw(frame, (Draw){.name = frame_text(frame, "sprite %d", i + 1),
                             .shader = "blending.frag",
                             .mesh = "square",
                             .model = standing(v3(place.x, 0, place.y), half_size, place.w),
                             .maps = {map},
                             .uniforms = {uniform_vec4("u_fade", v4(1, 1, 1, 1))},
                             .blend = multiplies ? BLEND_OVER_STRAIGHT : BLEND_OVER,
                             .depth = DEPTH_OFF});
  }
}

static void describe(const Scene *scene, Frame *frame) {
  if (param_is(scene, "scene", "panes"))
    describe_panes(scene, frame);
  else
    describe_sprites(scene, frame);
}

static void explain(const Scene *scene, const Probe *probe, Report *report) {
  if (scene->frame->draw_count < 2) return;
  const Draw *draw = &scene->frame->draws[1];
  explain_blend_function(draw->blend, report);
  if (probe) explain_layers(probe, report);
  if (param_is(scene, "scene", "sprites")) explain_sprite(scene, draw, report);
}

const Lesson blending_lesson = {
    .id = "blending",
    .title = "Blending",
    .chapter = CHAPTER_COLOR,
    .groups = {params},
    .opening = "yaw=14&pitch=6&distance=3.1",
    .controls = "scene operator order opacity alpha hidden",
    .compare = "b.order=near-first&b.alpha=straight",
    .reads_probe = true,
    .describe = describe,
    .explain = explain,
};
