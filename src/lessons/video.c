// A video is a texture whose texels are replaced at each frame. Compositing follows Debevec,
// "Rendering Synthetic Objects into Real Scenes" (1998): stand-ins for real things take shadows.
#include "lessons/kit/sampling.h"
#include "lessons/kit/shapes.h"
#include "lessons/video_footage.h"

// Towards the lamp of shaders/video_film.frag.
static const vec3s LAMP = {{-0.4082483f, -0.4082483f, 0.8164966f}};
static const float SHADE = 0.4f;

static const Param params[] = {
    {"use", "Use it as", PARAM_CHOICE, "surface",
     CHOICES({"surface", "A texture"}, {"backdrop", "A backdrop"})},
    {"footage", "Footage", PARAM_CHOICE, "film",
     CHOICES({"film", "The built-in film"}, {"own", "Your video"}), .hidden = true},
    {"upload", "Upload", PARAM_CHOICE, "each",
     CHOICES({"each", "Each new frame"}, {"once", "Only once (wrong)"}),
     .when = "footage=film&use=surface"},
    {"rate", "Frames a second", PARAM_INTEGER, "30", .min = 1, .max = 60, .when = "footage=film"},
    {"tracking", "Follow the film's camera", PARAM_TOGGLE, "on",
     .when = "use=backdrop&footage=film"},
    {"shadow", "Cast a shadow", PARAM_TOGGLE, "on", .when = "use=backdrop"},
    {"holdout", "Let the ball hide it", PARAM_TOGGLE, "on", .when = "use=backdrop&footage=film"},
    {"grid", "Show the drawn ground", PARAM_TOGGLE, "off", .when = "use=backdrop"},
    {"shape", "Object", PARAM_CHOICE, "model", CHOICES(SHAPE_CHOICES, CHOICE_FILE),
     .file = FILE_MODEL, .when = "use=backdrop"},
    {"texture", "Its texture", PARAM_CHOICE, "own",
     CHOICES(PICTURE_CHOICES, {"own", "The model's own", "lettered-grid"}, CHOICE_FILE),
     .file = FILE_PICTURE, .when = "use=backdrop"},
    {"size", "Its size", PARAM_NUMBER, "1", .min = 0.2f, .max = 1.2f, .when = "use=backdrop"},
    {},
};

static void draw_surfaces(const Scene *scene, const Footage *footage, Frame *frame) {
  const vec2s half =
      glms_vec2_scale(footage->size, fminf(1.9f / footage->size.x, 1.15f / footage->size.y));
  const mat4s screen = {{{half.x}, {0, 0, half.y}, {0, -1}, {0, 0.3f, 0.4f, 1}}};
  const Draw surfaces[] = {
      {.name = "screen", .mesh = "square", .model = screen},
      {.name = "cube",
       .mesh = "cube",
       .model = placed(v3(-0.6f, -1.3f, -0.75f), v3(0.6f, 0.6f, 0.6f))},
      {.name = "sphere",
       .mesh = "sphere?upright=1",
       .model = placed(v3(1.45f, -0.7f, -0.75f), v3(0.52f, 0.52f, 0.52f))},
  };
  for (int i = 0; i < COUNT_OF(surfaces); i++) {
    Draw draw = surfaces[i];
    draw.shader = "video.frag";
    draw.maps[0] = footage_map(scene, footage);
    frame_draw(frame, draw);
  }
}

// The part of the screen in which the whole footage just fits.
static Rect footage_rect(const Scene *scene, const Footage *footage) {
  const float wider = footage->size.x / footage->size.y / scene->aspect;
  const vec2s size = v2(fminf(wider, 1), fminf(1 / wider, 1));
  return (Rect){(1 - size.x) / 2, (1 - size.y) / 2, size.x, size.y};
}

static Camera object_camera(const Scene *scene, const Footage *footage) {
  const Orbit resting = {param_number(scene, "yaw"), param_number(scene, "pitch"),
                         param_number(scene, "distance")};
  return footage_camera(footage, resting, param_on(scene, "tracking"));
}

// Paints a mesh with whatever of the footage lies behind it, times `shade`.
static void draw_stand_in(const Scene *scene, const Footage *footage, Camera camera, Draw draw,
                          float shade) {
  draw.clip = footage_rect(scene, footage);
  const Camera inset = camera_inset(camera, draw.clip);
  draw.camera = &inset;
  draw.shader = "video_stand_in.frag";
  draw.maps[0] = footage_map(scene, footage);
  draw_add_uniform(&draw,
                   uniform_mat4("u_to_video", glms_mat4_mul(camera.projection, camera.view)));
  draw_add_uniform(&draw, (Uniform){"u_shade", {shade}});
  frame_draw(scene->frame, draw);
}

static mat4s standing_on_table(const Mesh *mesh, float size) {
  const Vertex *vertices = mesh_vertices(mesh);
  float lowest = 0;
  for (int i = 0; i < mesh->shape.vertices; i++) lowest = fminf(lowest, vertices[i].position.z);
  return placed(v3(0, 0, TABLE_HEIGHT - size * lowest), v3(size, size, size));
}

// Slides each point away from the lamp as far as the table. A trace of height keeps it invertible.
static mat4s flattened(mat4s model) {
  const vec2s slope = v2(LAMP.x / LAMP.z, LAMP.y / LAMP.z);
  const mat4s onto_table = {{{1},
                             {0, 1},
                             {-slope.x, -slope.y, 1e-4f},
                             {slope.x * TABLE_HEIGHT, slope.y * TABLE_HEIGHT, TABLE_HEIGHT, 1}}};
  return glms_mat4_mul(onto_table, model);
}

static void draw_composite(const Scene *scene, const Footage *footage, Frame *frame) {
  const char *shape = param_recipe(scene, "shape");
  const Mesh *mesh = cache_mesh(shape);
  if (!mesh) return;
  const mat4s model = standing_on_table(mesh, param_number(scene, "size"));
  const Camera camera = object_camera(scene, footage);
  draw_stand_in(scene, footage, camera_flat(v2(1, 1)),
                (Draw){.name = "backdrop", .mesh = "square", .depth = DEPTH_OFF}, 1);
  if (param_on(scene, "shadow"))
    draw_stand_in(
        scene, footage, camera,
        (Draw){.name = "shadow", .mesh = shape, .model = flattened(model), .depth = DEPTH_OFF},
        SHADE);
  if (param_on(scene, "holdout") && !footage->live) {
    const vec4s ball = footage->ball;
    draw_stand_in(scene, footage, camera,
                  (Draw){.name = "holdout",
                         .mesh = "sphere",
                         .model = placed(glms_vec3(ball), v3(ball.w, ball.w, ball.w))},
                  1);
  }
  const Rect rect = footage_rect(scene, footage);
  const Camera inset = camera_inset(camera, rect);
  draw_with_materials(scene, frame,
                      (Draw){.name = "object",
                             .shader = "lit.frag",
                             .mesh = shape,
                             .model = model,
                             .camera = &inset,
                             .clip = rect,
                             .maps = {picture_map(scene)}});
}

static void describe(const Scene *scene, Frame *frame) {
  const Footage footage = footage_of(scene);
  frame_share(frame, uniform_vec3("light_direction", LAMP));
  footage_shoot(&footage, frame);
  if (param_is(scene, "use", "surface"))
    draw_surfaces(scene, &footage, frame);
  else
    draw_composite(scene, &footage, frame);
}

static void draw_ground_grid(const Scene *scene, const Footage *footage, Report *report) {
  Scene seen = *scene;
  seen.camera = camera_inset(object_camera(scene, footage), footage_rect(scene, footage));
  const Ink ink = {"#66d9e8", .width = 2};
  report_overlay(report);
  for (int i = -2; i <= 2; i++) {
    const float at = (float)i / 2;
    figure_line(report, overlay_project(&seen, v3(at, -1, TABLE_HEIGHT)),
                overlay_project(&seen, v3(at, 1, TABLE_HEIGHT)), ink);
    figure_line(report, overlay_project(&seen, v3(-1, at, TABLE_HEIGHT)),
                overlay_project(&seen, v3(1, at, TABLE_HEIGHT)), ink);
  }
}

static void explain(const Scene *scene, const Probe *, Report *report) {
  const Footage footage = footage_of(scene);
  footage_explain(scene, &footage, report);
  if (!param_is(scene, "use", "backdrop")) return;
  report_text(report, "Dragging moves the object's camera, and not the one that filmed.");
  if (param_on(scene, "grid")) draw_ground_grid(scene, &footage, report);
}

const Lesson video_lesson = {
    .id = "video",
    .title = "Video",
    .chapter = CHAPTER_MAKING,
    .groups = {params, filter_params},
    .opening = "filter=mipmap&yaw=25&pitch=20&distance=6",
    .controls = "use upload rate tracking shadow grid",
    .compare = "b.filter=nearest",
    .animates = true,
    .describe = describe,
    .explain = explain,
};
