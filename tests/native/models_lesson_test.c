#include "core/mesh_search.h"
#include "makers/islands.h"
#include "makers/maker.h"
#include "platform/native/files.h"
#include "support/lab.h"

enum { WIDTH = 400, HEIGHT = 200 };

// Two squares of side 2 that face the camera. The left has s,t of 0.4 × 0.4, and the right of
// 0.4 × 0.1, so each texel on it is four times as tall as it is wide.
static const char TWO_SQUARES[] = "v -2 -1 0\nv 0 -1 0\nv 2 -1 0\nv -2 1 0\nv 0 1 0\nv 2 1 0\n"
                                  "vt .05 .5\nvt .45 .5\nvt .45 .9\nvt .05 .9\n"
                                  "vt .55 .2\nvt .95 .2\nvt .95 .3\nvt .55 .3\nvn 0 0 1\n"
                                  "f 1/1/1 2/2/1 5/3/1 4/4/1\nf 2/5/1 3/6/1 6/7/1 5/8/1\n";

static void open_squares() {
  Error error;
  assert_true(file_write("build/two-squares.obj", TWO_SQUARES, strlen(TWO_SQUARES), &error));
  assert_true(headless_open_file("build/two-squares.obj", &error));
  lab_draw("lesson=models&shape=file&yaw=0&pitch=0&probe=-0.3,0.05", WIDTH, HEIGHT);
}

TEST(stretch_and_density_are_those_of_the_face) {
  open_squares();
  assert_near(lab_watch(60, 110, "stretch").x, 1, 0.03);
  assert_near(lab_watch(140, 110, "stretch").x, 4, 0.02);
  // The average face covers 0.1 in s,t, and these cover 0.16 and 0.04.
  assert_near(lab_watch(60, 110, "density").x, sqrt(1.6), 0.01);
  assert_near(lab_watch(140, 110, "density").x, sqrt(0.4), 0.01);
}

TEST(the_probed_face_shows_its_own_lines) {
  open_squares();
  assert_contains(lab_report(), "f 2/5/1 3/6/1 6/7/1 5/8/1");
  assert_contains(lab_report(), "The face on line 17");
  assert_contains(lab_report(), "vt 0.95 0.3  # 7");
  assert_contains(lab_report(), "8 vertices, 4 triangles");
}

TEST(an_island_leads_to_the_point_that_has_its_coordinates) {
  open_squares();
  const vec4s st = lab_watch(250, 60, "st"), position = lab_watch(250, 60, "position");
  assert_near(st.x, 0.5 + 1.12 * (250.5 - 300) / 200, 1e-3);
  assert_near(position.x * sqrt(5), -2 + (st.x - 0.05) / 0.2, 1e-3);
  assert_near(position.z * sqrt(5), -1 + (st.y - 0.5) / 0.2, 1e-3);
}

// The right square's corners then take vt 2, 3, 6 and 5, so its lower right has s = 0.45, t = 0.9.
TEST(the_position_index_picks_the_wrong_coordinates) {
  open_squares();
  lab_draw("lesson=models&shape=file&yaw=0&pitch=0&indices=position", WIDTH, HEIGHT);
  const vec4s position = lab_watch(165, 130, "position"), st = lab_watch(165, 130, "st");
  const double across = position.x * sqrt(5) / 2, up = (position.z * sqrt(5) + 1) / 2;
  assert_near(st.x, 0.45 + 0.5 * up, 1e-3);
  assert_near(st.y, 0.5 + 0.4 * across - 0.7 * up, 1e-3);
}

static Islands islands_made_by(const char *recipe) {
  Error error;
  Mesh *seams = (Mesh *)recipe_run(recipe, &error);
  assert_non_null(seams);
  const Islands islands = *islands_of(seams);
  free(seams);
  return islands;
}

TEST(seams_are_the_outlines_of_islands) {
  open_squares();
  const Islands squares = islands_made_by("model?file=build/two-squares.obj|seams");
  assert_int_equal(squares.islands, 2);
  assert_int_equal(squares.seams, 8);
  // A cube's net is cut along 7 edges, each of which has two sides.
  assert_int_equal(islands_made_by("model?asset=cube.obj|seams").seams, 14);
  assert_int_equal(islands_made_by("model?asset=cube.obj|seams").islands, 1);
  // Twelve patches, of which four are mirrored.
  assert_int_equal(islands_made_by("model?asset=model.obj|seams").islands, 16);
}

TEST(the_penguins_feet_share_texels) {
  Error error;
  Mesh *mesh = (Mesh *)recipe_run("model?asset=model.obj", &error);
  assert_non_null(mesh);
  const int end = mesh->shape.indices / 3;
  const MeshPoint one = mesh_find_st(mesh, v2(0.37f, 0.21f), 0, end);
  const MeshPoint other = mesh_find_st(mesh, v2(0.37f, 0.21f), one.triangle + 1, end);
  assert_at_least(other.triangle, 0);
  const Vertex left = mesh_vertex_at(mesh, one), right = mesh_vertex_at(mesh, other);
  assert_near(left.position.x, -right.position.x, 0.01);
  assert_int_equal(mesh_find_point(mesh, right.position, right.st).triangle, other.triangle);
  free(mesh);
}

static void open_sample(const char *name) {
  Error error;
  headless_close_files();
  assert_true(headless_open_file(sample_path(name), &error));
}

TEST(the_spider_wears_several_pictures) {
  open_sample("models/spider");
  lab_draw("lesson=models&shape=file&texture=own", WIDTH, HEIGHT);
  const Draw *draws = stage.sides[0].frame.draws;
  static const char *const pictures[] = {"SpiderTex", "wal67ar_small", "drkwood2", "engineflare1"};
  for (int i = 0; i < COUNT_OF(pictures); i++)
    assert_contains(draws[i].maps[0].texture.source, pictures[i]);
}

// Spot faces -z in her file, so the camera goes round. Her muzzle is the only pink.
TEST(spots_picture_is_the_right_way_up) {
  open_sample("models/spot");
  lab_draw("lesson=models&yaw=180&pitch=0&edges=none", WIDTH, HEIGHT);
  const vec4s muzzle = probe_lookup(lab_probe(100, 98), "picture")->measured;
  assert_at_least(muzzle.x, 1.5 * muzzle.y);
  assert_at_least(muzzle.x, 0.7);
}

TEST(the_second_set_is_independent_of_the_first) {
  headless_close_files();
  lab_draw("lesson=models&sash=second&yaw=0&pitch=0", WIDTH, HEIGHT);
  const vec4s position = lab_watch(110, 130, "position");
  const vec3s second = probe_lookup(lab_probe(110, 130), "sash")->lookup.at;
  const double angle = glm_rad(20);
  assert_near(2 * second.x - 1, position.x * cos(angle) - position.z * sin(angle), 1e-3);
  assert_near(2 * second.y - 1, position.x * sin(angle) + position.z * cos(angle), 1e-3);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(stretch_and_density_are_those_of_the_face),
      cmocka_unit_test(the_probed_face_shows_its_own_lines),
      cmocka_unit_test(an_island_leads_to_the_point_that_has_its_coordinates),
      cmocka_unit_test(the_position_index_picks_the_wrong_coordinates),
      cmocka_unit_test(seams_are_the_outlines_of_islands),
      cmocka_unit_test(the_penguins_feet_share_texels),
      cmocka_unit_test(the_second_set_is_independent_of_the_first),
      cmocka_unit_test(the_spider_wears_several_pictures),
      cmocka_unit_test(spots_picture_is_the_right_way_up),
  };
  return cmocka_run_group_tests_name("models lesson", tests, nullptr, nullptr);
}
