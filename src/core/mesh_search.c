// Barycentric weights as in Ericson, "Real-Time Collision Detection" (2005), §3.4.
#include "core/mesh_search.h"

#include "core/barycentric.h"

static const float REACH = 0.01f;

static const Vertex *corner_of(const Mesh *mesh, int triangle, int corner) {
  return &mesh_vertices(mesh)[mesh_indices(mesh)[3 * triangle + corner]];
}

static bool is_beside(float at, float a, float b, float c, float reach) {
  const float low = at - reach, high = at + reach;
  return (a < low && b < low && c < low) || (a > high && b > high && c > high);
}

Vertex mesh_vertex_at(const Mesh *mesh, MeshPoint point) {
  Vertex sum = {};
  for (int i = 0; i < 3; i++) {
    const Vertex *corner = corner_of(mesh, point.triangle, i);
    sum.position = glms_vec3_muladds(corner->position, point.weights.raw[i], sum.position);
    sum.normal = glms_vec3_muladds(corner->normal, point.weights.raw[i], sum.normal);
    sum.st = glms_vec2_muladds(corner->st, point.weights.raw[i], sum.st);
  }
  return sum;
}

MeshPoint mesh_find_point(const Mesh *mesh, vec3s position, vec2s st) {
  const Vertex *vertices = mesh_vertices(mesh);
  const uint32_t *index = mesh_indices(mesh);
  MeshPoint best = {.triangle = -1};
  float least_gap = INFINITY;
  for (int triangle = 0; triangle < mesh->shape.indices / 3; triangle++, index += 3) {
    const vec3s a = vertices[index[0]].position, b = vertices[index[1]].position,
                c = vertices[index[2]].position;
    if (is_beside(position.z, a.z, b.z, c.z, REACH) ||
        is_beside(position.x, a.x, b.x, c.x, REACH) || is_beside(position.y, a.y, b.y, c.y, REACH))
      continue;
    const vec3s weights = barycentric_weights(position, a, b, c);
    if (!isfinite(weights.x)) continue;
    const vec3s inside = glms_vec3_maxv(weights, v3(0, 0, 0));
    const MeshPoint point = {triangle, glms_vec3_divs(inside, inside.x + inside.y + inside.z)};
    const Vertex found = mesh_vertex_at(mesh, point);
    const float gap =
        glms_vec3_distance(found.position, position) + glms_vec2_distance(found.st, st);
    if (gap < least_gap) best = point, least_gap = gap;
  }
  return best;
}

static vec3s in_plane(vec2s st) { return v3(st.x, st.y, 0); }

MeshPoint mesh_find_st(const Mesh *mesh, vec2s st, int first, int end) {
  const Vertex *vertices = mesh_vertices(mesh);
  const uint32_t *index = mesh_indices(mesh) + 3 * first;
  for (int triangle = first; triangle < end; triangle++, index += 3) {
    const vec2s a = vertices[index[0]].st, b = vertices[index[1]].st, c = vertices[index[2]].st;
    if (is_beside(st.y, a.y, b.y, c.y, 0) || is_beside(st.x, a.x, b.x, c.x, 0)) continue;
    const vec3s weights = barycentric_weights(in_plane(st), in_plane(a), in_plane(b), in_plane(c));
    if (weights.x >= 0 && weights.y >= 0 && weights.z >= 0) return (MeshPoint){triangle, weights};
  }
  return (MeshPoint){.triangle = -1};
}
