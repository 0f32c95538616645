#include "formats/obj_mesh.h"

#include "core/color.h"
#include "formats/obj_faces.h"
#include "formats/obj_fill.h"
#include "formats/obj_source.h"
#include "formats/obj_weld.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  Obj *obj;
  ObjCounts counts;
  Welded welded;
  int *next_triangle; // For each material plus 1: first its count, then its place in the mesh.
  Mesh *mesh;
  ObjSource source;
  Error *error;
} Builder;

// Doubles, since a file's extent may overflow a float.
typedef struct {
  double centre[3];
  double to_sphere, to_cube; // The scales that just fit each.
} Fit;

// Positions that no face uses are left out.
static Fit find_fit(const Builder *builder) {
  const vec3s *positions = builder->obj->positions.items;
  const ObjCorner *vertices = builder->welded.vertices.items;
  vec3s low = positions[vertices[0].position - 1], high = low;
  for (int i = 0; i < builder->welded.vertices.count; i++) {
    low = glms_vec3_minv(low, positions[vertices[i].position - 1]);
    high = glms_vec3_maxv(high, positions[vertices[i].position - 1]);
  }
  Fit fit;
  double reach = 0, squared_radius = 0;
  for (int axis = 0; axis < 3; axis++) {
    fit.centre[axis] = ((double)low.raw[axis] + high.raw[axis]) / 2;
    reach = fmax(reach, high.raw[axis] - fit.centre[axis]);
  }
  for (int i = 0; i < builder->welded.vertices.count; i++) {
    const vec3s position = positions[vertices[i].position - 1];
    const double x = position.x - fit.centre[0], y = position.y - fit.centre[1],
                 z = position.z - fit.centre[2];
    if (x * x + y * y + z * z > squared_radius) squared_radius = x * x + y * y + z * z;
  }
  fit.to_sphere = reach > 0 ? 1 / sqrt(squared_radius) : 1;
  fit.to_cube = reach > 0 ? 1 / reach : 1;
  return fit;
}

static vec3s fitted(vec3s position, const Fit *fit, double scale) {
  return v3((float)((position.x - fit->centre[0]) * scale),
            (float)((position.y - fit->centre[1]) * scale),
            (float)((position.z - fit->centre[2]) * scale));
}

static vec3s z_up(vec3s y_up) { return v3(y_up.x, -y_up.z, y_up.y); }

static vec3s unit_or_up(vec3s normal) {
  const double length = area_of((AreaVector){normal.x, normal.y, normal.z});
  if (length == 0) return v3(0, 1, 0);
  const double scale = 1 / length;
  return v3((float)(normal.x * scale), (float)(normal.y * scale), (float)(normal.z * scale));
}

static vec2s moved(vec2s st, MapPlacement placement) {
  return glms_vec2_clamp(glms_vec2_muladd(st, placement.scale, placement.offset), -FLT_MAX,
                         FLT_MAX);
}

static void write_vertices(const Builder *builder) {
  const Obj *obj = builder->obj;
  const Fit fit = find_fit(builder);
  Vertex *vertices = mesh_vertices(builder->mesh);
  for (int i = 0; i < builder->welded.vertices.count; i++) {
    const ObjCorner corner = builder->welded.vertices.items[i];
    const vec3s position = obj->positions.items[corner.position - 1];
    const int side = corner.st - 1 - obj->sts.count;
    vertices[i] = (Vertex){
        .position = z_up(fitted(position, &fit, fit.to_sphere)),
        .normal = z_up(unit_or_up(obj->normals.items[corner.normal - 1])),
        .st = side < 0 ? obj->sts.items[corner.st - 1]
                       : obj_box_st(fitted(position, &fit, fit.to_cube), side),
    };
    const int material = welded_material(&builder->welded, i);
    if (material >= 0) vertices[i].st = moved(vertices[i].st, obj->placements[material]);
  }
}

// Colours are sRGB, from 0 to 1 or, from some scanners, from 0 to 255.
static void write_colors(const Builder *builder) {
  const Obj *obj = builder->obj;
  float top = 1;
  for (int i = 0; i < obj->colors.count; i++)
    if (glms_vec3_max(obj->colors.items[i]) >= 2) top = 255;
  vec4s *colors = mesh_extras(builder->mesh);
  for (int i = 0; i < builder->welded.vertices.count; i++) {
    const int index = builder->welded.vertices.items[i].position - 1;
    colors[i] = v4(1, 1, 1, 1);
    if (index >= obj->colors.count || isnan(obj->colors.items[index].x)) continue;
    for (int channel = 0; channel < 3; channel++)
      colors[i].raw[channel] =
          srgb_decode(glm_clamp_zo(obj->colors.items[index].raw[channel] / top));
  }
}

// Returns the number of parts.
static int count_triangles(const Builder *builder) {
  const Obj *obj = builder->obj;
  int parts = 0;
  for (int run = 0; run < obj->runs.count; run++) {
    const int first = obj->runs.items[run].first_face, end = obj_run_end(obj, run);
    int *count = &builder->next_triangle[obj->runs.items[run].material + 1];
    parts += !*count && end > first;
    *count += (int)(obj_corners(obj, end) - obj_corners(obj, first)) - 2 * (end - first);
  }
  return parts;
}

static void write_parts(const Builder *builder, PartPainter *paint, void *context) {
  const Names *materials = &builder->obj->materials;
  MeshPart *part = mesh_parts(builder->mesh);
  for (int material = -1, first = 0; material < materials->list.count; material++) {
    const int count = builder->next_triangle[material + 1];
    if (!count) continue;
    *part = (MeshPart){.first_index = 3 * first, .index_count = 3 * count, .color = v4(1, 1, 1, 1)};
    if (material >= 0)
      snprintf(part->name, sizeof part->name, "%.*s",
               NAME_ARGUMENTS(materials->list.items[material]));
    if (paint) paint(part, material, context);
    builder->next_triangle[material + 1] = first;
    first += count;
    part++;
  }
}

static bool write_triangles(const Builder *builder, FaceScratch *scratch) {
  const Obj *obj = builder->obj;
  uint32_t *indices = mesh_indices(builder->mesh);
  for (int run = 0; run < obj->runs.count; run++) {
    int *next = &builder->next_triangle[obj->runs.items[run].material + 1];
    const int end = obj_run_end(obj, run);
    for (int face = obj->runs.items[run].first_face; face < end; face++) {
      const int *vertices = builder->welded.corner_vertices + obj->faces.items[face].first_corner;
      const int *corner = obj_face_triangles(obj, face, scratch, builder->error);
      if (!corner) return false;
      for (int left = obj_corner_count(obj, face) - 2; left > 0; left--) {
        const int triangle = (*next)++;
        builder->source.triangle_faces[triangle] = face;
        for (int i = 0; i < 3; i++) indices[3 * triangle + i] = (uint32_t)vertices[*corner++];
      }
    }
  }
  return true;
}

static void copy_items(void *to, const void *from, int count, size_t size) {
  if (count) memcpy(to, from, (size_t)count * size);
}

static void write_source(Builder *builder) {
  const Obj *obj = builder->obj;
  const ObjCounts *counts = &builder->counts;
  const Welded *welded = &builder->welded;
  const ObjSource source = builder->source = obj_source_create(builder->mesh, counts);
  copy_items(source.positions, obj->positions.items, counts->positions, sizeof(vec3s));
  copy_items(source.normals, obj->normals.items, counts->normals, sizeof(vec3s));
  copy_items(source.sts, obj->sts.items, counts->sts, sizeof(vec2s));
  copy_items(source.faces, obj->faces.items, counts->faces + 1, sizeof(ObjFace));
  copy_items(source.corner_vertices, welded->corner_vertices, counts->corners, sizeof(int));
  copy_items(source.vertex_corners, welded->vertices.items, welded->vertices.count,
             sizeof(ObjCorner));
}

static void write_notes(const Builder *builder) {
  const Obj *obj = builder->obj;
  Blob *blob = &builder->mesh->blob;
  if (obj->lacks_sts)
    blob_add_note(blob, "Faces without texture coordinates (vt) were given a box projection.");
  if (obj->lacks_normals) blob_add_note(blob, "Missing normals (vn) were generated.");
  if (obj->placements) blob_add_note(blob, "Its s,t are each vt times map_Kd's -s, plus its -o.");
  if (obj->lines_and_points) blob_add_note(blob, "Its lines (l) and points (p) are not drawn.");
  if (obj->first_unread_line)
    blob_add_note(blob, "Statements such as \"%.*s\" on line %d were skipped.",
                  min_int(obj->first_unread.length, 24), obj->first_unread.text,
                  obj->first_unread_line);
}

static bool create_mesh(Builder *builder) {
  Obj *obj = builder->obj;
  if (obj->lacks_sts) obj_fill_box_sides(obj);
  if (obj->lacks_normals && !obj_fill_normals(obj, builder->error)) return false;
  builder->next_triangle =
      array_create((size_t)obj->materials.list.count + 1, sizeof(int), builder->error);
  if (!builder->next_triangle || !obj_weld(obj, &builder->welded, builder->error)) return false;
  MeshShape shape = {.vertices = builder->welded.vertices.count,
                     .indices = 3 * obj->triangles,
                     .parts = count_triangles(builder),
                     .extras = obj->colors.count > 0};
  shape.annex_bytes = (uint32_t)obj_source_bytes(&builder->counts, shape);
  builder->mesh = mesh_create(shape, builder->error);
  return builder->mesh;
}

Mesh *obj_to_mesh(Obj *obj, PartPainter *paint, void *context, Error *error) {
  Builder builder = {.obj = obj,
                     .counts = {.origin = {obj->origin[0], obj->origin[1], obj->origin[2]},
                                .positions = obj->positions.count,
                                .sts = obj->sts.count,
                                .normals = obj->normals.count,
                                .corners = obj->corners.count,
                                .faces = obj->faces.count},
                     .error = error};
  FaceScratch scratch = {};
  if (create_mesh(&builder)) {
    write_source(&builder);
    write_vertices(&builder);
    if (builder.mesh->shape.extras) write_colors(&builder);
    write_parts(&builder, paint, context);
    write_notes(&builder);
    if (!write_triangles(&builder, &scratch)) {
      free(builder.mesh);
      builder.mesh = nullptr;
    }
  }
  face_scratch_release(&scratch);
  welded_release(&builder.welded);
  free(builder.next_triangle);
  return builder.mesh;
}
