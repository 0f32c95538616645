// What a texel's number means: an sRGB code (IEC 61966-2-1), or an amount of light with no limit.
#include "lessons/color_figures.h"
#include "lessons/kit/light.h"
#include "lessons/kit/panoramas.h"
#include "lessons/kit/shapes.h"

static const Param params[] = {
    {"scene", "Scene", PARAM_CHOICE, "hdr",
     CHOICES({"srgb", "sRGB: a lit ball"}, {"hdr", "HDR: a panorama"})},
    {"decode", "Decode the texture", PARAM_TOGGLE, "on", .when = "scene=srgb"},
    {"lighting", "Multiply by the light", PARAM_TOGGLE, "on", .when = "scene=srgb"},
    {"encode", "Encode for the screen", PARAM_TOGGLE, "on", .when = "scene=srgb"},
    {"texture", "Texture", PARAM_CHOICE, "globe", CHOICES(PICTURE_CHOICES, CHOICE_FILE),
     .file = FILE_PICTURE, .when = "scene=srgb"},
    {"panorama", "Panorama", PARAM_CHOICE, "piazza", CHOICES(PANORAMA_CHOICES, CHOICE_FILE),
     .file = FILE_PICTURE, .when = "scene=hdr"},
    {"exposure", "Exposure (stops)", PARAM_NUMBER, "-1", .min = -10, .max = 4, .step = 0.1f,
     .when = "scene=hdr"},
    {"tone", "Tone curve", PARAM_CHOICE, "reinhard",
     CHOICES({"clip", "None: clip at 1"}, {"reinhard", "Reinhard"}, {"filmic", "Filmic"}),
     .when = "scene=hdr"},
    {},
};

static const Rect CHART = {0.03f, 0.8f, 0.22f, 0.12f};
static const Rect BANDS[] = {{0, 0, 1, 0.497f}, {0, 0.503f, 1, 0.497f}};

static void describe_ball(const Scene *scene, Frame *frame) {
  Map map = picture_map(scene);
  if (!param_on(scene, "decode")) map.texture.space = SPACE_DATA;
  light_shine(scene, frame);
  frame_draw(
      frame,
      (Draw){.name = "ball", .shader = "color.frag", .mesh = "sphere?upright=1", .maps = {map}});
  const Camera inset = camera_inset(camera_flat(v2(1, 1)), CHART);
  frame_draw(frame, (Draw){.name = "chart",
                           .shader = "color_chart.frag",
                           .mesh = "square",
                           .camera = &inset,
                           .depth = DEPTH_OFF,
                           .decoration = true});
}

static Map panorama_map(const Scene *scene, bool eight_bits) {
  const char *source = param_recipe(scene, "panorama");
  Map map = {"picture",
             {eight_bits ? frame_text(scene->frame, "%s|eight-bit", source) : source},
             SAMPLER_TRILINEAR};
  map.sampler.wrap_s = map.sampler.wrap_t = WRAP_CLAMP;
  return map;
}

// The picture fills the band without stretching, and what does not fit is cut off.
static Camera band_camera(const Scene *scene, Rect band, const TextureShape *shape) {
  const float excess =
      scene->aspect * band.width / band.height * (float)shape->height / (float)shape->width;
  const vec2s shown = v2(fminf(excess, 1), fminf(1 / excess, 1));
  Camera camera = camera_flat(shown);
  camera.view.m31 = -(1 - shown.y) / 2; // More is cut from the ground than from the sky.
  return camera_inset(camera, band);
}

static void describe_panoramas(const Scene *scene, Frame *frame) {
  for (int i = 0; i < COUNT_OF(BANDS); i++) {
    const Map map = panorama_map(scene, i == 1);
    const Texture *texture = map_texture(scene, &map);
    if (!texture) continue;
    const Camera camera = band_camera(scene, BANDS[i], &texture->shape);
    frame_draw(frame, (Draw){.name = i ? "8-bit copy" : "HDR",
                             .shader = "color_panorama.frag",
                             .mesh = "square",
                             .camera = &camera,
                             .clip = BANDS[i],
                             .maps = {map},
                             .depth = DEPTH_OFF});
  }
}

static void describe(const Scene *scene, Frame *frame) {
  if (param_is(scene, "scene", "srgb"))
    describe_ball(scene, frame);
  else
    describe_panoramas(scene, frame);
}

static void explain_ball(const Scene *scene, const Probe *probe, Report *report) {
  explain_color_steps(scene, probe, report);
  if (param_on(scene, "lighting")) light_explain(scene, report);
  report_overlay(report);
  for (int i = 0; i < 2; i++) {
    const vec2s place =
        v2(CHART.x + CHART.width * (0.25f + 0.5f * (float)i), CHART.y + CHART.height + 0.03f);
    figure_label(report, overlay_from_place(scene, place), (Font){.size = 14},
                 i ? "0.5" : "0 and 1");
  }
}

static void explain_panoramas(const Scene *scene, const Probe *probe, Report *report) {
  const Map map = panorama_map(scene, false);
  const Texture *panorama = map_texture(scene, &map);
  if (!panorama) return;
  explain_color_range(scene, panorama, probe, report);
  if (!panorama->shape.floats)
    report_alert(report,
                 "This file has 8 bits already, so the two match. Open a Radiance .hdr file.");
  report_overlay(report);
  const char *const titles[] = {panorama->shape.floats ? "HDR · RGBA16F" : "Your file",
                                "8-bit copy · SRGB8_ALPHA8"};
  for (int i = 0; i < COUNT_OF(BANDS); i++)
    figure_label(report,
                 overlay_from_place(scene, v2(0.02f, BANDS[i].y + BANDS[i].height - 0.035f)),
                 (Font){.anchor = ANCHOR_START}, "%s", titles[i]);
}

static void explain(const Scene *scene, const Probe *probe, Report *report) {
  if (param_is(scene, "scene", "srgb"))
    explain_ball(scene, probe, report);
  else
    explain_panoramas(scene, probe, report);
}

const Lesson color_lesson = {
    .id = "color",
    .title = "sRGB and HDR",
    .chapter = CHAPTER_COLOR,
    .groups = {params, light_params},
    .opening = "yaw=105&pitch=15&distance=3.5&light=-0.75,0.45",
    .controls = "scene decode lighting encode panorama exposure tone",
    .compare = "b.tone=clip&b.decode=off&b.encode=off",
    .reads_probe = true,
    .describe = describe,
    .explain = explain,
    .act = light_act,
};
