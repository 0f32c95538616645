// A material of several maps on a shape with tangents, for the lessons on surfaces.
#pragma once

#include "lessons/kit/light.h"

// A slot takes the material's own map, or the user's file.
#define CHOICE_OWN_MAP {"own", "Built in"}

// "solid" takes linear light and stores its sRGB code, which here is 128.
#define MID_GREY "solid?r=0.216&g=0.216&b=0.216"

extern const Param relief_material_params[]; // texture, albedo
extern const Param relief_height_params[];   // height, normals
extern const Param relief_shape_params[];    // shape, repeats

// These are named "albedo", "heights", "normals" and "occlusion". The user's picture brings no
// other maps, so its red channel stands in for the heights, and normals follow the heights.
Map relief_albedo(const Scene *scene);
// Bytes are quicker to read, but the steps between their codes show in a slope.
Map relief_heights(const Scene *scene, bool floats);
Map relief_normals(const Scene *scene);
// The recipe for the user's normal map in that slot.
const char *relief_file_normals(const Scene *scene, const char *key);
Map relief_occlusion(const Scene *scene);
// A map of plain numbers, repeating and trilinear.
Map data_map(const char *name, const char *recipe);
// The recipe of one of the material's maps, or NULL for the user's picture.
const char *relief_recipe(const Scene *scene, const char *map);
// How far a height of 1 stands above 0, in tile widths, for the normal map to be right.
float relief_depth(const Scene *scene);

typedef struct {
  const char *mesh; // With no tangents yet.
  mat4s model;
  vec2s tiling;     // How often the material repeats along s and t.
  float tile_width; // In the world.
} ReliefShape;

// `cells` is the number of rows of a sphere. With 0, the mesh is just fine enough to look smooth.
ReliefShape relief_shape(const Scene *scene, int cells);
// A draw of the shape with tangents, u_tiling and the albedo.
Draw relief_draw(const Scene *scene, ReliefShape shape, const char *shader);

// Says so if the heights are a stand-in.
void relief_explain_stand_in(const Scene *scene, Report *report);
// A small picture of a map with its name under it, in an open figure. Data shows as its codes.
void relief_thumbnail(const Scene *scene, const Map *map, const char *label, Rect place,
                      Report *report);
// The watch's value, or zero.
vec4s watched(const Probe *probe, const char *name);
// "0.12, -0.30, 0.95".
Phrase vector_text(vec4s vector);
