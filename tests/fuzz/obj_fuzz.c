// A model that reads must give a mesh whose indices are all in range.
#include "formats/obj_mesh.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
  Error error;
  Bytes *file = bytes_create(bytes, count, &error);
  Obj obj;
  Mesh *mesh =
      obj_parse(file, &obj, &error) ? obj_to_mesh(&obj, nullptr, nullptr, &error) : nullptr;
  for (int i = 0; mesh && i < mesh->shape.indices; i++)
    if (mesh_indices(mesh)[i] >= (uint32_t)mesh->shape.vertices) abort();
  free(mesh);
  obj_release(&obj);
  obj_summarize(file, &(ObjSummary){}, &error);
  free(file);
  return 0;
}
