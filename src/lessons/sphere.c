// A picture on a sphere by its two angles, after Blinn and Newell, "Texture and Reflection in
// Computer Generated Images" (1976). θ is measured from the north pole, and φ round from the x
// axis.
#include "core/sphere_map.h"
#include "lessons/kit/light.h"
#include "lessons/kit/sampling.h"
#include "lessons/kit/shapes.h"
#include "lessons/sphere_figures.h"

static const Param params[] = {
    {"coordinates", "Compute s,t", PARAM_CHOICE, "fragment",
     CHOICES({"fragment", "For each fragment"}, {"vertex", "For each vertex, then interpolate"})},
    {"seam", "Seam", PARAM_CHOICE, "cured", CHOICES({"cured", "Cured"}, {"shown", "Left in"})},
    {"segments", "Segments round the equator", PARAM_INTEGER, "128", .min = 6, .max = 128,
     .logarithmic = true},
    {"wireframe", "Show the triangles", PARAM_TOGGLE, "off"},
    {"angles", "Show θ and φ", PARAM_TOGGLE, "on"},
    {"lighting", "Phong lighting", PARAM_TOGGLE, "on"},
    {},
};

// It is nearer than anything else, so it can be drawn first and still cover the globe.
static void draw_flat_map(const Scene *scene, Frame *frame, Map picture) {
  const Camera camera = camera_inset(camera_flat(v2(1, 1)), sphere_flat_rect(scene));
  picture.sampler = SAMPLER_TRILINEAR;
  picture.sampler.wrap_t = WRAP_CLAMP;
  frame_draw(frame, (Draw){.name = "flat map",
                           .shader = "sphere_flat.frag",
                           .mesh = "square",
                           .model = placed(v3(0, 0, 99.9f), v3(1, 1, 1)),
                           .camera = &camera,
                           .maps = {picture}});
}

static void describe(const Scene *scene, Frame *frame) {
  Map picture = picture_map(scene);
  picture.texture.top_first = true;
  const int segments = param_integer(scene, "segments");
  const bool shared = values_meet(scene->values, "coordinates=vertex&seam=shown");
  const char *mesh = frame_text(frame, "sphere?columns=%d&rows=%d%s", segments, (segments + 1) / 2,
                                shared ? "|share-seam" : "");
  light_shine(scene, frame);
  // A pair shows only the middle of each side, which would cut the map to a sliver.
  if (!param_is(scene, "view", "pair")) draw_flat_map(scene, frame, picture);
  frame_draw(frame, (Draw){.name = "globe",
                           .shader = "sphere.frag",
                           .mesh = mesh,
                           .maps = {picture},
                           .cull = param_number(scene, "distance") > 1 ? CULL_BACK : CULL_NONE});
  if (!param_on(scene, "wireframe")) return;
  frame_draw(frame, (Draw){.name = "edges",
                           .shader = "plain.frag",
                           .mesh = frame_text(frame, "%s|wireframe", mesh),
                           .model = placed(v3(0, 0, 0), glms_vec3_broadcast(1.004f)),
                           .uniforms = {uniform_vec4("u_color", v4(0, 0, 0, 0.6f))},
                           .blend = BLEND_OVER,
                           .depth = DEPTH_READ_ONLY,
                           .decoration = true});
}

static void explain_angles(vec3s position, bool from_map, Report *report) {
  const vec2s st = sphere_st(position);
  const float phi = 360 * st.x - 180;
  const float theta = 180 * st.y;
  if (from_map) {
    report_card(report, PLACE_SIDE, "From the map to the sphere");
    report_code(report,
                "s, t = %.3f, %.3f\nφ = 2πs − π     = %6.1f°\nθ = πt          = %6.1f°\n"
                "x = sin θ cos φ = %6.3f\ny = sin θ sin φ = %6.3f\nz = cos θ       = %6.3f",
                st.x, st.y, phi, theta, position.x, position.y, position.z);
    return;
  }
  report_card(report, PLACE_SIDE, "From the sphere to the map");
  report_code(report,
              "x, y, z = %.3f, %.3f, %.3f\nR = |(x, y, z)|  = %6.3f\nφ = atan2(y, x)  = %6.1f°\n"
              "θ = acos(z / R)  = %6.1f°\ns = (φ + π) / 2π = %6.3f\nt = θ / π        = %6.3f",
              position.x, position.y, position.z, glms_vec3_norm(position), phi, theta, st.x, st.y);
}

static void explain_lookup(const Scene *scene, const Probe *probe, vec2s st, Report *report) {
  const ProbedLookup *probed = probe_lookup(probe, "picture");
  if (param_is(scene, "coordinates", "vertex")) {
    const vec2s used = glms_vec2(probed->lookup.at);
    const vec2s size =
        v2((float)probed->texture->shape.width, (float)probed->texture->shape.height);
    vec2s miss = glms_vec2_sub(used, st);
    miss.x -= roundf(miss.x);
    report_value(report, "Interpolated s, t", "%.3f, %.3f", used.x, used.y);
    report_value(report, "That is off by", "%.1f texels",
                 glms_vec2_norm(glms_vec2_mul(miss, size)));
  }
  report_color(report, "Texture, as kₘ", probed->measured);
  if (param_on(scene, "lighting")) report_color(report, "Lit", probe->layers[probed->layer].color);
}

static const char *seam_note(const Scene *scene) {
  if (param_is(scene, "coordinates", "vertex"))
    return "The seam's vertices are shared, so the last column of triangles runs from s near 1 "
           "back to 0, through the whole picture.";
  if (filter_uses_mips(sampler_of(scene).min))
    return "Where a 2×2 quad straddles the seam, s jumps by 1 between pixels, so the GPU reads one "
           "of the smallest mip levels.";
  return "This filter reads no mip levels, so the jump in s leaves no seam.";
}

static void explain(const Scene *scene, const Probe *probe, Report *report) {
  const Watch *watch = probe_watch(probe, "position");
  // Off both, it explains the point that faces the eye.
  const vec3s position = watch ? glms_vec3(watch->value) : glms_vec3_normalize(scene->camera.eye);
  const bool on_map = watch && same_text(probe->layers[watch->layer].draw->name, "flat map");
  const vec2s st = sphere_st(position);
  explain_angles(position, on_map, report);
  report_value(report, "Row's length, sin θ", "%.3f of the equator", fabsf(sinf(GLM_PIf * st.y)));
  if (watch && !on_map) explain_lookup(scene, probe, st, report);
  if (param_is(scene, "seam", "shown")) report_text(report, "%s", seam_note(scene));
  sphere_mark_point(scene, st, report);
  if (param_on(scene, "lighting")) light_explain(scene, report);
}

const Lesson sphere_lesson = {
    .id = "sphere",
    .title = "The sphere",
    .chapter = CHAPTER_MAPPING,
    .groups = {params, picture_params, filter_params, anisotropy_params, wrap_params, light_params},
    .opening = "texture=globe&wrap_t=clamp&yaw=128&pitch=24&distance=4.2&light=-0.55,0.6",
    .controls = "texture filter coordinates seam",
    .compare = "b.filter=nearest",
    .has_truth = true,
    .rivals = filter_rivals,
    .reads_probe = true,
    .describe = describe,
    .explain = explain,
    .act = light_act,
};
