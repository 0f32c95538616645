#include "formats/obj_source.h"

#include <string.h>

enum { SOURCE_TAG = 0x4A424F21, MAX_CORNERS_SHOWN = 8, WRAP_AFTER = 21 };

typedef struct {
  uint32_t tag;
  ObjCounts counts;
} Header;

uint64_t obj_source_bytes(const ObjCounts *counts, MeshShape shape) {
  return sizeof(Header) + ((uint64_t)counts->positions + counts->normals) * sizeof(vec3s) +
         (uint64_t)counts->sts * sizeof(vec2s) + ((uint64_t)counts->faces + 1) * sizeof(ObjFace) +
         ((uint64_t)counts->corners + shape.indices / 3) * sizeof(int) +
         (uint64_t)shape.vertices * sizeof(ObjCorner);
}

static ObjSource lay_out(const Mesh *mesh, const ObjCounts *counts) {
  ObjSource source = {.counts = *counts};
  source.positions = (vec3s *)((uint8_t *)mesh_annex(mesh) + sizeof(Header));
  source.normals = source.positions + counts->positions;
  source.sts = (vec2s *)(source.normals + counts->normals);
  source.faces = (ObjFace *)(source.sts + counts->sts);
  source.corner_vertices = (int *)(source.faces + counts->faces + 1);
  source.vertex_corners = (ObjCorner *)(source.corner_vertices + counts->corners);
  source.triangle_faces = (int *)(source.vertex_corners + mesh->shape.vertices);
  return source;
}

ObjSource obj_source_create(Mesh *mesh, const ObjCounts *counts) {
  memcpy(mesh_annex(mesh), &(Header){SOURCE_TAG, *counts}, sizeof(Header));
  return lay_out(mesh, counts);
}

bool obj_source_of(const Mesh *mesh, ObjSource *source) {
  Header header;
  if (mesh->shape.annex_bytes < sizeof header) return false;
  memcpy(&header, mesh_annex(mesh), sizeof header);
  if (header.tag != SOURCE_TAG) return false;
  *source = lay_out(mesh, &header.counts);
  return true;
}

static void describe_position(const ObjSource *source, int index, Text *text) {
  text_add(text, "v");
  for (int axis = 0; axis < 3; axis++) {
    const double origin = source->counts.origin[axis];
    const double offset = source->positions[index - 1].raw[axis];
    // The offset holds seven digits, wherever the origin puts them.
    const double spare = log10((fabs(origin + offset) + 1) / (fabs(offset) + 1));
    text_format(text, " %.*g", 7 + (int)fmax(floor(spare), 0), origin + offset);
  }
  text_format(text, "  # %d\n", index);
}

// The file's indices for a corner, with zero for one that was generated or already shown.
static ObjCorner own_indices(const ObjSource *source, const int *vertices, int index) {
  ObjCorner corner = source->vertex_corners[vertices[index]];
  if (corner.st > source->counts.sts) corner.st = 0;
  if (corner.normal > source->counts.normals) corner.normal = 0;
  for (int i = 0; i < index; i++) {
    const ObjCorner earlier = source->vertex_corners[vertices[i]];
    if (corner.position == earlier.position) corner.position = 0;
    if (corner.st == earlier.st) corner.st = 0;
    if (corner.normal == earlier.normal) corner.normal = 0;
  }
  return corner;
}

void obj_describe_face(const Mesh *mesh, int face, Text *text) {
  ObjSource source;
  if (!obj_source_of(mesh, &source)) return;
  const int *vertices = source.corner_vertices + source.faces[face].first_corner;
  const int count = source.faces[face + 1].first_corner - source.faces[face].first_corner;
  const int shown = min_int(count, MAX_CORNERS_SHOWN);
  ObjCorner corners[MAX_CORNERS_SHOWN];
  for (int i = 0; i < shown; i++) corners[i] = own_indices(&source, vertices, i);

  for (int i = 0; i < shown; i++)
    if (corners[i].position) describe_position(&source, corners[i].position, text);
  for (int i = 0; i < shown; i++) {
    if (!corners[i].st) continue;
    const vec2s st = source.sts[corners[i].st - 1];
    text_format(text, "vt %.7g %.7g  # %d\n", st.x, st.y, corners[i].st);
  }
  for (int i = 0; i < shown; i++) {
    if (!corners[i].normal) continue;
    const vec3s normal = source.normals[corners[i].normal - 1];
    text_format(text, "vn %.7g %.7g %.7g  # %d\n", normal.x, normal.y, normal.z, corners[i].normal);
  }
  size_t line_start = text->length;
  text_add(text, "f");
  for (int i = 0; i < shown; i++) {
    if (text->length - line_start > WRAP_AFTER) {
      text_add(text, " \\\n ");
      line_start = text->length - 1;
    }
    const ObjCorner corner = own_indices(&source, vertices + i, 0);
    text_format(text, " %d", corner.position);
    if (corner.st) text_format(text, "/%d", corner.st);
    if (corner.normal) text_format(text, "%s/%d", corner.st ? "" : "/", corner.normal);
  }
  if (shown < count) text_format(text, " … (%d corners)", count);
}
