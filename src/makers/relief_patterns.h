// Tileable materials. Each is one function of (s, t), so all of its maps agree with each other.
#pragma once

#include "core/vector.h"

// How far a height of 1 stands above 0, in tile widths, for a height map that does not say.
#define RELIEF_USUAL_DEPTH 0.04f

typedef struct {
  float height, specular, opacity, roughness;
  vec4s albedo; // Linear light.
} Spot;

typedef struct {
  const char *name;
  int size;    // Of its maps, in texels.
  float depth; // How far a height of 1 stands above 0, in tile widths.
  Spot (*spot)(vec2s st);
  // Optional. Recolours a spot once the shape around it is known. Level ground has upness 1.
  void (*weather)(Spot *spot, vec2s st, float upness);
} ReliefPattern;

// "bricks", "stones", "studs", "terrain" or "grain". nullptr for any other name.
const ReliefPattern *relief_pattern(const char *name);

// The terrain's albedo for any height, with the sea at 0. Level ground has upness 1.
vec4s relief_land_color(vec2s st, float height, float upness);
