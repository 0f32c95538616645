// A texture thrown onto a room, after Segal and others, "Fast Shadows and Lighting Effects Using
// Texture Mapping" (1992).
#include "lessons/kit/highlight.h"
#include "lessons/kit/shapes.h"
#include "lessons/lesson.h"
#include "lessons/projective_room.h"

enum { DEPTH_SIDE = 1024, PHOTO_WIDTH = 768, PHOTO_HEIGHT = 576 };

// The defaults of `position` to `field` below are this camera's.
static const Projector KNOWN_CAMERA = {
    {{-0.9f, -1.2f, 0.5f}}, 36, -18, 64, (float)PHOTO_WIDTH / PHOTO_HEIGHT};
static const char *const BEAM = "#ffd43b";

static const Param params[] = {
    {"use", "Use", PARAM_CHOICE, "light",
     CHOICES({"light", "A textured light"}, {"decal", "A decal"}, {"photo", "Paste a photograph"})},
    {"texture", "Slide", PARAM_CHOICE, "window",
     CHOICES({"window", "Rose window", "rose-window"}, PICTURE_CHOICES, CHOICE_FILE),
     .file = FILE_PICTURE, .when = "use!=photo"},
    {"behind", "Behind the projector", PARAM_CHOICE, "rejected",
     CHOICES({"rejected", "Nothing: test q > 0"},
             {"projected", "No test (wrong: back-projection)"})},
    {"divide", "Divide by q", PARAM_CHOICE, "fragment",
     CHOICES({"fragment", "Per fragment"}, {"vertex", "Per vertex (wrong)"})},
    {"shadows", "Stop at the first surface", PARAM_TOGGLE, "on"},
    {"eye", "Look from", PARAM_CHOICE, "room",
     CHOICES({"room", "Outside the room"}, {"projector", "The projector"})},
    {"position", "Projector's x, y", PARAM_POINT, "-0.9,-1.2", .min = -1.4f, .max = 1.4f,
     .hidden = true},
    {"height", "Height", PARAM_NUMBER, "0.5", .min = -0.8f, .max = 1.3f, .step = 0.05f},
    {"pan", "Pan", PARAM_NUMBER, "36", .min = -180, .max = 180, .step = 1},
    {"tilt", "Tilt", PARAM_NUMBER, "-18", .min = -90, .max = 90, .step = 1},
    {"field", "Beam angle", PARAM_NUMBER, "64", .min = 10, .max = 100, .step = 1},
    {},
};

static Map slide_map(const Scene *scene) {
  Map map = picture_map(scene);
  map.name = "slide";
  map.sampler.wrap_s = map.sampler.wrap_t = WRAP_CLAMP;
  if (param_is(scene, "use", "photo")) map.texture = (TextureRecipe){.pass = "photograph"};
  return map;
}

static Projector projector_of(const Scene *scene) {
  const Map map = slide_map(scene);
  const Texture *slide = map.texture.source ? map_texture(scene, &map) : nullptr;
  const vec2s place = param_point(scene, "position");
  return (Projector){.position = v3(place.x, place.y, param_number(scene, "height")),
                     .pan = param_number(scene, "pan"),
                     .tilt = param_number(scene, "tilt"),
                     .field = param_number(scene, "field"),
                     .aspect = slide ? (float)slide->shape.width / (float)slide->shape.height
                                     : KNOWN_CAMERA.aspect};
}

static void take_photograph(const Scene *scene, Frame *frame) {
  frame_pass(frame, (Pass){"photograph",
                           {.width = PHOTO_WIDTH, .height = PHOTO_HEIGHT, .mips = true},
                           .contents = param_recipe(scene, "shape")});
  const Camera camera = projector_camera(&KNOWN_CAMERA);
  room_draw(scene, frame, (Draw){.camera = &camera});
}

static void draw_depths(const Scene *scene, Frame *frame, const Projector *projector) {
  const char *contents =
      frame_text(frame, "%s %a %a %a %a %a %a %a", param_recipe(scene, "shape"),
                 projector->position.x, projector->position.y, projector->position.z,
                 projector->pan, projector->tilt, projector->field, projector->aspect);
  const vec4s farthest = v4(1, 1, 1, 1);
  frame_pass(frame, (Pass){"depths",
                           {.width = DEPTH_SIDE, .height = DEPTH_SIDE, .format = TARGET_LINEAR},
                           .clear = &farthest,
                           .contents = contents});
  const Camera camera = projector_camera(projector);
  room_draw(
      scene, frame,
      (Draw){.shader = "projective_depth.frag", .vertex = "projective.vert", .camera = &camera});
}

// Its slide just fits the screen, with a margin.
static Camera camera_at_projector(const Scene *scene, const Projector *projector) {
  Camera camera = projector_camera(projector);
  const float scale = 0.9f * fminf(scene->aspect / projector->aspect, 1);
  camera.projection.m11 *= scale;
  camera.projection.m00 = camera.projection.m11 / scene->aspect;
  return camera;
}

static void describe(const Scene *scene, Frame *frame) {
  const Projector projector = projector_of(scene);
  if (param_is(scene, "eye", "projector")) frame->camera = camera_at_projector(scene, &projector);
  frame_share(frame, uniform_mat4("texture_matrix", projector_matrix(&projector)));
  frame_share(frame, uniform_vec3("projector", projector.position));
  frame_share(frame, uniform_vec3("light_direction", glms_vec3_normalize(v3(-0.3f, -0.65f, 0.7f))));

  Draw draw = {
      .shader = "projective.frag", .vertex = "projective.vert", .maps = {slide_map(scene)}};
  if (param_is(scene, "use", "photo")) take_photograph(scene, frame);
  if (param_on(scene, "shadows")) {
    draw_depths(scene, frame, &projector);
    draw_add_map(&draw,
                 (Map){"depths", {.pass = "depths"}, {.wrap_s = WRAP_CLAMP, .wrap_t = WRAP_CLAMP}});
  }
  frame_pass(frame, (Pass){});
  room_draw(scene, frame, draw);
}

// The four edges, out to the walls, and the slide's frame near the lens. Backwards, `sense` is -1.
static void draw_frustum(const Scene *scene, const Projector *projector, float sense,
                         Report *report) {
  static const vec2s corners[] = {{{0, 0}}, {{1, 0}}, {{1, 1}}, {{0, 1}}};
  const Camera camera = projector_camera(projector);
  const char *color = sense > 0 ? BEAM : "#ff8787";
  vec2s frame[COUNT_OF(corners)];
  for (int i = 0; i < COUNT_OF(corners); i++) {
    const Ray edge = {projector->position,
                      glms_vec3_scale(camera_ray(&camera, corners[i]).direction, sense)};
    frame[i] = overlay_project(scene, glms_vec3_muladds(edge.direction, 0.45f, edge.origin));
    figure_line(report, overlay_project(scene, edge.origin),
                overlay_project(scene, room_exit(edge)),
                (Ink){color, .width = 1.2f, .opacity = 0.75f, .dashed = sense < 0});
  }
  figure_polygon(report, frame, COUNT_OF(frame), (Ink){.fill = color, .opacity = 0.2f});
  figure_polygon(report, frame, COUNT_OF(frame), (Ink){color, .width = 2});
}

static void add_handle(Report *report, const char *id, vec2s at, const char *color) {
  figure_handle(report, id, at, color, id);
  figure_label(report, v2(at.x, at.y + 24), (Font){.size = 14}, "%s", id);
}

static void explain_projector(const Scene *scene, const Projector *projector, Report *report) {
  report_overlay(report);
  draw_frustum(scene, projector, 1, report);
  if (param_is(scene, "behind", "projected")) draw_frustum(scene, projector, -1, report);
  const vec3s aim = room_exit((Ray){projector->position, projector_axis(projector)});
  add_handle(report, "aim", overlay_project(scene, aim), ORANGE);
  add_handle(report, "projector", overlay_project(scene, projector->position), BEAM);
}

static void draw_slide(const Texture *slide, const ProbedLookup *read, Report *report) {
  const float longest = (float)max_int(slide->shape.width, slide->shape.height);
  const vec2s size =
      glms_vec2_scale(v2((float)slide->shape.width, (float)slide->shape.height), 150 / longest);
  const vec2s corner = glms_vec2_muladds(size, -0.5f, v2(144, 78));
  report_figure(report, v2(288, 156), "The slide, and the point of it that this pixel reads");
  figure_texture(report, corner, size, slide, 0);
  figure_rect(report, corner, size, (Ink){GREY});
  if (read)
    highlight_point(report,
                    glms_vec2_muladd(v2(read->lookup.at.x, 1 - read->lookup.at.y), size, corner));
}

static const char *verdict(vec4s strq, bool read) {
  if (read) return strq.w > 0 ? "In the beam" : "Behind, yet projected onto";
  if (strq.w <= 0) return "Behind the projector";
  const bool in_frame = fminf(strq.x, strq.y) >= 0 && fmaxf(strq.x, strq.y) <= strq.w;
  return in_frame ? "Hidden from the projector" : "Outside the beam";
}

static void explain(const Scene *scene, const Probe *probe, Report *report) {
  const Projector projector = projector_of(scene);
  const ProbedLookup *read = probe_lookup(probe, "slide");
  const Watch *watch = probe_watch(probe, "strq");
  const Map map = slide_map(scene);
  const Texture *slide = read                 ? read->texture
                         : map.texture.source ? map_texture(scene, &map)
                                              : nullptr;
  report_card(report, PLACE_SIDE, "This pixel on the slide");
  if (slide) draw_slide(slide, read, report);
  if (watch) {
    const vec4s strq = watch->value;
    report_value(report, "s, t, q", "%.3f, %.3f, %.3f", strq.x, strq.y, strq.w);
    report_value(report, "s/q, t/q", "%.3f, %.3f", strq.x / strq.w, strq.y / strq.w);
    if (read && param_is(scene, "divide", "vertex"))
      report_value(report, "Divided per vertex", "%.3f, %.3f", read->lookup.at.x,
                   read->lookup.at.y);
    report_value(report, "So it is", "%s", verdict(strq, read));
  } else {
    report_text(report, "Point at a surface to follow it back to the slide.");
  }
  if (param_is(scene, "use", "photo"))
    report_button(report, "Put the projector where the camera was", false,
                  "position=%g,%g&height=%g&pan=%g&tilt=%g&field=%g", KNOWN_CAMERA.position.x,
                  KNOWN_CAMERA.position.y, KNOWN_CAMERA.position.z, KNOWN_CAMERA.pan,
                  KNOWN_CAMERA.tilt, KNOWN_CAMERA.field);
  if (param_is(scene, "eye", "room")) explain_projector(scene, &projector, report);
}

static void act(const Scene *scene, Action action, Text *patch) {
  const Projector projector = projector_of(scene);
  const Ray pointer = camera_ray(&scene->camera, overlay_to_place(scene, action.at));
  if (same_text(action.id, "aim")) {
    const vec3s axis = glms_vec3_sub(room_exit(pointer), projector.position);
    patch_number(scene, patch, "pan", glm_deg(atan2f(axis.x, axis.y)));
    patch_number(scene, patch, "tilt", glm_deg(atan2f(axis.z, hypotf(axis.x, axis.y))));
    return;
  }
  // It moves parallel to the screen, so that it stays under the pointer from any viewpoint.
  const vec3s sight = glms_vec3_normalize(scene->camera.eye);
  const float reach = glms_vec3_dot(glms_vec3_sub(projector.position, pointer.origin), sight) /
                      glms_vec3_dot(pointer.direction, sight);
  const vec3s moved = glms_vec3_muladds(pointer.direction, reach, pointer.origin);
  patch_point(scene, patch, "position", glms_vec2(moved));
  patch_number(scene, patch, "height", moved.z);
}

const Lesson projective_lesson = {
    .id = "projective",
    .title = "Projective textures",
    .chapter = CHAPTER_SURFACES,
    .groups = {params, shape_params},
    .opening = "shape=model&yaw=-4&pitch=14&distance=5.3",
    .controls = "use texture field shadows",
    .compare = "b.divide=vertex",
    .reads_probe = true,
    .describe = describe,
    .explain = explain,
    .act = act,
};
