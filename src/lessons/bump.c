// Blinn, "Simulation of Wrinkled Surfaces" (1978), and the normal maps that came after it.
#include "lessons/kit/relief.h"

#define USES_NORMAL_MAP "method=tangent|object"

static const Param params[] = {
    {"method", "Method", PARAM_CHOICE, "tangent",
     CHOICES({"flat", "Flat shading"}, {"smooth", "Smooth shading"}, {"raisin", "Raisin function"},
             {"orange", "Orange function"}, {"gradient", "Height gradient"},
             {"tangent", "Tangent-space map"}, {"object", "Object-space map"})},
    {"strength", "Strength", PARAM_NUMBER, "1", .max = 3, .step = 0.05f,
     .when = "method!=flat|smooth"},
    {"show", "Show", PARAM_CHOICE, "lit",
     CHOICES({"lit", "The lit surface"}, {"world", "World normals"}, {"map", "The normal map"})},
    {"green", "Green is read as", PARAM_CHOICE, "up",
     CHOICES({"up", "Up (OpenGL, glTF)"}, {"down", "Down (DirectX)"}), .when = USES_NORMAL_MAP},
    {"space", "Normal map is read as", PARAM_CHOICE, "linear",
     CHOICES({"linear", "Linear numbers"}, {"srgb", "sRGB (wrong)"}), .when = USES_NORMAL_MAP},
    {"mirror", "Mirror the UVs", PARAM_TOGGLE, "off"},
    {"handedness", "Tangent's handedness", PARAM_CHOICE, "kept",
     CHOICES({"kept", "Kept"}, {"ignored", "Ignored (wrong)"}), .when = "mirror=on"},
    {"coarse", "Few triangles", PARAM_TOGGLE, "off", .when = "shape=sphere|torus"},
    {},
};

static Map normal_map(const Scene *scene) {
  Map map = relief_normals(scene);
  if (param_is(scene, "space", "srgb")) map.texture.space = SPACE_COLOR;
  return map;
}

// An object-space map belongs to one mesh, so it is baked from the tangent-space one.
static Map bake_object_normals(const Scene *scene, Frame *frame, const Draw *draw, vec2s tiling) {
  Map normals = normal_map(scene);
  const char *contents = frame_text(frame, "%s %s %g %g %d %d", draw->mesh,
                                    frame_texture_recipe(frame, &normals.texture), tiling.x,
                                    param_number(scene, "strength"), param_integer(scene, "green"),
                                    param_integer(scene, "handedness"));
  // What no triangle covers decodes to zero, and so does not bend the normals at an island's edge.
  const vec4s nothing = v4(0.5f, 0.5f, 0.5f, 1);
  frame_pass(frame, (Pass){.name = "object normals",
                           .target = {.width = tiling.x > tiling.y ? 2048 : 1024,
                                      .height = 1024,
                                      .format = TARGET_LINEAR,
                                      .mips = true},
                           .clear = &nothing,
                           .contents = contents});
  frame_draw(frame, (Draw){.shader = "bump_bake.frag",
                           .vertex = "bump_bake.vert",
                           .mesh = draw->mesh,
                           .maps = {normals},
                           .uniforms = {uniform_vec2("u_tiling", tiling)},
                           .depth = DEPTH_OFF});
  frame_pass(frame, (Pass){});
  return (Map){"object_normals", {.pass = "object normals"}, SAMPLER_TRILINEAR};
}

static void describe(const Scene *scene, Frame *frame) {
  ReliefShape shape = relief_shape(scene, param_on(scene, "coarse") ? 12 : 0);
  if (param_on(scene, "mirror")) shape.mesh = frame_text(frame, "%s|mirror-s", shape.mesh);
  Draw draw = relief_draw(scene, shape, "bump.frag");
  draw_add_uniform(&draw, (Uniform){"u_depth", {relief_depth(scene)}});
  if (param_is(scene, "method", "gradient")) draw_add_map(&draw, relief_heights(scene, true));
  if (param_is(scene, "method", "tangent")) draw_add_map(&draw, normal_map(scene));
  if (param_is(scene, "method", "object"))
    draw_add_map(&draw, bake_object_normals(scene, frame, &draw, shape.tiling));
  light_shine(scene, frame);
  frame_draw(frame, draw);
}

static void draw_frame(const Scene *scene, const Probe *probe, Report *report) {
  static const struct {
    const char *watch, *label, *color;
    float length;
  } arrows[] = {{"T", "T", "#ff6b6b", 1},
                {"B", "B", "#69db7c", 1},
                {"N", "N", "#74c0fc", 1},
                {"normal", "n′", "#fff", 1.3f}};
  const vec3s foot = glms_vec3(watched(probe, "position"));
  const float size = 0.11f * glms_vec3_distance(foot, scene->camera.eye);
  const vec2s from = overlay_project(scene, foot);
  for (int i = 0; i < COUNT_OF(arrows); i++) {
    const vec3s way = glms_vec3(watched(probe, arrows[i].watch));
    const vec2s tip = overlay_project(scene, glms_vec3_muladds(way, size * arrows[i].length, foot));
    figure_arrow(report, from, tip, (Ink){arrows[i].color, .width = 3});
    figure_label(report, glms_vec2_muladds(glms_vec2_normalize(glms_vec2_sub(tip, from)), 14, tip),
                 (Font){arrows[i].color, 18}, "%s", arrows[i].label);
  }
}

static void explain_normal(const Scene *scene, const Probe *probe, Report *report) {
  const ProbedLookup *read = probe_lookup(probe, "normals");
  if (!read) read = probe_lookup(probe, "object_normals");
  if (read) {
    report_value(report, "Texel c", "%s", vector_text(read->measured).text);
    report_value(report, "2c − 1", "%s",
                 vector_text(glms_vec4_subs(glms_vec4_scale(read->measured, 2), 1)).text);
    if (read->measured.z == 0) report_text(report, "With no blue, z is rebuilt as √(1 − x² − y²).");
  }
  if (probe_watch(probe, "slopes"))
    report_value(report, "Slopes bᵤ, bᵥ", "%.2f, %.2f", watched(probe, "slopes").x,
                 watched(probe, "slopes").y);
  const vec4s tangent = watched(probe, "T");
  const vec4s bitangent = watched(probe, "B");
  const vec4s smooth = watched(probe, "N");
  const vec4s bent = watched(probe, "normal");
  report_value(report, "T, along s", "%s", vector_text(tangent).text);
  report_value(report, "B, along t", "%s", vector_text(bitangent).text);
  report_value(report, "N, smooth", "%s", vector_text(smooth).text);
  report_value(report, "n′, for lighting", "%s", vector_text(bent).text);
  report_value(report, "Tilt from N", "%.1f°",
               glm_deg(glms_vec3_angle(glms_vec3(smooth), glms_vec3(bent))));
  if (!param_is(scene, "method", "object")) return;
  if (param_on(scene, "mirror") || param_is(scene, "shape", "cube"))
    report_alert(report, "Faces that point different ways share texels here, and an object-space "
                         "map can be right for only one of them.");
  else if (param_is(scene, "shape", "file"))
    report_text(
        report,
        "An object-space map needs every face to have its own texels, with s and t from 0 to 1.");
}

static void show_maps(const Scene *scene, const Probe *probe, Report *report) {
  enum { SIDE = 140, GAP = 20 };
  const Map maps[] = {relief_heights(scene, true), relief_normals(scene)};
  report_card(report, PLACE_BENCH, "One tile of the relief");
  report_figure(report, v2(2 * SIDE + GAP, SIDE + 20), "The height map beside its normal map");
  const ProbedLookup *read = probe_lookup(probe, "albedo");
  for (int i = 0; i < 2; i++) {
    const Rect place = {(float)(i * (SIDE + GAP)), 0, SIDE, SIDE};
    relief_thumbnail(scene, &maps[i], i ? "as normals" : "as heights", place, report);
    if (!read) continue;
    const vec2s at = v2(place.x + SIDE * wrap_coordinate(WRAP_REPEAT, read->lookup.at.x),
                        SIDE * (1 - wrap_coordinate(WRAP_REPEAT, read->lookup.at.y)));
    figure_circle(report, at, 4, (Ink){"#fff", ORANGE, 1.5f});
  }
}

static void explain(const Scene *scene, const Probe *probe, Report *report) {
  const bool on_surface = probe_watch(probe, "normal");
  report_card(report, PLACE_BENCH, "The normal at the cursor");
  if (on_surface)
    explain_normal(scene, probe, report);
  else
    report_text(report, "Point at the surface to see its tangent frame.");
  relief_explain_stand_in(scene, report);
  if (values_meet(scene->values, "method=gradient|tangent|object")) show_maps(scene, probe, report);
  light_explain(scene, report);
  if (on_surface) draw_frame(scene, probe, report);
}

const Lesson bump_lesson = {
    .id = "bump",
    .title = "Bump and normal maps",
    .chapter = CHAPTER_SURFACES,
    .groups = {params, relief_material_params, relief_height_params, relief_shape_params,
               light_params},
    .opening = "texture=stones&pitch=12&distance=3.4&light=-0.62,0.55",
    .controls = "method strength texture shape",
    .compare = "b.method=smooth",
    .reads_probe = true,
    .describe = describe,
    .explain = explain,
    .act = light_act,
};
