// "model?file=NAME" or "model?asset=NAME": an OBJ with its materials, ready to draw.
#include "formats/mtl.h"
#include "formats/obj_mesh.h"
#include "makers/file_finder.h"
#include "makers/host.h"
#include "makers/maker.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NAMED = 3 };

typedef struct {
  bool defined;
  vec4s color;
  Text picture; // Its recipe.
  Text picture_name;
} Material;

// A note names the first few, and counts the rest.
typedef struct {
  Text text;
  int count;
} Absent;

typedef struct {
  const char *name, *library; // The OBJ, and the MTL that is being read.
  bool built_in;
  Obj obj;
  FileFinder finder;
  Material *materials;
  MapPlacement *placements; // For each material.
  Names libraries_read, pictures_missed;
  Absent files, definitions;
  Text library_fault;
} Loader;

static void absent_add(Absent *absent, Name name) {
  if (absent->count++ < MAX_NAMED)
    text_format(&absent->text, "%s%.*s", absent->count > 1 ? ", " : "", NAME_ARGUMENTS(name));
}

static const char *absent_list(Absent *absent) {
  if (absent->count > MAX_NAMED)
    text_format(&absent->text, " and %d more", absent->count - MAX_NAMED);
  return text_string(&absent->text);
}

// False if it is too long for a part.
static bool write_picture_recipe(Text *recipe, const char *file) {
  text_add(recipe, "picture?file=");
  query_escape(recipe, file);
  text_add(recipe, "&optional=1");
  return recipe->length < sizeof((MeshPart *)0)->picture;
}

static void find_picture(const Loader *loader, Name name, Material *material) {
  if (loader->built_in) {
    text_format(&material->picture, "picture?asset=%.*s", NAME_ARGUMENTS(name));
    return;
  }
  Text plain = {};
  path_with_plain_slashes(name, &plain);
  text_add(&material->picture_name, base_name(name_of(text_string(&plain))).text);
  text_release(&plain);
  const char *file = file_finder_find(&loader->finder, name, loader->library);
  if (file && write_picture_recipe(&material->picture, file)) return;
  text_clear(&material->picture);
  if (file) text_add(&material->picture_name, " (by a shorter path)");
}

static void define_material(const MtlMaterial *read, void *context) {
  Loader *loader = context;
  const int index = names_find(&loader->obj.materials, read->name);
  if (index < 0 || loader->materials[index].defined) return;
  Material *material = &loader->materials[index];
  // Maya writes Kd 0 0 0 beside every map, and multiplying by that would hide it.
  const bool hides = read->picture.length && glms_vec3_max(read->color) <= 0;
  material->defined = true;
  loader->placements[index] = read->placement;
  if (map_is_moved(read->placement)) loader->obj.placements = loader->placements;
  material->color =
      glms_vec4_clamp(read->has_color && !hides ? glms_vec4(read->color, 1) : v4(1, 1, 1, 1), 0, 1);
  if (read->picture.length) find_picture(loader, read->picture, material);
}

static void read_library(Loader *loader, const char *name) {
  Error error = {};
  Bytes *file = loader->built_in ? host_read_asset(name, &error)
                                 : host_read_file(name, MTL_MAX_BYTES, &error);
  loader->library = name;
  if (!(file && mtl_read(file, define_material, loader, &error)) && !loader->library_fault.length)
    text_format(&loader->library_fault, "%.*s: %.160s.", NAME_ARGUMENTS(base_name(name_of(name))),
                error.message);
  loader->library = nullptr;
  free(file);
}

static bool read_libraries(Loader *loader, Error *error) {
  for (int i = 0; i < loader->obj.libraries.list.count; i++) {
    const Name named = loader->obj.libraries.list.items[i];
    if (loader->built_in) {
      Text asset = {};
      text_add_bytes(&asset, named.text, (size_t)named.length);
      read_library(loader, text_string(&asset));
      text_release(&asset);
      continue;
    }
    const char *file = file_finder_find(&loader->finder, named, loader->name);
    if (!file) {
      absent_add(&loader->files, named);
    } else if (names_find(&loader->libraries_read, name_of(file)) < 0) {
      if (names_add(&loader->libraries_read, name_of(file), error) < 0) return false;
      read_library(loader, file);
    }
  }
  return true;
}

static void paint_part(MeshPart *part, int index, void *context) {
  Loader *loader = context;
  if (index < 0) return;
  const Material *material = &loader->materials[index];
  if (!material->defined) {
    absent_add(&loader->definitions, loader->obj.materials.list.items[index]);
    return;
  }
  part->color = material->color;
  memcpy(part->picture, text_string(&material->picture), material->picture.length);
  const Name name = name_of(text_string(&material->picture_name));
  snprintf(part->picture_name, sizeof part->picture_name, "%s", name.text);
  if (*part->picture || !name.length || names_find(&loader->pictures_missed, name) >= 0) return;
  names_add(&loader->pictures_missed, name, &(Error){}); // At worst, it is named twice.
  absent_add(&loader->files, name);
}

// What is missing goes first, in case the note is cut.
static void add_notes(Loader *loader, Blob *blob) {
  const Blob before = *blob;
  *blob->note = 0;
  if (loader->files.count)
    blob_add_note(blob, "Missing: %s. Open a model together with the files that it names.",
                  absent_list(&loader->files));
  if (loader->library_fault.length)
    blob_add_note(blob, "%s", loader->library_fault.data);
  else if (loader->definitions.count && loader->libraries_read.list.count)
    blob_add_note(blob, "No MTL defines the material %s.", absent_list(&loader->definitions));
  if (*before.note) blob_add_note(blob, "%s", before.note);
}

// Many models come as an OBJ and one picture, with no MTL to join them.
static void adopt_lone_picture(const Loader *loader, Mesh *mesh) {
  if (loader->built_in || loader->libraries_read.list.count || loader->obj.lacks_sts) return;
  const char *file = lone_picture_beside(loader->name);
  Text recipe = {};
  if (file && write_picture_recipe(&recipe, file)) {
    for (int i = 0; i < mesh->shape.parts; i++)
      memcpy(mesh_parts(mesh)[i].picture, text_string(&recipe), recipe.length);
    blob_add_note(&mesh->blob, "With no MTL, %.*s is taken as its own picture.",
                  NAME_ARGUMENTS(base_name(name_of(file))));
  }
  text_release(&recipe);
}

static Mesh *load(Loader *loader, const Bytes *file, Error *error) {
  if (!obj_parse(file, &loader->obj, error)) return nullptr;
  host_progress(0.6f);
  const size_t count = (size_t)loader->obj.materials.list.count;
  loader->materials = array_create(count, sizeof(Material), error);
  loader->placements = array_create(count, sizeof(MapPlacement), error);
  if (!loader->materials || !loader->placements) return nullptr;
  for (size_t i = 0; i < count; i++) loader->placements[i] = MAP_UNMOVED;
  if (!file_finder_create(&loader->finder, error) || !read_libraries(loader, error)) return nullptr;
  Mesh *mesh = obj_to_mesh(&loader->obj, paint_part, loader, error);
  if (!mesh) return nullptr;
  adopt_lone_picture(loader, mesh);
  add_notes(loader, &mesh->blob);
  return mesh;
}

static void loader_release(Loader *loader) {
  for (int i = 0; loader->materials && i < loader->obj.materials.list.count; i++) {
    text_release(&loader->materials[i].picture);
    text_release(&loader->materials[i].picture_name);
  }
  free(loader->materials);
  free(loader->placements);
  obj_release(&loader->obj);
  file_finder_release(&loader->finder);
  names_release(&loader->libraries_read);
  names_release(&loader->pictures_missed);
  text_release(&loader->files.text);
  text_release(&loader->definitions.text);
  text_release(&loader->library_fault);
}

static bool make_model(Step *step) {
  const char *asset = query_text(step->arguments, "asset", nullptr);
  Loader loader = {.name = query_text(step->arguments, "file", asset), .built_in = asset};
  if (!loader.name) return FAIL(step->error, ERROR_MISSING, "no model is open");
  Bytes *file = asset ? host_read_asset(asset, step->error)
                      : host_read_file(loader.name, OBJ_MAX_BYTES, step->error);
  const bool made = file && step_replace(step, load(&loader, file, step->error));
  if (!made) error_prefix(step->error, loader.name);
  loader_release(&loader);
  free(file);
  return made;
}

const Maker model_makers[] = {
    {.name = "model", .make = make_model, .heavy = true},
    {},
};
