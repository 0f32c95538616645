#include "lessons/projective_room.h"

#include "lessons/kit/props.h"

static const vec3s ROOM_LOW = {{-2.2f, -1.5f, -1}}, ROOM_HIGH = {{2.2f, 1.5f, 1.4f}};

vec3s projector_axis(const Projector *projector) {
  return orbit_direction(180 - projector->pan, projector->tilt);
}

Camera projector_camera(const Projector *projector) {
  const float half_height = tanf(glm_rad(projector->field) / 2) / fmaxf(projector->aspect, 1);
  return camera_looking(projector->position,
                        glms_vec3_add(projector->position, projector_axis(projector)),
                        orbit_direction(180 - projector->pan, projector->tilt + 90),
                        2 * glm_deg(atanf(half_height)), projector->aspect);
}

mat4s projector_matrix(const Projector *projector) {
  const Camera camera = projector_camera(projector);
  const mat4s bias = placed(v3(0.5f, 0.5f, 0.5f), v3(0.5f, 0.5f, 0.5f));
  return glms_mat4_mul(bias, glms_mat4_mul(camera.projection, camera.view));
}

vec3s room_exit(Ray ray) {
  float reach = INFINITY;
  for (int axis = 0; axis < 3; axis++) {
    const float step = ray.direction.raw[axis];
    const float wall = (step > 0 ? ROOM_HIGH : ROOM_LOW).raw[axis];
    if (step != 0) reach = fminf(reach, (wall - ray.origin.raw[axis]) / step);
  }
  const vec3s end = glms_vec3_muladds(ray.direction, reach, ray.origin);
  return glms_vec3_minv(glms_vec3_maxv(end, ROOM_LOW), ROOM_HIGH);
}

// Each faces inwards and is culled from behind, so the room is open towards any viewer.
static Draw wall_draw(const char *name, const char *picture, vec3s inward, vec3s up) {
  const vec3s half = glms_vec3_scale(glms_vec3_sub(ROOM_HIGH, ROOM_LOW), 0.5f);
  const vec3s centre =
      glms_vec3_sub(glms_vec3_center(ROOM_LOW, ROOM_HIGH), glms_vec3_mul(inward, half));
  Draw draw = prop_draw(&(Prop){name, "square?cells=2", picture});
  draw.model = (mat4s){.col = {glms_vec4(glms_vec3_mul(glms_vec3_cross(up, inward), half), 0),
                               glms_vec4(glms_vec3_mul(up, half), 0), glms_vec4(inward, 0),
                               glms_vec4(centre, 1)}};
  draw.cull = CULL_BACK;
  return draw;
}

static void add(Frame *frame, Draw own, Draw like) {
  if (!like.shader) {
    own.camera = like.camera;
    frame_draw(frame, own);
    return;
  }
  like.name = own.name;
  like.mesh = own.mesh;
  like.model = own.model;
  like.cull = own.cull;
  frame_draw(frame, like);
}

void room_draw(const Scene *scene, Frame *frame, Draw like) {
  static const char *const paint = "solid?r=0.75&g=0.42&b=0.2";
  const vec3s up = v3(0, 0, 1);
  const Prop props[] = {
      chosen_prop(scene, v3(0.75f, 0.45f, -0.42f), 0.7f),
      {"ball", "sphere?upright=1&columns=64&rows=32", "lettered-grid", v3(-0.35f, 0.85f, -0.62f),
       0.38f},
      {"box", "cube", "chessboard", v3(1.65f, -0.35f, -0.69f), 0.5f, 25},
  };
  for (int i = 0; i < COUNT_OF(props); i++) add(frame, prop_draw(&props[i]), like);
  add(frame, wall_draw("floor", "chessboard", up, v3(0, 1, 0)), like);
  add(frame, wall_draw("back wall", "picture?asset=land.png|globe|keep", v3(0, -1, 0), up), like);
  add(frame, wall_draw("left wall", paint, v3(1, 0, 0), up), like);
  add(frame, wall_draw("right wall", paint, v3(-1, 0, 0), up), like);
  add(frame, wall_draw("front wall", paint, v3(0, 1, 0), up), like);
}
