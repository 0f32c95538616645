// The colour and colour map of each material in an MTL file (Ramey, Rose and Tyerman, "MTL
// Material Format", 1995). Other statements are skipped.
#pragma once

#include "core/blob.h"
#include "core/vector.h"
#include "formats/names.h"

enum { MTL_MAX_BYTES = 64 << 20 };

// A map's -s and -o: it is read at st × scale + offset.
typedef struct {
  vec2s scale, offset;
} MapPlacement;

#define MAP_UNMOVED ((MapPlacement){.scale = {{1, 1}}})

static inline bool map_is_moved(MapPlacement placement) {
  return placement.scale.x != 1 || placement.scale.y != 1 || placement.offset.x != 0 ||
         placement.offset.y != 0;
}

// Names point into the file.
typedef struct {
  Name name;
  Name picture; // The file after map_Kd, without its options. Empty if there is none.
  MapPlacement placement;
  bool has_color;
  vec3s color; // Kd.
} MtlMaterial;

typedef void MtlVisitor(const MtlMaterial *material, void *context);

// Visits the materials in order. On failure those before the bad line have been visited.
bool mtl_read(const Bytes *file, MtlVisitor *visit, void *context, Error *error);
