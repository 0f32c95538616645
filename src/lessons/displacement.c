// Cook, "Shade Trees" (1984): the height map moves the vertices themselves.
#include "lessons/kit/pictures.h"
#include "lessons/kit/relief.h"

#include <stdlib.h>

#define DISPLACES "method!=bump"

enum { SMOOTH_ENOUGH = 24 }; // Rows of the mesh that is only bump-mapped.

static const Param params[] = {
    {"scene", "Scene", PARAM_PRESET,
     .choices = CHOICES({"ball", "A ball of stones",
                         "texture=stones&shape=sphere&method=both&cells=128&strength=2"},
                        {"terrain", "Terrain",
                         "texture=terrain&shape=floor&method=displace&cells=256&strength=1"})},
    {"method", "Method", PARAM_CHOICE, "both",
     CHOICES({"both", "Side by side"}, {"displace", "Displacement"}, {"bump", "Bump mapping"})},
    {"cells", "Mesh density", PARAM_CHOICE, "128",
     CHOICES({"8", "8 rows"}, {"16", "16 rows"}, {"32", "32 rows"}, {"64", "64 rows"},
             {"128", "128 rows"}, {"256", "256 rows"}),
     .when = DISPLACES "&shape!=model|file"},
    {"strength", "Height", PARAM_NUMBER, "1", .max = 3, .step = 0.05f},
    {"wireframe", "Wireframe", PARAM_TOGGLE, "off"},
    {"shading", "Normals from", PARAM_CHOICE, "map",
     CHOICES({"map", "The normal map"}, {"triangles", "Moved triangles"},
             {"unchanged", "Old mesh (wrong)"}),
     .when = DISPLACES},
    {"prefilter", "Vertices read a mip level", PARAM_TOGGLE, "on", .when = DISPLACES},
    {},
};

static ReliefShape shape_for(const Scene *scene, bool displaced) {
  const int cells = (int)strtol(param_choice(scene, "cells")->name, nullptr, 10);
  return relief_shape(scene, displaced ? cells : SMOOTH_ENOUGH);
}

// Along one side of a tile, taking the triangles to be evenly spread pairs. 0 until it is known.
static float texels_between_vertices(const Scene *scene, ReliefShape shape) {
  const Map map = relief_heights(scene, false);
  const Texture *heights = map_texture(scene, &map);
  const Mesh *mesh = cache_mesh(frame_text(scene->frame, "%s|tangents", shape.mesh));
  if (!heights || !mesh) return 0;
  const float tiles = shape.tiling.x * shape.tiling.y * (param_is(scene, "shape", "cube") ? 6 : 1);
  const float texels = tiles * (float)heights->shape.width * (float)heights->shape.height;
  return sqrtf(texels / ((float)mesh->shape.indices / 6));
}

static float vertex_level(const Scene *scene, ReliefShape shape) {
  return param_on(scene, "prefilter") ? log2f(fmaxf(texels_between_vertices(scene, shape), 1)) : 0;
}

static float amplitude(const Scene *scene, ReliefShape shape) {
  return param_number(scene, "strength") * relief_depth(scene) * shape.tile_width;
}

static void draw_surface(const Scene *scene, Frame *frame, bool displaced, const Camera *camera,
                         Rect clip) {
  const ReliefShape shape = shape_for(scene, displaced);
  Draw draw = relief_draw(scene, shape, "displacement.frag");
  draw.name = displaced ? "displaced" : "bump-mapped";
  draw.vertex = "displacement.vert";
  draw.camera = camera;
  draw.clip = clip;
  draw_add_map(&draw, relief_heights(scene, false));
  draw_add_map(&draw, relief_normals(scene));
  draw_add_map(&draw, relief_occlusion(scene));
  // A lone tile need not be seamless, so its edge must not read the opposite one.
  for (int i = 0;
       values_meet(scene->values, "shape=floor|wall&repeats=1") && i < COUNT_OF(draw.maps); i++)
    draw.maps[i].sampler.wrap_s = draw.maps[i].sampler.wrap_t = WRAP_CLAMP;
  draw_add_uniform(&draw, (Uniform){"u_amplitude", {displaced ? amplitude(scene, shape) : 0}});
  draw_add_uniform(&draw, (Uniform){"u_level", {vertex_level(scene, shape)}});
  draw_add_uniform(&draw, (Uniform){"u_marks_inside", {param_is(scene, "shape", "cube")}});
  if (!displaced) draw_add_uniform(&draw, (Uniform){"u_shading", {}});
  frame_draw(frame, draw);
  if (!param_on(scene, "wireframe")) return;
  draw.name = "wireframe";
  draw.shader = "plain.frag";
  draw.mesh = frame_text(frame, "%s|wireframe", shape.mesh);
  draw.blend = BLEND_OVER;
  draw.decoration = true;
  draw_add_uniform(&draw, uniform_vec4("u_color", v4(0.004f, 0.005f, 0.008f, 0.45f)));
  draw_add_uniform(&draw, (Uniform){"u_towards_eye", {0.003f}});
  frame_draw(frame, draw);
}

static void describe(const Scene *scene, Frame *frame) {
  light_shine(scene, frame);
  frame_share(frame, (Uniform){"towards_eye", {}});
  // The island's height 0 is its sea, which should stay put.
  frame_share(frame, (Uniform){"midlevel", {param_is(scene, "texture", "terrain") ? 0 : 0.5f}});
  if (!param_is(scene, "method", "both")) {
    draw_surface(scene, frame, param_is(scene, "method", "displace"), nullptr, (Rect){});
    return;
  }
  const float size = fminf(fmaxf(scene->aspect, 1) / 2, 1);
  for (int half = 0; half < 2; half++) {
    const float left = 0.5f * (float)half;
    const Camera camera =
        camera_inset(scene->camera, (Rect){left + 0.25f - size / 2, (1 - size) / 2, size, size});
    draw_surface(scene, frame, half, &camera, (Rect){left, 0, 0.5f, 1});
  }
}

static void label_surface(const Scene *scene, bool displaced, float across, Report *report) {
  const Mesh *mesh =
      cache_mesh(frame_text(scene->frame, "%s|tangents", shape_for(scene, displaced).mesh));
  if (mesh)
    figure_label(report, overlay_from_place(scene, v2(across, 0.955f)), (Font){.size = 18},
                 "%s: %d triangles", displaced ? "Displaced" : "Bump-mapped",
                 mesh->shape.indices / 3);
}

static void explain_mesh(const Scene *scene, Report *report) {
  const bool displaced = !param_is(scene, "method", "bump");
  const ReliefShape shape = shape_for(scene, displaced);
  const Mesh *mesh = cache_mesh(frame_text(scene->frame, "%s|tangents", shape.mesh));
  if (!mesh) return;
  report_card(report, PLACE_BENCH, displaced ? "The displaced mesh" : "The bump-mapped mesh");
  report_value(report, "Triangles", "%d", mesh->shape.indices / 3);
  report_value(report, "Vertices", "%d", mesh->shape.vertices);
  report_value(report, "Buffers", "%s",
               bytes_text((double)((uint8_t *)mesh_parts(mesh) - mesh->data)).text);
  if (displaced) {
    report_value(report, "Vertex spacing", "about %.0f texels",
                 texels_between_vertices(scene, shape));
    report_value(report, "Mip level read", "%.1f", vertex_level(scene, shape));
    report_value(report, "Height 0 to 1 spans", "%.3f units", amplitude(scene, shape));
  }
  relief_explain_stand_in(scene, report);
}

// One row of the height map, against the straight edges that join the vertices on it.
static void draw_profile(const Scene *scene, Report *report) {
  enum { WIDTH = 300, HEIGHT = 70, SAMPLES = 300 };
  const ReliefShape shape = shape_for(scene, true);
  const Map map = relief_heights(scene, false);
  const Texture *heights = map_texture(scene, &map);
  const float spacing = texels_between_vertices(scene, shape);
  if (!heights || spacing == 0) return;
  const int edges = clamp_int((int)roundf((float)heights->shape.width / spacing), 1, SAMPLES);
  report_card(report, PLACE_BENCH, "What the mesh can follow");
  report_figure(report, v2(WIDTH, HEIGHT + 30),
                "A row of the height map, and the mesh that follows it");
  vec2s points[SAMPLES + 3];
  for (int is_mesh = 0; is_mesh < 2; is_mesh++) {
    const int count = is_mesh ? edges : SAMPLES;
    for (int i = 0; i <= count; i++) {
      const Lookup lookup = {v3((float)i / (float)count, 0.5f + 1.0f / 16, 0), .has_lod = true,
                             .lod = is_mesh ? vertex_level(scene, shape) : 0};
      const float height = glm_clamp_zo(sampler_sample(heights, &map.sampler, lookup, nullptr).x);
      points[i] = v2(WIDTH * lookup.at.x, 4 + HEIGHT * (1 - height));
      if (is_mesh && edges <= 64) figure_circle(report, points[i], 2.2f, (Ink){.fill = ORANGE});
    }
    points[count + 1] = v2(WIDTH, HEIGHT + 8);
    points[count + 2] = v2(0, HEIGHT + 8);
    if (is_mesh)
      figure_path(report, points, count + 1, (Ink){ORANGE, .width = 1.5f});
    else
      figure_polygon(report, points, count + 3, (Ink){.fill = GREY, .opacity = 0.4f});
  }
  figure_label(report, v2(0, HEIGHT + 20), (Font){.anchor = ANCHOR_START},
               "a row of the height map");
  figure_label(report, v2(WIDTH, HEIGHT + 20), (Font){ORANGE, .anchor = ANCHOR_END},
               "edges across a tile: %d", edges);
}

static void explain(const Scene *scene, const Probe *, Report *report) {
  const bool both = param_is(scene, "method", "both");
  const bool displaced = !param_is(scene, "method", "bump");
  explain_mesh(scene, report);
  if (displaced) draw_profile(scene, report);
  light_explain(scene, report);
  if (both) label_surface(scene, false, 0.25f, report);
  label_surface(scene, displaced, both ? 0.75f : 0.5f, report);
}

const Lesson displacement_lesson = {
    .id = "displacement",
    .title = "Displacement",
    .chapter = CHAPTER_SURFACES,
    .groups = {params, relief_material_params, relief_height_params, relief_shape_params,
               light_params},
    .opening = "texture=stones&strength=2&yaw=20&pitch=22&distance=3.5&light=-0.7,0.65",
    .controls = "scene cells strength wireframe",
    .compare = "b.cells=32",
    .describe = describe,
    .explain = explain,
    .act = light_act,
};
