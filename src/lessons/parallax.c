// Kaneko et al., "Detailed Shape Representation with Parallax Mapping" (2001); Welsh's offset
// limiting (2004); McGuire and McGuire's steep parallax (2005); Tatarchuk's occlusion mapping
// (2006).
#include "lessons/kit/pictures.h"
#include "lessons/kit/relief.h"

static const Param params[] = {
    {"method", "Method", PARAM_CHOICE, "occlusion",
     CHOICES({"none", "Normal map alone"}, {"offset", "Offset"}, {"steep", "Steep"},
             {"occlusion", "Occlusion"}),
     .in_truth = "occlusion"},
    {"scale", "Scale (depth)", PARAM_NUMBER, "0.07", .max = 0.2f, .step = 0.005f},
    {"steps", "Steps", PARAM_INTEGER, "16", .min = 2, .max = 96, .when = "method=steep|occlusion",
     .in_truth = "96"},
    {"shadows", "Self-shadowing", PARAM_TOGGLE, "on", .when = "method=steep|occlusion"},
    {"bias", "Bias", PARAM_NUMBER, "-1", .min = -1, .max = 0, .step = 0.05f,
     .when = "method=offset"},
    {"limit", "Limit the offset", PARAM_TOGGLE, "off", .when = "method=offset"},
    {},
};

static const Choice rivals[] = {
    {"None", "Normal map alone", "method=none"},
    {"Offset", "Offset", "method=offset"},
    {"S8", "Steep, 8 steps", "method=steep&steps=8"},
    {"S32", "Steep, 32 steps", "method=steep&steps=32"},
    {"O8", "Occlusion, 8 steps", "method=occlusion&steps=8"},
    {"O32", "Occlusion, 32 steps", "method=occlusion&steps=32"},
    {},
};

static void describe(const Scene *scene, Frame *frame) {
  Draw draw = relief_draw(scene, relief_shape(scene, 0), "parallax.frag");
  draw_add_map(&draw, relief_heights(scene, false));
  draw_add_map(&draw, relief_normals(scene));
  draw_add_map(&draw, relief_occlusion(scene));
  draw_add_uniform(&draw,
                   (Uniform){"u_strength", {param_number(scene, "scale") / relief_depth(scene)}});
  light_shine(scene, frame);
  frame_draw(frame, draw);
}

// The upright plane through the eye's ray. Along it, 0 is where the ray enters the polygon.
typedef struct {
  const Texture *heights;
  const Sampler *sampler;
  Lookup footprint;
  vec2s entry, way; // `way` is a unit vector in s,t.
  float reach;      // How far along the ray is at height 0.
  float first, span;
} Section;

enum { SECTION_WIDTH = 300, SECTION_TOP = 40, SECTION_DEPTH = 100, SECTION_SAMPLES = 150 };

static float section_height(const Section *section, float along) {
  Lookup lookup = section->footprint;
  const vec2s st = glms_vec2_muladds(section->way, along, section->entry);
  lookup.at = v3(st.x, st.y, 0);
  return sampler_sample(section->heights, section->sampler, lookup, nullptr).x;
}

static vec2s section_point(const Section *section, float along, float height) {
  return v2(SECTION_WIDTH * (along - section->first) / section->span,
            SECTION_TOP + SECTION_DEPTH * (1 - height));
}

static vec2s on_ray(const Section *section, float fall) {
  return section_point(section, fall * section->reach, 1 - fall);
}

// Where the ray really meets the relief, by a march far finer than the shader's.
static float true_fall(const Section *section) {
  enum { FINE_STEPS = 1000 };
  for (int i = 0; i < FINE_STEPS; i++) {
    const float fall = (float)i / FINE_STEPS;
    if (section_height(section, fall * section->reach) >= 1 - fall) return fall;
  }
  return 1;
}

static Section section_of(const Scene *scene, const Probe *probe, const Map *heights) {
  const vec2s entry = v2(watched(probe, "entry").x, watched(probe, "entry").y);
  const vec2s reach = v2(watched(probe, "reach").x, watched(probe, "reach").y);
  const ProbedLookup *albedo = probe_lookup(probe, "albedo");
  const float length = glms_vec2_norm(reach);
  const float span = fmaxf(1.7f * length, fmaxf(3 * param_number(scene, "scale"), 0.05f));
  return (Section){.heights = map_texture(scene, heights),
                   .sampler = &heights->sampler,
                   .footprint = albedo ? albedo->lookup : (Lookup){.has_lod = true},
                   .entry = entry,
                   .way = length > 1e-6f ? glms_vec2_divs(reach, length) : v2(1, 0),
                   .reach = length,
                   .first = 0.45f * length - span / 2,
                   .span = span};
}

static void draw_relief(const Section *section, Report *report) {
  vec2s outline[SECTION_SAMPLES + 3];
  for (int i = 0; i <= SECTION_SAMPLES; i++) {
    const float along = section->first + section->span * (float)i / SECTION_SAMPLES;
    outline[i] = section_point(section, along, section_height(section, along));
  }
  outline[SECTION_SAMPLES + 1] = v2(SECTION_WIDTH, SECTION_TOP + SECTION_DEPTH + 8);
  outline[SECTION_SAMPLES + 2] = v2(0, SECTION_TOP + SECTION_DEPTH + 8);
  figure_polygon(report, outline, COUNT_OF(outline), (Ink){.fill = GREY, .opacity = 0.35f});
  figure_path(report, outline, SECTION_SAMPLES + 1, (Ink){INK, .width = 1.5f});
  figure_line(report, v2(0, SECTION_TOP), v2(SECTION_WIDTH, SECTION_TOP),
              (Ink){INK, .dashed = true});
  figure_label(report, v2(SECTION_WIDTH - 2, SECTION_TOP - 9), (Font){.anchor = ANCHOR_END},
               "the polygon");
}

// The lookups before the first of another map are the march. Later ones are for the shadow.
static int march_reads(const Probe *probe) {
  int count = 0;
  while (count < probe->lookup_count && same_text(probe->lookups[count].map, "heights")) count++;
  return count;
}

static void draw_march(const Scene *scene, const Probe *probe, const Section *section,
                       Report *report) {
  const float fall = watched(probe, "fall").x;
  const int reads = march_reads(probe);
  figure_line(report, on_ray(section, 0), on_ray(section, 1),
              (Ink){BLUE, .opacity = 0.4f, .dashed = true});
  figure_line(report, on_ray(section, -0.3f), on_ray(section, fmaxf(fall, 0)),
              (Ink){BLUE, .width = 2});
  figure_label(report, glms_vec2_add(on_ray(section, -0.3f), v2(14, -3)),
               (Font){BLUE, .anchor = ANCHOR_START}, "ray from the eye");
  for (int i = 0; i < reads; i++) {
    const float fallen = (float)i / param_number(scene, "steps");
    const vec2s ray = on_ray(section, fallen);
    const vec2s ground =
        section_point(section, fallen * section->reach, probe->lookups[i].measured.x);
    figure_line(report, ray, ground, (Ink){BLUE, .opacity = 0.5f});
    figure_circle(report, ray, reads > 30 ? 1.5f : 2.8f, (Ink){.fill = BLUE});
    if (param_is(scene, "method", "offset"))
      figure_line(report, ground, on_ray(section, fall), (Ink){ORANGE, .dashed = true});
  }
  const vec2s read_at =
      section_point(section, fall * section->reach, section_height(section, fall * section->reach));
  figure_line(report, on_ray(section, fall), read_at, (Ink){ORANGE, .width = 1.5f});
  figure_circle(report, read_at, 4, (Ink){.fill = ORANGE});
}

static void draw_key(Report *report) {
  const float y = SECTION_TOP + SECTION_DEPTH + 22;
  figure_circle(report, v2(5, y), 2.8f, (Ink){.fill = BLUE});
  figure_label(report, v2(13, y), (Font){.anchor = ANCHOR_START}, "height read");
  figure_circle(report, v2(106, y), 4, (Ink){.fill = ORANGE});
  figure_label(report, v2(115, y), (Font){.anchor = ANCHOR_START}, "colour read");
  figure_circle(report, v2(212, y), 6, (Ink){GREEN, .width = 2});
  figure_label(report, v2(223, y), (Font){.anchor = ANCHOR_START}, "true hit");
}

static void explain_march(const Scene *scene, const Probe *probe, Report *report) {
  const Map heights = relief_heights(scene, false);
  const Section section = section_of(scene, probe, &heights);
  if (!section.heights) return;
  const float truth = true_fall(&section);
  report_figure(
      report, v2(SECTION_WIDTH, SECTION_TOP + SECTION_DEPTH + 32),
      "The relief in cross-section, with the ray and the heights that were read along it");
  draw_relief(&section, report);
  draw_march(scene, probe, &section, report);
  figure_circle(report, on_ray(&section, truth), 7, (Ink){GREEN, .width = 2});
  draw_key(report);
  const vec2s size = v2((float)section.heights->shape.width, (float)section.heights->shape.height);
  const float texels = section.reach * glms_vec2_norm(glms_vec2_mul(section.way, size));
  const float fall = watched(probe, "fall").x;
  report_card(report, PLACE_BENCH, "This pixel's ray");
  report_value(report, "Heights read", "%d", march_reads(probe));
  report_value(report, "s,t moved by", "%.1f texels", fabsf(fall) * texels);
  report_value(report, "Off the true hit by", "%.1f texels", fabsf(fall - truth) * texels);
  report_value(report, "Sunlight here", "%.0f%%", 100 * watched(probe, "sunlit").x);
}

static void explain(const Scene *scene, const Probe *probe, Report *report) {
  report_card(report, PLACE_BENCH, "Cross-section at the cursor");
  if (probe_watch(probe, "hit"))
    explain_march(scene, probe, report);
  else
    report_text(report, "Point at the surface to see the ray's march.");
  relief_explain_stand_in(scene, report);
  light_explain(scene, report);
}

const Lesson parallax_lesson = {
    .id = "parallax",
    .title = "Parallax mapping",
    .chapter = CHAPTER_SURFACES,
    .groups = {params, relief_material_params, relief_height_params, relief_shape_params,
               light_params},
    .opening = "texture=stones&shape=floor&yaw=25&pitch=35&distance=2.7&light=-0.92,0.3",
    .controls = "method scale steps texture",
    .compare = "b.method=none",
    .has_truth = true,
    .rivals = rivals,
    .reads_probe = true,
    .describe = describe,
    .explain = explain,
    .act = light_act,
};
