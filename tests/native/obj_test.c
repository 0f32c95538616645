#include "formats/obj_faces.h"
#include "support/check.h"

#include "core/random.h"
#include "core/text.h"

#include <time.h>

#define SQUARE "v 0 0 0\nv 2 0 0\nv 2 3 0\nv 0 3 0\n"

static Error error;

static bool summarize_bytes(const char *text, size_t count, ObjSummary *summary) {
  Bytes *file = bytes_create(text, count, &error);
  const bool read = obj_summarize(file, summary, &error);
  free(file);
  return read;
}

static ObjSummary summary_of(const char *text) {
  ObjSummary summary;
  if (!summarize_bytes(text, strlen(text), &summary)) fail_msg("%.80s: %s", text, error.message);
  return summary;
}

static const char *refusal_of(const char *text) {
  if (summarize_bytes(text, strlen(text), &(ObjSummary){})) fail_msg("%.80s was read", text);
  return error.message;
}

TEST(every_spelling_gives_the_same_rectangle) {
  static const char *const spellings[] = {
      SQUARE "f 1 2 3 4\n",
      SQUARE "f -4 -3 -2 -1",
      SQUARE "vt 0\nvn 0 0 1\nf 1/1 2/1 3/1\nf 1//1 3//-1 4//1\n",
      SQUARE "vt 0 0 0\nvn 0 0 1\nf 1/1/1 2/1/1 3/-1/1 4/1/1\n",
      SQUARE "f 1// 2// 3/ +4\n",
      SQUARE "f 1 2 \\\n3\\ \r\n  4\n",
      SQUARE "l 1 2 3\np 4\ng a b\\\nf 1 2 3\ns off\nvp 1 2\nf 1 2 3 4 # whole\n",
      SQUARE "# saved in C:\\models\\\nf 1 2 3 4\n\x1a",
      "f 1 2 3 4\n" SQUARE,
      "\xEF\xBB\xBF" SQUARE "\xEF\xBB\xBF"
      "f 1 2 3 4\n",
      "v 0 0 0\r\nv 2 0 0\r\nv 2 3 0\r\nv 0 3 0\r\nf 1 2 3 4\r\n",
      "v 0 0 0\rv 2 0 0\rv 2 3 0\rv 0 3 0\rf 1 2 3 4\r",
      " \tv\t0  0\t0 \nV 2 0 0#x\n\nv 2 3 0 0.5\nv 0 3 0 1 0 0\nF\t1\t2  3 4 \n",
      "v -0 .0 0.\nv +2 0e0 1e-99\nv 20E-1 .3e+1 0\nv 0 3.0000000000000000000000 0\nf 1 2 3 4",
      "v 500000.1 4649776.2 9\nv 500002.1 4649776.2 9\nv 500002.1 4649779.2 9\n"
      "v 500000.1 4649779.2 9\nf 1 2 3 4",
  };
  for (int i = 0; i < COUNT_OF(spellings); i++) {
    const ObjSummary summary = summary_of(spellings[i]);
    assert_int_equal(summary.triangles, 2);
    assert_int_equal(summary.vertices, 4);
    assert_near(summary.area, 6, 1e-5);
  }
}

TEST(numbers_agree_with_strtof) {
  static const char *const forms[] = {"%.6f", "%g", "%.17g", "%e", "%.25f", "%.0f", "%+.3E"};
  Text text = {};
  uint32_t seed = 1;
  for (int i = 0; i < 20000; i++) {
    const double value = (random_unit(&seed) - 0.5) * pow(10, random_between(&seed, -25, 25));
    text_add(&text, "vt ");
    text_format(&text, forms[i % COUNT_OF(forms)], value);
    text_add(&text, "\n");
  }
  text_add(&text, SQUARE "f 1 2 3");
  Bytes *file = bytes_create(text.data, text.length, &error);
  Obj obj;
  assert_true(obj_parse(file, &obj, &error));
  char *at = text.data;
  for (int i = 0; i < obj.sts.count; i++, at++) {
    const float expected = strtof(at + 3, &at);
    assert_near(obj.sts.items[i].x, expected, fabsf(expected) * 0x1p-23);
  }
  obj_release(&obj);
  free(file);
  text_release(&text);
}

TEST(a_refusal_names_the_line_and_the_cause) {
  static const char *const cases[][2] = {
      {SQUARE "f 1 2 5\nf 1 2 9\n", "line 5: v index 5 is out of range"},
      {SQUARE "f 0 1 2\n", "line 5: v index 0 is out of range: indices count from 1"},
      {SQUARE "f 1 2 -5\nv 1 1 1\n", "line 5: v index -5 is out of range"},
      {SQUARE "f 1 2 4294967299\n", "line 5: v index 4294967299 is out of range"},
      {SQUARE "f 1 2 18446744073709551619\n", "line 5: v index 18446744073709551619 is out"},
      {SQUARE "f 1/1 2/1 3/1\n", "line 5: vt index 1 is out of range"},
      {SQUARE "f 1 \\\r\n2 3//2\n", "line 6: vn index 2 is out of range"},
      {SQUARE "l 1 7\nf 1 2 3\n", "line 5: v index 7"},
      {SQUARE "f 1 2\n", "line 5: a face needs 3 corners"},
      {SQUARE "f 1 2 3.0\n", "line 5: \"3.0\" is not a corner"},
      {SQUARE "f 1 2 /\n", "line 5: \"/\" is not a corner"},
      {"\r\n\rv 0,5 0 0\n", "line 3: \"0,5\" has a decimal comma"},
      {"v nan 0 0\n", "line 1: \"nan\" is not a finite number"},
      {"v 0 -inf 0\n", "line 1: \"-inf\" is not a finite number"},
      {"v 0 0 1e39\n", "line 1: \"1e39\" is not a finite number"},
      {"vn 0 0 -1.#IND00\n", "is not a finite number"},
      {"v 0 0 1.2.3\n", "line 1: \"1.2.3\""},
      {"v 0 0 0x10\n", "line 1: \"0x10\""},
      {"v 0 0 -\n1\n", "line 1: \"-\""},
      {"v 1 2\n", "line 1: v has 2 numbers"},
      {SQUARE "\x1b[32mf 1 2 3\n", "line 5: it holds a control character"},
      {"v1 2 3\n", "line 1: \"v1\" needs a plain space"},
      {"\xFF\xFEv", "UTF-16"},
      {SQUARE, "4 vertices but no faces"},
      {"", "not an OBJ"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) assert_contains(refusal_of(cases[i][0]), cases[i][1]);
  assert_false(summarize_bytes("v\0 \0", 4, &(ObjSummary){}));
  assert_contains(error.message, "UTF-16");
  assert_false(summarize_bytes("\n# \0\n#", 6, &(ObjSummary){}));
  assert_contains(error.message, "line 2: it holds a zero byte");
}

typedef vec2s Outline(int index, int count);

static vec2s comb(int index, int count) {
  if (index >= count - 2) return v2(index == count - 2 ? 0 : (float)count - 3, -1);
  return v2((float)(count - 3 - index), index % 2 ? 1 : 900);
}

static vec2s spiral(int index, int count) {
  const int step = index < count / 2 ? index : count - 1 - index;
  const float angle = (float)step * 0.02f, radius = angle + (index < count / 2 ? 5.0f : 2.0f);
  return v2(radius * cosf(angle), radius * sinf(angle));
}

static vec2s star(int index, int count) {
  const float angle = 2 * GLM_PIf * (float)index / (float)count;
  const float radius = 100 + (float)(random_hash((uint32_t)index) % 64);
  return v2(radius * cosf(angle), radius * sinf(angle));
}

static vec2s ruled_square(int index, int count) {
  const float side = (float)count / 4, along = (float)(index % (count / 4));
  return (vec2s[]){v2(along, 0), v2(side, along), v2(side - along, side),
                   v2(0, side - along)}[index / (count / 4)];
}

// Triangles that overlap or stray outside have more area than the shoelace formula gives.
static double seconds_to_fill(Outline *outline, int count) {
  Text text = {};
  double area = 0;
  for (int i = 0; i < count; i++) {
    const vec2s a = outline(i, count), b = outline((i + 1) % count, count);
    area += ((double)a.x * b.y - (double)a.y * b.x) / 2;
    text_format(&text, "v %.9g 1 %.9g\n", a.x, a.y);
  }
  text_add(&text, "f");
  for (int i = 1; i <= count; i++) text_format(&text, " %d", i);
  const clock_t start = clock();
  const ObjSummary summary = summary_of(text.data);
  const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
  assert_int_equal(summary.triangles, count - 2);
  assert_near(summary.area, fabs(area), 1e-6 * fabs(area));
  text_release(&text);
  return seconds;
}

TEST(huge_concave_faces_are_filled_exactly_and_not_in_quadratic_time) {
  Outline *const outlines[] = {comb, spiral, star, ruled_square};
  for (int i = 0; i < COUNT_OF(outlines); i++) {
    seconds_to_fill(outlines[i], 12);
    const double small = seconds_to_fill(outlines[i], 1000);
    assert_at_most(seconds_to_fill(outlines[i], 16000), 128 * small);
  }
}

TEST(awkward_small_faces_keep_their_area) {
  const char *dart = "v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 3 0\n";
  char text[128];
  for (int i = 0; i < 4; i++) {
    snprintf(text, sizeof text, "%sf %d %d %d %d", dart, i + 1, (i + 1) % 4 + 1, (i + 2) % 4 + 1,
             (i + 3) % 4 + 1);
    assert_near(summary_of(text).area, 4, 1e-9);
  }
  assert_near(summary_of(SQUARE "f 1 1 2 2 2 3 4 4").area, 6, 1e-9);
  assert_near(summary_of(SQUARE "v 9 9 0\nf 1 2 3 5 3 4").area, 6, 1e-9);
  assert_near(
      summary_of(SQUARE "v .5 1 0\nv .5 2 0\nv 1.5 2 0\nv 1.5 1 0\nf 1 2 3 4 1 5 6 7 8 5").area, 5,
      1e-9);
  assert_int_equal(summary_of(SQUARE "v 1 5 0\nf 1 3 2 4 5 2").triangles, 4);
  assert_near(summary_of(SQUARE "f 1 1 1 1 1 1").area, 0, 0);
  assert_near(summary_of("v -3e38 0 0\nv 3e38 0 0\nv 0 3e38 0\nf 1 2 3").area, 9e76, 1e71);
}

// Walks round a random maze of unit cells. Where two corridors meet without joining, the outline
// doubles back along itself or touches itself at a corner, as a hole's bridge does.
enum { MAZE_SIDE = 7 };

typedef struct {
  bool visited[MAZE_SIDE][MAZE_SIDE];
  uint32_t seed;
  int cells;
  Text face;
} Maze;

static void walk_maze(Maze *maze, int x, int y, int first_side, int sides) {
  static const int steps[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
  static const int starts[4][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
  maze->visited[y][x] = true;
  maze->cells++;
  for (int i = 0; i < sides; i++) {
    const int side = (first_side + i) % 4, to_x = x + steps[side][0], to_y = y + steps[side][1];
    const bool inside = min_int(to_x, to_y) >= 0 && max_int(to_x, to_y) < MAZE_SIDE;
    if (inside && !maze->visited[to_y][to_x] && random_unit(&maze->seed) < 0.65f)
      walk_maze(maze, to_x, to_y, side + 3, 3);
    else
      text_format(&maze->face, " %d",
                  1 + x + starts[side][0] + (MAZE_SIDE + 1) * (y + starts[side][1]));
  }
}

TEST(outlines_that_touch_themselves_are_filled_exactly) {
  for (uint32_t seed = 0; seed < 600; seed++) {
    Maze maze = {.seed = seed};
    for (int y = 0; y <= MAZE_SIDE; y++)
      for (int x = 0; x <= MAZE_SIDE; x++) text_format(&maze.face, "v %d %d 0\n", x, y);
    text_add(&maze.face, "f");
    walk_maze(&maze, 3, 3, 0, 4);
    assert_near(summary_of(maze.face.data).area, maze.cells, 1e-9);
    text_release(&maze.face);
  }
}

TEST(materials_are_counted_once_up_to_the_limit) {
  Text text = {};
  text_add(&text, SQUARE);
  for (int i = 0; i < OBJ_MAX_MATERIALS + 9; i++)
    text_format(&text, "usemtl Material #%d\nf 1 2 3\n", i % OBJ_MAX_MATERIALS);
  assert_int_equal(summary_of(text.data).materials, OBJ_MAX_MATERIALS);
  text_add(&text, "usemtl one more\n");
  assert_contains(refusal_of(text.data), "limit of 65536 materials");
  text_release(&text);
}

TEST(one_triangle_past_the_limit_is_refused) {
  Text text = {};
  text_add(&text, SQUARE "f 1 2 3");
  for (int i = 0; i < OBJ_MAX_TRIANGLES / 10; i++) text_add(&text, " 1 2 3 4 1 2 3 4 1 2");
  assert_contains(refusal_of(text.data), "line 5: it is past the limit of 5 million triangles");
  assert_int_equal(error.code, ERROR_LIMIT);
  text_release(&text);
}

static bool summarize_sample(const char *name, ObjSummary *summary) {
  char path[128];
  snprintf(path, sizeof path, "models/%s.obj", name);
  Bytes *file = sample_read(path);
  const bool read = obj_summarize(file, summary, &error);
  free(file);
  return read;
}

TEST(public_samples_give_their_published_results) {
  static const struct {
    const char *name;
    int triangles;
  } samples[] = {
      {"spot/spot_control_mesh", 372},
      {"spot/spot_quadrangulated", 5856},
      {"spot/spot_triangulated", 5856},
      {"classic/suzanne", 968},
      {"classic/teapot", 6320},
      {"spider/spider", 1368},
      {"assimp/concave_polygon", 64},
      {"assimp/cube_with_vertexcolors", 12},
      {"assimp/cube_mtllib_after_g", 12},
      {"assimp/box_without_lineending", 12},
      {"assimp/box_mat_with_spaces", 12},
      {"assimp/multiple_spaces", 1},
      {"assimp/testmixed", 12},
      {"assimp/regr01", 2710},
      {"tinyobjloader/cornell_box", 36},
      {"tinyobjloader/cube-vertexcol", 12},
      {"tinyobjloader/cube-vertex-w-component", 12},
      {"tinyobjloader/issue-319-002", 14},
      {"tinyobjloader/issue-319-003", 8},
      {"tinyobjloader/issue-295-trianguation-failure", 28},
      {"tinyobjloader/texture-options-issue-85", 1},
      {"tinyobjloader/texture-filename-with-whitespace", 12},
      {"tinyobjloader/mtl filename with whitespace issue46", 12},
      {"tinyobjloader/leading-decimal-dot-issue-201", 1},
      {"rhino/wallhole", 66},
  };
  ObjSummary summary;
  for (int i = 0; i < COUNT_OF(samples); i++) {
    if (!summarize_sample(samples[i].name, &summary))
      fail_msg("%s: %s", samples[i].name, error.message);
    assert_int_equal(summary.triangles, samples[i].triangles);
  }
  assert_true(summarize_sample("rhino/wallhole", &summary));
  assert_near(summary.area, 721.42, 0.005);
  // A ring between two 32-gons, of radii 0.7425 and 0.6875.
  assert_true(summarize_sample("assimp/concave_polygon", &summary));
  assert_near(summary.area, 16 * sin(GLM_PI / 16) * (0.7425 * 0.7425 - 0.6875 * 0.6875), 1e-4);
  assert_false(summarize_sample("assimp/point_cloud", &summary));
  assert_contains(error.message, "no faces");
  assert_false(summarize_sample("assimp/box_UTF16BE", &summary));
  assert_contains(error.message, "UTF-16");
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_spelling_gives_the_same_rectangle),
      cmocka_unit_test(numbers_agree_with_strtof),
      cmocka_unit_test(a_refusal_names_the_line_and_the_cause),
      cmocka_unit_test(huge_concave_faces_are_filled_exactly_and_not_in_quadratic_time),
      cmocka_unit_test(awkward_small_faces_keep_their_area),
      cmocka_unit_test(outlines_that_touch_themselves_are_filled_exactly),
      cmocka_unit_test(materials_are_counted_once_up_to_the_limit),
      cmocka_unit_test(one_triangle_past_the_limit_is_refused),
      cmocka_unit_test(public_samples_give_their_published_results),
  };
  return cmocka_run_group_tests_name("obj", tests, nullptr, nullptr);
}
