// The projective lesson's room and projector.
#pragma once

#include "lessons/scene.h"

typedef struct {
  vec3s position;
  float pan, tilt; // Degrees: right from +y, and up.
  float field;     // Degrees, across the slide's longer side.
  float aspect;
} Projector;

vec3s projector_axis(const Projector *projector);
Camera projector_camera(const Projector *projector);
// From the world to (s, t, r, q), where q is the distance along the projector's axis.
mat4s projector_matrix(const Projector *projector);

// Where a ray leaves the room. One that misses it gives the nearest point of the room to its end.
vec3s room_exit(Ray ray);
// The room and what stands in it. They keep their own pictures unless `like` names a shader, and
// take its camera either way.
void room_draw(const Scene *scene, Frame *frame, Draw like);
