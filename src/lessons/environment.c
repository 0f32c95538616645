// A shape that reflects and refracts its surroundings, after Blinn and Newell, "Texture and
// Reflection in Computer Generated Images" (1976), and Greene, "Environment Mapping" (1986).
#include "core/color.h"
#include "core/cube_map.h"
#include "lessons/environment_figures.h"
#include "lessons/kit/panoramas.h"
#include "lessons/kit/sampling.h"
#include "lessons/kit/shapes.h"

enum { DYNAMIC_SIDE = 256 };

static const Param params[] = {
    {"texture", "Surroundings", PARAM_CHOICE, "piazza",
     CHOICES(PANORAMA_CHOICES, {"compass", "Labelled faces", "compass|keep"}, CHOICE_FILE),
     .file = FILE_PICTURE},
    {"map", "Stored as", PARAM_CHOICE, "cube",
     CHOICES({"cube", "Cube map"}, {"sphere", "Sphere map"},
             {"lat-long", "Latitude and longitude"})},
    {"material", "Material", PARAM_CHOICE, "mirror",
     CHOICES({"mirror", "Mirror: reflect"}, {"refracting", "Clear: refract"},
             {"glass", "Glass: both, by Fresnel"})},
    {"index", "Refractive index", PARAM_NUMBER, "1.5", .min = 1, .max = 2.5f, .step = 0.01f,
     .when = "material!=mirror"},
    {"skybox", "Skybox", PARAM_TOGGLE, "on"},
    {"moons", "Moving objects", PARAM_CHOICE, "none",
     CHOICES({"none", "None"}, {"static", "With a static map"},
             {"dynamic", "With a dynamic cube map"}),
     .when = "map=cube"},
    {"axes", "Cube lookup", PARAM_CHOICE, "swapped",
     CHOICES({"swapped", "(x, z, y): left-handed, as GL's faces are"},
             {"rotated", "(−x, z, y): right-handed (wrong: mirrored)"}),
     .when = "map=cube"},
    {"blur", "Blur (LOD bias)", PARAM_NUMBER, "0", .max = 6, .step = 0.1f,
     .when = "min!=nearest|linear"},
    {},
};

// A narrow view would show only a few texels of the surroundings.
static Camera wide_camera(const Scene *scene) {
  Camera camera = scene->camera;
  camera.projection.m00 *= 0.5f;
  camera.projection.m11 *= 0.5f;
  return camera;
}

static Map stored_map(const Scene *scene) {
  const EnvironmentLayout layout = param_integer(scene, "map");
  const bool cube = layout == ENVIRONMENT_CUBE;
  Map map = {
      cube ? "cube_map" : "flat_map",
      {frame_text(scene->frame, "%s|environment?layout=%d", param_recipe(scene, "texture"), layout),
       .kind = cube ? TEXTURE_CUBE : TEXTURE_2D},
      sampler_of(scene)};
  map.sampler.wrap_s = layout == ENVIRONMENT_LAT_LONG ? WRAP_REPEAT : WRAP_CLAMP;
  map.sampler.wrap_t = WRAP_CLAMP;
  return map;
}

static ToneCurve tone_for(const Texture *texture) {
  return texture->shape.floats ? TONE_FILMIC : TONE_CLIP;
}

static void draw_moons(const Scene *scene, Frame *frame, Draw common) {
  static const uint32_t colors[] = {0xf03e3e, 0xfcc419, 0x37b24d, 0x339af0, 0xcc5de8};
  common.name = "moon";
  common.shader = "environment_moon.frag";
  common.mesh = "sphere?columns=48&rows=24";
  for (int i = 0; i < COUNT_OF(colors); i++) {
    const float yaw = 72 * (float)i + 20 + 30 * scene->time;
    const vec3s place = glms_vec3_scale(orbit_direction(yaw, 28 * sinf(glm_rad(2 * yaw))), 1.5f);
    Draw draw = common;
    draw.model = placed(place, v3(0.3f, 0.3f, 0.3f));
    draw_add_uniform(&draw, uniform_vec4("u_color", color_from_hex(colors[i])));
    frame_draw(frame, draw);
  }
}

static void draw_sky(Frame *frame, Draw common) {
  common.name = "skybox";
  common.shader = "environment_sky.frag";
  common.vertex = "sky.vert";
  common.mesh = "square";
  frame_draw(frame, common);
}

// At the origin, 90° wide, with the face's s to the right and its t upwards, as a target's rows
// run.
static Camera face_camera(int face) {
  Camera camera = camera_looking(v3(0, 0, 0), v3(0, 1, 0), v3(0, 0, 1), 90, 1);
  for (int axis = 0; axis < 3; axis++) {
    const vec3s seen = cube_to_face(face, cube_axes(v3(axis == 0, axis == 1, axis == 2)));
    camera.view.col[axis] = v4(seen.x, seen.y, -seen.z, 0);
  }
  return camera;
}

static void draw_dynamic_map(const Scene *scene, Frame *frame, Map stored) {
  for (int face = 0; face < 6; face++) {
    frame_pass(frame, (Pass){"surroundings",
                             {TEXTURE_CUBE, DYNAMIC_SIDE, DYNAMIC_SIDE, .mips = true},
                             .slice = face});
    const Camera camera = face_camera(face);
    // The copy is made correctly, or a mirrored lookup of it would cancel out.
    const Draw common = {.camera = &camera, .maps = {stored}, .uniforms = {{"u_axes", {}}}};
    draw_moons(scene, frame, common);
    draw_sky(frame, common);
  }
}

static void describe(const Scene *scene, Frame *frame) {
  const Map stored = stored_map(scene);
  const Texture *texture = map_texture(scene, &stored);
  if (!texture) return;
  frame->camera = wide_camera(scene);
  frame_share(frame, (Uniform){"tone", {tone_for(texture)}});

  Draw shape = {.name = "shape",
                .shader = "environment.frag",
                .mesh = param_recipe(scene, "shape"),
                .maps = {stored}};
  shape.maps[0].sampler.bias = param_number(scene, "blur");
  const bool has_moons = param_is(scene, "map", "cube") && !param_is(scene, "moons", "none");
  if (has_moons && param_is(scene, "moons", "dynamic")) {
    draw_dynamic_map(scene, frame, stored);
    shape.maps[0].texture = (TextureRecipe){.pass = "surroundings"};
    draw_add_uniform(&shape, (Uniform){"u_tone", {TONE_CLIP}}); // It was drawn tone-mapped.
  }
  frame_pass(frame, (Pass){});
  frame_draw(frame, shape);
  if (has_moons) draw_moons(scene, frame, (Draw){.maps = {stored}});
  if (param_on(scene, "skybox")) draw_sky(frame, (Draw){.maps = {stored}});
}

static void explain(const Scene *scene, const Probe *probe, Report *report) {
  const Map stored = stored_map(scene);
  const Texture *map =
      probe->lookup_count ? probe->lookups[0].texture : map_texture(scene, &stored);
  if (!map) return;
  explain_environment_map(map, param_integer(scene, "map"), tone_for(map), probe, report);
  Scene seen = *scene;
  seen.camera = wide_camera(scene);
  explain_environment_rays(&seen, probe, report);
}

const Lesson environment_lesson = {
    .id = "environment",
    .title = "Environment maps",
    .chapter = CHAPTER_SURFACES,
    .groups = {params, shape_params, filter_params},
    .opening = "yaw=40&pitch=-4&distance=2.3",
    .controls = "texture map material shape",
    .compare = "b.material=glass",
    .animates = true,
    .reads_probe = true,
    .describe = describe,
    .explain = explain,
};
