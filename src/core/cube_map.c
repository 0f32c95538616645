#include "core/cube_map.h"

// For each face: the directions of s, of t, and of its centre.
static const vec3s AXES[6][3] = {
    {{{0, 0, -1}}, {{0, -1, 0}}, {{1, 0, 0}}}, {{{0, 0, 1}}, {{0, -1, 0}}, {{-1, 0, 0}}},
    {{{1, 0, 0}}, {{0, 0, 1}}, {{0, 1, 0}}},   {{{1, 0, 0}}, {{0, 0, -1}}, {{0, -1, 0}}},
    {{{1, 0, 0}}, {{0, -1, 0}}, {{0, 0, 1}}},  {{{-1, 0, 0}}, {{0, -1, 0}}, {{0, 0, -1}}},
};

int cube_face(vec3s direction) {
  int axis = 2;
  for (int other = 1; other >= 0; other--)
    if (fabsf(direction.raw[other]) > fabsf(direction.raw[axis])) axis = other;
  return 2 * axis + (direction.raw[axis] < 0);
}

vec3s cube_to_face(int face, vec3s direction) {
  return v3(glms_vec3_dot(AXES[face][0], direction), glms_vec3_dot(AXES[face][1], direction),
            glms_vec3_dot(AXES[face][2], direction));
}

vec2s cube_face_st(int face, vec3s direction) {
  const vec3s local = cube_to_face(face, direction);
  return v2((local.x / local.z + 1) / 2, (local.y / local.z + 1) / 2);
}

vec3s cube_direction(int face, vec2s st) {
  const vec3s along_s = glms_vec3_muladds(AXES[face][0], 2 * st.x - 1, AXES[face][2]);
  return glms_vec3_muladds(AXES[face][1], 2 * st.y - 1, along_s);
}

const char *cube_face_name(int face) {
  static const char *const names[] = {"+X", "−X", "+Y", "−Y", "+Z", "−Z"};
  return names[face];
}
