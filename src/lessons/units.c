// Two textures reach one shader, through units that the learner wires by hand.
#include "lessons/units.h"

#include "lessons/kit/light.h"
#include "lessons/kit/panes.h"
#include "lessons/kit/seaside.h"

static const float SHARE = 0.62f;
static const char *const SAMPLERS[] = {"wall", "badge"};
static const char *const BINDINGS[] = {"bind_1", "bind_2"};
static const char *const READINGS[] = {"wall_unit", "badge_unit"};
static const char MAGENTA[] = "solid?g=0";

static const Choice pictures[] = {SEASIDE_CHOICES, PICTURE_CHOICES, CHOICE_FILE, {}};
static const Choice bindings[] = {
    {"0", "Unit 0"}, {"1", "Unit 1"}, {"2", "Unit 2"}, {"none", "No unit"}, {}};
static const Choice readings[] = {
    {"0", "Unit 0 (GL's default)"}, {"1", "Unit 1"}, {"2", "Unit 2"}, {}};

static const Param params[] = {
    {"bind_1", "Texture 1 on", PARAM_CHOICE, "0", bindings},
    {"bind_2", "Texture 2 on", PARAM_CHOICE, "1", bindings},
    {"wall_unit", "wall reads", PARAM_CHOICE, "0", readings},
    {"badge_unit", "badge reads", PARAM_CHOICE, "1", readings},
    {"target_2", "Texture 2's target", PARAM_CHOICE, "2d",
     CHOICES({"2d", "TEXTURE_2D"}, {"cube", "TEXTURE_CUBE_MAP"})},
    {"array", "Afterwards the array is", PARAM_CHOICE, "kept",
     CHOICES({"kept", "Left alone"}, {"overwritten", "Filled with magenta"},
             {"uploaded", "Filled with magenta, and uploaded again"})},
    {"texture", "Texture 1", PARAM_CHOICE, "pebbles", pictures, .file = FILE_PICTURE},
    {"second", "Texture 2", PARAM_CHOICE, "boat", pictures, .file = FILE_PICTURE},
    {},
};

int wiring_texture_on(const Wiring *wiring, int unit, bool cube) {
  for (int i = 1; i >= 0; i--)
    if (wiring->bound_to[i] == unit && wiring->is_cube[i] == cube) return i;
  return -1;
}

static Wiring wiring_of(const Scene *scene) {
  Wiring wiring = {.is_cube = {false, param_is(scene, "target_2", "cube")}, .samplers = SAMPLERS};
  for (int i = 0; i < 2; i++) {
    wiring.bound_to[i] = param_integer(scene, BINDINGS[i]);
    wiring.reads_from[i] = param_integer(scene, READINGS[i]);
  }
  return wiring;
}

// On a phone's nearly square picture the diagram needs the whole width, so the cube takes the
// corner that it leaves free.
static bool is_compact(const Scene *scene) {
  return param_on(scene, "diagram") && scene->aspect > 0.75f && scene->aspect < 1.3f;
}

static Rect diagram_rect(const Scene *scene) {
  return is_compact(scene) ? (Rect){0, -0.06f, 1, 0.96f} : pane_diagram_rect(scene, SHARE);
}

static Rect cube_rect(const Scene *scene) {
  return is_compact(scene) ? (Rect){0.69f, 0.62f, 0.31f, 0.38f} : pane_scene_rect(scene, SHARE);
}

static void describe(const Scene *scene, Frame *frame) {
  const Wiring wiring = wiring_of(scene);
  const Rect rect = cube_rect(scene);
  const Camera camera = pane_orbit_camera(scene, rect);
  const char *const sources[] = {
      param_recipe(scene, "texture"),
      param_is(scene, "array", "uploaded") ? MAGENTA : param_recipe(scene, "second")};
  Draw draw = {.shader = "units.frag", .mesh = "cube", .camera = &camera, .clip = rect};
  for (int i = 0; i < 2; i++)
    draw.maps[i] = (Map){SAMPLERS[i],
                         {sources[i]},
                         SAMPLER_TRILINEAR,
                         .wired = true,
                         .bound_to = wiring.is_cube[i] ? UNBOUND : wiring.bound_to[i],
                         .reads_from = wiring.reads_from[i]};
  light_shine(scene, frame);
  frame_draw(frame, draw);
}

static void explain_result(const Scene *scene, const Wiring *wiring, Report *report) {
  report_card(report, PLACE_BENCH, "What each sampler gets");
  report_table(report, "Sampler|Unit|On its TEXTURE_2D");
  for (int i = 0; i < 2; i++) {
    const int found = wiring_texture_on(wiring, wiring->reads_from[i], false);
    report_row(report, false);
    report_cell(report, "%s", SAMPLERS[i]);
    report_cell(report, "%d", wiring->reads_from[i]);
    if (found < 0)
      report_cell(report, "nothing: black");
    else
      report_cell(report, "texture %d", found + 1);
  }
  if (wiring->reads_from[0] == wiring->reads_from[1])
    report_alert(report, "Both samplers read unit %d, so they must show the same thing.",
                 wiring->reads_from[0]);
  if (wiring->bound_to[0] != UNBOUND && wiring_texture_on(wiring, wiring->bound_to[0], false) == 1)
    report_alert(report, "Texture 2 was bound last, and took texture 1's place on unit %d.",
                 wiring->bound_to[0]);
  if (wiring->is_cube[1])
    report_alert(report, "A sampler2D sees only its unit's TEXTURE_2D. The cube map is simulated: "
                         "the lab leaves texture 2 unbound, which looks the same.");
  if (!param_is(scene, "array", "kept"))
    report_alert(report, "Overwriting the array is simulated: the lab uploads each picture "
                         "that the array would have held at the time.");
}

static void explain_calls(const Wiring *wiring, Report *report) {
  Text code = {};
  for (int i = 0; i < 2; i++)
    if (wiring->bound_to[i] != UNBOUND)
      text_format(&code, "glActiveTexture(GL_TEXTURE%d);\nglBindTexture(GL_TEXTURE_%s, %d);\n",
                  wiring->bound_to[i], wiring->is_cube[i] ? "CUBE_MAP" : "2D", i + 1);
  for (int i = 0; i < 2; i++)
    text_format(&code, "\nglUniform1i(%s_location, %d);", SAMPLERS[i], wiring->reads_from[i]);
  report_card(report, PLACE_BENCH, "The wires, as calls");
  report_code(report, "%s", text_string(&code));
  text_release(&code);
}

static void explain(const Scene *scene, const Probe *, Report *report) {
  Wiring wiring = wiring_of(scene);
  for (int i = 0; i < 2; i++)
    wiring.textures[i] = map_texture(scene, &scene->frame->draws[0].maps[i]);
  wiring.array = param_is(scene, "array", "kept") ? wiring.textures[1] : cache_texture(MAGENTA);
  if (param_on(scene, "diagram")) units_draw_diagram(scene, diagram_rect(scene), &wiring, report);
  explain_result(scene, &wiring, report);
  explain_calls(&wiring, report);
}

// A handle's id is the key that it sets.
static void act(const Scene *scene, Action action, Text *patch) {
  const Wiring wiring = wiring_of(scene);
  for (int i = 0; i < 4; i++) {
    const Plug plug = {.of_sampler = i >= 2, .index = i % 2};
    if (!same_text(action.id, (plug.of_sampler ? READINGS : BINDINGS)[plug.index])) continue;
    const int unit = units_plug_moves_to(scene, diagram_rect(scene), &wiring, plug, action);
    patch_text(patch, action.id, bindings[unit].name);
  }
}

const Lesson units_lesson = {
    .id = "units",
    .title = "Texture units",
    .chapter = CHAPTER_MAPPING,
    .groups = {params, pane_params, light_params},
    .opening = "yaw=28&pitch=24&distance=3.4",
    .controls = "bind_1 bind_2 wall_unit badge_unit",
    .compare = "b.badge_unit=0&wipe=0.8",
    .describe = describe,
    .explain = explain,
    .act = act,
};
