// A matrix moves the texture coordinates, and so moves the picture the opposite way.
#include "lessons/kit/panes.h"
#include "lessons/kit/sampling.h"
#include "lessons/kit/seaside.h"

static const float SHARE = 0.5f;
static const float PERIOD = 6; // Seconds, for every motion.
static const float VIEW_LOW = -1.25f, VIEW_HIGH = 2.25f;
static const vec2s CORNERS[] = {{{0, 0}}, {{1, 0}}, {{1, 1}}, {{0, 1}}};
static const char *const COLORS[] = {"#ff6b6b", "#51cf66", "#4dabf7", "#fcc419"};

static const Choice pictures[] = {SEASIDE_CHOICES, PICTURE_CHOICES, CHOICE_FILE, {}};

#define MATRIX(scale, rotate, shear, q_t)                                                          \
  "scale_s=" scale "&scale_t=" scale "&rotate=" rotate "&shear=" shear "&q_t=" q_t                 \
  "&shift=0,0&q_s=0&q=1"

static const Param params[] = {
    {"matrix", "Start from", PARAM_PRESET,
     .choices = CHOICES({"identity", "Identity", MATRIX("1", "0", "0", "0")},
                        {"tiled", "Scaled", MATRIX("2", "0", "0", "0")},
                        {"turned", "Scaled and rotated", MATRIX("2", "30", "0", "0")},
                        {"sheared", "Sheared", MATRIX("1", "0", "0.5", "0")},
                        {"projective", "Projective", MATRIX("1.5", "0", "0", "-0.9")})},
    {"scale_s", "Scale s", PARAM_NUMBER, "2", .min = -4, .max = 4, .step = 0.05f},
    {"scale_t", "Scale t", PARAM_NUMBER, "2", .min = -4, .max = 4, .step = 0.05f},
    {"rotate", "Rotate, °", PARAM_NUMBER, "30", .min = -180, .max = 180, .step = 1},
    {"shift", "Translate", PARAM_POINT, "0,0", .min = -1.5f, .max = 1.5f, .step = 0.01f},
    {"shear", "Shear s by t", PARAM_NUMBER, "0", .min = -2, .max = 2, .step = 0.05f},
    {"q", "q", PARAM_NUMBER, "1", .min = 0.25f, .max = 4, .step = 0.05f},
    {"q_s", "q grows with s", PARAM_NUMBER, "0", .min = -1.5f, .max = 1.5f, .step = 0.05f},
    {"q_t", "q grows with t", PARAM_NUMBER, "0", .min = -1.5f, .max = 1.5f, .step = 0.05f},
    {"pivot", "About", PARAM_CHOICE, "centre",
     CHOICES({"centre", "The centre (½, ½)"}, {"origin", "The origin (0, 0)"})},
    {"divide", "Divide by q", PARAM_CHOICE, "fragment",
     CHOICES({"fragment", "At each fragment"}, {"vertex", "At each vertex (wrong)"})},
    {"motion", "Motion", PARAM_CHOICE, "scroll",
     CHOICES({"scroll", "Scroll"}, {"zoom", "Zoom"}, {"spin", "Spin"}, {"warp", "Warp"},
             {"morph", "Morph into a second picture"})},
    {"texture", "Texture", PARAM_CHOICE, "boat", pictures, .file = FILE_PICTURE},
    {"second", "Second picture", PARAM_CHOICE, "pebbles", pictures, .file = FILE_PICTURE,
     .when = "motion=morph"},
    {},
};

typedef struct {
  vec2s scale, shift, pivot;
  float degrees, shear;
  vec3s q; // The bottom row.
} Parts;

static mat3s translation(vec2s by) { return (mat3s){{{1, 0, 0}, {0, 1, 0}, {by.x, by.y, 1}}}; }

// About the pivot: the q row, scale, shear and rotation, in that order. Then the shift.
static mat3s matrix_of(Parts parts) {
  const float cosine = cosf(glm_rad(parts.degrees));
  const float sine = sinf(glm_rad(parts.degrees));
  const mat3s steps[] = {
      {{{parts.scale.x, 0, parts.q.x}, {0, parts.scale.y, parts.q.y}, {0, 0, parts.q.z}}},
      {{{1, 0, 0}, {parts.shear, 1, 0}, {0, 0, 1}}},
      {{{cosine, sine, 0}, {-sine, cosine, 0}, {0, 0, 1}}},
      translation(glms_vec2_add(parts.pivot, parts.shift))};
  mat3s matrix = translation(glms_vec2_negate(parts.pivot));
  for (int i = 0; i < COUNT_OF(steps); i++) matrix = glms_mat3_mul(steps[i], matrix);
  return matrix;
}

static Parts parts_of(const Scene *scene) {
  return (Parts){
      .scale = v2(param_number(scene, "scale_s"), param_number(scene, "scale_t")),
      .shift = param_point(scene, "shift"),
      .pivot = glms_vec2_fill(param_is(scene, "pivot", "centre") ? 0.5f : 0),
      .degrees = param_number(scene, "rotate"),
      .shear = param_number(scene, "shear"),
      .q = v3(param_number(scene, "q_s"), param_number(scene, "q_t"), param_number(scene, "q"))};
}

static float phase_of(const Scene *scene) { return fmodf(scene->time, PERIOD) / PERIOD; }

// The second picture's share: from 0 to 1 and back.
static float morph_of(const Scene *scene) {
  return param_is(scene, "motion", "morph") ? (1 - cosf(2 * GLM_PIf * phase_of(scene))) / 2 : 0;
}

// Each picture of a morph is twisted by as much as it has faded.
static Parts twisted(Parts parts, float amount) {
  parts.degrees += 90 * amount;
  parts.scale = glms_vec2_scale(parts.scale, exp2f(-amount));
  return parts;
}

static Parts moving_parts(const Scene *scene) {
  Parts parts = parts_of(scene);
  const float phase = phase_of(scene);
  const float wave = sinf(2 * GLM_PIf * phase);
  // Two tiles a period, so that a mirrored picture also ends as it began.
  if (param_is(scene, "motion", "scroll")) parts.shift.x += 2 * (phase - roundf(phase));
  if (param_is(scene, "motion", "zoom")) parts.scale = glms_vec2_scale(parts.scale, exp2f(-wave));
  if (param_is(scene, "motion", "spin")) parts.degrees += 360 * phase;
  if (param_is(scene, "motion", "warp")) {
    parts.shear += 0.5f * wave;
    parts.q.x += 0.45f * sinf(4 * GLM_PIf * phase);
  }
  return twisted(parts, morph_of(scene));
}

static Pane texture_pane(const Scene *scene) {
  return pane_fitting(scene, pane_diagram_rect(scene, SHARE), glms_vec2_fill(VIEW_LOW - 0.35f),
                      glms_vec2_fill(VIEW_HIGH + 0.1f));
}

static Pane surface_pane(const Scene *scene) {
  return pane_fitting(scene, pane_scene_rect(scene, SHARE), v2(-1.2f, -1.2f), v2(1.2f, 1.2f));
}

static void draw_texture_space(const Scene *scene, Frame *frame) {
  const Pane pane = texture_pane(scene);
  Draw draw = pane_texture_space(scene, &pane, v2(VIEW_LOW, VIEW_HIGH));
  draw.decoration = true;
  frame_draw(frame, draw);
}

static void describe(const Scene *scene, Frame *frame) {
  const Pane pane = surface_pane(scene);
  const float morph = morph_of(scene);
  if (param_on(scene, "diagram")) draw_texture_space(scene, frame);
  Draw draw = {.shader = "transform.frag",
               .vertex = "transform.vert",
               .mesh = "square",
               .camera = &pane.camera,
               .maps = {picture_map(scene)},
               .uniforms = {uniform_mat3("u_texture_matrix", matrix_of(moving_parts(scene))),
                            {"u_opacity", {1 - morph}}},
               .blend = BLEND_OVER,
               .depth = DEPTH_OFF};
  if (morph == 0) {
    frame_draw(frame, draw);
    return;
  }
  // The two shares are added on black, which makes a cross-fade.
  frame_draw(frame, (Draw){.shader = "plain.frag",
                           .mesh = "square",
                           .camera = &pane.camera,
                           .uniforms = {uniform_vec4("u_color", v4(0, 0, 0, 1))},
                           .depth = DEPTH_OFF,
                           .decoration = true});
  draw.blend = BLEND_ADD;
  frame_draw(frame, draw);
  draw.maps[0].texture.source = param_recipe(scene, "second");
  draw.uniforms[0] =
      uniform_mat3("u_texture_matrix", matrix_of(twisted(parts_of(scene), morph - 1)));
  draw.uniforms[1].value[0] = morph;
  frame_draw(frame, draw);
}

static vec3s transformed(mat3s matrix, vec2s st) {
  return glms_mat3_mulv(matrix, v3(st.x, st.y, 1));
}

// NaN unless q is positive.
static vec2s divided(vec3s stq) {
  return stq.z > 0 ? glms_vec2_divs(glms_vec2(stq), stq.z) : v2(NAN, NAN);
}

// NaN beyond what the texture's pane shows, so that no mark strays over the surface.
static vec2s texture_spot(const Pane *pane, vec2s st) {
  const bool shown = fminf(st.x, st.y) >= VIEW_LOW && fmaxf(st.x, st.y) <= VIEW_HIGH;
  return shown ? pane_to_overlay(pane, st) : v2(NAN, NAN);
}

static void explain_panes(const Scene *scene, Parts parts, Report *report) {
  enum { STEPS = 48 };
  const Pane texture = texture_pane(scene);
  const Pane surface = surface_pane(scene);
  const mat3s matrix = matrix_of(parts);
  report_overlay(report);
  pane_title(report, scene, texture.rect, "The window on the texture");
  pane_title(report, scene, surface.rect, "What the surface shows");
  figure_rect(report, pane_to_overlay(&texture, v2(0, 1)), v2(texture.unit, texture.unit),
              (Ink){INK, .dashed = true});
  for (int i = -1; i <= 2; i++) {
    const vec2s along_s = pane_to_overlay(&texture, v2((float)i, VIEW_LOW));
    const vec2s along_t = pane_to_overlay(&texture, v2(VIEW_LOW, (float)i));
    figure_label(report, v2(along_s.x, along_s.y + 14), (Font){.size = 14}, "%d", i);
    figure_label(report, v2(along_t.x - 11, along_t.y), (Font){.size = 14}, "%d", i);
  }
  for (int i = 0; i < 4; i++) {
    vec2s edge[STEPS + 1];
    for (int step = 0; step <= STEPS; step++) {
      const vec2s st = glms_vec2_lerp(CORNERS[i], CORNERS[(i + 1) % 4], (float)step / STEPS);
      edge[step] = texture_spot(&texture, divided(transformed(matrix, st)));
    }
    figure_path(report, edge, STEPS + 1, (Ink){"#000", .width = 7});
    figure_path(report, edge, STEPS + 1, (Ink){INK, .width = 3});
  }
  for (int i = 0; i < 4; i++) {
    const vec2s spots[] = {
        texture_spot(&texture, divided(transformed(matrix, CORNERS[i]))),
        pane_to_overlay(&surface, glms_vec2_subs(glms_vec2_scale(CORNERS[i], 2), 1))};
    for (int side = 0; side < 2; side++) {
      figure_circle(report, spots[side], 13, (Ink){COLORS[i], "#212529", 3});
      figure_label(report, spots[side], (Font){}, "%c", 'A' + i);
    }
  }
  const vec2s pivot = pane_to_overlay(&texture, glms_vec2_add(parts.pivot, parts.shift));
  figure_handle(report, "shift", pivot, "#cc5de8", "Translate");
}

// So that rounding never prints -0.00.
static float shown(float value) { return fabsf(value) < 0.005f ? 0 : value; }

static void explain_matrix(const Scene *scene, mat3s matrix, Report *report) {
  static const char *const rows[] = {"s′", "t′", "q"};
  report_card(report, PLACE_BENCH, "The texture matrix");
  report_table(report, "Gives|× s|× t|× 1");
  for (int row = 0; row < 3; row++) {
    report_row(report, false);
    report_cell(report, "%s", rows[row]);
    for (int column = 0; column < 3; column++)
      report_cell(report, "%.2f", shown(matrix.raw[column][row]));
  }
  if (morph_of(scene) > 0)
    report_text(report,
                "This is the first picture's. The second has its own, and %.0f%% of the mix.",
                100 * morph_of(scene));

  report_card(report, PLACE_BENCH, "The four corners");
  report_table(report, "s, t|s′, t′, q|s′/q, t′/q");
  bool behind = false;
  for (int i = 0; i < 4; i++) {
    const vec3s stq = transformed(matrix, CORNERS[i]);
    const vec2s st = divided(stq);
    report_row(report, false);
    report_cell(report, "%c: %g, %g", 'A' + i, CORNERS[i].x, CORNERS[i].y);
    report_cell(report, "%.2f, %.2f, %.2f", shown(stq.x), shown(stq.y), shown(stq.z));
    if (isnan(st.x))
      report_cell(report, "none");
    else
      report_cell(report, "%.2f, %.2f", shown(st.x), shown(st.y));
    behind |= isnan(st.x);
  }
  if (behind)
    report_alert(report, "q reaches zero on this surface. That is the picture's horizon, and the "
                         "shader draws nothing beyond it.");
}

static void explain(const Scene *scene, const Probe *, Report *report) {
  const Parts parts = moving_parts(scene);
  if (param_on(scene, "diagram")) explain_panes(scene, parts, report);
  explain_matrix(scene, matrix_of(parts), report);
}

static void act(const Scene *scene, Action action, Text *patch) {
  if (!same_text(action.id, "shift")) return;
  const Pane pane = texture_pane(scene);
  const Parts now = moving_parts(scene);
  const vec2s moved =
      glms_vec2_sub(pane_from_overlay(&pane, action.at), glms_vec2_add(now.pivot, now.shift));
  patch_point(scene, patch, "shift",
              rounded_point(glms_vec2_add(param_point(scene, "shift"), moved)));
}

const Lesson transform_lesson = {
    .id = "transform",
    .title = "The texture matrix",
    .chapter = CHAPTER_MAPPING,
    .groups = {params, wrap_params, pane_params},
    .controls = "matrix scale_s rotate motion",
    .compare = "b.matrix=identity&wipe=0.75",
    .steering = STEER_NONE,
    .animates = true,
    .describe = describe,
    .explain = explain,
    .act = act,
};
