#include "core/camera.h"

#include <cglm/struct/cam.h>

static const float ORBIT_FIELD = 40;

vec3s orbit_direction(float yaw, float pitch) {
  const float level = cosf(glm_rad(pitch));
  return v3(level * sinf(glm_rad(yaw)), -level * cosf(glm_rad(yaw)), sinf(glm_rad(pitch)));
}

Camera camera_looking(vec3s eye, vec3s target, vec3s up, float field, float aspect) {
  const float focal = 1 / tanf(glm_rad(field) / 2);
  const float near = glms_vec3_distance(eye, target) / 50;
  // The depth row stops just short of 1, so that the horizon is not clipped.
  const float depth = 0x1p-18f - 1;
  const mat4s projection = {{{focal / aspect}, {0, focal}, {0, 0, depth, -1}, {0, 0, -2 * near}}};
  return (Camera){glms_lookat(eye, target, up), projection, eye};
}

Camera camera_orbit(Orbit orbit, float aspect) {
  const vec3s eye = glms_vec3_scale(orbit_direction(orbit.yaw, orbit.pitch), orbit.distance);
  const float field = 2 * glm_deg(atanf(tanf(glm_rad(ORBIT_FIELD) / 2) / fminf(aspect, 1)));
  return camera_looking(eye, v3(0, 0, 0), orbit_direction(orbit.yaw, orbit.pitch + 90), field,
                        aspect);
}

Camera camera_flat(vec2s half_size) {
  const mat4s projection = {
      {{1 / half_size.x}, {0, 1 / half_size.y}, {0, 0, -0.01f}, {0, 0, 0, 1}}};
  return (Camera){glms_mat4_identity(), projection, v3(0, 0, 100)};
}

Camera camera_inset(Camera camera, Rect rect) {
  const mat4s squeeze = {{{rect.width},
                          {0, rect.height},
                          {0, 0, 1},
                          {2 * rect.x + rect.width - 1, 1 - 2 * rect.y - rect.height, 0, 1}}};
  camera.projection = glms_mat4_mul(squeeze, camera.projection);
  return camera;
}

vec3s camera_project(const Camera *camera, vec3s point) {
  const vec4s clip =
      glms_mat4_mulv(camera->projection, glms_mat4_mulv(camera->view, glms_vec4(point, 1)));
  return v3(0.5f + 0.5f * clip.x / clip.w, 0.5f - 0.5f * clip.y / clip.w, clip.w);
}

Ray camera_ray(const Camera *camera, vec2s place) {
  const mat4s unproject = glms_mat4_inv(camera->projection);
  const mat4s to_world = glms_mat4_inv(camera->view);
  vec3s points[2];
  for (int i = 0; i < 2; i++) {
    const vec4s clip = v4(2 * place.x - 1, 1 - 2 * place.y, (float)i - 1, 1);
    const vec4s point = glms_mat4_mulv(unproject, clip);
    points[i] = glms_vec3_divs(glms_vec3(point), point.w);
  }
  const vec3s step = glms_mat4_mulv3(to_world, glms_vec3_sub(points[1], points[0]), 0);
  return (Ray){glms_mat4_mulv3(to_world, points[0], 1), glms_vec3_normalize(step)};
}
