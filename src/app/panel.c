#include "app/panel.h"

#include "app/activity.h"
#include "app/measure.h"
#include "app/probe_card.h"
#include "app/user_files.h"
#include "core/query.h"
#include "render/notices.h"

#include <stdio.h>
#include <string.h>

static int chosen_side;
// Just left of the centre, which is side A's under a wipe.
static vec2s pointer = {{0.499f, 0.5f}};

static int edited_side() {
  return state_number(&stage.state, "view") != VIEW_SINGLE && chosen_side &&
         !values_meet(&stage.state.sides[1], "truth=on");
}

void panel_edit_side(int side) { chosen_side = side; }
void panel_hover(vec2s place) { pointer = place; }

static vec2s screen_size() { return v2((float)stage.layout.width, (float)stage.layout.height); }

static vec2s pixel_at(vec2s position) {
  const vec2s last = glms_vec2_subs(screen_size(), 1);
  return v2(glm_clamp(floorf(position.x), 0, last.x), glm_clamp(floorf(position.y), 0, last.y));
}

static bool is_pinned() { return !isnan(state_number(&stage.state, "probe")); }

static vec2s probed_pixel() {
  const vec2s size = screen_size();
  if (!is_pinned()) return pixel_at(glms_vec2_mul(pointer, size));
  const vec2s offset = values_find(&stage.state.sides[0], "probe")->number;
  return pixel_at(glms_vec2_muladds(offset, size.y, glms_vec2_scale(size, 0.5f)));
}

static void pin(vec2s pixel) {
  const vec2s size = screen_size();
  vec2s offset;
  for (int i = 0; i < 2; i++)
    offset.raw[i] = (float)(round((pixel.raw[i] + 0.5 - size.raw[i] / 2) / size.y * 1e5) / 1e5);
  state_set_number(&stage.state, "probe", glms_vec2_clamp(offset, -50, 50));
}

void panel_pin_probe(vec2s place) { pin(pixel_at(glms_vec2_mul(place, screen_size()))); }

void panel_step_probe(int right, int down) {
  if (is_pinned())
    pin(pixel_at(glms_vec2_add(probed_pixel(), v2((float)right, (float)down))));
  else
    panel_pin_probe(v2(0.5f, 0.5f));
}

static bool sides_differ(const State *state) {
  for (int i = 0; i < state->sides[0].count; i++)
    if (state->sides[1].all[i].given &&
        !same_value(&state->sides[0].all[i], &state->sides[1].all[i]))
      return true;
  return false;
}

bool panel_compare(Error *error) {
  static State opening;
  State *state = &stage.state;
  if (!stage_patch("view=wipe", error)) return false;
  if (sides_differ(state)) return true;
  if (!stage_patch(state->lesson->compare, error)) return false;
  if (sides_differ(state)) return true;
  // Side A already has what the lesson offers, so set it against the opening view's values.
  state_open(&opening, state->lesson);
  for (int i = 0; i < state->sides[1].count; i++) {
    Value *value = &state->sides[1].all[i];
    if (!value->given) continue;
    *value = opening.sides[0].all[i];
    value->given = true;
  }
  return true;
}

bool panel_patch(const char *patch, Error *error) {
  static Query query;
  const bool for_a = *patch == *SIDE_A_ONLY;
  if (for_a || !edited_side()) return stage_patch(patch + for_a, error);
  if (!query_parse(&query, patch, strlen(patch), error)) return false;
  Text moved = {};
  for (const QueryPair *pair = query.pairs; pair < query.pairs + query.count; pair++) {
    const Value *value = values_find(&stage.state.sides[0], pair->key);
    const bool moves = value ? !param_is_shared(value->param)
                             : strstr(pair->key, ".file") && strncmp(pair->key, "b.", 2) != 0;
    text_format(&moved, "&%s%s=", moves ? "b." : "", pair->key);
    query_escape(&moved, pair->value);
  }
  const bool patched = stage_patch(text_string(&moved), error);
  text_release(&moved);
  return patched;
}

bool panel_act(Action action, Error *error) {
  const Lesson *lesson = stage.state.lesson;
  if (!lesson->act || !stage.layout.width) return true;
  // From the state itself, since several actions may come between two frames.
  static Side side;
  values_copy(&side.values, &stage.state.sides[edited_side()]);
  user_files_resolve(&side.values, lesson, error);
  side_describe(&side, lesson, stage.layout.width, stage.layout.height);
  Text patch = {};
  lesson->act(&side.scene, action, &patch);
  const bool acted = !patch.length || panel_patch(patch.data, error);
  text_release(&patch);
  return acted;
}

static void write_control(const Values *values, const Value *value, Text *out) {
  const Param *param = value->param;
  const Choice *preset = param->type == PARAM_PRESET ? values_preset(values, param) : nullptr;
  Text text = {};
  if (preset) text_add(&text, preset->name);
  if (param->type != PARAM_PRESET) value_write(value, &text);
  json_key(out, param->key);
  json_open(out, '{');
  json_string_field(out, "value", text_string(&text));
  if (value_is_file(value)) json_string_field(out, "file", value->text);
  if (!values_meet(values, param->when)) json_bool_field(out, "idle", true);
  if (edited_side() && value->given) json_bool_field(out, "own", true);
  json_close(out, '}');
  text_release(&text);
}

static bool sets_key(const Choice *preset, const char *key) {
  static Query query;
  return preset && query_parse(&query, preset->means, strlen(preset->means), &(Error){}) &&
         query_text(&query, key, nullptr);
}

// Names what this side has that the other does not.
static void write_label(int side, Text *out) {
  const Values *own = &stage.sides[side].values;
  const Values *other = &stage.sides[!side].values;
  const Choice *named_preset = nullptr;
  Text label = {};
  for (int i = 0; i < own->count && !stage.sides[side].scene.truth; i++) {
    const Value *value = &own->all[i];
    const Param *param = value->param;
    const Choice *preset = param->type == PARAM_PRESET ? values_preset(own, param) : nullptr;
    const bool differs = preset ? preset != values_preset(other, param)
                                : param->type != PARAM_PRESET && !same_value(value, &other->all[i]);
    if (!differs || same_text(param->key, "truth") || sets_key(named_preset, param->key) ||
        !values_meet(own, param->when))
      continue;
    if (preset && named_preset) continue;
    if (preset) named_preset = preset;
    text_format(&label, "%s%s: ", label.length ? " · " : "", param->label);
    if (param->choices)
      text_add(&label, preset                 ? preset->label
                       : value_is_file(value) ? value->text
                                              : value_choice(value)->label);
    else
      value_write(value, &label);
  }
  if (side && !sides_differ(&stage.state)) text_add(&label, "the same as A");
  json_string(out, stage.sides[side].scene.truth ? "Ground truth" : text_string(&label));
  text_release(&label);
}

static void write_shaders(const Frame *frame, Text *out) {
  json_key(out, "shaders");
  json_open(out, '[');
  const size_t start = out->length;
  for (int i = 2 * frame->draw_count - 1; i >= 0; i--) {
    const Draw *draw = &frame->draws[i % frame->draw_count];
    const char *name = i >= frame->draw_count ? draw->shader : draw->vertex;
    char quoted[80];
    snprintf(quoted, sizeof quoted, "\"%s\"", name);
    if (!draw->decoration && !strstr(text_string(out) + start, quoted)) json_string(out, name);
  }
  json_close(out, ']');
}

static void write_files(FileKind kind, const char *key, Text *out) {
  json_key(out, key);
  json_open(out, '[');
  for (int i = 0; user_file_at(kind, i); i++) json_string(out, user_file_at(kind, i));
  json_close(out, ']');
}

static void write_cards(Text *out) {
  static Report report;
  const Lesson *lesson = stage.state.lesson;
  const vec2s pixel = probed_pixel();
  int side = edited_side();
  Error error = {};
  const Probe *probe = is_pinned() || lesson->reads_probe
                           ? stage_probe((int)pixel.x, (int)pixel.y, &side, &error)
                           : nullptr;
  if (error.code) notice("The probe failed: %s", error.message);
  Side *explained = &stage.sides[side];
  const size_t mark = explained->frame.arena_used;
  report_begin(&report);
  const bool concealed = activity_explain(&stage.state, &report);
  if (!concealed && lesson->explain && (probe || !lesson->reads_probe))
    lesson->explain(&explained->scene, probe, &report);
  // A pair shows each side shifted, so marks would land in the wrong place.
  report_close(&report);
  if (stage.layout.mode == VIEW_PAIR) text_clear(&report.overlay);
  if (probe && is_pinned()) probe_explain(&explained->scene, probe, pixel, &report);
  measure_explain(&report);
  report_close(&report);
  explained->frame.arena_used = mark;
  text_format(out, ",\"cards\":{\"side\":[%s],\"bench\":[%s],\"overlay\":[%s]",
              text_string(&report.side), text_string(&report.bench), text_string(&report.overlay));
  json_bool_field(out, "hovers", lesson->reads_probe && !is_pinned());
  json_numbers_field(out, "size", overlay_size(&explained->scene).raw, 2);
  write_shaders(&explained->frame, out);
  json_key(out, "labels");
  json_open(out, '[');
  for (int i = 0; stage.side_count == 2 && i < 2; i++) write_label(i, out);
  text_add(out, "]}");
}

void panel_write(Text *out) {
  const Values *values = &stage.state.sides[edited_side()];
  json_open(out, '{');
  json_string_field(out, "lesson", stage.state.lesson->id);
  json_number_field(out, "side", edited_side());
  json_key(out, "controls");
  json_open(out, '{');
  for (int i = 0; i < values->count; i++) write_control(values, &values->all[i], out);
  json_close(out, '}');
  write_files(FILE_PICTURE, "picture", out);
  write_files(FILE_MODEL, "model", out);
  if (stage.drawn && !stage.stale) write_cards(out);
  json_string_field(out, "notices", notices_text());
  const Error *failure = stage.error.code ? &stage.error : cache_failure();
  json_string_field(out, "error", failure ? failure->message : "");
  json_close(out, '}');
}
