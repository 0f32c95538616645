// A model beside its islands. Both are the same mesh: only the vertex shader's output differs.
#include "formats/obj_source.h"
#include "lessons/kit/light.h"
#include "lessons/kit/sampling.h"
#include "lessons/kit/shapes.h"
#include "lessons/kit/unwrapping.h"
#include "render/notices.h"

enum { MAX_OUTLINED_TRIANGLES = 200000 };

static const Param params[] = {
    {"shape", "Model", PARAM_CHOICE, "model",
     CHOICES({"model", "Penguin", "model?asset=model.obj|keep"},
             {"cube", "Cube", "model?asset=cube.obj"}, CHOICE_FILE),
     .file = FILE_MODEL},
    {"show", "Show", PARAM_CHOICE, "texture",
     CHOICES({"texture", "The texture"}, {"stretch", "Stretch"}, {"density", "Texel density"})},
    {"edges", "Edges", PARAM_CHOICE, "all",
     CHOICES({"none", "None"}, {"seams", "Seams"}, {"all", "Seams and faces"})},
    {"sash", "Second picture", PARAM_CHOICE, "off",
     CHOICES({"off", "None"}, {"second", "Through a second set"},
             {"first", "Through the first set"})},
    {"indices", "Take a corner's vt by", PARAM_CHOICE, "own",
     CHOICES({"own", "Its own index"}, {"position", "The position's index (wrong)"})},
    {"flip", "Upload the top row first (wrong)", PARAM_TOGGLE, "off"},
    {"material", "Material unwrapped", PARAM_INTEGER, "1", .min = 1, .max = MAX_MATERIAL_DRAWS,
     .hidden = true},
    {},
};

// `side` gives the camera, the clip and u_unwrapped. The part is -1 for all of them.
static void draw_guide(Frame *frame, Draw side, const char *recipe, int part) {
  const Mesh *guide = cache_mesh(recipe);
  if (!guide) return;
  const MeshPart whole = {.index_count = guide->shape.indices};
  const MeshPart *run = part < 0 ? &whole : &mesh_parts(guide)[part];
  const bool thin = guide->shape.lines;
  side.name = thin ? "faces" : "seams";
  side.vertex = "models_edge.vert";
  side.shader = "plain.frag";
  side.mesh = recipe;
  side.first_index = run->first_index;
  side.index_count = run->index_count;
  side.blend = BLEND_OVER;
  side.decoration = true;
  draw_add_uniform(&side,
                   (Uniform){"u_width", {thin ? 0 : fmaxf((float)frame->height / 280, 1.5f)}});
  draw_add_uniform(&side, uniform_vec4("u_color", thin ? v4(0.03f, 0.035f, 0.045f, 0.25f)
                                                       : v4(0.99f, 0.04f, 0.5f, 0.99f)));
  if (side.index_count) frame_draw(frame, side);
}

static void draw_edges(const Scene *scene, const Unwrapping *view, Draw side, int part) {
  if (param_is(scene, "edges", "all")) {
    if (view->mesh->shape.indices / 3 > MAX_OUTLINED_TRIANGLES)
      notice("The faces are too small to outline.");
    else
      draw_guide(scene->frame, side, frame_text(scene->frame, "%s|face-outlines", view->recipe),
                 part);
  }
  if (!param_is(scene, "edges", "none")) draw_guide(scene->frame, side, view->seams, part);
}

static Draw surface_draw(const Scene *scene, const Unwrapping *view) {
  const bool has_colors = view->mesh->shape.extras && !view->second_set;
  Draw draw = {.name = "model",
               .vertex = "models.vert",
               .shader = "models.frag",
               .mesh = view->second_set ? frame_text(scene->frame, "%s|second-set", view->recipe)
                                        : view->recipe,
               .camera = &view->model_camera,
               .clip = view->model_rect,
               .maps = {picture_map(scene)},
               .uniforms = {{"u_unwrapped", {}},
                            {"u_has_colors", {has_colors}},
                            {"u_st_per_area", {view->islands->st_per_area}}}};
  draw.maps[0].texture.top_first = param_on(scene, "flip");
  if (has_colors && param_is(scene, "texture", "own"))
    draw.maps[0].texture.source = "solid?r=1&g=1&b=1";
  if (!param_is(scene, "sash", "off"))
    draw_add_map(&draw, (Map){"sash", {"sash"}, SAMPLER_TRILINEAR});
  return draw;
}

// Draws again, flat, what the model's own draws have just described.
static void draw_sheet(const Scene *scene, const Unwrapping *view, int surfaces) {
  Frame *frame = scene->frame;
  const int chosen = clamp_int(view->part, 0, surfaces - 1);
  Map paper = frame->draws[chosen].maps[view->second_set];
  paper.name = "picture";
  const vec2s centre = glms_vec2_lerp(view->bounds.low, view->bounds.high, 0.5f);
  const vec2s reach = glms_vec2_sub(view->bounds.high, centre);
  frame_draw(frame, (Draw){.name = "sheet",
                           .shader = "models_sheet.frag",
                           .mesh = "square",
                           .model = placed(v3(centre.x, centre.y, 0), v3(reach.x, reach.y, 1)),
                           .camera = &view->sheet_camera,
                           .clip = view->sheet_rect,
                           .maps = {paper},
                           .depth = DEPTH_OFF,
                           .decoration = true});
  for (int i = 0; i < surfaces; i++) {
    if (view->part >= 0 && i != chosen) continue;
    Draw flat = frame->draws[i];
    flat.name = "islands";
    flat.camera = &view->sheet_camera;
    flat.clip = view->sheet_rect;
    flat.uniforms[0] = (Uniform){"u_unwrapped", {1}};
    frame_draw(frame, flat);
  }
}

static void describe(const Scene *scene, Frame *frame) {
  Unwrapping view;
  if (!unwrapping_of(scene, &view)) return;
  light_shine(scene, frame);
  draw_with_materials(scene, frame, surface_draw(scene, &view));
  if (!frame->draw_count) return;
  draw_sheet(scene, &view, frame->draw_count);
  const Draw solid = {.camera = &view.model_camera,
                      .clip = view.model_rect,
                      .uniforms = {{"u_unwrapped", {}}},
                      .depth = DEPTH_READ_ONLY};
  const Draw flat = {.camera = &view.sheet_camera,
                     .clip = view.sheet_rect,
                     .uniforms = {{"u_unwrapped", {1}}},
                     .depth = DEPTH_OFF};
  draw_edges(scene, &view, solid, -1);
  if (!view.second_set) draw_edges(scene, &view, flat, view.part);
}

// The colours of heat() in the shader.
static void explain_colors(const Scene *scene, Report *report) {
  const vec4s blue = v4(0.01f, 0.17f, 0.75f, 1), white = v4(0.9f, 0.9f, 0.9f, 1),
              orange = v4(0.85f, 0.2f, 0, 1);
  const bool stretch = param_is(scene, "show", "stretch");
  report_card(report, PLACE_SIDE, stretch ? "A texel's shape" : "Texels along a length of surface");
  report_table(report, "Colour");
  if (!stretch) {
    report_row(report, false);
    report_swatch_cell(report, blue, "Half the average, or fewer: blurrier");
  }
  report_row(report, false);
  report_swatch_cell(report, white, stretch ? "Square" : "The model's average");
  report_row(report, false);
  report_swatch_cell(report, orange,
                     stretch ? "Twice as long as it is wide, or more"
                             : "Twice the average, or more: sharper");
}

static void explain_model(const Unwrapping *view, Report *report) {
  ObjSource source;
  if (!obj_source_of(view->mesh, &source)) return;
  const ObjCounts *counts = &source.counts;
  report_card(report, PLACE_SIDE, "The whole model");
  report_value(report, "In the file", "%d v, %d vt, %d vn", counts->positions, counts->sts,
               counts->normals);
  report_value(report, "On the GPU", "%d vertices, %d triangles", view->mesh->shape.vertices,
               view->mesh->shape.indices / 3);
  report_value(report, "Islands", "%d", view->islands->islands);
  for (int i = 0; view->part >= 0 && i < min_int(view->mesh->shape.parts, MAX_MATERIAL_DRAWS);
       i++) {
    const char *name = mesh_parts(view->mesh)[i].name;
    report_button(report, *name ? name : "No material", i == view->part, "material=%d", i + 1);
  }
}

static void explain(const Scene *scene, const Probe *probe, Report *report) {
  Unwrapping view;
  if (!unwrapping_of(scene, &view)) return;
  if (!param_is(scene, "show", "texture")) explain_colors(scene, report);
  explain_model(&view, report);
  unwrapping_explain(scene, &view, probe, report);
}

const Lesson models_lesson = {
    .id = "models",
    .title = "Models and their islands",
    .chapter = CHAPTER_MAPPING,
    .groups = {params, shape_picture_params, wrap_params, light_params},
    .opening = "texture=own&yaw=25&pitch=10&distance=3",
    .controls = "shape texture show edges",
    .compare = "b.show=stretch",
    .reads_probe = true,
    .describe = describe,
    .explain = explain,
};
