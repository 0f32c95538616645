#include "core/mesh.h"

#include <stdlib.h>
#include <string.h>

Mesh *mesh_create(MeshShape shape, Error *error) {
  const size_t per_vertex = sizeof(Vertex) + (shape.tangents + shape.extras) * sizeof(vec4s);
  const uint64_t size = sizeof(Mesh) + (uint64_t)shape.vertices * per_vertex +
                        (uint64_t)shape.indices * sizeof(uint32_t) +
                        (uint64_t)shape.parts * sizeof(MeshPart) + shape.annex_bytes;
  Mesh *mesh = blob_create(BLOB_MESH, sizeof(Mesh), size, error);
  if (mesh) mesh->shape = shape;
  return mesh;
}

Vertex *mesh_vertices(const Mesh *mesh) { return (Vertex *)mesh->data; }

vec4s *mesh_tangents(const Mesh *mesh) {
  return (vec4s *)(mesh_vertices(mesh) + mesh->shape.vertices);
}

vec4s *mesh_extras(const Mesh *mesh) {
  return mesh_tangents(mesh) + (mesh->shape.tangents ? mesh->shape.vertices : 0);
}

uint32_t *mesh_indices(const Mesh *mesh) {
  return (uint32_t *)(mesh_extras(mesh) + (mesh->shape.extras ? mesh->shape.vertices : 0));
}

MeshPart *mesh_parts(const Mesh *mesh) {
  return (MeshPart *)(mesh_indices(mesh) + mesh->shape.indices);
}

void *mesh_annex(const Mesh *mesh) { return mesh_parts(mesh) + mesh->shape.parts; }

Mesh *mesh_from_surface(Surface *surface, const void *context, int columns, int rows,
                        Error *error) {
  const int stride = columns + 1;
  Mesh *mesh = mesh_create(
      (MeshShape){.vertices = stride * (rows + 1), .indices = 6 * columns * rows}, error);
  if (!mesh) return nullptr;
  Vertex *vertex = mesh_vertices(mesh);
  uint32_t *index = mesh_indices(mesh);
  const int corners[] = {0, 1, stride + 1, 0, stride + 1, stride};
  for (int row = 0; row <= rows; row++) {
    for (int column = 0; column <= columns; column++, vertex++) {
      vertex->st = v2((float)column / (float)columns, (float)row / (float)rows);
      surface(vertex, context);
      for (int i = 0; row < rows && column < columns && i < 6; i++)
        *index++ = (uint32_t)(row * stride + column + corners[i]);
    }
  }
  return mesh;
}

// Each triangle adds the unit direction of s to its corners, and its handedness to their w.
static void add_face_tangent(const Mesh *mesh, const uint32_t *corners) {
  const Vertex *vertices = mesh_vertices(mesh);
  vec3s edges[2];
  vec2s steps[2];
  for (int i = 0; i < 2; i++) {
    edges[i] = glms_vec3_sub(vertices[corners[i + 1]].position, vertices[corners[0]].position);
    steps[i] = glms_vec2_sub(vertices[corners[i + 1]].st, vertices[corners[0]].st);
  }
  const vec3s face = glms_vec3_cross(edges[0], edges[1]);
  const float sign = glm_signf(glms_vec2_cross(steps[0], steps[1]));
  const vec3s along_s =
      glms_vec3_muladds(edges[1], -steps[0].y, glms_vec3_scale(edges[0], steps[1].y));
  const vec3s tangent = glms_vec3_scale(glms_vec3_normalize(along_s), sign);
  for (int i = 0; i < 3; i++) {
    const float facing = glm_signf(glms_vec3_dot(face, vertices[corners[i]].normal));
    vec4s *sum = &mesh_tangents(mesh)[corners[i]];
    *sum = glms_vec4_add(*sum, glms_vec4(tangent, sign * facing));
  }
}

Mesh *mesh_with_tangents(const Mesh *mesh, Error *error) {
  MeshShape shape = mesh->shape;
  shape.tangents = true;
  Mesh *copy = mesh_create(shape, error);
  if (!copy) return nullptr;
  const uint8_t *rest = (const uint8_t *)mesh_extras(mesh);
  memcpy(copy->data, mesh->data, (size_t)shape.vertices * sizeof(Vertex));
  memset(mesh_tangents(copy), 0, (size_t)shape.vertices * sizeof(vec4s));
  memcpy(mesh_extras(copy), rest, mesh->blob.size - (size_t)(rest - (const uint8_t *)mesh));
  for (int i = 0; i + 2 < shape.indices; i += 3) add_face_tangent(copy, mesh_indices(copy) + i);

  for (int i = 0; i < shape.vertices; i++) {
    const vec3s normal = mesh_vertices(copy)[i].normal;
    vec4s *sum = &mesh_tangents(copy)[i];
    vec3s tangent = glms_vec3(*sum);
    tangent = glms_vec3_muladds(normal, -glms_vec3_dot(normal, tangent), tangent);
    if (glms_vec3_norm2(tangent) < 1e-12f)
      tangent = glms_vec3_cross(fabsf(normal.z) < 0.9f ? v3(0, 0, 1) : v3(0, 1, 0), normal);
    *sum = glms_vec4(glms_vec3_normalize(tangent), sum->w < 0 ? -1 : 1);
  }
  return copy;
}
