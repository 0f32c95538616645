// The colour and colour map of each material in an MTL file (Ramey, Rose and Tyerman, "MTL
// Material Format", 1995). Other statements are skipped.
#pragma once

#include "core/blob.h"
#include "core/vector.h"
#include "formats/names.h"

// Names point into the file.
typedef struct {
  Name name;
  Name picture;       // The file after map_Kd, without its options. Empty if there is none.
  bool moves_picture; // The options include a scale or an offset.
  bool has_color;
  vec3s color; // Kd.
} MtlMaterial;

typedef void MtlVisitor(const MtlMaterial *material, void *context);

// Visits the materials in order. On failure those before the bad line have been visited.
bool mtl_read(const Bytes *file, MtlVisitor *visit, void *context, Error *error);
