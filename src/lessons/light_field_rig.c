#include "lessons/light_field_rig.h"

#include "lessons/kit/props.h"

#include <cglm/struct/affine.h>
#include <stdlib.h>

static const float FLOOR_Z = -0.72f;

const vec4s rig_objects[RIG_OBJECTS] = {{{-0.62f, -1.2f, -0.47f, 0.25f}},
                                        {{0.05f, 0, -0.1f, 0.75f}},
                                        {{1.15f, 1.2f, -0.27f, 0.72f}},
                                        {{-1.35f, 2.2f, -0.1f, 0.75f}}};

Rig rig_of(const Scene *scene) {
  const int width = (int)strtol(param_choice(scene, "resolution")->name, nullptr, 10);
  return (Rig){param_integer(scene, "grid"), param_number(scene, "baseline"), width, width * 2 / 3};
}

vec3s rig_place(const Rig *rig, vec2s uv) {
  const vec2s place = glms_vec2_scale(
      glms_vec2_subs(glms_vec2_divs(uv, (float)rig->grid - 1), 0.5f), rig->baseline);
  return v3(place.x, RIG_CAMERA_Y, place.y);
}

Camera camera_through_window(vec3s eye, vec2s half_size) {
  Camera camera = camera_looking(eye, v3(eye.x, 0, eye.z), v3(0, 0, 1), 90, 1);
  camera.projection.m00 = -eye.y / half_size.x;
  camera.projection.m11 = -eye.y / half_size.y;
  camera.projection.m20 = -eye.x / half_size.x;
  camera.projection.m21 = -eye.z / half_size.y;
  return camera;
}

static Prop object(int index, const char *mesh, const char *picture, float turn) {
  return (Prop){"object", mesh, picture, glms_vec3(rig_objects[index]), rig_objects[index].w, turn};
}

// Seven cameras a side at six draws each is what a frame has room for.
static void draw_view(const Scene *scene, Frame *frame, const Camera *camera) {
  const Prop props[] = {
      object(0, "sphere?upright=1&columns=40&rows=20", "lettered-grid", 0),
      chosen_prop(scene, glms_vec3(rig_objects[1]), rig_objects[1].w),
      object(2, "cube", "lettered-grid", 30),
      object(3, PENGUIN_MESH, PENGUIN_PICTURE, 35),
      {"floor", "square", "checker?size=512&squares=16", v3(0, 0, FLOOR_Z), 4},
  };
  for (int i = 0; i < COUNT_OF(props); i++) {
    Draw draw = prop_draw(&props[i]);
    draw.camera = camera;
    frame_draw(frame, draw);
  }
  const mat4s upright =
      glms_rotate_x(placed(v3(0, RIG_BACKDROP_Y, 0.85f), v3(3.4f, 1, 1.7f)), GLM_PI_2f);
  frame_draw(frame, (Draw){.name = "backdrop",
                           .shader = "picture.frag",
                           .mesh = "square",
                           .model = upright,
                           .camera = camera,
                           .maps = {picture_map(scene)},
                           .blend = picture_blend(scene)});
}

void rig_capture(const Scene *scene, Frame *frame) {
  const Rig rig = rig_of(scene);
  const TargetShape target = {TEXTURE_ARRAY,       rig.width,    rig.height,
                              rig.grid * rig.grid, .samples = 4, .mips = true};
  const char *contents = frame_text(frame, "%a %s %s", rig.baseline, param_recipe(scene, "shape"),
                                    param_recipe(scene, "texture"));
  frame_share(frame,
              uniform_vec3("light_direction", glms_vec3_normalize(v3(-0.45f, -0.65f, 0.6f))));
  for (int v = 0; v < rig.grid; v++) {
    for (int u = 0; u < rig.grid; u++) {
      frame_pass(frame, (Pass){"views", target, .slice = v * rig.grid + u, .contents = contents});
      const Camera camera =
          camera_through_window(rig_place(&rig, v2((float)u, (float)v)), RIG_WINDOW);
      draw_view(scene, frame, &camera);
    }
  }
}
