// A parsed OBJ as a mesh to draw: centred, within radius 1, and turned from y up and facing +z to
// z up and facing -y. Vertex colours, if there are any, are its extras.
#pragma once

#include "core/mesh.h"
#include "formats/obj.h"

// Fills in a part's colour and picture. The material is -1 for faces that have none.
typedef void PartPainter(MeshPart *part, int material, void *context);

// One part for each material in use, in the order of their numbers, white unless `paint` is given.
// It fills in what the OBJ's corners lack, and the mesh's note says so. nullptr on failure.
Mesh *obj_to_mesh(Obj *obj, PartPainter *paint, void *context, Error *error);
