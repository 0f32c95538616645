// The functions that the page binds its controls to. web/core.ts has their types.
#include "app/catalog.h"
#include "app/panel.h"
#include "app/probe_json.h"
#include "app/visit.h"
#include "platform/web/exported.h"
#include "render/gpu.h"
#include "render/live.h"

// clang-format off
EM_JS(void, adopt_context, (void), {
  GL.makeContextCurrent(GL.registerContext(Module["gl"], {majorVersion: 2}));
})
EM_JS(bool, enable_webgl_extension, (const char *name), {
  return !!GLctx.getExtension(UTF8ToString(name));
})
EM_JS(bool, renderer_is_llvmpipe, (void), {
  const names = GLctx.getExtension("WEBGL_debug_renderer_info");
  return !!names && /llvmpipe/.test(GLctx.getParameter(names.UNMASKED_RENDERER_WEBGL));
})
EM_JS(void, upload_video, (void), {
  GLctx.texImage2D(GLctx.TEXTURE_2D, 0, GLctx.SRGB8_ALPHA8, GLctx.RGBA, GLctx.UNSIGNED_BYTE, Module["video"]);
})
// clang-format on

bool gpu_enable_extension(const char *webgl_name, const char *) {
  return enable_webgl_extension(webgl_name);
}

bool gpu_is_llvmpipe() { return renderer_is_llvmpipe(); }

void live_upload() { upload_video(); }

// Call again when a lost context comes back.
EXPORTED void texelscope_init() {
  if (!stage.paced) adopt_context();
  stage.paced = true;
  cache_defer_heavy_recipes();
  gpu_begin();
  stage_invalidate();
}

// For a lost context, or before another core takes this one over.
EXPORTED void texelscope_release() {
  screen_release();
  stage.drawn = false;
  stage_invalidate();
}

EXPORTED const char *texelscope_catalog() {
  Text *reply = reply_begin();
  catalog_write(reply);
  return text_string(reply);
}

EXPORTED const char *texelscope_state() {
  Text *reply = reply_begin();
  state_write(&stage.state, reply);
  return text_string(reply);
}

EXPORTED bool texelscope_load(const char *state) { return stage_load(state, &last_error); }
EXPORTED bool texelscope_set(const char *patch) { return panel_patch(patch, &last_error); }
EXPORTED bool texelscope_compare() { return panel_compare(&last_error); }
EXPORTED float texelscope_number(const char *key) { return state_number(&stage.state, key); }

EXPORTED bool texelscope_visit(const char *state) { return visit(state, &last_error); }

static void move(const char *key, double value, double step) {
  const Param *param = values_find(&stage.state.sides[0], key)->param;
  const float tidy = (float)(round(value / step) * step);
  state_set_number(&stage.state, key, v2(glm_clamp(tidy, param->min, param->max), 0));
  stage_invalidate();
}

// Degrees, degrees and a factor.
EXPORTED void texelscope_camera(double yaw, double pitch, double zoom) {
  const State *state = &stage.state;
  if (state->lesson->steering == STEER_ORBIT && (yaw != 0 || pitch != 0)) {
    move("yaw", remainder(state_number(state, "yaw") + yaw, 360), 0.01);
    move("pitch", state_number(state, "pitch") + pitch, 0.01);
  }
  if (state->lesson->steering != STEER_NONE && zoom != 1)
    move("distance", state_number(state, "distance") * zoom, 0.0001);
}

EXPORTED void texelscope_advance(double seconds) {
  const Value *time = values_find(&stage.state.sides[0], "time");
  move("time", fmod(time->number.x + seconds, time->param->max), 0.001);
}

EXPORTED StageStatus texelscope_frame(int width, int height) { return stage_frame(width, height); }

EXPORTED const char *texelscope_report(int edited_side) {
  panel_edit_side(edited_side);
  Text *reply = reply_begin();
  panel_write(reply);
  return text_string(reply);
}

EXPORTED const char *texelscope_probe(int x, int y) {
  const Probe *probe = stage_probe(x, y, &(int){}, &last_error);
  if (!probe) return nullptr;
  Text *reply = reply_begin();
  probe_write_json(probe, reply);
  return text_string(reply);
}

EXPORTED void texelscope_point(float x, float y, bool pins) {
  (pins ? panel_pin_probe : panel_hover)(v2(x, y));
}

EXPORTED void texelscope_step_probe(int right, int down) { panel_step_probe(right, down); }

EXPORTED bool texelscope_act(const char *id, float x, float y, bool pressed) {
  return panel_act((Action){id, v2(x, y), pressed}, &last_error);
}

EXPORTED void texelscope_video(int width, int height) {
  live_announce(width, height);
  stage_invalidate_truth();
}
