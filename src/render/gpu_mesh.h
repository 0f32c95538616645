#pragma once

#include "core/mesh.h"
#include "render/gl.h"

// Attributes 0 to 4 are position, normal, st, tangent and extra.
typedef struct {
  GLuint vertex_array, buffers[2];
} GpuMesh;

// Uploads on first use.
void gpu_mesh_bind(GpuMesh *gpu, const Mesh *mesh);
void gpu_mesh_release(GpuMesh *gpu);
