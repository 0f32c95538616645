// A 3D texture fills the box from -1 to 1, and a plane cuts through it.
#include "lessons/kit/light.h"
#include "lessons/kit/sampling.h"
#include "lessons/kit/shapes.h"
#include "render/gpu.h"
#include "render/prediction.h"

static const Param params[] = {
    {"cut", "Cut", PARAM_CHOICE, "carve",
     CHOICES({"carve", "Carve a shape"}, {"slice", "One slice alone"})},
    {"texture", "Volume", PARAM_CHOICE, "agate",
     CHOICES({"agate", "Agate, 64×64×64", "agate|keep"},
             {"colors", "Colour cube, 4×4×4", "color-cube"}, CHOICE_FILE),
     .file = FILE_PICTURE},
    {"shape", "Shape", PARAM_CHOICE, "cube", CHOICES(SHAPE_CHOICES, CHOICE_FILE),
     .file = FILE_MODEL, .when = "cut=carve"},
    {"depth", "Place of the cut", PARAM_NUMBER, "0.1", .min = -1, .max = 1.75f, .step = 0.01f},
    {"tilt", "Tilt of the cut", PARAM_NUMBER, "15", .max = 90, .step = 1},
    {"mag", "Filter", PARAM_CHOICE, "linear",
     CHOICES({"nearest", "NEAREST: one texel"}, {"linear", "LINEAR: eight texels"})},
    {"r_scale", "Range of r", PARAM_NUMBER, "1", .min = 0.25f, .max = 4, .step = 0.05f},
    {"r_offset", "Offset of r", PARAM_NUMBER, "0", .min = -1, .max = 1, .step = 0.01f},
    {"wrap_r", "Wrap r", PARAM_CHOICE, "clamp", wrap_choices},
    {"format", "Stored as", PARAM_CHOICE, "plain",
     CHOICES({"plain", "Uncompressed"}, {"bc1", "BC1", "encode?format=bc1"},
             {"astc-8x8", "ASTC 8×8", "encode?format=astc-8x8"})},
    {},
};

// The cube mesh is smaller than the box.
static const float CUBE_TO_BOX = 1 / 0.62f;

// Takes the x-y plane to the cut. Untilted it is level, so that r is the same all over it.
static mat4s plane_matrix(const Scene *scene) {
  const float tilt = glm_rad(param_number(scene, "tilt"));
  const vec3s across = glms_vec3_normalize(v3(1, 1, 0));
  const vec3s normal = v3(across.y * sinf(tilt), -across.x * sinf(tilt), cosf(tilt));
  const vec3s centre = glms_vec3_scale(normal, param_number(scene, "depth"));
  return (mat4s){.col = {glms_vec4(glms_vec3_scale(across, 2), 0),
                         glms_vec4(glms_vec3_scale(glms_vec3_cross(normal, across), 2), 0),
                         glms_vec4(normal, 0), glms_vec4(centre, 1)}};
}

static Map volume_map(const Scene *scene) {
  Map map = {"volume",
             {param_recipe(scene, "texture"), .kind = TEXTURE_3D, .mips = MIPS_AS_GIVEN,
              .then = param_choice(scene, "format")->means},
             sampler_of(scene)};
  map.sampler.min = map.sampler.mag;
  map.sampler.wrap_s = map.sampler.wrap_t = WRAP_CLAMP;
  return map;
}

static void describe(const Scene *scene, Frame *frame) {
  const bool carves = param_is(scene, "cut", "carve");
  const mat4s plane = plane_matrix(scene);
  const float scale = param_is(scene, "shape", "cube") ? CUBE_TO_BOX : 1;
  const vec4s equation = glms_vec4(glms_vec3(plane.col[2]), param_number(scene, "depth"));
  light_shine(scene, frame);
  frame_draw(frame,
             (Draw){.shader = "volume.frag",
                    .mesh = carves ? param_recipe(scene, "shape") : "square",
                    .model = carves ? placed(v3(0, 0, 0), glms_vec3_fill(scale)) : plane,
                    .maps = {volume_map(scene)},
                    .uniforms = {uniform_vec4("u_plane", equation), {"u_carves", {carves}}}});
}

static vec3s cube_corner(int bits) {
  return v3((float)(bits & 1), (float)(bits >> 1 & 1), (float)(bits >> 2));
}

static vec2s box_point(const Scene *scene, vec3s unit) {
  return overlay_project(scene, glms_vec3_subs(glms_vec3_scale(unit, 2), 1));
}

static void draw_box(const Scene *scene, Report *report) {
  const vec3s eye = scene->camera.eye;
  const bool solid = param_is(scene, "cut", "carve");
  for (int corner = 0; corner < 8; corner++)
    for (int axis = 0; axis < 3; axis++) {
      if (corner >> axis & 1) continue;
      bool faces_eye = false;
      for (int other = 0; other < 3; other++)
        faces_eye |= other != axis && (corner >> other & 1 ? eye.raw[other] : -eye.raw[other]) > 1;
      if (faces_eye || !solid)
        figure_line(report, box_point(scene, cube_corner(corner)),
                    box_point(scene, cube_corner(corner | 1 << axis)),
                    (Ink){INK, .opacity = 0.3f, .dashed = !faces_eye});
    }
  // Each axis is drawn along an edge that the opening view shows.
  static const int starts[] = {0, 1, 0};
  static const vec3s outwards[] = {
      {{0, -0.07f, -0.07f}}, {{0.07f, 0, -0.07f}}, {{-0.07f, -0.07f, 0}}};
  for (int axis = 0; axis < 3; axis++) {
    const vec3s from = cube_corner(starts[axis]), to = cube_corner(starts[axis] | 1 << axis);
    figure_arrow(report, box_point(scene, from), box_point(scene, to), (Ink){INK, .width = 2});
    figure_label(report,
                 box_point(scene, glms_vec3_add(glms_vec3_center(from, to), outwards[axis])),
                 (Font){.size = 22}, "%c", "str"[axis]);
  }
  for (int end = 0; end < 2; end++) {
    const float r = 0.5f + ((float)end - 0.5f) * param_number(scene, "r_scale") +
                    param_number(scene, "r_offset");
    figure_label(report, box_point(scene, glms_vec3_add(v3(0, 0, (float)end), outwards[2])),
                 (Font){}, "%.4g", roundf(1000 * r) / 1000 + 0.0f);
  }
}

static vec2s cell_point(vec3s unit) {
  return v2(62 + 136 * unit.x + 62 * unit.y, 192 - 120 * unit.z - 46 * unit.y);
}

// LINEAR's taps come with x changing fastest, then y, then z. In a flipped texture, y runs down t.
static void draw_eight_texels(const Trace *trace, bool flipped, Report *report) {
  const int turn = flipped ? 2 : 0;
  report_figure(report, v2(320, 216), "The eight texels round the point, with their weights");
  vec3s point = {};
  for (int corner = 0; corner < 8; corner++) {
    point = glms_vec3_muladds(cube_corner(corner), trace->taps[corner ^ turn].weight, point);
    for (int axis = 0; axis < 3; axis++)
      if (!(corner >> axis & 1))
        figure_line(report, cell_point(cube_corner(corner)),
                    cell_point(cube_corner(corner | 1 << axis)), (Ink){GREY});
  }
  figure_line(report, cell_point(v3(point.x, point.y, 0)), cell_point(v3(point.x, point.y, 1)),
              (Ink){ORANGE, .dashed = true});
  for (int corner = 0; corner < 8; corner++) {
    const Tap *tap = &trace->taps[corner ^ turn];
    const vec2s at = cell_point(cube_corner(corner));
    const float radius = 6 + 14 * sqrtf(tap->weight);
    figure_circle(report, at, radius, (Ink){INK, css_color(tap->color).text});
    figure_label(report, v2(at.x + (corner & 1 ? radius + 4 : -radius - 4), at.y),
                 (Font){.anchor = corner & 1 ? ANCHOR_START : ANCHOR_END}, "%.3f", tap->weight);
  }
  figure_circle(report, cell_point(point), 4.5f, (Ink){"#fff", ORANGE});
  report_value(report, "α, β, γ", "%.3f, %.3f, %.3f", point.x, point.y, point.z);
}

static void explain_lookup(const ProbedLookup *probed, Report *report) {
  Trace trace;
  const Prediction prediction = predict(probed, &trace);
  const vec3s at = probed->lookup.at;
  report_card(report, PLACE_BENCH, trace.tap_count == 8 ? "Eight texels" : "One texel");
  if (trace.tap_count == 8) draw_eight_texels(&trace, probed->texture->lookup_flips, report);
  report_value(report, "s, t, r", "%.3f, %.3f, %.3f", at.x, at.y, at.z);
  report_value(report, "r, wrapped", "%.3f, by %s", wrap_coordinate(probed->sampler.wrap_r, at.z),
               wrap_name(probed->sampler.wrap_r));
  report_color(report, "Result", prediction.color);

  const TextureShape *shape = &probed->texture->shape;
  const int count = trace.tap_count == 8 ? 2 : min_int(trace.tap_count, 1);
  const vec2s texels = v2((float)shape->width, (float)shape->height);
  const vec2s size = glms_vec2_scale(texels, 150 / glms_vec2_max(texels));
  report_card(report, PLACE_BENCH, count == 2 ? "The slices below and above" : "The nearest slice");
  report_figure(report, v2(320, size.y + 22), "The slices that this lookup reads");
  for (int i = 0; i < count; i++) {
    const Tap *tap = &trace.taps[4 * i];
    const vec2s corner = v2(2 + 164 * (float)i, 20), title = v2(corner.x + size.x / 2, 10);
    if (tap->border) {
      figure_rect(report, corner, size, (Ink){.fill = css_color(tap->color).text});
      figure_label(report, title, (Font){}, "the border");
      continue;
    }
    figure_texture(report, corner, size, probed->texture, tap->at.z);
    figure_label(report, title, (Font){}, "slice %d", tap->at.z);
    const vec2s share = glms_vec2_clamp(v2(at.x, 1 - at.y), 0, 1);
    figure_circle(report, glms_vec2_muladd(share, size, corner), 4, (Ink){"#fff", ORANGE});
  }
}

static void explain(const Scene *scene, const Probe *probe, Report *report) {
  const Map map = volume_map(scene);
  const Texture *texture = map_texture(scene, &map);
  if (!texture) return;
  report_overlay(report);
  if (param_is(scene, "cut", "carve")) light_explain(scene, report);
  draw_box(scene, report);

  const TextureShape *shape = &texture->shape;
  const double count = (double)texture_texels_before(shape, 1);
  const bool stored = *texture->stored.name;
  report_card(report, PLACE_SIDE, "The volume");
  report_value(report, "Texels", "%d×%d×%d = %.0f", shape->width, shape->height, shape->depth,
               count);
  report_value(report, "Size", "%s",
               bytes_text(stored ? texture->stored.level_bytes[0]
                                 : count * (double)texture_texel_bytes(shape))
                   .text);
  if (stored && gpu_refuses_stored(texture))
    report_alert(report, "It was decoded on the CPU, because %s.", gpu_refuses_stored(texture));
  const ProbedLookup *probed = probe ? probe_lookup(probe, "volume") : nullptr;
  if (probed && probed->texture) {
    explain_lookup(probed, report);
    return;
  }
  report_card(report, PLACE_BENCH, "The texels read");
  report_text(report, "Point at the volume to see them.");
}

const Lesson volume_lesson = {
    .id = "volume",
    .title = "Volume textures",
    .chapter = CHAPTER_MAKING,
    .groups = {params, light_params},
    .opening = "yaw=32&pitch=26&distance=5.4&light=-0.55,0.72",
    .controls = "cut depth tilt mag",
    .compare = "b.mag=nearest",
    .reads_probe = true,
    .describe = describe,
    .explain = explain,
    .act = light_act,
};
