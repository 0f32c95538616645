// Guides for seeing how an OBJ's mesh is unwrapped. Each keeps the parts of the mesh it is given.
#include "core/color.h"
#include "core/paint.h"
#include "formats/obj_source.h"
#include "makers/islands.h"
#include "makers/maker.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SEAMS_DRAWN = 300000 };

// Edge i runs from corner i to the next corner of its face.
typedef struct {
  const Mesh *mesh;
  ObjSource source;
  int *points; // For each vertex, a number shared by all with its position and s,t.
  int *ends;   // For each edge, the vertex where it ends.
  bool *seams; // For each edge.
  int point_count;
} Edges;

static bool find_source(const Mesh *mesh, ObjSource *source, Error *error) {
  return obj_source_of(mesh, source) ||
         FAIL(error, ERROR_BAD_FILE, "only a model from an OBJ file has faces");
}

static bool edges_create(Edges *edges, const Mesh *mesh, Error *error) {
  *edges = (Edges){.mesh = mesh};
  if (!find_source(mesh, &edges->source, error)) return false;
  const ObjSource *source = &edges->source;
  edges->ends = array_create((size_t)source->counts.corners, sizeof(int), error);
  for (int face = 0; edges->ends && face < source->counts.faces; face++) {
    const int first = source->faces[face].first_corner, end = source->faces[face + 1].first_corner;
    for (int i = first; i < end; i++)
      edges->ends[i] = source->corner_vertices[i + 1 < end ? i + 1 : first];
  }
  return edges->ends;
}

static void edges_release(Edges *edges) {
  free(edges->points);
  free(edges->ends);
  free(edges->seams);
}

// By value, because many exporters repeat a v or a vt for each face that uses it.
static bool number_points(Edges *edges, Error *error) {
  typedef float Key[5];
  const int count = edges->mesh->shape.vertices;
  Key *keys = array_create((size_t)count, sizeof(Key), error);
  edges->points = array_create((size_t)count, sizeof(int), error);
  Names seen = {};
  bool numbered = keys && edges->points;
  for (int i = 0; numbered && i < count; i++) {
    const Vertex vertex = mesh_vertices(edges->mesh)[i];
    for (int k = 0; k < 5; k++) // Adding zero turns -0 into 0.
      keys[i][k] = (k < 3 ? vertex.position.raw[k] : vertex.st.raw[k - 3]) + 0.0f;
    edges->points[i] = names_add(&seen, (Name){(const char *)keys[i], sizeof(Key)}, error);
    numbered = edges->points[i] >= 0;
  }
  edges->point_count = seen.list.count;
  names_release(&seen);
  free(keys);
  return numbered;
}

static int point_of(const Edges *edges, int edge, bool higher) {
  const int a = edges->points[edges->source.corner_vertices[edge]];
  const int b = edges->points[edges->ends[edge]];
  return higher ? max_int(a, b) : min_int(a, b);
}

// An edge is inside an island if another face has the same two points. Edges are listed by their
// lower point, so each list needs only a tally by the higher.
static bool mark_seams(Edges *edges, Error *error) {
  const int count = edges->source.counts.corners;
  int *firsts = array_create((size_t)edges->point_count, sizeof(int), error);
  int *tallies = array_create((size_t)edges->point_count, sizeof(int), error);
  int *next = array_create((size_t)count, sizeof(int), error);
  edges->seams = array_create((size_t)count, sizeof(bool), error);
  const bool marked = firsts && tallies && next && edges->seams;
  for (int edge = 0; marked && edge < count; edge++) {
    next[edge] = firsts[point_of(edges, edge, false)];
    firsts[point_of(edges, edge, false)] = edge + 1;
  }
  for (int low = 0; marked && low < edges->point_count; low++) {
    for (int at = firsts[low]; at; at = next[at - 1]) tallies[point_of(edges, at - 1, true)]++;
    for (int at = firsts[low]; at; at = next[at - 1]) {
      const int high = point_of(edges, at - 1, true);
      edges->seams[at - 1] = tallies[high] == 1 && high != low;
      tallies[high] = 0;
    }
  }
  free(firsts);
  free(tallies);
  free(next);
  return marked;
}

static int root_of(int *parents, int point) {
  while (parents[point] != point) point = parents[point] = parents[parents[point]];
  return point;
}

// -1 if memory runs out.
static int count_islands(const Edges *edges, Error *error) {
  int *parents = array_create((size_t)edges->point_count, sizeof(int), error);
  if (!parents) return -1;
  int islands = edges->point_count;
  for (int i = 0; i < edges->point_count; i++) parents[i] = i;
  for (int edge = 0; edge < edges->source.counts.corners; edge++) {
    const int low = root_of(parents, point_of(edges, edge, false));
    const int high = root_of(parents, point_of(edges, edge, true));
    islands -= low != high;
    parents[max_int(low, high)] = min_int(low, high);
  }
  free(parents);
  return islands;
}

static StBounds bounds_with(StBounds bounds, vec2s st) {
  return (StBounds){glms_vec2_minv(bounds.low, st), glms_vec2_maxv(bounds.high, st)};
}

static void measure(const Mesh *mesh, Islands *islands) {
  const StBounds unit = {v2(0, 0), v2(1, 1)};
  const Vertex *vertices = mesh_vertices(mesh);
  double surface = 0, covered = 0;
  islands->whole = unit;
  for (int part = 0; part < mesh->shape.parts; part++) {
    StBounds bounds = unit;
    const uint32_t *index = mesh_indices(mesh) + mesh_parts(mesh)[part].first_index;
    for (int left = mesh_parts(mesh)[part].index_count; left > 0; left -= 3, index += 3) {
      const Vertex a = vertices[index[0]], b = vertices[index[1]], c = vertices[index[2]];
      bounds = bounds_with(bounds_with(bounds_with(bounds, a.st), b.st), c.st);
      surface += glms_vec3_norm(glms_vec3_cross(glms_vec3_sub(b.position, a.position),
                                                glms_vec3_sub(c.position, a.position)));
      covered += fabsf(glms_vec2_cross(glms_vec2_sub(b.st, a.st), glms_vec2_sub(c.st, a.st)));
    }
    islands->parts[part] = bounds;
    islands->whole = bounds_with(bounds_with(islands->whole, bounds.low), bounds.high);
  }
  islands->st_per_area = surface > 0 && covered > 0 ? (float)(covered / surface) : 1;
}

// Adds an edge's indices at `used`, and returns how many are then in use.
typedef int EdgeWriter(const Edges *edges, int edge, Mesh *guide, int used);

static void write_edges(const Edges *edges, EdgeWriter *write, Mesh *guide) {
  const ObjSource *source = &edges->source;
  for (int i = 0, used = 0; i < guide->shape.parts; i++) {
    const MeshPart *part = &mesh_parts(edges->mesh)[i];
    const int first = used, end = (part->first_index + part->index_count) / 3;
    for (int triangle = part->first_index / 3; triangle < end;) {
      const ObjFace *face = &source->faces[source->triangle_faces[triangle]];
      for (int edge = face[0].first_corner; edge < face[1].first_corner; edge++)
        used = write(edges, edge, guide, used);
      triangle += face[1].first_corner - face[0].first_corner - 2;
    }
    mesh_parts(guide)[i] = (MeshPart){.first_index = first, .index_count = used - first};
  }
}

// A quad that shaders/models_edge.vert widens. Each vertex has the other end's position as its
// normal, and as its extras the other end's s,t and the side to step to.
static int write_ribbon(const Edges *edges, int edge, Mesh *guide, int used) {
  static const uint32_t corners[] = {0, 1, 2, 2, 3, 0};
  if (!edges->seams[edge] || used == guide->shape.indices) return used;
  const Vertex *vertices = mesh_vertices(edges->mesh);
  const Vertex ends[] = {vertices[edges->source.corner_vertices[edge]],
                         vertices[edges->ends[edge]]};
  const int first = used / 6 * 4;
  for (int i = 0; i < 4; i++) {
    const Vertex own = ends[i / 2], other = ends[1 - i / 2];
    mesh_vertices(guide)[first + i] = (Vertex){own.position, other.position, own.st};
    mesh_extras(guide)[first + i] = v4(other.st.x, other.st.y, i % 2 ? 1 : -1, 0);
  }
  for (int i = 0; i < 6; i++) mesh_indices(guide)[used++] = (uint32_t)first + corners[i];
  return used;
}

static Mesh *create_seams(Edges *edges, Error *error) {
  if (!number_points(edges, error) || !mark_seams(edges, error)) return nullptr;
  const int islands = count_islands(edges, error), parts = edges->mesh->shape.parts;
  int seams = 0;
  for (int edge = 0; edge < edges->source.counts.corners; edge++) seams += edges->seams[edge];
  const int drawn = min_int(seams, MAX_SEAMS_DRAWN);
  const MeshShape shape = {.vertices = 4 * drawn,
                           .indices = 6 * drawn,
                           .parts = parts,
                           .extras = true,
                           .annex_bytes = sizeof(Islands) + parts * sizeof(StBounds)};
  Mesh *guide = islands < 0 ? nullptr : mesh_create(shape, error);
  if (!guide) return nullptr;
  Islands *found = mesh_annex(guide);
  *found = (Islands){.islands = islands, .seams = seams};
  measure(edges->mesh, found);
  write_edges(edges, write_ribbon, guide);
  if (drawn < seams) blob_add_note(&guide->blob, "Only %d of its seam edges are drawn.", drawn);
  return guide;
}

static int write_line(const Edges *edges, int edge, Mesh *guide, int used) {
  mesh_indices(guide)[used] = (uint32_t)edges->source.corner_vertices[edge];
  mesh_indices(guide)[used + 1] = (uint32_t)edges->ends[edge];
  return used + 2;
}

static Mesh *create_outlines(Edges *edges, Error *error) {
  const MeshShape shape = {.vertices = edges->mesh->shape.vertices,
                           .indices = 2 * edges->source.counts.corners,
                           .parts = edges->mesh->shape.parts,
                           .lines = true};
  Mesh *guide = mesh_create(shape, error);
  if (!guide) return nullptr;
  memcpy(mesh_vertices(guide), mesh_vertices(edges->mesh), (size_t)shape.vertices * sizeof(Vertex));
  write_edges(edges, write_line, guide);
  return guide;
}

static bool make_guide(Step *step, Mesh *create(Edges *edges, Error *error)) {
  Edges edges;
  Mesh *guide =
      edges_create(&edges, step->mesh, step->error) ? create(&edges, step->error) : nullptr;
  edges_release(&edges);
  *step->blob->note = 0; // The model shows its own.
  return step_replace(step, guide);
}

static bool seams(Step *step) { return make_guide(step, create_seams); }
// Unlike a wireframe, this leaves out the diagonals that split a face into triangles.
static bool face_outlines(Step *step) { return make_guide(step, create_outlines); }

// Puts second_set_st in the extras.
static bool second_set(Step *step) {
  MeshShape shape = step->mesh->shape;
  shape.extras = true;
  shape.annex_bytes = 0;
  Mesh *copy = mesh_create(shape, step->error);
  if (!copy) return false;
  memcpy(mesh_indices(copy), mesh_indices(step->mesh),
         (size_t)((uint8_t *)mesh_annex(copy) - (uint8_t *)mesh_indices(copy)));
  for (int i = 0; i < shape.vertices; i++) {
    const Vertex vertex = mesh_vertices(copy)[i] = mesh_vertices(step->mesh)[i];
    const vec2s st = second_set_st(vertex.position);
    mesh_extras(copy)[i] = v4(st.x, st.y, 0, 1);
  }
  return step_replace(step, copy);
}

// A loader's classic mistake: each corner takes the vt that has its position's index. One past the
// end, or that no face uses, reads as 0, 0.
static bool st_by_position(Step *step) {
  ObjSource source;
  if (!find_source(step->mesh, &source, step->error)) return false;
  vec2s *sts = array_create((size_t)source.counts.sts + 1, sizeof *sts, step->error);
  if (!sts) return false;
  Vertex *vertices = mesh_vertices(step->mesh);
  const ObjCorner *corners = source.vertex_corners;
  for (int i = 0; i < step->mesh->shape.vertices; i++)
    if (corners[i].st <= source.counts.sts) sts[corners[i].st] = vertices[i].st;
  for (int i = 0; i < step->mesh->shape.vertices; i++)
    vertices[i].st = sts[corners[i].position <= source.counts.sts ? corners[i].position : 0];
  free(sts);
  return true;
}

static bool sash(Step *step) {
  enum { SIDE = 512, MIDDLE = 345 };
  const TextureShape shape = {.width = SIDE, .height = SIDE, .srgb = true};
  if (!step_replace(step, texture_create(shape, step->error))) return false;
  memset(texture_texels(step->texture, 0, 0), 0, (size_t)SIDE * SIDE * 4);
  const Canvas canvas = {step->texture};
  const vec4s gold = color_from_hex(0xffe08a);
  paint_rect(canvas, v2(0, MIDDLE - 27), v2(SIDE, MIDDLE + 27), gold);
  paint_rect(canvas, v2(0, MIDDLE - 22), v2(SIDE, MIDDLE + 22), color_from_hex(0x7b3fc4));
  paint_text(canvas, "SECOND SET", v2(290, MIDDLE), 20, (Pen){gold, 3.5f});
  return true;
}

const Maker island_makers[] = {
    {.name = "seams", .make = seams, .takes = BLOB_MESH, .heavy = true},
    {.name = "face-outlines", .make = face_outlines, .takes = BLOB_MESH, .heavy = true},
    {.name = "second-set", .make = second_set, .takes = BLOB_MESH, .heavy = true},
    {.name = "st-by-position", .make = st_by_position, .takes = BLOB_MESH, .heavy = true},
    {.name = "sash", .make = sash},
    {},
};
