// Winding, normals and coordinates of the built-in meshes, against their areas and volumes.
#include "core/sphere_map.h"
#include "makers/maker.h"
#include "support/check.h"

static Mesh *make(const char *recipe) {
  Error error = {};
  Mesh *mesh = (Mesh *)recipe_run(recipe, &error);
  if (!mesh) fail_msg("%s: %s", recipe, error.message);
  return mesh;
}

typedef struct {
  const char *recipe;
  double area, volume; // The volume is positive only if the triangles face outwards.
  int handedness;      // 1 if a picture with t up reads unmirrored from outside.
} Shape;

#define TORUS_AREA (4 * GLM_PI * GLM_PI * 0.75 * 0.32)

static const Shape shapes[] = {
    {"sphere", 4 * GLM_PI, 4 * GLM_PI / 3, -1},
    {"sphere?upright=1", 4 * GLM_PI, 4 * GLM_PI / 3, 1},
    {"torus", TORUS_AREA, TORUS_AREA * 0.32 / 2, 1},
    {"cube", 6 * 1.24 * 1.24, 1.24 * 1.24 * 1.24, 1},
    {"cube?cells=3", 6 * 1.24 * 1.24, 1.24 * 1.24 * 1.24, 1},
    {"cylinder", 2 * GLM_PI * 0.65 * (1.6 + 0.65), GLM_PI * 0.65 * 0.65 * 1.6, 1},
    {"square", 4, 0, 1},
    {"square?cells=5", 4, 0, 1},
    // Sixteen triangles, each of r²·sin(22.5°) / 2.
    {"ground", 8 * 32768.0 * 32768.0 * 0.38268343, 0, 1},
};

static void check_shape(const Shape *shape) {
  Mesh *mesh = make(shape->recipe);
  double area = 0;
  double volume = 0;
  for (int first = 0; first < mesh->shape.indices; first += 3) {
    Vertex corners[3];
    for (int i = 0; i < 3; i++) {
      assert_in_range(mesh_indices(mesh)[first + i], 0, mesh->shape.vertices - 1);
      corners[i] = mesh_vertices(mesh)[mesh_indices(mesh)[first + i]];
    }
    const vec3s face = glms_vec3_cross(glms_vec3_sub(corners[1].position, corners[0].position),
                                       glms_vec3_sub(corners[2].position, corners[0].position));
    area += glms_vec3_norm(face) / 2;
    volume += glms_vec3_dot(corners[0].position, face) / 6;
    if (glms_vec3_norm(face) < 1e-7f) continue; // Two corners meet at a pole.
    for (int i = 0; i < 3; i++) {
      assert_near(glms_vec3_norm(corners[i].normal), 1, 1e-5);
      assert_at_least(glms_vec3_dot(glms_vec3_normalize(face), corners[i].normal), 0.99);
    }
    assert_true((float)shape->handedness *
                    glms_vec2_cross(glms_vec2_sub(corners[1].st, corners[0].st),
                                    glms_vec2_sub(corners[2].st, corners[0].st)) >
                0);
  }
  assert_near(area, shape->area, 0.005 * shape->area);
  assert_near(volume, shape->volume, 0.005 * shape->volume);
  free(mesh);
}

TEST(triangles_and_normals_face_outwards_and_no_picture_is_mirrored) {
  for (int i = 0; i < COUNT_OF(shapes); i++) check_shape(&shapes[i]);
}

TEST(tangents_are_unit_and_lie_in_the_surface) {
  for (int i = 0; i < COUNT_OF(shapes); i++) {
    char recipe[64];
    snprintf(recipe, sizeof recipe, "%s|tangents", shapes[i].recipe);
    Mesh *mesh = make(recipe);
    for (int n = 0; n < mesh->shape.vertices; n++) {
      const vec3s tangent = glms_vec3(mesh_tangents(mesh)[n]);
      assert_near(glms_vec3_norm(tangent), 1, 1e-4);
      assert_near(glms_vec3_dot(tangent, mesh_vertices(mesh)[n].normal), 0, 1e-4);
    }
    free(mesh);
  }
}

TEST(a_wireframe_has_each_edge_of_each_triangle) {
  // The square's vertices run row by row, and its triangles are 0 1 3 and 0 3 2.
  static const uint32_t edges[] = {0, 1, 1, 3, 3, 0, 0, 3, 3, 2, 2, 0};
  Mesh *mesh = make("square|wireframe");
  assert_true(mesh->shape.lines);
  assert_int_equal(mesh->shape.indices, COUNT_OF(edges));
  assert_memory_equal(mesh_indices(mesh), edges, sizeof edges);
  free(mesh);
}

TEST(the_spheres_vertices_are_where_their_coordinates_say) {
  Mesh *mesh = make("sphere?columns=8&rows=4");
  for (int i = 0; i < mesh->shape.vertices; i++) {
    const Vertex *vertex = &mesh_vertices(mesh)[i];
    assert_at_most(glms_vec3_distance(sphere_position(vertex->st), vertex->position), 1e-6);
  }
  free(mesh);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(triangles_and_normals_face_outwards_and_no_picture_is_mirrored),
      cmocka_unit_test(tangents_are_unit_and_lie_in_the_surface),
      cmocka_unit_test(a_wireframe_has_each_edge_of_each_triangle),
      cmocka_unit_test(the_spheres_vertices_are_where_their_coordinates_say),
  };
  return cmocka_run_group_tests_name("shapes", tests, nullptr, nullptr);
}
