#include "lessons/kit/pictures.h"

#include "lessons/kit/sampling.h"
#include "render/cache.h"

const Param picture_params[] = {
    {"texture", "Texture", PARAM_CHOICE, "chessboard", CHOICES(PICTURE_CHOICES, CHOICE_FILE),
     .file = FILE_PICTURE},
    {},
};

Map picture_map(const Scene *scene) {
  return (Map){"picture", {param_recipe(scene, "texture")}, sampler_of(scene)};
}

Blend picture_blend(const Scene *scene) {
  return param_is(scene, "texture", "file") ? BLEND_OVER : BLEND_NONE;
}

const Texture *map_texture(const Scene *scene, const Map *map) {
  return cache_texture(frame_texture_recipe(scene->frame, &map->texture));
}
