#include "lessons/kit/shapes.h"

#include "render/cache.h"
#include "render/notices.h"

const Param shape_params[] = {
    {"shape", "Shape", PARAM_CHOICE, "sphere", CHOICES(SHAPE_CHOICES, CHOICE_FILE),
     .file = FILE_MODEL},
    {},
};

const Param shape_picture_params[] = {
    {"texture", "Texture", PARAM_CHOICE, "grid",
     CHOICES(PICTURE_CHOICES, {"own", "The model's own", "lettered-grid"}, CHOICE_FILE),
     .file = FILE_PICTURE},
    {},
};

void draw_with_materials(const Scene *scene, Frame *frame, Draw draw) {
  const Mesh *mesh = param_is(scene, "texture", "own") ? cache_mesh(draw.mesh) : nullptr;
  const int count = mesh ? min_int(mesh->shape.parts, MAX_MATERIAL_DRAWS) : 0;
  if (!count) frame_draw(frame, draw);
  if (mesh && count < mesh->shape.parts)
    notice("Only the first %d of the model's %d materials are shown.", count, mesh->shape.parts);
  const char *const stand_in = draw.maps[0].texture.source;
  for (int i = 0; i < count; i++) {
    const MeshPart *part = &mesh_parts(mesh)[i];
    const vec4s color = part->color;
    draw.name = *part->name ? part->name : draw.name;
    draw.first_index = part->first_index;
    draw.index_count = i + 1 < count ? part->index_count : mesh->shape.indices - part->first_index;
    draw.maps[0].texture.source =
        *part->picture ? part->picture
        : count == 1   ? stand_in
                       : frame_text(frame, "solid?r=%g&g=%g&b=%g", color.x, color.y, color.z);
    if (draw.index_count) frame_draw(frame, draw);
  }
}

mat4s placed(vec3s position, vec3s scale) {
  return (mat4s){
      {{scale.x}, {0, scale.y}, {0, 0, scale.z}, {position.x, position.y, position.z, 1}}};
}

Camera camera_fitting(const Scene *scene, vec2s half_size) {
  const float half_height =
      fmaxf(half_size.y, half_size.x / scene->aspect) * param_number(scene, "distance") / 3;
  return camera_flat(v2(half_height * scene->aspect, half_height));
}

void draw_panel(Frame *frame, Rect rect, vec4s color) {
  const Camera camera = camera_flat(v2(1, 1));
  frame_draw(frame, (Draw){.name = "backdrop",
                           .shader = "plain.frag",
                           .mesh = "square",
                           .camera = &camera,
                           .clip = rect,
                           .uniforms = {uniform_vec4("u_color", color)},
                           .depth = DEPTH_OFF,
                           .clears_depth = true,
                           .decoration = true});
}
