// The choice of picture, which many lessons share.
#pragma once

#include "lessons/scene.h"

// For a lesson that offers these and more.
#define PICTURE_CHOICES                                                                            \
  {"chessboard", "Chessboard", "chessboard"}, {"checker", "Plain checker", "checker"},             \
      {"grid", "Lettered grid", "lettered-grid"},                                                  \
      {"globe", "World map", "picture?asset=land.png|globe|keep"}

extern const Param picture_params[]; // texture

// The map named "picture": the chosen texture, with sampler_of.
Map picture_map(const Scene *scene);
// Over for the user's picture, which may have alpha, and otherwise none, which is quicker.
Blend picture_blend(const Scene *scene);
// The texels that the GPU is given for a map. nullptr until they are ready.
const Texture *map_texture(const Scene *scene, const Map *map);
