#include "lessons/kit/relief.h"

#include "core/color.h"
#include "lessons/kit/pictures.h"
#include "makers/relief_patterns.h"

#include <cglm/struct/affine.h>
#include <stdio.h>

const Param relief_material_params[] = {
    {"texture", "Material", PARAM_CHOICE, "bricks",
     CHOICES({"bricks", "Bricks", "bricks"}, {"stones", "Cobblestones", "stones"},
             {"studs", "Simple solids", "studs"}, {"terrain", "Island", "terrain"}, CHOICE_FILE),
     .file = FILE_PICTURE},
    {"albedo", "Albedo map", PARAM_TOGGLE, "on"},
    {},
};

const Param relief_height_params[] = {
    {"height", "Height map", PARAM_CHOICE, "own",
     CHOICES(CHOICE_OWN_MAP, {"level", "Level", MID_GREY}, CHOICE_FILE), .file = FILE_PICTURE},
    {"normals", "Normal map", PARAM_CHOICE, "own",
     CHOICES({"own", "From the heights"}, {"flat", "Flat", "flat-normal"}, CHOICE_FILE),
     .file = FILE_PICTURE},
    {},
};

typedef enum { SPHERE, WALL, FLOOR, CUBE, TORUS } BuiltInShape;

const Param relief_shape_params[] = {
    {"shape", "Shape", PARAM_CHOICE, "sphere",
     CHOICES({"sphere", "Sphere"}, {"wall", "Wall"}, {"floor", "Floor"}, {"cube", "Cube"},
             {"torus", "Torus"}, {"model", "Penguin", "model?asset=model.obj|keep"}, CHOICE_FILE),
     .file = FILE_MODEL},
    {"repeats", "Repeats", PARAM_INTEGER, "1", .min = 1, .max = 6},
    {},
};

static bool is_users_picture(const Scene *scene) { return param_is(scene, "texture", "file"); }

static bool is_replaced(const Scene *scene, const char *slot) {
  return !param_is(scene, slot, "own");
}

// The key that gives the heights. nullptr if they are the material's own.
static const char *height_key(const Scene *scene) {
  if (is_replaced(scene, "height")) return "height";
  return is_users_picture(scene) ? "texture" : nullptr;
}

// The island's own colours would not fit another's heights.
static bool is_users_land(const Scene *scene) {
  return values_meet(scene->values, "texture=terrain&height=file");
}

const char *relief_recipe(const Scene *scene, const char *map) {
  if (is_users_picture(scene)) return nullptr;
  return frame_text(scene->frame, "%s?map=%s", param_recipe(scene, "texture"), map);
}

Map data_map(const char *name, const char *recipe) {
  return (Map){name, {recipe, .space = SPACE_DATA}, SAMPLER_TRILINEAR, .exact = true};
}

Map relief_albedo(const Scene *scene) {
  const char *recipe = !param_on(scene, "albedo") ? "solid?r=0.3&g=0.3&b=0.3"
                       : is_users_land(scene)     ? frame_text(scene->frame, "%s|height-to-land",
                                                               param_recipe(scene, "height"))
                       : is_users_picture(scene)  ? param_recipe(scene, "texture")
                                                  : relief_recipe(scene, "albedo");
  return (Map){"albedo", {recipe, .straight = true}, SAMPLER_TRILINEAR, .exact = true};
}

Map relief_heights(const Scene *scene, bool floats) {
  const char *key = height_key(scene);
  if (key) return data_map("heights", param_recipe(scene, key));
  return data_map("heights", relief_recipe(scene, floats ? "height&floats=1" : "height"));
}

const char *relief_file_normals(const Scene *scene, const char *key) {
  return frame_text(scene->frame, "%s|unsigned-normals", param_recipe(scene, key));
}

Map relief_normals(const Scene *scene) {
  if (param_is(scene, "normals", "file"))
    return data_map("normals", relief_file_normals(scene, "normals"));
  if (is_replaced(scene, "normals")) return data_map("normals", param_recipe(scene, "normals"));
  const char *key = height_key(scene);
  return data_map("normals", key ? frame_text(scene->frame, "%s|height-to-normal?depth=%g",
                                              param_recipe(scene, key), relief_depth(scene))
                                 : relief_recipe(scene, "normal"));
}

Map relief_occlusion(const Scene *scene) {
  return data_map("occlusion", height_key(scene) ? "solid" : relief_recipe(scene, "occlusion"));
}

float relief_depth(const Scene *scene) {
  return height_key(scene) && !is_users_land(scene)
             ? RELIEF_USUAL_DEPTH
             : relief_pattern(param_recipe(scene, "texture"))->depth;
}

// Tiles come out roughly square, and s = ½ faces the opening view.
static ReliefShape shape_once(const Scene *scene, int cells) {
  Frame *frame = scene->frame;
  const int rows = cells ? cells : 48;
  const mat4s as_made = glms_mat4_identity();
  const mat4s turned = glms_rotate_make(-GLM_PI_2f, v3(0, 0, 1));
  const char *square = frame_text(frame, "square?cells=%d", cells ? cells : 2);
  switch ((BuiltInShape)param_integer(scene, "shape")) {
  case SPHERE:
    return (ReliefShape){frame_text(frame, "sphere?upright=1&columns=%d&rows=%d", 2 * rows, rows),
                         turned, v2(4, 2), GLM_PI_2f};
  case WALL: return (ReliefShape){square, glms_rotate_make(GLM_PI_2f, v3(1, 0, 0)), v2(1, 1), 2};
  case FLOOR: return (ReliefShape){square, as_made, v2(1, 1), 2};
  case CUBE:
    return (ReliefShape){frame_text(frame, "cube?cells=%d", max_int(cells / 2, 2)), as_made,
                         v2(1, 1), 1.24f};
  case TORUS:
    return (ReliefShape){frame_text(frame, "torus?columns=%d&rows=%d", 2 * rows, rows), turned,
                         v2(5, 2), 1};
  }
  return (ReliefShape){param_recipe(scene, "shape"), as_made, v2(1, 1), 2};
}

ReliefShape relief_shape(const Scene *scene, int cells) {
  ReliefShape shape = shape_once(scene, cells);
  shape.tiling = glms_vec2_scale(shape.tiling, param_number(scene, "repeats"));
  shape.tile_width /= param_number(scene, "repeats");
  return shape;
}

Draw relief_draw(const Scene *scene, ReliefShape shape, const char *shader) {
  return (Draw){.shader = shader,
                .mesh = frame_text(scene->frame, "%s|tangents", shape.mesh),
                .model = shape.model,
                .maps = {relief_albedo(scene)},
                .uniforms = {uniform_vec2("u_tiling", shape.tiling)}};
}

void relief_explain_stand_in(const Scene *scene, Report *report) {
  if (is_users_picture(scene) && !is_replaced(scene, "height"))
    report_alert(report, "Your picture's red channel stands in for its heights. Give it its own "
                         "maps under More controls.");
}

enum { THUMBNAIL_CELLS = 48 };

static vec4s thumbnail_color(int column, int row, const void *context) {
  const Texture *texture = context;
  const float cell = 1.0f / THUMBNAIL_CELLS;
  const Lookup lookup = {v3(((float)column + 0.5f) * cell, 1 - ((float)row + 0.5f) * cell, 0),
                         .dx = v3(cell, 0, 0), .dy = v3(0, cell, 0)};
  const vec4s color = sampler_sample(texture, &SAMPLER_TRILINEAR, lookup, nullptr);
  if (texture->shape.srgb) return color;
  return v4(srgb_decode(color.x), srgb_decode(color.y), srgb_decode(color.z), 1);
}

void relief_thumbnail(const Scene *scene, const Map *map, const char *label, Rect place,
                      Report *report) {
  const Texture *texture = map_texture(scene, map);
  if (texture)
    figure_cells(report, v2(place.x, place.y), v2(place.width, place.height), THUMBNAIL_CELLS,
                 THUMBNAIL_CELLS, thumbnail_color, texture);
  figure_label(report, v2(place.x + place.width / 2, place.y + place.height + 10), (Font){}, "%s",
               label);
}

vec4s watched(const Probe *probe, const char *name) {
  const Watch *watch = probe_watch(probe, name);
  return watch ? watch->value : v4(0, 0, 0, 0);
}

Phrase vector_text(vec4s vector) {
  Phrase phrase;
  // Adding zero turns −0 into 0.
  for (int i = 0; i < 3; i++) vector.raw[i] = roundf(100 * vector.raw[i]) / 100 + 0.0f;
  snprintf(phrase.text, sizeof phrase.text, "%.2f, %.2f, %.2f", vector.x, vector.y, vector.z);
  return phrase;
}
