#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)
#include "formats/mtl.h"
#include "formats/obj_mesh.h"
#include "formats/obj_source.h"
#include "makers/host.h"
#include "makers/maker.h"
#include "platform/native/files.h"
#include "platform/native/named_files.h"
#include "support/check.h"

#include <ftw.h>
#include <sys/stat.h>

#define TRIANGLE "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvn 0 0 1\n"
#define FACE "f 1/1/1 2/1/1 3/1/1\n"

static Error error;
static char folder[] = "/tmp/texelscope-model-XXXXXX";

static Mesh *try_mesh(const char *text, size_t count) {
  Bytes *file = bytes_create(text, count, &error);
  Obj obj;
  Mesh *mesh =
      obj_parse(file, &obj, &error) ? obj_to_mesh(&obj, nullptr, nullptr, &error) : nullptr;
  obj_release(&obj);
  free(file);
  return mesh;
}

static Mesh *mesh_of(const char *text) {
  Mesh *mesh = try_mesh(text, strlen(text));
  assert_non_null(mesh);
  return mesh;
}

static void assert_vector(vec3s actual, vec3s expected) {
  assert_at_most(glms_vec3_distance(actual, expected), 1e-5);
}

TEST(a_model_is_centred_scaled_and_stood_up) {
  Mesh *mesh = mesh_of("v 10 20 5\nv 16 20 5\nv 10 28 5\nv 900 0 0\nvt .25 .75\nvn 0 0 7\n" FACE);
  const Vertex *vertices = mesh_vertices(mesh);
  assert_vector(vertices[0].position, v3(-0.6f, 0, -0.8f));
  assert_vector(vertices[2].position, v3(-0.6f, 0, 0.8f));
  assert_vector(vertices[0].normal, v3(0, -1, 0));
  assert_near(vertices[0].st.y, 0.75, 0);
  assert_string_equal(mesh->blob.note, "");
  free(mesh);
}

TEST(a_bare_cube_gets_flat_normals_and_six_unmirrored_islands) {
  Mesh *mesh = mesh_of("v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\nv 1 0 1\nv 1 1 1\nv 0 1 1\n"
                       "f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n");
  assert_int_equal(mesh->shape.vertices, 24);
  assert_contains(mesh->blob.note, "(vt)");
  assert_contains(mesh->blob.note, "(vn)");
  for (int i = 0; i < mesh->shape.indices; i += 3) {
    const uint32_t *index = mesh_indices(mesh) + i;
    const Vertex *all = mesh_vertices(mesh), a = all[index[0]], b = all[index[1]],
                 c = all[index[2]];
    assert_vector(a.normal, glms_vec3_crossn(glms_vec3_sub(b.position, a.position),
                                             glms_vec3_sub(c.position, a.position)));
    assert_near(glms_vec2_cross(glms_vec2_sub(b.st, a.st), glms_vec2_sub(c.st, a.st)), 0.32 * 0.32,
                1e-5);
  }
  free(mesh);
}

TEST(a_gentle_fold_gets_one_normal) {
  Mesh *mesh = mesh_of("v 0 0 1\nv 0 1 1\nv 9 0 0\nv -9 0 0\nf 1 3 2\nf 1 2 4\n");
  assert_int_equal(mesh->shape.vertices, 4);
  assert_vector(mesh_vertices(mesh)[0].normal, v3(0, -1, 0));
  free(mesh);
}

TEST(vertex_colours_become_linear_on_either_scale) {
  const char *const files[] = {"v 0 0 0\nv 1 0 0 1 .4 0\nv 0 1 0\nf 1 2 3",
                               "v 0 0 0\nv 1 0 0 255 102 0\nv 0 1 0\nf 1 2 3"};
  for (int i = 0; i < COUNT_OF(files); i++) {
    Mesh *mesh = mesh_of(files[i]);
    assert_vector(glms_vec3(mesh_extras(mesh)[0]), v3(1, 1, 1));
    assert_vector(glms_vec3(mesh_extras(mesh)[1]), v3(1, 0.132868f, 0));
    assert_vector(glms_vec3(mesh_extras(mesh)[2]), v3(1, 1, 1));
    free(mesh);
  }
}

TEST(a_triangle_leads_back_to_its_lines) {
  Mesh *mesh = mesh_of("v 500000.125 0 0\nv 500001.5 0 0\nv 500000 1.25 0\nvt 0 .5\nvn 0 0 2\n"
                       "usemtl a\nf 1 2 3\nusemtl b\nf 3/1/1 -2//1 1/1\nusemtl a\nf 1 2 3\n");
  assert_int_equal(mesh->shape.parts, 2);
  assert_int_equal(mesh_parts(mesh)[1].first_index, 6);
  assert_string_equal(mesh_parts(mesh)[1].name, "b");
  ObjSource source;
  assert_true(obj_source_of(mesh, &source));
  Text text = {};
  obj_describe_face(mesh, source.triangle_faces[2], &text);
  assert_string_equal(text.data,
                      "v 500000 1.25 0  # 3\nv 500001.5 0 0  # 2\nv 500000.125 0 0  # 1\n"
                      "vt 0 0.5  # 1\nvn 0 0 2  # 1\nf 3/1/1 2//1 1/1");
  assert_int_equal(source.faces[source.triangle_faces[2]].line, 9);
  text_release(&text);
  free(mesh);
}

static void describe_material(const MtlMaterial *material, void *text) {
  text_format(text, "[%.*s|%g %g|", NAME_ARGUMENTS(material->name), material->color.x,
              material->color.z);
  if (material->picture.length) text_format(text, "%.*s", NAME_ARGUMENTS(material->picture));
  text_add(text, map_is_moved(material->placement) ? "|moved]" : "]");
}

static const char MATERIALS[] =
    "\xEF\xBB\xBFnewmtl a b  # first\r\n\tKd .5\r\n map_kd -s 1 1 1 -clamp on 2 tone.png\r"
    "newmtl Material #25\nKd 1 0 .25\nmap_Kd -o 0.1 C:\\my maps\\Map #3.png -bm 2 # old\n"
    "newmtl c\nKd spectral x.rfl\nmap_Kd \\\n \"wood -s.jpg\"\nnewmtl d\nmap_Kd";

TEST(map_options_are_no_part_of_a_name) {
  Bytes *file = bytes_create(MATERIALS, strlen(MATERIALS), &error);
  Text text = {};
  assert_true(mtl_read(file, describe_material, &text, &error));
  assert_string_equal(text.data, "[a b|0.5 0.5|2 tone.png]"
                                 "[Material #25|1 0.25|C:\\my maps\\Map #3.png|moved]"
                                 "[c|0 0|wood -s.jpg][d|0 0|]");
  text_release(&text);
  free(file);
}

TEST(every_truncation_and_damaged_byte_is_survived) {
  char model[] =
      "\xEF\xBB\xBFmtllib a.mtl \\\r\n \"b c.mtl\"\nv 0 0 0 1 1 1\nv 2e+0 0 0\nv 2 2 -.0\n"
      "v 1 .5000000000000000000001 0\nv 0 2 0 # c\nvt 0 1\nvn 0 0 1\nusemtl a\nl 1 2\n"
      "vp 1\nf 1/1/1 2//1 -3/1 4 \\\n5\nf 1 2 3 4\n";
  const char damage[] = "\0\n\\#-9/ e";
  int read = 0;
  for (size_t at = 0; at < sizeof model; at++) {
    for (size_t i = 0; i < sizeof damage; i++) {
      const char kept = model[at];
      model[at] = damage[i];
      error = (Error){};
      Mesh *mesh = try_mesh(model, i ? sizeof model - 1 : at);
      model[at] = kept;
      assert_true(mesh || *error.message);
      for (int index = 0; mesh && index < mesh->shape.indices; index++)
        assert_in_range(mesh_indices(mesh)[index], 0, mesh->shape.vertices - 1);
      read += mesh != nullptr;
      free(mesh);
    }
  }
  assert_at_least(read, 10);
  for (size_t count = 0; count < sizeof MATERIALS; count++) {
    Bytes *file = bytes_create(MATERIALS, count, &error);
    Text text = {};
    if (!mtl_read(file, describe_material, &text, &error)) assert_contains(error.message, "line ");
    text_release(&text);
    free(file);
  }
}

static void put(const char *name, const char *contents) {
  char path[256];
  snprintf(path, sizeof path, "%s/%s", folder, name);
  assert_true(contents ? file_write(path, contents, strlen(contents), &error) : !mkdir(path, 0700));
}

static Mesh *open_model(const char *from, const char *name) {
  files_withdraw_all();
  assert_true(files_offer(from, &error));
  Text recipe = {};
  text_add(&recipe, "model?file=");
  query_escape(&recipe, from);
  query_escape(&recipe, name);
  Mesh *mesh = (Mesh *)recipe_run(recipe.data, &error);
  text_release(&recipe);
  if (!mesh) fail_msg("%s", error.message);
  return mesh;
}

static void assert_picture(const Mesh *mesh, int part, const char *ending) {
  static Query query;
  const char *recipe = mesh_parts(mesh)[part].picture;
  assert_memory_equal(recipe, "picture?", 8);
  assert_true(query_parse(&query, recipe + 8, strlen(recipe + 8), &error));
  const char *file = query_text(&query, "file", "");
  assert_string_equal(file + strlen(file) - strlen(ending), ending);
}

TEST(files_are_found_whatever_their_folders_and_case) {
  put("one", nullptr), put("two", nullptr), put("one/maps", nullptr);
  put("one/skin.png", ""), put("two/skin.png", ""), put("one/maps/skin.png", "");
  put("two/a&b c.PNG", "");
  put("one/My Look.MTL",
      "newmtl near\nKd .5 .5 .5\nmap_Kd SKIN.png\nnewmtl far\nmap_Kd ..\\two\\skin.png\n"
      "newmtl deep\nKd 0 0 0\nmap_Kd D:\\work\\Maps\\skin.png\nnewmtl odd\nmap_Kd A&B C.png\n"
      "newmtl lost\nmap_Kd gone.jpg\nnewmtl lost too\nmap_Kd ./gone.jpg\n");
  put("one/m.obj", "mtllib absent.mtl my look.mtl\n" TRIANGLE "usemtl near\n" FACE
                   "usemtl far\n" FACE "usemtl deep\n" FACE "usemtl odd\n" FACE "usemtl lost\n" FACE
                   "usemtl lost too\n" FACE "usemtl unknown\n" FACE);
  Mesh *mesh = open_model(folder, "/one/m.obj");
  assert_picture(mesh, 0, "one/skin.png");
  assert_picture(mesh, 1, "two/skin.png");
  assert_picture(mesh, 2, "one/maps/skin.png");
  assert_picture(mesh, 3, "two/a&b c.PNG");
  assert_string_equal(mesh_parts(mesh)[4].picture, "");
  assert_near(mesh_parts(mesh)[0].color.x, 0.5, 0);
  assert_near(mesh_parts(mesh)[2].color.x, 1, 0);
  assert_contains(mesh->blob.note, "Missing: absent.mtl, gone.jpg. ");
  assert_contains(mesh->blob.note, "No MTL defines the material unknown.");
  free(mesh);
}

TEST(a_model_with_no_library_wears_the_only_picture_beside_it) {
  put("lone", nullptr), put("lone/m.obj", TRIANGLE FACE), put("lone/notes.txt", "");
  put("lone/hide.JPG", "");
  Mesh *mesh = open_model(folder, "/lone/m.obj");
  assert_picture(mesh, 0, "lone/hide.JPG");
  assert_contains(mesh->blob.note, "hide.JPG is taken as its own picture");
  free(mesh);
  put("lone/bumps.png", "");
  mesh = open_model(folder, "/lone/m.obj");
  assert_string_equal(mesh_parts(mesh)[0].picture, "");
  free(mesh);
}

TEST(each_material_scales_and_offsets_its_own_coordinates) {
  put("moved.mtl", "newmtl a\nmap_Kd -s 2 4 1 -o .5 -1 a.png\nnewmtl b\nmap_Kd b.png -s 3\n");
  put("moved.obj", "mtllib moved.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt .25 .5\nvn 0 0 1\n" FACE
                   "usemtl a\n" FACE "usemtl b\n" FACE "usemtl a\n" FACE "usemtl c\n" FACE);
  Mesh *mesh = open_model(folder, "/moved.obj");
  const float expected[][2] = {{0.25f, 0.5f}, {1, 1}, {1, 1}, {0.75f, 0.5f}, {0.25f, 0.5f}};
  assert_int_equal(mesh->shape.vertices, 12);
  for (int i = 0; i < mesh->shape.indices; i++)
    assert_memory_equal(&mesh_vertices(mesh)[mesh_indices(mesh)[i]].st, expected[i / 3], 8);
  Text text = {};
  obj_describe_face(mesh, 1, &text);
  assert_contains(text.data, "vt 0.25 0.5  # 1\nvn 0 0 1  # 1\nf 1/1/1 2/1/1 3/1/1");
  text_release(&text);
  free(mesh);
}

static int count_offered(const char *model) {
  char path[256];
  snprintf(path, sizeof path, "%s/%s", folder, model);
  files_withdraw_all();
  offer_files_named_by(path);
  int count = 0;
  while (host_file_name(count)) count++;
  return count;
}

TEST(a_model_brings_only_the_files_that_it_names_within_its_folder) {
  put("kit", nullptr), put("kit/Maps", nullptr), put("kit/looks", nullptr), put("outside.png", "");
  put("kit/Maps/skin [1].PNG", ""), put("kit/eye.png", ""), put("kit/unnamed.png", "");
  put("kit/looks/M.mtl", "newmtl a\nmap_Kd D:\\work\\maps\\Skin [1].png\nnewmtl b\n"
                         "map_Kd ../eye.png\nnewmtl c\nmap_Kd ../../outside.png\n"
                         "newmtl d\nmap_Kd *.png\nnewmtl e\nmap_Kd eye.png\nnewmtl f\nmap_Kd Maps\n"
                         "newmtl unused\nmap_Kd unnamed.png\n");
  put("kit/m.obj", "mtllib ./looks/m.mtl\n" TRIANGLE "usemtl a\nusemtl b\nusemtl c\nusemtl d\n"
                   "usemtl e\nusemtl f\n" FACE);
  assert_int_equal(count_offered("kit/m.obj"), 3);
  assert_contains(host_file_name(0), "/kit/looks/M.mtl");
  assert_contains(host_file_name(1), "/kit/Maps/skin [1].PNG");
  assert_contains(host_file_name(2), "/kit/eye.png");
}

TEST(a_bad_library_still_gives_the_geometry) {
  put("bad.mtl", "newmtl a\nKd 0,5 0,5 0,5\n");
  put("bad.obj", "mtllib bad.mtl\n" TRIANGLE "usemtl a\n" FACE);
  Mesh *mesh = open_model(folder, "/bad.obj");
  assert_int_equal(mesh->shape.indices, 3);
  assert_contains(mesh->blob.note, "bad.mtl: line 2: \"0,5\" has a decimal comma");
  free(mesh);
}

TEST(thousands_of_materials_each_get_their_own_colour) {
  enum { COUNT = 20000 };
  Text model = {}, library = {};
  text_add(&model, TRIANGLE);
  for (int i = 0; i < COUNT; i++) {
    text_format(&model, "mtllib many.mtl\nusemtl m%d\n" FACE, i);
    text_format(&library, "newmtl m%d\nKd %de-5\nmap_Kd %d.png\n", i, i + 1, i);
  }
  put("many.obj", model.data), put("many.mtl", library.data);
  Mesh *mesh = open_model(folder, "/many.obj");
  assert_int_equal(mesh->shape.parts, COUNT);
  for (int i = 0; i < COUNT; i++) assert_near(mesh_parts(mesh)[i].color.y, (i + 1) * 1e-5, 1e-7);
  assert_contains(mesh->blob.note, "0.png, 1.png, 2.png and 19997 more");
  free(mesh);
  text_release(&model), text_release(&library);
}

TEST(public_samples_find_their_materials) {
  Mesh *mesh = open_model(sample_path("models"), "/spider/spider.obj");
  assert_int_equal(mesh->shape.parts, 4);
  assert_picture(mesh, 0, "spider/SpiderTex.jpg");
  assert_picture(mesh, 3, "spider/engineflare1.jpg");
  assert_string_equal(mesh->blob.note, "");
  free(mesh);
  static const char *const notes[][2] = {
      {"/assimp/cube_mtllib_after_g.obj", "Missing: cube_mtllib_after_g.mat."},
      {"/tinyobjloader/texture-options-issue-85.obj", "Missing: diffuse.jpg."},
      {"/tinyobjloader/texture-filename-with-whitespace.obj", "Missing: texture 01.png."},
      {"/assimp/testmixed.obj", "lines (l) and points (p)"},
  };
  for (int i = 0; i < COUNT_OF(notes); i++) {
    mesh = open_model(sample_path("models"), notes[i][0]);
    assert_contains(mesh->blob.note, notes[i][1]);
    free(mesh);
  }
  mesh =
      open_model(sample_path("models"), "/tinyobjloader/mtl filename with whitespace issue46.obj");
  assert_vector(glms_vec3(mesh_parts(mesh)[0].color), v3(0, 1, 0));
  free(mesh);
}

static int create_folder(void **) { return !mkdtemp(folder); }

static int remove_entry(const char *path, const struct stat *, int, struct FTW *) {
  return remove(path);
}

static int remove_folder(void **) { return nftw(folder, remove_entry, 4, FTW_DEPTH); }

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_model_is_centred_scaled_and_stood_up),
      cmocka_unit_test(a_bare_cube_gets_flat_normals_and_six_unmirrored_islands),
      cmocka_unit_test(a_gentle_fold_gets_one_normal),
      cmocka_unit_test(vertex_colours_become_linear_on_either_scale),
      cmocka_unit_test(a_triangle_leads_back_to_its_lines),
      cmocka_unit_test(map_options_are_no_part_of_a_name),
      cmocka_unit_test(every_truncation_and_damaged_byte_is_survived),
      cmocka_unit_test(files_are_found_whatever_their_folders_and_case),
      cmocka_unit_test(a_model_with_no_library_wears_the_only_picture_beside_it),
      cmocka_unit_test(each_material_scales_and_offsets_its_own_coordinates),
      cmocka_unit_test(a_model_brings_only_the_files_that_it_names_within_its_folder),
      cmocka_unit_test(a_bad_library_still_gives_the_geometry),
      cmocka_unit_test(thousands_of_materials_each_get_their_own_colour),
      cmocka_unit_test(public_samples_find_their_materials),
  };
  return cmocka_run_group_tests_name("model", tests, create_folder, remove_folder);
}
