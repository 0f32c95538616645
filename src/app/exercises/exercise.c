#include "app/exercises/exercise.h"

const Choice exercise_choices[] = {
    {"off", "None", ""},
    {"wrap", "Wrap a coordinate", "lesson=wrap&diagram=off&wrap_s=mirror"},
    {"sphere", "s and t on a sphere", "lesson=sphere"},
    {"bilinear", "Bilinear weights and colour", "lesson=texels&mag=linear&diagram=off"},
    {"lod", "λ from derivatives", "lesson=mipmaps&tint=level&levels=off"},
    {"mip-memory", "Mip count and memory", "lesson=mipmaps&surface=square&pitch=50&distance=4"},
    {"perspective", "Perspective-correct interpolation",
     "lesson=uv&texture=grid&pitch=35&distance=3.6&diagram=off"},
    {"cube-face", "Find the cube face", "lesson=environment"},
    {"normal", "Decode a normal", "lesson=bump"},
    {"blending", "Over and under", "lesson=blending"},
    {"bc1", "Decode a BC1 block", "lesson=compression"},
    {},
};

// In the order of the choices.
static bool (*const posers[])(Setter *setter) = {
    pose_wrap,        pose_sphere,    pose_bilinear, pose_lod,      pose_mip_memory,
    pose_perspective, pose_cube_face, pose_normal,   pose_blending, pose_bc1};
static_assert(COUNT_OF(posers) == COUNT_OF(exercise_choices) - 2, "one for each exercise");

int draw_signed(Setter *setter, int low, int high) {
  const int size = draw_between(setter, low, high);
  return draw_between(setter, 0, 1) ? -size : size;
}

vec4s draw_color(Setter *setter) {
  vec4s color = {.w = 1};
  for (int i = 0; i < 3; i++) color.raw[i] = (float)draw_between(setter, 0, 10) / 10;
  return color;
}

bool exercise_pose(const char *name, uint32_t seed, Question *question, Error *error) {
  *question = (Question){};
  // The name is stirred in, so that one seed's questions have nothing in common.
  for (const char *letter = name; *letter; letter++) seed = random_hash(seed) + (uint8_t)*letter;
  for (int i = 0; i < COUNT_OF(posers); i++)
    if (same_text(exercise_choices[i + 1].name, name))
      return posers[i](&(Setter){question, seed, error});
  return FAIL(error, ERROR_BAD_STATE, "there is no exercise %.60s", name);
}
