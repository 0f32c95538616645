#include "render/gpu_mesh.h"

static void add_attribute(GLuint location, int count, GLsizei stride, size_t offset) {
  glEnableVertexAttribArray(location);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes buffer offsets as pointers.
  glVertexAttribPointer(location, count, GL_FLOAT, GL_FALSE, stride, (void *)offset);
}

static size_t offset_of(const Mesh *mesh, const void *part) {
  return (size_t)((const uint8_t *)part - mesh->data);
}

void gpu_mesh_bind(GpuMesh *gpu, const Mesh *mesh) {
  const bool uploaded = gpu->vertex_array;
  if (!uploaded) glGenVertexArrays(1, &gpu->vertex_array);
  glBindVertexArray(gpu->vertex_array);
  if (uploaded) return;
  glGenBuffers(2, gpu->buffers);
  glBindBuffer(GL_ARRAY_BUFFER, gpu->buffers[0]);
  glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)offset_of(mesh, mesh_indices(mesh)), mesh->data,
               GL_STATIC_DRAW);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, gpu->buffers[1]);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(mesh->shape.indices * sizeof(uint32_t)),
               mesh_indices(mesh), GL_STATIC_DRAW);
  add_attribute(0, 3, sizeof(Vertex), offsetof(Vertex, position));
  add_attribute(1, 3, sizeof(Vertex), offsetof(Vertex, normal));
  add_attribute(2, 2, sizeof(Vertex), offsetof(Vertex, st));
  if (mesh->shape.tangents) add_attribute(3, 4, 0, offset_of(mesh, mesh_tangents(mesh)));
  if (mesh->shape.extras) add_attribute(4, 4, 0, offset_of(mesh, mesh_extras(mesh)));
}

void gpu_mesh_release(GpuMesh *gpu) {
  if (!gpu->vertex_array) return;
  glDeleteVertexArrays(1, &gpu->vertex_array);
  glDeleteBuffers(2, gpu->buffers);
  *gpu = (GpuMesh){};
}
