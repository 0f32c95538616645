// Coordinates and normals for the corners that a file leaves without.
#pragma once

#include "formats/obj.h"

// Adds normals after the file's own: smooth, except across an edge sharper than about 50°. False
// if memory runs out.
bool obj_fill_normals(Obj *obj, Error *error);

// Gives each corner without coordinates one of the six indices after the file's own, for the side
// of a box that its face looks towards.
void obj_fill_box_sides(Obj *obj);
// Where a point of the cube -1...1 falls when the box's sides are laid out three by two.
vec2s obj_box_st(vec3s point, int side);
