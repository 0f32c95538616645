#include "lessons/studio.h"

#include "core/color.h"
#include "lessons/kit/shapes.h"

#include <cglm/struct/affine.h>

const vec4s STUDIO_WALL = {{0.07f, 0.12f, 0.26f, 1}};

static const float FLOOR = -0.9f, TURNTABLE_DEGREES_A_SECOND = 30, FIELD = 36;
static const vec3s MODEL = {{-0.85f, -0.35f, -0.2f}}, MONITOR = {{0.6f, 0.6f, 0.2f}};
static const vec3s LENS = {{-1.15f, -2.25f, -0.05f}}, AIM = {{-0.2f, 0, -0.02f}};

Camera studio_camera(float aspect) { return camera_looking(LENS, AIM, v3(0, 0, 1), FIELD, aspect); }

// Moves to a place, turned about the vertical.
static mat4s stood_at(vec3s place, float radians) {
  return glms_rotate_z(glms_translate_make(place), radians);
}

static void draw_prop(Frame *frame, Draw draw, uint32_t hex) {
  const vec4s color = color_from_hex(hex);
  draw.shader = "lit.frag";
  draw.maps[0] =
      (Map){"picture", {frame_text(frame, "solid?r=%g&g=%g&b=%g", color.x, color.y, color.z)}};
  draw.decoration = true;
  frame_draw(frame, draw);
}

// Gives the draw a mesh that reaches ±half_size around `centre`, in the frame of `stand`.
static Draw shaped(Draw draw, const char *mesh, mat4s stand, vec3s centre, vec3s half_size) {
  const Mesh *made = cache_mesh(mesh);
  vec3s reach = v3(1e-6f, 1e-6f, 1e-6f);
  for (int i = 0; made && i < made->shape.vertices; i++)
    reach = glms_vec3_maxv(reach, mesh_vertices(made)[i].position);
  draw.mesh = mesh;
  draw.model = glms_mat4_mul(stand, placed(centre, glms_vec3_div(half_size, reach)));
  return draw;
}

static void draw_floor(Frame *frame, Draw draw, bool with_camera) {
  const vec3s shadows[] = {
      {{MODEL.x, MODEL.y, 0.55f}}, {{MONITOR.x, MONITOR.y, 0.6f}}, {{LENS.x, LENS.y, 0.2f}}};
  draw.name = "floor";
  draw.shader = "studio_floor.frag";
  draw.mesh = "square?cells=8";
  draw.model = placed(v3(0, 0, FLOOR), v3(7, 7, 1));
  draw.maps[0] = (Map){};
  draw.decoration = true;
  draw_add_uniform(&draw, (Uniform){"u_shadows", .array = frame_floats(frame, shadows, 9)});
  draw_add_uniform(&draw, uniform_vec4("u_beyond", with_camera ? FRAME_BACKDROP : STUDIO_WALL));
  frame_draw(frame, draw);
}

static void draw_monitor(Frame *frame, Draw draw) {
  const mat4s stand = stood_at(MONITOR, -0.2f);
  const float down = FLOOR - MONITOR.z;
  draw.name = "monitor";
  draw_prop(frame,
            shaped(draw, "cylinder", stand, v3(0, 0.1f, down + 0.02f), v3(0.45f, 0.3f, 0.02f)),
            0xadb5bd);
  draw_prop(frame,
            shaped(draw, "cylinder", stand, v3(0, 0.1f, down / 2), v3(0.07f, 0.05f, -down / 2)),
            0xadb5bd);
  draw_prop(frame, shaped(draw, "cube", stand, v3(0, 0.07f, 0), v3(1.06f, 0.06f, 0.81f)), 0xf3e9d2);
  draw.name = "monitor's screen";
  draw.mesh = "square";
  draw.model = glms_scale(glms_rotate_x(stand, GLM_PI_2f), v3(1, 0.75f, 1));
  draw.shader = "monitor.frag";
  if (draw.maps[0].texture.pass)
    frame_draw(frame, draw);
  else
    draw_prop(frame, draw, 0x15181d);
}

static void draw_model(const Scene *scene, Draw draw) {
  const float turn = 0.25f + glm_rad(TURNTABLE_DEGREES_A_SECOND * scene->time);
  const mat4s stand = stood_at(MODEL, turn);
  draw.name = "turntable";
  draw_prop(
      scene->frame,
      shaped(draw, "cylinder", stand, v3(0, 0, FLOOR - MODEL.z + 0.08f), v3(0.48f, 0.48f, 0.08f)),
      0xe8590c);
  draw.name = "model";
  draw.shader = "lit.frag";
  draw.mesh = param_recipe(scene, "shape");
  draw.model = glms_scale_uni(stand, 0.58f);
  draw.maps[0] = picture_map(scene);
  draw_with_materials(scene, scene->frame, draw);
}

static void draw_camera(Frame *frame, Draw draw) {
  const mat4s held = glms_mat4_inv(studio_camera(1).view);
  const mat4s tripod = glms_translate_make(glms_mat4_mulv3(held, v3(0, 0, 0.24f), 1));
  const float down = FLOOR - LENS.z;
  draw.name = "camera";
  draw_prop(frame, shaped(draw, "cube", held, v3(0, 0, 0.25f), v3(0.08f, 0.09f, 0.14f)), 0xffc233);
  draw_prop(frame, shaped(draw, "cylinder", held, v3(0, 0, 0.06f), v3(0.06f, 0.06f, 0.06f)),
            0x495057);
  draw_prop(frame,
            shaped(draw, "cylinder", tripod, v3(0, 0, down / 2), v3(0.015f, 0.015f, -down / 2)),
            0xadb5bd);
}

void studio_draw(const Scene *scene, Draw base, bool with_camera) {
  draw_add_uniform(&base, uniform_vec3("u_light_direction", orbit_direction(-25, 40)));
  draw_floor(scene->frame, base, with_camera);
  draw_monitor(scene->frame, base);
  draw_model(scene, base);
  if (with_camera) draw_camera(scene->frame, base);
}

void studio_outline_view(const Scene *scene, float aspect, Report *report) {
  const Camera camera = studio_camera(aspect);
  const Ink ink = {"#ffc233", .width = 1.5f, .opacity = 0.9f};
  vec2s corners[5];
  report_overlay(report);
  for (int i = 0; i < 5; i++) {
    const Ray ray = camera_ray(&camera, v2(i == 1 || i == 2, i == 2 || i == 3));
    corners[i] = overlay_project(scene, glms_vec3_muladds(ray.direction, 0.55f, LENS));
    if (i < 4) figure_line(report, overlay_project(scene, LENS), corners[i], ink);
  }
  figure_path(report, corners, 5, ink);
}
