#include "lessons/kit/props.h"

#include <cglm/struct/affine.h>

Draw prop_draw(const Prop *prop) {
  const mat4s model = placed(prop->centre, glms_vec3_broadcast(prop->size));
  return (Draw){.name = prop->name,
                .shader = "lit.frag",
                .mesh = prop->mesh,
                .model = glms_rotate_z(model, glm_rad(prop->turn)),
                .maps = {{"picture", {prop->picture}, SAMPLER_TRILINEAR}}};
}

Prop chosen_prop(const Scene *scene, vec3s centre, float size) {
  const char *picture = param_is(scene, "shape", "model") ? PENGUIN_PICTURE : "lettered-grid";
  return (Prop){"shape", param_recipe(scene, "shape"), picture, centre, size};
}
