// Questions on getting from a point or a direction to s and t.
#include "app/exercises/exercise.h"
#include "core/barycentric.h"
#include "core/cube_map.h"
#include "core/sampler.h"
#include "core/sphere_map.h"

static vec4s texels_by_mode(int index, int size) {
  return v4((float)wrap_texel(WRAP_REPEAT, index, size),
            (float)wrap_texel(WRAP_MIRROR, index, size), (float)wrap_texel(WRAP_CLAMP, index, size),
            0);
}

bool pose_wrap(Setter *setter) {
  Question *question = setter->question;
  const int size = 8 << draw_between(setter, 0, 2);
  int hundredths = 0;
  while (hundredths * size % 100 == 0) hundredths = draw_signed(setter, 101, 499);
  const float s = (float)hundredths / 100;
  const float tile = floorf(s);
  const float repeated = wrap_coordinate(WRAP_REPEAT, s);
  const float mirrored = wrap_coordinate(WRAP_MIRROR, s);
  const bool odd = (int)tile % 2;
  const int index = (int)floorf(s * (float)size);
  const vec4s texels = texels_by_mode(index, size);

  question->task = "A texture is read outside 0 to 1. Find where each wrap mode takes the "
                   "coordinate, and which column NEAREST then reads. Columns count from 0.";
  question_give(question, "s", "%g", s);
  question_give(question, "Width", "%d texels", size);
  question_ask(question,
               (Step){"The tile, ⌊s⌋", .values = one(tile), .whole = true,
                      .slips = {{one(truncf(s)), "Floor rounds down, not towards zero."},
                                {one(roundf(s)), "Floor rounds down, not to the nearest."}}},
               "The greatest whole number that is not above %g", s);
  question_ask(question,
               (Step){"s under REPEAT", .values = one(repeated),
                      .slips = {{one(fmodf(s, 1)),
                                 "That is C's fmod. Take s − ⌊s⌋, which is never negative."},
                                {one(fabsf(fmodf(s, 1))),
                                 "You dropped the sign and the whole part. Take s − ⌊s⌋."}}},
               "s − ⌊s⌋ = %g − (%g)", s, tile);
  question_ask(question,
               (Step){"s under MIRRORED_REPEAT", .values = one(mirrored),
                      .slips = {{one(1 - mirrored), "Only tiles whose ⌊s⌋ is odd run backwards."}}},
               odd ? "Tile %g is odd, so it runs backwards: 1 − %.2f"
                   : "Tile %g is even, so it runs forwards and keeps %.2f",
               tile, repeated);
  question_ask(question,
               (Step){"The column that NEAREST reads",
                      {"REPEAT", "MIRRORED", "CLAMP"},
                      texels,
                      .whole = true,
                      .slips = {{v4(texels.x, texels.y, (float)size, 0),
                                 "The last column is the width less one."},
                                {glms_vec4_adds(texels, 1), "Columns count from 0."},
                                {v4(roundf(repeated * (float)size), roundf(mirrored * (float)size),
                                    texels.z, 0),
                                 "Column i covers i to i + 1, so round s × width down."}}},
               "⌊%.2f × %d⌋, ⌊%.2f × %d⌋, and the %s column", repeated, size, mirrored, size,
               s < 0 ? "first" : "last");
  return true;
}

// Whole coordinates with a whole radius.
static vec3s draw_sphere_point(Setter *setter) {
  static const int points[][3] = {{1, 2, 2},  {2, 3, 6},   {1, 4, 8},   {4, 4, 7},
                                  {2, 6, 9},  {6, 6, 7},   {3, 4, 12},  {2, 5, 14},
                                  {8, 9, 12}, {2, 10, 11}, {1, 12, 12}, {6, 10, 15}};
  const int *sizes = points[draw_between(setter, 0, COUNT_OF(points) - 1)];
  const int first = draw_between(setter, 0, 2);
  const int stride = draw_between(setter, 1, 2);
  vec3s point;
  for (int i = 0; i < 3; i++)
    point.raw[i] = (float)(sizes[(first + stride * i) % 3] * draw_signed(setter, 1, 1));
  return point;
}

bool pose_sphere(Setter *setter) {
  Question *question = setter->question;
  const vec3s point = draw_sphere_point(setter);
  const float radius = glms_vec3_norm(point);
  const vec2s st = sphere_st(point);
  const float around = (2 * st.x - 1) * GLM_PIf;
  const float down = st.y * GLM_PIf;
  const char *const in_degrees = "That is in degrees. Use radians.";

  question->task = "The point lies on a sphere about the origin, with z up. Find its texture "
                   "coordinates. s runs round from the −x axis, and t down from the north pole.";
  question_give(question, "x, y, z", "%g, %g, %g", point.x, point.y, point.z);
  question_ask(question,
               (Step){"The radius, R", .values = one(radius),
                      .slips = {{one(radius * radius), "That is R². Take its square root."}}},
               "√(%g + %g + %g)", point.x * point.x, point.y * point.y, point.z * point.z);
  question_ask(
      question,
      (Step){"The angle from +x about z, in radians from −π to π", .values = one(around),
             .slips = {{one(atanf(point.y / point.x)),
                        "atan(y / x) loses the quadrant. Use atan2(y, x)."},
                       {one(atan2f(point.x, point.y)), "atan2 takes y first, then x."},
                       {one(around + 2 * GLM_PIf), "Give the same angle between −π and π."},
                       {one(glm_deg(around)), in_degrees}}},
      "atan2(%g, %g)", point.y, point.x);
  question_ask(question,
               (Step){"The angle down from +z, in radians", .values = one(down),
                      .slips = {{one(GLM_PI_2f - down),
                                 "That is the latitude. From the pole it is acos(z / R)."},
                                {one(glm_deg(down)), in_degrees}}},
               "acos(z / R) = acos(%g / %g)", point.z, radius);
  question_ask(
      question,
      (Step){"The coordinates",
             {"s", "t"},
             two(st),
             .slips = {{two(v2(st.x - 0.5f, st.y)),
                        "Add π before dividing, so that s runs from 0 to 1."},
                       {two(v2(st.x, st.y / 2)), "From pole to pole is π, not 2π."},
                       {two(v2(st.x, 1 - st.y)), "Here t is 0 at the north pole."},
                       {two(v2(st.y, st.x)), "s goes round the sphere, and t goes down it."}}},
      "s = (%.3f + π) / 2π and t = %.3f / π", around, down);
  return true;
}

bool pose_perspective(Setter *setter) {
  static const char *const corners[] = {"Corner A", "Corner B", "Corner C"};
  Question *question = setter->question;
  const int first = draw_between(setter, 0, 4);
  const int stride = draw_between(setter, 1, 4);
  const int tenths_a = draw_between(setter, 1, 6);
  const int tenths_b = draw_between(setter, 1, 9 - tenths_a);
  const vec3s weights =
      glms_vec3_divs(v3((float)tenths_a, (float)tenths_b, (float)(10 - tenths_a - tenths_b)), 10);
  vec3s w;
  vec2s st[3];
  for (int i = 0; i < 3; i++) {
    w.raw[i] = (float)(1 + (first + stride * i) % 5);
    // Each corner keeps to its own part of the texture, so the triangle has an area there.
    st[i].x = (float)(draw_between(setter, 0, 3) + 7 * (i == 1)) / 10;
    st[i].y = (float)(draw_between(setter, 0, 3) + 7 * (i == 2)) / 10;
    question_give(question, corners[i], "s = %g, t = %g, w = %g", st[i].x, st[i].y, w.raw[i]);
  }
  const vec3s over_w = glms_vec3_div(weights, w);
  const float inverse_w = over_w.x + over_w.y + over_w.z;
  const vec2s divided = barycentric_mix(over_w, st[0], st[1], st[2]);
  const vec2s affine = barycentric_mix(weights, st[0], st[1], st[2]);
  const vec2s correct = barycentric_mix(barycentric_correct(weights, w), st[0], st[1], st[2]);
  const float mean_w = glms_vec3_dot(weights, w);

  question->task =
      "A pixel lies in the triangle ABC, with these barycentric weights on the screen. Find "
      "the s and t that the fragment shader receives. Each w is from clip space.";
  question_give(question, "Weights", "%g, %g, %g", weights.x, weights.y, weights.z);
  question_ask(question,
               (Step){"1/w at the pixel", .values = one(inverse_w),
                      .slips = {{one(1 / mean_w),
                                 "You interpolated w. It is 1/w that is linear on the screen."},
                                {one(mean_w), "Divide each weight by its corner's w."}}},
               "%g/%g + %g/%g + %g/%g", weights.x, w.x, weights.y, w.y, weights.z, w.z);
  question_ask(question,
               (Step){"The coordinates over w, at the pixel",
                      {"s/w", "t/w"},
                      two(divided),
                      .slips = {{two(affine), "Divide each corner's s and t by its w first."},
                                {two(glms_vec2_scale(affine, inverse_w)),
                                 "Divide at the corners, before you interpolate."}}},
               "%.4f × (%g, %g) + %.4f × (%g, %g) + %.4f × (%g, %g), each factor being a weight "
               "over its w",
               over_w.x, st[0].x, st[0].y, over_w.y, st[1].x, st[1].y, over_w.z, st[2].x, st[2].y);
  question_ask(
      question,
      (Step){"The coordinates",
             {"s", "t"},
             two(correct),
             .tolerance = 0.005f,
             .slips = {{two(affine), "That is affine interpolation, which ignores depth."},
                       {two(glms_vec2_scale(divided, inverse_w)), "Divide by 1/w; you multiplied."},
                       {two(glms_vec2_scale(divided, mean_w)),
                        "Divide by the interpolated 1/w. An interpolated w is not its inverse."}}},
      "(%.4f, %.4f) / %.4f", divided.x, divided.y, inverse_w);
  return true;
}

// The face's row of GL's table, found by sending 1, 2 and 3 through it for x, y and z.
static const char *face_axis(int face, int which) {
  static const char *const axes[] = {"−z", "−y", "−x", "", "+x", "+y", "+z"};
  return axes[3 + (int)cube_to_face(face, v3(1, 2, 3)).raw[which]];
}

static vec3s draw_direction(Setter *setter) {
  const int major = draw_between(setter, 0, 2);
  const int longest = draw_between(setter, 4, 10);
  vec3s direction;
  for (int i = 0; i < 3; i++)
    direction.raw[i] = (float)(i == major ? draw_signed(setter, longest, longest)
                                          : draw_signed(setter, 1, longest - 1));
  return direction;
}

bool pose_cube_face(Setter *setter) {
  static const char *faces[7];
  Question *question = setter->question;
  const vec3s direction = draw_direction(setter);
  const int face = cube_face(direction);
  const vec3s local = cube_to_face(face, direction);
  const vec2s st = cube_face_st(face, direction);
  int greatest = 0;
  for (int i = 1; i < 3; i++)
    if (direction.raw[i] > direction.raw[greatest]) greatest = i;

  question->task = "A cube map is read in this direction. Find the face, and s and t on it. The "
                   "table is GL's.";
  question_give(question, "x, y, z", "%g, %g, %g", direction.x, direction.y, direction.z);
  for (int i = 0; i < 6; i++) {
    faces[i] = cube_face_name(i);
    question_give(question, faces[i], "sc = %s, tc = %s", face_axis(i, 0), face_axis(i, 1));
  }
  question_ask(question,
               (Step){"The face", .values = one((float)face), .whole = true, .options = faces,
                      .slips = {{one((float)(face ^ 1)), "The axis is right. Look at its sign."},
                                {one((float)(2 * greatest)),
                                 "Compare the components without their signs."}}},
               "The component furthest from zero is %c = %g", "xyz"[face / 2],
               direction.raw[face / 2]);
  question_ask(
      question,
      (Step){"The direction in the face's frame",
             {"sc", "tc", "|ma|"},
             three(local),
             .whole = true,
             .slips = {{v4(local.x, local.y, -local.z, 0),
                        "|ma| is the major component without its sign."},
                       {v4(local.x, -local.y, local.z, 0), "Check the sign of tc in the table."},
                       {v4(-local.x, local.y, local.z, 0), "Check the sign of sc in the table."}}},
      "sc = %s, tc = %s and |ma| = |%c|", face_axis(face, 0), face_axis(face, 1), "xyz"[face / 2]);
  question_ask(
      question,
      (Step){"The coordinates",
             {"s", "t"},
             two(st),
             .slips = {{two(v2(2 * st.x - 1, 2 * st.y - 1)),
                        "Those run from −1 to 1. Add 1 and halve them."},
                       {two(v2(st.x, 1 - st.y)), "Do not flip t: the table has done that."}}},
      "s = (%g / %g + 1) / 2 and t = (%g / %g + 1) / 2", local.x, local.z, local.y, local.z);
  return true;
}
